#include "games/roundup/model/plans.h"
#include "games/roundup/task.h"

#include <QLocale>
#include <QObject>

namespace beetledeck::roundup {
namespace {

QString roundedAmount(double amount)
{
    return QLocale().toString(amount, 'f', 0);
}

QString signedProfit(const PlanTerms& plan)
{
    const double profit = plan.figure(figure::profit);
    return (profit < 0 ? QChar(u'−') : QChar(u'+')) + QLocale().toString(std::abs(profit), 'f', 1);
}

class PlanSentences : public PlanTexts {
public:
    QString title(const PlanTerms& plan) const override
    {
        const int cave = caveOf(plan).value;
        const bool moves = plan.figure(figure::moves) > 0;
        switch (kindOf(plan)) {
        case PlanKind::Stay:
            return (!moves && plan.turns > 0 ? QObject::tr("Stay in cave %1") : QObject::tr("Move to cave %1"))
                .arg(cave);
        case PlanKind::Hub:
            return (moves ? QObject::tr("Take the hub at cave %1") : QObject::tr("Hold the hub at cave %1")).arg(cave);
        case PlanKind::ExtraTurn: return QObject::tr("Stay longer in cave %1").arg(cave);
        case PlanKind::Hunt:
            return plan.figure(figure::follows) > 0 ? QObject::tr("Then hunt for %n turn(s)", nullptr, plan.turns)
                                                    : QObject::tr("Hunt for %n turn(s)", nullptr, plan.turns);
        case PlanKind::Siege: return QObject::tr("Besiege the hub at cave %1").arg(cave);
        case PlanKind::Funnel: return QObject::tr("Funnel into cave %1").arg(cave);
        }
        return {};
    }

    QString gain(const PlanTerms& plan) const override
    {
        // A hunt is many stays, so its catch would dwarf the others'.
        return plan.gain > 0 && kindOf(plan) != PlanKind::Hunt ? '+' + roundedAmount(plan.gain) : QString();
    }

    QString summary(const PlanTerms& plan) const override
    {
        if (plan.turns == 0)
            return QObject::tr("The pilot has not valued it yet");
        const QString price = QObject::tr("%1 energy").arg(roundedAmount(plan.cost));
        QString line = price + " · " + QObject::tr("%n turn(s)", nullptr, plan.turns);
        switch (kindOf(plan)) {
        case PlanKind::ExtraTurn: return QObject::tr("One more turn, after the planned ones");
        case PlanKind::Hunt: return QObject::tr("The pilot picks the caves");
        case PlanKind::Stay: break;
        default: return line;
        }
        if (plan.figure(figure::outranked) > 0)
            return QObject::tr("The cage cannot move yet");
        constexpr double notableRisk = 0.25;
        return plan.risk < notableRisk || plan.figure(figure::inPlace) > 0
                   ? line
                   : line + " · " + QObject::tr("%1% risk").arg(roundedAmount(100 * plan.risk));
    }

    QStringList reasons(const PlanTerms& plan) const override
    {
        switch (kindOf(plan)) {
        case PlanKind::ExtraTurn:
            return {QObject::tr("No move of the cage would pay for itself now, or it has moved in this turn.")};
        case PlanKind::Hunt:
            return {QObject::tr("It should catch %1 coors for %2 energy.")
                        .arg(roundedAmount(plan.gain), roundedAmount(plan.cost)),
                    QObject::tr("It begins when the stay that runs is over, and a stay that you accept later ends it."),
                    QObject::tr("The best caves have lately been worth about %1 coors a turn.")
                        .arg(roundedAmount(plan.gain / std::max(plan.turns, 1)))};
        case PlanKind::Siege:
            return {QObject::tr("Grenades keep the owner from catching anything, so that it may leave."),
                    QObject::tr("%1 coors wait at the hub's doors.").arg(roundedAmount(plan.figure(figure::denied))),
                    QObject::tr("The cage tries the hub in every turn, and takes it once it is free.")};
        default: return reasonsForStay(plan);
        }
    }

    QString describe(const Loss& loss) const override
    {
        switch (static_cast<LossCause>(loss.cause)) {
        case LossCause::NoPlan: return QObject::tr("The cage has no plan");
        case LossCause::IdleEnergy: return QObject::tr("%1 energy is unused").arg(roundedAmount(loss.amount));
        case LossCause::HeldCage: return QObject::tr("You keep the cage in cave %1").arg(qRound(loss.amount));
        }
        return {};
    }

private:
    static QStringList reasonsForStay(const PlanTerms& plan)
    {
        QStringList lines = {
            QObject::tr("Coors there now: %1. After the first move: about %2. Our catch in the whole stay: %3.")
                .arg(roundedAmount(plan.figure(figure::heap)), roundedAmount(plan.figure(figure::firstCatch)),
                     roundedAmount(plan.gain))};
        if (kindOf(plan) == PlanKind::Funnel)
            return lines << QObject::tr("It goes on until you lift it. The figures are for one stretch of it.");
        if (kindOf(plan) == PlanKind::Hub)
            lines << QObject::tr("A hub collects many coors without herding, so it beats moving about.");
        else
            lines << QObject::tr("Ranked by its gain over the usual use of that energy and time: %1.")
                         .arg(signedProfit(plan));
        if (plan.figure(figure::moves) > 0)
            lines << QObject::tr("A rival is first in %1% of cases, which costs no energy.")
                         .arg(roundedAmount(100 * plan.risk));
        return lines;
    }
};

} // namespace

std::shared_ptr<const PlanTexts> planTexts()
{
    return std::make_shared<PlanSentences>();
}

} // namespace beetledeck::roundup
