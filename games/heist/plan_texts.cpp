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
    const QStringList headings{QObject::tr("north"),      QObject::tr("north-east"), QObject::tr("east"),
                               QObject::tr("south-east"), QObject::tr("south"),      QObject::tr("south-west"),
                               QObject::tr("west"),       QObject::tr("north-west")};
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

/// Empty if there is nothing to say.
QString startText(const PlanTerms& terms)
{
    if (terms.figures.contains(figure::departs))
        return QObject::tr("from turn %1").arg(wholeFigure(terms, figure::departs));
    if (terms.figures.contains(figure::lacking))
        return QObject::tr("waits for %n more hand(s)", nullptr, wholeFigure(terms, figure::lacking));
    return {};
}

class PlanWording : public PlanTexts {
public:
    QString title(const PlanTerms& terms) const override
    {
        switch (terms.kind) {
        case plan::tour: {
            const QString banks = QObject::tr("Rob %n bank(s)", nullptr, bankCount(terms));
            return terms.figures.empty() ? banks : banks + ", " + headingText(terms);
        }
        case plan::scouting: return QObject::tr("Scout out to %n step(s)", nullptr, wholeFigure(terms, figure::radius));
        case plan::assignment: return assignmentTitle(terms);
        default: return terms.gain > 0 ? QObject::tr("Bring the loot home") : QObject::tr("Bring a team home");
        }
    }

    QString summary(const PlanTerms& terms) const override
    {
        if (terms.figures.empty())
            return QObject::tr("The pilot has not valued it yet");
        const int thieves = qRound(terms.cost);
        QStringList parts;
        if (robsBanks(terms)) {
            parts << QObject::tr("A team of %1: %L2 coins a turn for %n turn(s)", nullptr, terms.turns)
                         .arg(thieves)
                         .arg(terms.gain / std::max(terms.turns, 1), 0, 'f', 1);
        } else if (terms.kind == plan::scouting) {
            parts << QObject::tr("%n scout(s) for %1 turns", nullptr, thieves).arg(terms.turns)
                  << QObject::tr("about %n bank(s) to find", nullptr, wholeFigure(terms, figure::finds));
        } else {
            parts << QObject::tr("A team of %1, for %n turn(s)", nullptr, terms.turns).arg(thieves);
        }
        parts << startText(terms);
        if (terms.risk > 0)
            parts << QObject::tr("%L1% that no bank opens").arg(qRound(100 * terms.risk));
        parts.removeAll(QString());
        return parts.join("; ");
    }

    QStringList reasons(const PlanTerms& terms) const override
    {
        QStringList lines;
        if (terms.kind == plan::scouting) {
            lines << QObject::tr("Unexplored within that distance: %n cell(s)", nullptr,
                                 wholeFigure(terms, figure::cells))
                  << QObject::tr("Farther out, a bank would not pay for the search and the carrying")
                  << QObject::tr("The pilot sends more scouts or fewer as the work changes");
        } else if (terms.kind == plan::homecoming) {
            lines << QObject::tr("The team has no other plan. Loot scores and thieves are freed only in the nest");
        } else if (terms.kind == plan::recall) {
            lines << QObject::tr("Unless the team turns back soon, the contest will end before its loot is home");
        } else if (robsBanks(terms) && !terms.figures.empty()) {
            lines << QObject::tr("It should take about %L1 coins; its thieves would earn about %L2 elsewhere")
                         .arg(qRound(terms.gain))
                         .arg(wholeFigure(terms, figure::charge))
                  << QObject::tr("Dexterity %1 should open %L2 of %n bank(s)", nullptr, bankCount(terms))
                         .arg(wholeFigure(terms, figure::dexterity))
                         .arg(terms.figure(figure::opened), 0, 'f', 1)
                  << QObject::tr("The team can carry %L1").arg(wholeFigure(terms, figure::capacity));
        } else if (terms.kind == plan::assignment) {
            lines << QObject::tr("You gave this order, and it aims at no known bank");
        }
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
        default: return QObject::tr("Thieves and recruits without work: %L1").arg(amount);
        }
    }
};

} // namespace

std::shared_ptr<const PlanTexts> planTexts()
{
    return std::make_shared<PlanWording>();
}

} // namespace beetledeck::heist
