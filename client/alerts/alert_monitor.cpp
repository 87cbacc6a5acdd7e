#include "client/alerts/alert_monitor.h"

#include <QLocale>

namespace beetledeck {
namespace {

/// A link's jitter changes the measured length of a turn by less than this share.
constexpr double turnLengthTolerance = 0.1;
/// A host saves each turn before it announces the next, which then seems shorter by up to this much.
constexpr double secondsToSaveTurn = 0.03;
constexpr net::Seconds clockTolerance{5};
/// A trouble that has not come again for this long is taken to be over.
constexpr int turnsWithoutRepeat = 10;

} // namespace

AlertMonitor::AlertMonitor(const ClientConfig& config, const net::Clock& clock, std::function<void(const Alert&)> raise)
    : m_config(config), m_clock(clock), m_raise(std::move(raise))
{
}

void AlertMonitor::start()
{
    for (const Alert& early : std::exchange(m_early, std::nullopt).value_or(std::vector<Alert>()))
        m_raise(early);
}

void AlertMonitor::raise(Alert alert)
{
    // An alert about the journal names a file that the operator may need, so it does not expire.
    const bool isOfTheJournal = alert.kind == Alert::Kind::Journal;
    alert.endsWithCause |= !isOfTheJournal;
    announce({std::move(alert), isOfTheJournal ? std::optional(Cause::Journal) : std::nullopt, turnsWithoutRepeat});
}

void AlertMonitor::raiseUntilCleared(Cause cause, Alert alert)
{
    alert.endsWithCause = true;
    announce({std::move(alert), cause});
}

void AlertMonitor::clear(Cause cause)
{
    std::erase_if(m_standing, [cause](const Standing& standing) { return standing.cause == cause; });
}

std::vector<Alert> AlertMonitor::standingAlerts() const
{
    std::vector<Alert> alerts(m_standing.size());
    std::ranges::transform(m_standing, alerts.begin(), &Standing::alert);
    return alerts;
}

void AlertMonitor::announce(const Standing& standing)
{
    const Alert& alert = standing.alert;
    const bool isOfTheLink = alert.kind == Alert::Kind::LinkLost || alert.kind == Alert::Kind::ServerSilent;
    if (isOfTheLink && isPastTheEnd().value_or(false))
        return;
    if (alert.endsWithCause) {
        std::erase_if(m_standing, [&](const Standing& earlier) {
            return earlier.cause == standing.cause && earlier.alert.kind == alert.kind;
        });
        m_standing.insert(m_standing.begin(), standing);
    }
    if (m_early)
        m_early->push_back(alert);
    else
        m_raise(alert);
}

void AlertMonitor::linked()
{
    clear(Cause::Link);
    clear(Cause::WrongTask);
    m_linkError.clear();
    m_toldOfRefusal = m_toldOfWrongTask = false;
}

void AlertMonitor::linkLost(const QString& reason, const net::ReconnectingConnection& connection)
{
    const bool newlyRefused = connection.wasRefused() && !std::exchange(m_toldOfRefusal, true);
    if (connection.state() == net::LinkState::Rejected)
        raiseUntilCleared(Cause::Link, {Alert::Kind::LoginRefused, reason});
    else if (m_linkError.isEmpty() || newlyRefused)
        raiseUntilCleared(Cause::Link,
                          {Alert::Kind::LinkLost, tr("No link to %1, still trying: %2").arg(address(), reason)});
    m_linkError = reason;
}

void AlertMonitor::linkStateIs(net::LinkState state)
{
    if (state == net::LinkState::Silent)
        raiseUntilCleared(Cause::Silence, {Alert::Kind::ServerSilent, tr("The server is silent")});
    else
        clear(Cause::Silence);
}

void AlertMonitor::loginIsShared(bool isShared)
{
    clear(Cause::SharedLogin);
    if (isShared) {
        raiseUntilCleared(Cause::SharedLogin,
                          {Alert::Kind::Problem, tr("Another program on this computer plays here as %1. The two share "
                                                    "the call limit, and may undo each other's orders")
                                                     .arg(m_config.endpoint.login)});
    }
}

void AlertMonitor::answered(const Exchange& exchange)
{
    // A client never makes more calls than the profile allows, so the cause lies elsewhere.
    if (exchange.reply.hitsLimit()) {
        raise({Alert::Kind::LimitHit, tr("The server's call limit was hit: another program uses this login, or the "
                                         "limit is lower than the profile's")});
    }
    if (exchange.reply.code == net::code::unknownCommand && exchange.origin == Origin::Routine &&
        !std::exchange(m_toldOfWrongTask, true)) {
        raiseUntilCleared(Cause::WrongTask,
                          {Alert::Kind::Problem,
                           tr("The server at %1 does not know %2. Is that the port of another task?")
                               .arg(address(), QString::fromStdString(std::string(exchange.command.verb->name)))});
    }
}

void AlertMonitor::turnEnded(double score, int patience)
{
    const bool scored = std::exchange(m_lastScore, score) != score;
    m_turnsWithoutScore = scored || patience == 0 ? 0 : m_turnsWithoutScore + 1;
    const auto stall = [this] {
        return Alert{Alert::Kind::ScoreStalled, tr("No points for %n turn(s)", nullptr, m_turnsWithoutScore), true};
    };
    if (m_turnsWithoutScore == 0)
        clear(Cause::Stall);
    else if (m_turnsWithoutScore % patience == 0)
        raiseUntilCleared(Cause::Stall, stall());
    // Jigsaw gives no points without its pictures, so a point shows that the archives can be unpacked now.
    if (scored && std::exchange(m_hasSeenScore, true))
        clear(Cause::Unpacker);

    for (Standing& standing : m_standing) {
        --standing.turnsLeft;
        if (standing.cause == Cause::Stall)
            standing.alert = stall();
    }
    std::erase_if(m_standing, [](const Standing& standing) { return !standing.cause && standing.turnsLeft < 0; });
}

void AlertMonitor::drivenBy(Driver driver)
{
    const bool botDrove = std::exchange(m_botDrove, driver == Driver::Bot);
    if (driver != Driver::StandIn)
        clear(Cause::Driver);
    if (!botDrove && driver == Driver::Bot)
        raise({Alert::Kind::Bot, tr("The bot drives")});
    else if (botDrove && driver == Driver::StandIn)
        raiseUntilCleared(Cause::Driver, {Alert::Kind::Bot, tr("The bot is quiet, so the pilot has taken over")});
}

void AlertMonitor::playerReports(const QString& problem)
{
    if (std::exchange(m_problem, problem) == problem)
        return;
    clear(Cause::Player);
    if (!problem.isEmpty())
        raiseUntilCleared(Cause::Player, {Alert::Kind::Problem, problem});
}

void AlertMonitor::turnLengthIs(net::Seconds measured)
{
    const double stated = m_config.kind.preset.turnSeconds;
    const bool agrees =
        std::abs(measured.count() - stated) <= std::max(turnLengthTolerance * stated, secondsToSaveTurn);
    if (agrees)
        clear(Cause::TurnLength);
    if (agrees || std::exchange(m_toldOfTurnLength, true))
        return;
    const auto shown = [](double seconds) { return QLocale().toString(seconds, 'g', 2); };
    raiseUntilCleared(Cause::TurnLength,
                      {Alert::Kind::TurnLength,
                       tr("Turns last %1 s, not the profile's %2 s").arg(shown(measured.count()), shown(stated))});
}

std::optional<bool> AlertMonitor::isPastTheEnd() const
{
    if (m_isAtEnd)
        return true;
    return m_config.contestEnd ? std::optional(m_clock.now() >= *m_config.contestEnd - clockTolerance) : std::nullopt;
}

QString AlertMonitor::address() const
{
    return m_config.endpoint.host + ':' + QString::number(m_config.endpoint.port);
}

} // namespace beetledeck
