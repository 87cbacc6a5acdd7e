#include "games/roundup/pilot/piloted_player.h"

#include <QObject>

namespace beetledeck::roundup {

Orders PilotedPlayer::plan(const PlanContext& context)
{
    Orders orders = m_pilot.plan(m_state, context);
    if (hasPlannedDirective()) {
        for (Order& order : orders)
            order.reason = QObject::tr("Funnel: %1").arg(order.reason);
    }
    return orders;
}

std::shared_ptr<const beetledeck::Snapshot> PilotedPlayer::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    picture->intent = m_pilot.intent();
    return picture;
}

} // namespace beetledeck::roundup
