#include "widgets/shell/server_bar.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/indicators.h"

#include <QAction>
#include <QLabel>

namespace beetledeck {

namespace {

/// Empty while the link is well.
QString linkText(const ClientStatus& status)
{
    using enum net::LinkState;
    if (status.link == Ready)
        return {};
    if (isContestOver(status))
        return ServerBar::tr("Ended");
    if (status.link == Silent || status.link == Rejected)
        return "✕ " + (status.link == Silent ? ServerBar::tr("Silent") : ServerBar::tr("Bad login"));
    // The error stays during each attempt to reconnect, so the text does not flicker.
    return status.link == Retrying || !status.linkError.isEmpty() ? "✕ " + ServerBar::tr("No link")
                                                                  : ServerBar::tr("Connecting");
}

QString timeLeftText(const ClientStatus& status)
{
    if (!status.turnsLeft || isContestOver(status))
        return {};
    const int seconds = qRound(*status.turnsLeft * status.turnLength.count());
    return seconds < 120 ? ServerBar::tr("%L1 s left").arg(seconds)
                         : ServerBar::tr("%L1 min left").arg(qRound(seconds / 60.0));
}

} // namespace

ServerBar::ServerBar(ClientHandle& client, const Practice* practice)
    : m_client(client), m_practice(practice), m_hasRules(client.kind().task->hasRules()),
      m_mode(new ModeButton(client)), m_bot(new ElidedLabel), m_link(new QLabel),
      m_countdown(new Meter(tr("Turn %1 · paused").arg(8888))), m_calls(new Meter(tr("Calls %1/%2").arg(888).arg(888))),
      m_score(new QLabel), m_rank(new ElidedLabel)
{
    m_link->setObjectName("link");
    m_link->setFont(boldFont(font(), text_size::heading));
    m_bot->setObjectName("bot");
    m_countdown->setObjectName("countdown");
    m_countdown->setToolTip(tr("The time left in this turn"));
    m_calls->setObjectName("calls");
    m_score->setObjectName("score");
    m_score->setFont(boldFont(font(), text_size::figure));
    m_score->setContentsMargins(gap::normal, 0, 0, 0);
    m_rank->setObjectName("rank");
    makeRow(this, {m_mode, m_score, {m_rank, 1}, {m_bot, 1}, m_link, m_calls, m_countdown},
            {.margins = QMargins(), .spacing = gap::normal});
    m_score->setVisible(m_hasRules);

    for (const Mode mode : {Mode::Manual, Mode::Assist, Mode::Autopilot, Mode::External})
        addAction(tr("Mode: %1").arg(ModeButton::nameOf(mode)), Qt::Key_F5 + static_cast<int>(mode), this,
                  [this, mode] { m_client.setMode(mode); })
            ->setVisible(client.frame().status.hasPilot || !needsPilot(mode));
    connect(&client, &ClientHandle::updated, this, &ServerBar::refresh);
    m_ticker.callOnTimeout(this, &ServerBar::refreshCountdown);
}

void ServerBar::showPast(const std::optional<ClientStatus>& past)
{
    m_past = past;
    refresh();
}

void ServerBar::showEvent(QShowEvent* /*event*/)
{
    m_ticker.start(50);
    refresh();
}

void ServerBar::hideEvent(QHideEvent* /*event*/)
{
    m_ticker.stop();
}

void ServerBar::refresh()
{
    if (!m_ticker.isActive())
        return;
    const ClientStatus& status = m_client.frame().status;
    const ClientStatus& shown = m_past ? *m_past : status;
    m_mode->present(shown.mode);
    m_mode->setEnabled(!m_past);
    const QString driver = status.relayPort == 0 ? tr("The relay is not listening")
                           : status.driver == Driver::StandIn
                               ? tr("Port %1: no bot, the pilot plays").arg(status.relayPort)
                           : !status.botConnected ? tr("Port %1: no bot yet").arg(status.relayPort)
                                                  : tr("Port %1: the bot drives").arg(status.relayPort);
    m_bot->setLine(driver);
    m_bot->setVisible(status.mode == Mode::External && !m_past);
    m_link->setText(m_past ? tr("Replay") : linkText(status));
    m_link->setToolTip(plainTip(status.linkError));
    setTextColour(*m_link, m_link->text().startsWith(u'✕') ? &Theme::danger : &Theme::ours);
    // Only a bot comes near the limit.
    m_calls->setVisible(!m_hasRules || shown.mode == Mode::External);
    m_calls->setToolTip(tr("The calls used in this turn, and the server's limit. A round trip takes %L1 ms")
                            .arg(qRound(1000 * status.roundTrip.count())));
    m_calls->present(static_cast<double>(shown.callsUsed) / std::max(shown.callLimit, 1),
                     tr("Calls %1/%2").arg(shown.callsUsed).arg(shown.callLimit));
    m_score->setText(tr("Score %1").arg(formatNumber(shown.score)));
    if (const QString& server = m_client.name(); m_practice && !m_practice->rivals(server).empty())
        m_rank->setLine((m_past ? Rank(standingsIn(shown.turn, shown.score, m_practice->rivals(server)))
                                : Rank(*m_practice, server))
                            .text());
    else if (!m_practice)
        m_rank->setLine(m_past ? QString() : timeLeftText(status));
    refreshCountdown();
}

void ServerBar::refreshCountdown()
{
    const ClientStatus& status = m_client.frame().status;
    const net::Seconds left = std::max(status.turnEnd - m_client.clock().now(), net::Seconds(0));
    if (m_past)
        m_countdown->present(0, tr("Turn %1").arg(m_past->turn));
    else if (!m_hasRules || isContestOver(status))
        m_countdown->present(0, tr("Turn %1").arg(status.turn));
    else if (status.paused)
        m_countdown->present(0, tr("Turn %1 · paused").arg(status.turn));
    else
        m_countdown->present(left / status.turnLength,
                             tr("Turn %1 · %L2 s").arg(status.turn).arg(left.count(), 0, 'f', 1));
}

} // namespace beetledeck
