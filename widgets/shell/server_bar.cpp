#include "widgets/shell/server_bar.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/common/widget_makers.h"
#include "widgets/shell/indicators.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>

namespace beetledeck {

ServerBar::ServerBar(ClientHandle& client)
    : m_client(client), m_hasRules(client.kind().task->hasRules()), m_mode(makeModeSwitch(client)),
      m_accept(new QPushButton(tr("Accept (Space)"))), m_bot(new ElidedLabel), m_link(new LinkBadge),
      m_countdown(new Meter(tr("Turn %1 · paused").arg(88888))),
      m_calls(new Meter(tr("Calls %1/%2").arg(888).arg(888))), m_score(new QLabel)
{
    m_accept->setObjectName("accept");
    m_accept->setToolTip(tr("Accept every plan that the pilot recommends"));
    m_accept->setFocusPolicy(Qt::NoFocus);
    m_acceptKey = addAction(tr("Accept the recommended plans"), Qt::Key_Space, this,
                            [this] { m_client.order({{&acceptPlanVerb}}); });
    m_score->setObjectName("score");
    m_countdown->setObjectName("countdown");
    m_countdown->setToolTip(tr("The time left in this turn"));
    m_calls->setObjectName("calls");
    m_calls->setToolTip(tr("The calls used in this turn, and the server's limit"));
    m_score->setFont(boldFont(font()));
    m_score->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_score->setMinimumWidth(m_score->fontMetrics().horizontalAdvance(tr("Score %1").arg("8,888,888")));

    m_bot->setObjectName("bot");
    makeRow(this, {m_mode, m_accept, {m_bot, 1}, m_link, m_countdown, m_calls, m_score}, {.margins = QMargins()});

    if (!m_hasRules) {
        m_mode->hide();
        m_score->hide();
    }

    for (const Mode mode : {Mode::Manual, Mode::Assist, Mode::Autopilot, Mode::External})
        addAction(tr("Mode: %1").arg(m_mode->button(static_cast<int>(mode))->text()),
                  Qt::Key_F5 + static_cast<int>(mode), this, [this, mode] { m_client.setMode(mode); });
    // Accept when the button is pressed, because the turn may be over by the time it is released.
    connect(m_accept, &QPushButton::pressed, m_acceptKey, &QAction::trigger);
    connect(&client, &ClientHandle::updated, this, &ServerBar::refresh);
    m_ticker.callOnTimeout(this, &ServerBar::refreshCountdown);
}

SegmentedButtons* ServerBar::makeModeSwitch(ClientHandle& client)
{
    auto* modes = new SegmentedButtons({tr("Manual"), tr("Assist"), tr("Autopilot"), tr("External")});
    modes->setObjectName("mode");
    modes->button(0)->setToolTip(tr("Nothing starts but the plans that you accept (F5)"));
    modes->button(1)->setToolTip(tr("The pilot does the chores, and Space accepts its plans (F6)"));
    modes->button(2)->setToolTip(tr("The pilot accepts its own plans; you can still reject them (F7)"));
    modes->button(3)->setToolTip(
        tr("Your own bot plays through the relay; the pilot stands in while it is quiet (F8)"));
    modes->setEnabled(client.kind().task->hasRules());
    connect(modes, &SegmentedButtons::chosen, &client,
            [&client](int index) { client.setMode(static_cast<Mode>(index)); });
    return modes;
}

void ServerBar::showPast(const std::optional<ClientStatus>& past)
{
    m_past = past;
    m_link->setReplaying(past.has_value());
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
    m_mode->setCurrent(static_cast<int>(status.mode));
    m_accept->setVisible(status.mode == Mode::Assist);
    m_accept->setEnabled(!m_past && std::ranges::any_of(status.plans->all(), [](const Plan& plan) {
        return plan.stage == Plan::Stage::Offered && plan.recommended;
    }));
    m_acceptKey->setEnabled(m_accept->isEnabled() && status.mode == Mode::Assist);
    const QString driver = status.relayPort == 0  ? tr("The relay is not listening")
                           : status.pilotStandsIn ? tr("Port %1: no bot, the pilot plays").arg(status.relayPort)
                           : !status.botConnected ? tr("Port %1: no bot yet").arg(status.relayPort)
                                                  : tr("Port %1: the bot drives").arg(status.relayPort);
    m_bot->setLine(status.mode == Mode::External ? driver : QString());
    m_link->present(status);
    const ClientStatus& shown = m_past ? *m_past : status;
    m_calls->present(static_cast<double>(shown.callsUsed) / std::max(shown.callLimit, 1),
                     tr("Calls %1/%2").arg(shown.callsUsed).arg(shown.callLimit));
    m_score->setText(tr("Score %1").arg(formatNumber(shown.score)));
    refreshCountdown();
}

void ServerBar::refreshCountdown()
{
    const ClientStatus& status = m_client.frame().status;
    const net::Seconds left = std::max(status.turnEnd - m_client.clock().now(), net::Seconds(0));
    if (m_past)
        m_countdown->present(0, tr("Turn %1 of %2").arg(m_past->turn).arg(status.turn));
    else if (!m_hasRules)
        m_countdown->present(0, tr("Turn %1").arg(status.turn));
    else if (status.paused)
        m_countdown->present(1, tr("Turn %1 · paused").arg(status.turn));
    else
        m_countdown->present(left / status.turnLength,
                             tr("Turn %1 · %L2 s").arg(status.turn).arg(left.count(), 0, 'f', 1));
}

} // namespace beetledeck
