#include "client/model/server_health.h"

#include <QLocale>

#include <algorithm>

namespace beetledeck {
namespace {

using Level = ServerHealth::Level;

/// Rates are compared over periods of this many turns, so that luck evens out. A game's stallTurns may lengthen them.
constexpr int shortestPeriod = 60;
constexpr std::size_t periodsCompared = 20;
constexpr double lowShareOfUsual = 0.5;

/// Points a turn in each period of that many turns in which points could be had, the latest first.
std::vector<double> periodRates(const std::vector<Sample>& samples, int length)
{
    std::vector<double> rates;
    double points = 0;
    int turns = 0;
    for (auto index = std::ssize(samples) - 1; index > 0 && rates.size() <= periodsCompared; --index) {
        if (samples[index].resting)
            continue;
        points += samples[index].score - samples[index - 1].score;
        turns += samples[index].turn - samples[index - 1].turn;
        if (turns >= length)
            rates.push_back(std::exchange(points, 0) / std::exchange(turns, 0));
    }
    return rates;
}

/// Turns in which no points could be had are not counted.
int turnsSinceAPoint(const std::vector<Sample>& samples, double score)
{
    int turns = 0;
    for (auto index = std::ssize(samples) - 1; index > 0 && samples[index - 1].score == score; --index)
        turns += samples[index].resting ? 0 : samples[index].turn - samples[index - 1].turn;
    return turns;
}

std::optional<ServerHealth> troubleWithTheLink(const ClientStatus& status)
{
    using enum net::LinkState;
    if (status.link == Ready)
        return std::nullopt;
    if (status.link == Rejected)
        return ServerHealth{Level::Failing, QObject::tr("Login refused"), QObject::tr("correct it with Ctrl+K")};
    if (status.link == Silent)
        return ServerHealth{Level::Failing, QObject::tr("Server silent"), QObject::tr("an answer is overdue")};
    if (status.turnedAway && status.turn == 0)
        return ServerHealth{Level::Resting, QObject::tr("Not started"), QObject::tr("the server hangs up at once")};
    if (status.linkError.isEmpty())
        return ServerHealth{Level::Resting, QObject::tr("Connecting")};
    return ServerHealth{Level::Failing, QObject::tr("Link down"), status.linkError};
}

std::optional<ServerHealth> troubleWithTheBot(const ClientStatus& status)
{
    if (!status.botPrompt.isEmpty())
        return ServerHealth{Level::Failing, QObject::tr("Bot stopped"), QObject::tr("it waits for you to type")};
    if (status.driver == Driver::StandIn || (status.driver == Driver::Bot && !status.botConnected)) {
        return ServerHealth{status.driver == Driver::StandIn ? Level::Slipping : Level::Failing,
                            status.driver == Driver::StandIn ? QObject::tr("The pilot stands in")
                                                             : QObject::tr("Bot silent"),
                            status.relayPort == 0 ? QObject::tr("the relay is not listening")
                                                  : QObject::tr("no bot speaks on port %1").arg(status.relayPort)};
    }
    if (status.driver == Driver::Bot && status.botQuietTurns > 0)
        return ServerHealth{Level::Failing, QObject::tr("Bot silent"),
                            QObject::tr("for %n turn(s)", nullptr, status.botQuietTurns)};
    return std::nullopt;
}

ServerHealth judgeEarnings(const ClientStatus& status, const std::vector<Sample>& samples)
{
    const int dry = turnsSinceAPoint(samples, status.score);
    if (status.stallTurns > 0 && dry >= status.stallTurns)
        return {Level::Failing, QObject::tr("No points"), QObject::tr("for %n turn(s)", nullptr, dry)};

    // The latest period is compared with the median of at least two before it.
    if (std::vector<double> rates = periodRates(samples, std::max(shortestPeriod, status.stallTurns));
        rates.size() > 2) {
        const auto usual = rates.begin() + std::ssize(rates) / 2;
        std::nth_element(rates.begin() + 1, usual, rates.end());
        const auto shown = [](double rate) { return QLocale().toString(rate, 'f', 2); };
        if (rates[0] < lowShareOfUsual * *usual)
            return {Level::Slipping, QObject::tr("Low rate"),
                    QObject::tr("%1, usually %2").arg(shown(rates[0]), shown(*usual))};
    }
    return status.score > 0 ? ServerHealth{Level::Earning, QObject::tr("Earning")}
                            : ServerHealth{Level::Resting, QObject::tr("No points yet")};
}

} // namespace

ServerHealth healthOf(const Loss& loss, const Task& task)
{
    return {Level::Slipping, task.planTexts->describe(loss),
            QObject::tr("missing %L1 points a turn").arg(loss.pointsPerTurn, 0, 'f', 1), loss};
}

ServerHealth healthOf(const ClientStatus& status, const History& history, const Task& task)
{
    if (isContestOver(status))
        return {Level::Resting, QObject::tr("Contest over")};
    if (const auto trouble = troubleWithTheLink(status))
        return *trouble;
    if (status.scoringPhase == ScoringPhase::BetweenRounds)
        return {Level::Resting, QObject::tr("Between rounds")};
    // The pilot's problem matters while a bot drives too, because the pilot could not stand in for it.
    if (!status.problem.isEmpty())
        return {status.driver == Driver::Bot ? Level::Slipping : Level::Failing, status.problem};
    if (const auto trouble = troubleWithTheBot(status))
        return *trouble;
    if (status.onlyRelays)
        return {Level::Earning, QObject::tr("Relaying")};
    if (const std::optional<Loss>& loss = status.plans->loss())
        return healthOf(*loss, task);
    return status.paused ? ServerHealth{Level::Resting, QObject::tr("Paused")}
                         : judgeEarnings(status, history.samples());
}

bool isContestOver(const ClientStatus& status)
{
    // A contest may outlive its announced end, so the clock alone does not decide.
    const bool down = status.link != net::LinkState::Ready;
    return status.scoringPhase == ScoringPhase::Over ||
           (down && status.pastTheEnd.value_or(status.turnedAway && status.turn > 0));
}

QString driverName(Driver driver)
{
    switch (driver) {
    case Driver::Operator: return QObject::tr("By hand");
    case Driver::Pilot: return QObject::tr("Pilot");
    case Driver::Bot: return QObject::tr("Bot");
    case Driver::StandIn: return QObject::tr("Pilot standing in");
    }
    return {};
}

} // namespace beetledeck
