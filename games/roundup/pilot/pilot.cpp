#include "games/roundup/pilot/pilot.h"

#include <QObject>

namespace beetledeck::roundup {

std::vector<Parameter> Pilot::parameters()
{
    using enum Parameter::Type;
    return {
        {"horizon", Integer, 6, 1, longestHorizon, QObject::tr("The turns that a plan covers")},
        {"candidates", Integer, 24, 1, 200, QObject::tr("The caves for which a stay of the cage is planned each turn")},
        {"reach", Integer, 25, 1, 500, QObject::tr("The caves around the cage in which coors are herded")},
        {"rivalry", Real, 1.8, 0, 10, QObject::tr("What keeping a coor from a lone rival is worth, in coors caught")},
        {"reserve", Real, 8, 0, 1000, QObject::tr("The energy kept for good chances, in turns of income")},
    };
}

void Pilot::attend()
{
    if (m_state.fresh())
        planner().observe(m_state);
}

Orders Pilot::plan(const PlanContext& context)
{
    attend();
    Orders orders = m_state.fresh() ? planner().plan(m_state, context) : Orders();
    if (m_state.funnel()) {
        for (Order& order : orders)
            order.reason = QObject::tr("Funnel: %1").arg(order.reason);
    }
    return orders;
}

std::shared_ptr<const beetledeck::Snapshot> Pilot::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    picture->intent = intent();
    return picture;
}

void Pilot::archivePilot(StateArchive& archive)
{
    if (m_state.graph())
        planner().archive(archive);
}

TurnPlanner& Pilot::planner()
{
    if (m_graph != m_state.graph()) {
        m_graph = m_state.graph();
        m_planner.emplace(*m_graph);
    }
    return *m_planner;
}

} // namespace beetledeck::roundup
