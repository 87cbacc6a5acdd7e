#include "games/heist/model/assignments.h"
#include "games/heist/model/state.h"
#include "games/heist/task.h"

#include <QObject>

namespace beetledeck::heist {
namespace {

/// Explains an error that has a special meaning for this directive. Returns an empty string for any other error.
QString explainDirective(const Command& command, Error error)
{
    if (error == Error::TooManyWaiting && command.isDirective()) {
        return teamOf(command) ? QObject::tr("A team may have at most %1 stops ahead").arg(mostAssignedStops)
                               : QObject::tr("At most %1 jobs may wait for their teams").arg(mostWaitingJobs);
    }
    if (error == Error::HalfACell && command.isDirective())
        return QObject::tr("Each bank needs a row and a column");
    if (error == Error::TooFar && areaOf(command))
        return QObject::tr("An area may have at most %L1 cells").arg(largestExploredArea);
    if (error == Error::BadSkills && command.is(verb::scouts))
        return QObject::tr("Send from 1 to %1 scouts").arg(mostWaitingJobs);
    if (error == Error::BadSkills && command.is(verb::job)) {
        return QObject::tr("A job takes a dexterity from 0 to %1 and a capacity from 1 to %2")
            .arg(highestSecurity)
            .arg(largestJobCapacity);
    }
    if (error == Error::BadLocation && (command.is(verb::tour) || command.is(verb::job)))
        return QObject::tr("A tour visits only banks that have been found");
    if (error == Error::BadLocation && command.is(verb::queue))
        return QObject::tr("A stop must lie in the city, and a tour takes only banks");
    return {};
}

class Texts : public CommandTexts {
public:
    QString describe(const Command& command) const override
    {
        const std::pair<const Verb*, QString> patterns[] = {
            {&verb::trainRecruit, QObject::tr("Train a recruit: dexterity %1, capacity %2")},
            {&verb::dismantleTeam, QObject::tr("Dismantle team %1")},
            {&verb::moveTeam, QObject::tr("Team %1: step to %2, %3")},
            {&verb::robBank, QObject::tr("Team %1: rob the bank")},
            {&verb::send, QObject::tr("Team %1: go to %2, %3")},
            {&verb::raid, QObject::tr("Team %1: raid %2, %3")},
            {&verb::explore, QObject::tr("Team %1: explore %2, %3 to %4, %5")},
            {&verb::survey, QObject::tr("Team %1: explore %2, %3 to %4, %5 without robbing")},
            {&verb::queue, QObject::tr("Team %1: then to %2, %3")},
            {&verb::cancelJobs, QObject::tr("Call off the waiting jobs")},
            {&verb::release, QObject::tr("Hand team %1 back to the pilot")},
            {&handOverVerb, QObject::tr("Hand idle teams back to the pilot")},
        };
        if (command.is(verb::makeTeam))
            return QObject::tr("Make a team of %1").arg(command.arguments[0]);
        const int cells = std::ssize(cellsOf(command));
        if (command.is(verb::tour))
            return QObject::tr("Team %1: tour %n bank(s)", nullptr, cells).arg(command.arguments[0]);
        if (command.is(verb::job)) {
            return QObject::tr("A team for %n bank(s): dexterity %1, capacity %2", nullptr, cells)
                .arg(command.arguments[0])
                .arg(command.arguments[1]);
        }
        if (command.is(verb::scouts)) {
            const Area area = areaOf(command).value();
            return QObject::tr("Send %n scout(s) over %1, %2 to %3, %4", nullptr, command.arguments[0])
                .arg(area.first.row)
                .arg(area.first.column)
                .arg(area.last.row)
                .arg(area.last.column);
        }
        for (auto [wanted, text] : patterns) {
            if (command.verb != wanted)
                continue;
            for (const int argument : command.arguments)
                text = text.arg(argument);
            return text;
        }
        return QString::fromStdString(command.text());
    }

    std::optional<OrderResult> outcomeOf(const Command& command, const Reply& reply) const override
    {
        try {
            if (command.is(verb::trainRecruit))
                return OrderResult{true, QObject::tr("thief %1").arg(net::readCount(reply))};
            if (command.is(verb::makeTeam))
                return OrderResult{true, QObject::tr("team %1").arg(net::readCount(reply))};
            if (!command.is(verb::robBank))
                return std::nullopt;
            if (const auto haul = readRobbery(reply))
                return OrderResult{true, QObject::tr("took %L1, left %L2").arg(haul->taken).arg(haul->left)};
            return OrderResult{false, QObject::tr("the team has too little dexterity for this bank")};
        } catch (const net::ProtocolError&) {
            return std::nullopt;
        }
    }

protected:
    QString explainCode(const Command& command, int code) const override
    {
        if (const QString own = explainDirective(command, static_cast<Error>(code)); !own.isEmpty())
            return own;
        switch (static_cast<Error>(code)) {
        case Error::TooManyWaiting:
        case Error::HalfACell: break;
        case Error::NoRecruits: return QObject::tr("No recruit is waiting");
        case Error::BadSkills: return QObject::tr("Dexterity and capacity must add up to 5");
        case Error::NoThieves: return QObject::tr("No thief is free");
        case Error::DuplicateId: return QObject::tr("A thief is named twice");
        case Error::BadId: return QObject::tr("There is no such team or thief");
        case Error::UnavailableId: return QObject::tr("A thief is in another team");
        case Error::TooManyTeams: return QObject::tr("The gang has as many teams as it may");
        case Error::TooFar: return QObject::tr("A team steps only to a neighbouring cell");
        case Error::BadLocation:
            return command.is(verb::robBank)         ? QObject::tr("There is no bank here")
                   : command.is(verb::dismantleTeam) ? QObject::tr("Teams are dismantled only in the nest")
                                                     : QObject::tr("That is outside the city");
        }
        return {};
    }
};

} // namespace

std::shared_ptr<const CommandTexts> commandTexts()
{
    return std::make_shared<Texts>();
}

} // namespace beetledeck::heist
