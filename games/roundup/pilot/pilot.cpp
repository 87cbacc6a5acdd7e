#include "games/roundup/pilot/pilot.h"

#include "games/roundup/pilot/intent_notes.h"
#include "games/roundup/pilot/plans/plan_offers.h"

#include <QObject>

namespace beetledeck::roundup {

std::vector<Parameter> Pilot::parameters()
{
    using enum Parameter::Type;
    return {
        {"horizon",
         Integer,
         6,
         1,
         longestHorizon,
         QObject::tr("The turns that a plan covers"),
         {QObject::tr("Look ahead"), QObject::tr("turns")}},
        {"candidates",
         Integer,
         24,
         1,
         200,
         QObject::tr("The caves for which a stay of the cage is planned each turn"),
         {QObject::tr("Caves compared"), QObject::tr("caves"), Parameter::Use::Rare}},
        {"reach",
         Integer,
         25,
         1,
         500,
         QObject::tr("The caves around the cage in which coors are herded"),
         {QObject::tr("Herding range"), QObject::tr("caves"), Parameter::Use::Rare}},
        {"rivalry",
         Real,
         1.8,
         0,
         10,
         QObject::tr("What keeping a coor from a lone rival is worth, in coors caught"),
         {QObject::tr("Hindering rivals"), QObject::tr("coors")}},
        {"reserve",
         Real,
         8,
         0,
         1000,
         QObject::tr("The energy kept for good chances, in turns of income"),
         {QObject::tr("Energy reserve"), QObject::tr("turns")}},
    };
}

void Pilot::attend()
{
    if (m_state.fresh())
        parts().planner.observe(m_state);
}

Orders Pilot::plan(const PlanContext& context)
{
    attend();
    if (!m_state.fresh())
        return {};
    const Turn turn{context, m_state};
    auto& [planner, valuer, runner, lossMeter] = parts();
    planner.beginTurn(turn);
    Orders orders = runner.run(turn);
    // Autopilot is asked again at once if there are orders, so its offers can wait until they are answered.
    if (!turn.isAutopilot() || orders.empty() || context.lastBatch || std::ssize(orders) >= context.calls) {
        offerPlans(turn, planner, valuer, runner.waitingMove());
        lossMeter.report(turn, planner, runner.waitingMove().has_value());
        context.plans.setNotes(writeIntent(planner.intent(m_state, valuer.correction())));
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
    if (!m_state.graph())
        return;
    parts().planner.archive(archive);
    archive.field("valuer", parts().valuer).field("lossMeter", parts().lossMeter);
}

Intent Pilot::intent() const
{
    const bool isCurrent = m_parts && m_graph == m_state.graph();
    return isCurrent ? m_parts->planner.intent(m_state, m_parts->valuer.correction()) : Intent();
}

Pilot::Parts& Pilot::parts()
{
    if (m_graph != m_state.graph()) {
        m_graph = m_state.graph();
        m_parts.emplace(*m_graph);
    }
    return *m_parts;
}

} // namespace beetledeck::roundup
