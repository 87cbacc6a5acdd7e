#include "games/roundup/pilot/pilot.h"

#include "games/common/state_archive.h"
#include "games/roundup/pilot/turn_planner.h"

#include <QObject>

namespace beetledeck::roundup {

Pilot::Pilot() = default;
Pilot::Pilot(Pilot&&) noexcept = default;
Pilot::~Pilot() = default;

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

void Pilot::observe(const State& state)
{
    if (state.fresh())
        plannerFor(state).observe(state);
}

Orders Pilot::plan(const State& state, const PlanContext& context)
{
    observe(state);
    return state.fresh() ? m_planner->plan(state, context) : Orders();
}

Intent Pilot::intent() const
{
    return m_planner ? m_planner->intent() : Intent();
}

void Pilot::archiveLearning(const State& state, StateArchive& archive)
{
    if (state.graph())
        plannerFor(state).archive(archive);
}

TurnPlanner& Pilot::plannerFor(const State& state)
{
    if (m_graph != state.graph()) {
        m_graph = state.graph();
        m_planner = std::make_unique<TurnPlanner>(*m_graph);
    }
    return *m_planner;
}

} // namespace beetledeck::roundup
