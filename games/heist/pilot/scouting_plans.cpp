#include "games/heist/pilot/scouting_plans.h"

#include "games/heist/pilot/tuning.h"

#include <cmath>

namespace beetledeck::heist {

int ScoutingPlans::follow()
{
    if (const Plan* running = findPlan(m_book, plan::scouting, Plan::Stage::Running)) {
        // Scouting keeps making teams, so in Manual it goes on only if the operator has accepted it.
        const bool hasConsent = running->byOperator || m_book.consent() != Consent::Nothing;
        if (hasConsent && m_state.turn() < running->started + running->turns)
            return running->id;
        m_book.finish(running->id);
    }
    if (const Plan* accepted = findPlan(m_book, plan::scouting, Plan::Stage::Accepted))
        return m_book.start(terms(accepted->subject));
    const Plan* offered = findPlan(m_book, plan::scouting, Plan::Stage::Offered);
    return isWanted() ? m_book.start(terms(offered ? std::max(offered->subject, 0) : m_state.turn())) : 0;
}

std::optional<PlanTerms> ScoutingPlans::offer() const
{
    const Plan* running = findPlan(m_book, plan::scouting, Plan::Stage::Running);
    const int begins = running ? running->started + running->turns : m_state.turn();
    if (!isWanted() || findPlan(m_book, plan::scouting, Plan::Stage::Accepted) ||
        begins > m_state.turn() + tuning.plans.recommendTurns)
        return std::nullopt;
    const Plan* offered = findPlan(m_book, plan::scouting, Plan::Stage::Offered);
    PlanTerms next = terms(offered ? offered->subject : begins);
    next.recommended = true;
    if (running)
        next.figures[figure::departs] = begins;
    return next;
}

bool ScoutingPlans::isWanted() const
{
    return m_scouts > 0 && !findPlan(m_book, plan::scouting, Plan::Stage::Rejected);
}

PlanTerms ScoutingPlans::terms(int subject) const
{
    return {.kind = plan::scouting,
            .subject = subject,
            .target = targetOf({m_state.city()->nest}),
            .cost = static_cast<double>(std::max(m_scouts, 1)),
            .turns = tuning.plans.scoutingTurns,
            .figures = {{figure::radius, m_frontier.radius()},
                        {figure::cells, m_frontier.backlog()},
                        {figure::finds, std::round(m_frontier.expectedFinds())}}};
}

} // namespace beetledeck::heist
