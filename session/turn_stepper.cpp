#include "session/turn_stepper.h"

namespace beetledeck {

TurnStepper::TurnStepper(Practice& practice, ClientHandle& client)
    : QObject(&client), m_practice(practice), m_client(client)
{
    connect(&practice, &Practice::stepRequested, this, &TurnStepper::request);
    connect(&client, &ClientHandle::updated, this, &TurnStepper::stepIfReady);
    connect(&practice, &Practice::paceChanged, this, [this] {
        if (!m_practice.paused())
            m_requested = 0;
    });
}

void TurnStepper::request()
{
    // The last frame may be older than the operator's last order.
    m_client.refreshNow();
    ++m_requested;
    stepIfReady();
}

void TurnStepper::stepIfReady()
{
    const ClientStatus& status = m_client.frame().status;
    // A link that was lost may have taken the news of the turn's end with it.
    if (status.link != net::LinkState::Ready)
        m_endedTurn = -1;
    if (m_requested == 0 || !status.idle || status.turn == m_endedTurn)
        return;
    --m_requested;
    m_endedTurn = status.turn;
    m_practice.endTurn(m_client.name());
}

} // namespace beetledeck
