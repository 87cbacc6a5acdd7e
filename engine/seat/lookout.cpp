#include "engine/seat/lookout.h"

#include <QLocale>

namespace beetledeck {
namespace {

/// More than the jitter of a link makes of a turn's length.
constexpr double turnLengthTolerance = 0.1;
constexpr net::Seconds clockTolerance{5};

} // namespace

Lookout::Lookout(const SeatConfig& config, const net::Clock& clock, std::function<void(const Alert&)> raise)
    : m_config(config), m_clock(clock), m_raise(std::move(raise))
{
}

void Lookout::start()
{
    for (const Alert& early : std::exchange(m_early, std::nullopt).value_or(std::vector<Alert>()))
        m_raise(early);
}

void Lookout::raise(const Alert& alert)
{
    const bool isOfTheLink = alert.kind == Alert::Kind::LinkLost || alert.kind == Alert::Kind::ServerSilent;
    if (isOfTheLink && isPastTheEnd().value_or(false))
        return;
    if (m_early)
        m_early->push_back(alert);
    else
        m_raise(alert);
}

void Lookout::linked()
{
    m_linkError.clear();
    m_toldOfRefusal = m_toldOfWrongTask = false;
}

void Lookout::linkLost(const QString& reason, const net::Session& session)
{
    const bool newlyRefused = session.wasRefused() && !std::exchange(m_toldOfRefusal, true);
    if (session.state() == net::LinkState::Rejected)
        raise({Alert::Kind::LoginRefused, reason});
    else if (m_linkError.isEmpty() || newlyRefused)
        raise({Alert::Kind::LinkLost, tr("No link to %1, still trying: %2").arg(address(), reason)});
    m_linkError = reason;
}

void Lookout::answered(const Exchange& exchange)
{
    if (exchange.reply.hitsLimit())
        raise({Alert::Kind::LimitHit, tr("The server's call limit was hit")});
    if (exchange.reply.code == net::code::unknownCommand && exchange.origin == Origin::Routine &&
        !std::exchange(m_toldOfWrongTask, true)) {
        raise({Alert::Kind::Problem,
               tr("The server at %1 does not know %2. Is that the port of another task?")
                   .arg(address(), QString::fromStdString(std::string(exchange.command.verb->name)))});
    }
}

void Lookout::turnEnded(const GameState& state, Mode mode)
{
    const bool scored = std::exchange(m_lastScore, state.score()) != state.score();
    const int patience = mode == Mode::Autopilot || mode == Mode::External ? state.stallTurns() : 0;
    m_turnsWithoutScore = scored || patience == 0 ? 0 : m_turnsWithoutScore + 1;
    if (m_turnsWithoutScore > 0 && m_turnsWithoutScore % patience == 0)
        raise({Alert::Kind::ScoreStalled, tr("No points for %n turn(s)", nullptr, m_turnsWithoutScore)});
}

void Lookout::drivenBy(Driver driver)
{
    const bool botDrove = std::exchange(m_botDrove, driver == Driver::Bot);
    if (!botDrove && driver == Driver::Bot)
        raise({Alert::Kind::Bot, tr("The bot drives")});
    else if (botDrove && driver == Driver::StandIn)
        raise({Alert::Kind::Bot, tr("The bot is quiet, so the pilot has taken over")});
}

void Lookout::playerReports(const QString& problem)
{
    if (std::exchange(m_problem, problem) != problem && !problem.isEmpty())
        raise({Alert::Kind::Problem, problem});
}

void Lookout::turnLengthIs(net::Seconds measured)
{
    const double stated = m_config.kind.preset.turnSeconds;
    if (std::abs(measured.count() / stated - 1) <= turnLengthTolerance || std::exchange(m_toldOfTurnLength, true))
        return;
    const auto shown = [](double seconds) { return QLocale().toString(seconds, 'g', 2); };
    raise({Alert::Kind::TurnLength,
           tr("Turns last %1 s, not the profile's %2 s").arg(shown(measured.count()), shown(stated))});
}

std::optional<bool> Lookout::isPastTheEnd() const
{
    return m_config.contestEnd ? std::optional(m_clock.now() >= *m_config.contestEnd - clockTolerance) : std::nullopt;
}

QString Lookout::address() const
{
    return m_config.endpoint.host + ':' + QString::number(m_config.endpoint.port);
}

} // namespace beetledeck
