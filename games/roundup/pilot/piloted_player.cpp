#include "games/roundup/pilot/piloted_player.h"

namespace beetledeck::roundup {

Orders PilotedPlayer::planChores(const Briefing& briefing)
{
    Orders orders = m_pilot.plan(m_state, briefing);
    // With reasons they would be listed, and a few closures a turn would bury what the operator ordered.
    for (Order& order : orders)
        order.reason.clear();
    return orders;
}

Orders PilotedPlayer::plan(const Briefing& briefing)
{
    return hasChores() ? Orders() : m_pilot.plan(m_state, briefing);
}

std::shared_ptr<const beetledeck::Snapshot> PilotedPlayer::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    picture->intent = m_pilot.intent();
    return picture;
}

} // namespace beetledeck::roundup
