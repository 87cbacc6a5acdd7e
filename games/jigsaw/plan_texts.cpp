#include "games/jigsaw/model/plans.h"
#include "games/jigsaw/task.h"

#include <QLocale>
#include <QObject>

namespace beetledeck::jigsaw {
namespace {

constexpr double notableRisk = 0.05;

int wholeFigure(const PlanTerms& plan, const char* name)
{
    return qRound(plan.figure(name));
}

QString ninthName(int ninth)
{
    const QStringList names = {QObject::tr("top left"),    QObject::tr("top middle"),    QObject::tr("top right"),
                               QObject::tr("middle left"), QObject::tr("in the middle"), QObject::tr("middle right"),
                               QObject::tr("bottom left"), QObject::tr("bottom middle"), QObject::tr("bottom right")};
    return names.value(ninth);
}

class FragmentTexts : public PlanTexts {
public:
    QString title(const PlanTerms& plan) const override
    {
        const int tiles =
            plan.figures.empty() ? static_cast<int>(plan.target.size()) : wholeFigure(plan, figure::tiles);
        if (plan.kind == static_cast<int>(PlanKind::Pins) && plan.subject >= 0)
            return QObject::tr("Guess your %Ln pin(s)", nullptr, tiles);
        if (plan.subject < 0)
            return QObject::tr("Place %Ln chosen tile(s)", nullptr, tiles);
        if (plan.figure(figure::trial) != 0)
            return QObject::tr("Try the likeliest unsure tiles");
        if (plan.kind == static_cast<int>(PlanKind::Unsure))
            return QObject::tr("Try %Ln unsure tile(s)", nullptr, tiles);
        return QObject::tr("Place %Ln tile(s), %1", nullptr, tiles).arg(ninthName(wholeFigure(plan, figure::place)));
    }

    QString gain(const PlanTerms& plan) const override
    {
        return plan.gain > 0 ? '+' + QLocale().toString(plan.gain, 'f', plan.gain < 3 ? 1 : 0) : QString();
    }

    QString summary(const PlanTerms& plan) const override
    {
        if (plan.figures.empty())
            return QObject::tr("The pilot is valuing it…");
        const int wait = wholeFigure(plan, figure::wait);
        QString line = QObject::tr("Takes %Ln turn(s)", nullptr, std::max(qRound(plan.cost), 1));
        if (2 * plan.figure(figure::sureTiles) < plan.figure(figure::tiles) && plan.risk >= notableRisk)
            line += " · " + QObject::tr("%L1% sure").arg(qRound(100 * (1 - plan.risk)));
        return wait > 0 ? line + " · " + QObject::tr("due in %Ln turn(s)", nullptr, wait) : line;
    }

    QStringList reasons(const PlanTerms& plan) const override
    {
        QStringList lines = {
            QObject::tr("The solver is sure of %L1 of its %Ln tile(s)", nullptr, wholeFigure(plan, figure::tiles))
                .arg(wholeFigure(plan, figure::sureTiles)),
            QObject::tr("Expected points: %L1, for guesses: %L2. Only one guess a turn counts")
                .arg(plan.gain)
                .arg(plan.cost),
            QObject::tr("Rivals are expected to place %L1 tiles a turn, and %L2 of these before us")
                .arg(plan.figure(figure::rivalPace))
                .arg(wholeFigure(plan, figure::lostToRivals))};
        if (const int wait = wholeFigure(plan, figure::wait); wait > 0)
            lines << QObject::tr("Surer tiles and earlier plans take the next %Ln guess(es)", nullptr, wait);
        return lines;
    }

    QString describe(const Loss& loss) const override
    {
        if (loss.cause == static_cast<int>(LossCause::WeakPlans))
            return QObject::tr("Our guesses are only %L1% sure").arg(qRound(loss.amount));
        return QObject::tr("No plan is running");
    }
};

} // namespace

std::shared_ptr<const PlanTexts> planTexts()
{
    return std::make_shared<FragmentTexts>();
}

} // namespace beetledeck::jigsaw
