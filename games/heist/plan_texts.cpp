#include "games/heist/model/plans.h"
#include "games/heist/task.h"

#include <QObject>

#include <set>

namespace beetledeck::heist {
namespace {

int wholeFigure(const PlanTerms& terms, const char* name)
{
    return qRound(terms.figure(name));
}

int bankCount(const PlanTerms& terms)
{
    const std::vector<Cell> cells = cellsOf(terms);
    return static_cast<int>(std::set(cells.begin(), cells.end()).size());
}

QString headingText(const PlanTerms& terms)
{
    const QStringList headings{QObject::tr("N"), QObject::tr("NE"), QObject::tr("E"), QObject::tr("SE"),
                               QObject::tr("S"), QObject::tr("SW"), QObject::tr("W"), QObject::tr("NW")};
    return headings.value(wholeFigure(terms, figure::heading));
}

Assignment::Kind taskOf(const PlanTerms& terms)
{
    return static_cast<Assignment::Kind>(wholeFigure(terms, figure::task));
}

bool robsBanks(const PlanTerms& terms)
{
    return terms.kind == plan::tour || (terms.kind == plan::assignment && (taskOf(terms) == Assignment::Kind::Raid ||
                                                                           taskOf(terms) == Assignment::Kind::Tour));
}

QString assignmentTitle(const PlanTerms& terms)
{
    const std::vector<Cell> cells = cellsOf(terms);
    const Cell first = cells.empty() ? Cell() : cells.front();
    switch (taskOf(terms)) {
    case Assignment::Kind::Go: return QObject::tr("Go to %1, %2").arg(first.row).arg(first.column);
    case Assignment::Kind::Raid: return QObject::tr("Raid %1, %2").arg(first.row).arg(first.column);
    case Assignment::Kind::Explore: return QObject::tr("Explore %L1 cells").arg(areaOf(terms).value_or(Area()).size());
    case Assignment::Kind::Tour: break;
    }
    return QObject::tr("Keep robbing %n bank(s)", nullptr, bankCount(terms));
}

/// The pilot also values what a visit reveals, so it plans some tours that should take next to nothing.
bool isProbe(const PlanTerms& terms)
{
    constexpr double leastCoinsPerTurn = 0.1;
    const bool isDraft = terms.subject < 0;
    return terms.kind == plan::tour && !isDraft && terms.gain < leastCoinsPerTurn * terms.turns;
}

QString tourTitle(const PlanTerms& terms)
{
    const QString banks = terms.figures.empty() ? QObject::tr("Rob %n bank(s)", nullptr, bankCount(terms))
                          : isProbe(terms)      ? QObject::tr("Test %n bank(s)", nullptr, bankCount(terms))
                                                : QObject::tr("Rob %Ln coin(s)", nullptr, qRound(terms.gain));
    const int steps = wholeFigure(terms, figure::radius);
    return steps == 0 ? banks : QObject::tr("%1, %n step(s) %2", nullptr, steps).arg(banks, headingText(terms));
}

class PlanWording : public PlanTexts {
public:
    QString title(const PlanTerms& terms) const override
    {
        switch (terms.kind) {
        case plan::tour: return tourTitle(terms);
        case plan::scouting: return QObject::tr("Scout out to %n step(s)", nullptr, wholeFigure(terms, figure::radius));
        case plan::assignment: return assignmentTitle(terms);
        default: return terms.gain > 0 ? QObject::tr("Bring the loot home") : QObject::tr("Bring a team home");
        }
    }

    QString gain(const PlanTerms& terms) const override
    {
        // Tours are offered in the order of their departures, and then of their yields.
        if (terms.figures.contains(figure::departs))
            return QObject::tr("turn %L1").arg(wholeFigure(terms, figure::departs));
        return robsBanks(terms) && !isProbe(terms) && terms.turns > 0
                   ? QObject::tr("+%L1/turn").arg(terms.gain / terms.turns, 0, 'f', 1)
                   : QString();
    }

    QString summary(const PlanTerms& terms) const override
    {
        if (terms.figures.empty())
            return QObject::tr("The pilot has not valued it yet");
        const int thieves = qRound(terms.cost);
        QStringList parts{terms.kind == plan::scouting ? QObject::tr("%n scout(s)", nullptr, thieves)
                                                       : QObject::tr("Team of %L1").arg(thieves)};
        if (const int lacking = wholeFigure(terms, figure::lacking); lacking > 0)
            parts << QObject::tr("waits for %n more hand(s)", nullptr, lacking);
        else if (terms.kind == plan::scouting)
            parts << QObject::tr("about %n bank(s) to find", nullptr, wholeFigure(terms, figure::finds));
        else if (terms.risk > 0 && !isProbe(terms))
            parts << QObject::tr("%L1% risk").arg(qRound(100 * terms.risk));
        else
            parts << QObject::tr("%n turn(s)", nullptr, terms.turns);
        return parts.join(" · ");
    }

    QStringList reasons(const PlanTerms& terms) const override
    {
        QStringList lines;
        if (terms.kind == plan::scouting) {
            lines << QObject::tr("Unexplored within that distance: %n cell(s)", nullptr,
                                 wholeFigure(terms, figure::cells))
                  << QObject::tr("The search lasts %n turn(s)", nullptr, terms.turns)
                  << QObject::tr("Farther out, a bank would not pay for the search and the carrying")
                  << QObject::tr("The pilot sends more scouts or fewer as the work changes");
        } else if (terms.kind == plan::homecoming) {
            lines << QObject::tr("The team has no other plan. Loot scores and thieves are freed only in the nest");
        } else if (terms.kind == plan::recall) {
            lines << QObject::tr("Unless the team turns back soon, the contest will end before its loot is home");
        } else if (robsBanks(terms) && !terms.figures.empty()) {
            if (isProbe(terms))
                lines << QObject::tr("The visit should tell the pilot more about the security and the money");
            lines << QObject::tr(
                         "The trip lasts %n turn(s), at %L1 coins a turn. Tours that leave together are ranked by this",
                         nullptr, terms.turns)
                         .arg(terms.gain / std::max(terms.turns, 1), 0, 'f', 1)
                  << QObject::tr("It should take about %L1 coins; its thieves would earn about %L2 elsewhere")
                         .arg(qRound(terms.gain))
                         .arg(wholeFigure(terms, figure::charge))
                  << QObject::tr("Dexterity %1 should open %L2 of %n bank(s)", nullptr, bankCount(terms))
                         .arg(wholeFigure(terms, figure::dexterity))
                         .arg(terms.figure(figure::opened), 0, 'f', 1)
                  << QObject::tr("The team can carry %L1").arg(wholeFigure(terms, figure::capacity));
        } else if (terms.kind == plan::assignment) {
            lines << QObject::tr("You gave this order, and it aims at no known bank");
        }
        if (terms.risk > 0)
            lines << QObject::tr("The risk is %L1% that no bank opens").arg(qRound(100 * terms.risk));
        if (const int unknown = wholeFigure(terms, figure::unknown); unknown > 0)
            lines << QObject::tr("Never opened, so partly a guess that the visit will settle: %n bank(s)", nullptr,
                                 unknown);
        if (const int delivered = wholeFigure(terms, figure::delivered); delivered > 0)
            lines << QObject::tr("Its earlier trips brought %L1 home").arg(delivered);
        return lines;
    }

    QString describe(const Loss& lost) const override
    {
        const int amount = qRound(lost.amount);
        switch (lost.cause) {
        case loss::noPlan: return QObject::tr("No plan is running");
        case loss::lateLoot: return QObject::tr("Loot of %L1 is far from home near the end").arg(amount);
        default:
            return amount == 1 ? QObject::tr("One thief is idle") : QObject::tr("%L1 thieves are idle").arg(amount);
        }
    }
};

} // namespace

std::shared_ptr<const PlanTexts> planTexts()
{
    return std::make_shared<PlanWording>();
}

} // namespace beetledeck::heist
