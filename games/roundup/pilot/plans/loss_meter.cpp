#include "games/roundup/pilot/plans/loss_meter.h"

#include <cmath>

namespace beetledeck::roundup {

void LossMeter::report(const Turn& turn, const TurnPlanner& planner, bool isMoveWaiting)
{
    const State& state = turn.state;
    if (std::exchange(m_turn, state.turn()) == state.turn() - 1)
        noteLastMove(state, planner);
    const bool lacksClosures = turn.plans.consent() == Consent::Nothing && !turn.currentStay();
    m_isOffCourse = !turn.hasFreeHand() && (isMoveWaiting || state.funnel() || lacksClosures);
    if (turn.hasFreeHand())
        m_shareOffCourse = m_shortfall = 0;
    const double margin = turn.plans.loss() ? tuning.losses.hysteresis : 1;
    if (m_shareOffCourse <= margin * tuning.losses.leastShareOffCourse ||
        m_shortfall <= margin * tuning.losses.leastShortfall * m_catchPerInflow * planner.topInflow()) {
        turn.plans.setLoss({});
        return;
    }

    Loss loss{.cause = static_cast<int>(LossCause::NoPlan),
              .pointsPerTurn = std::max(std::round(2 * m_shortfall) / 2, 0.5)};
    if (turn.isCageHeld()) {
        loss.cause = static_cast<int>(LossCause::HeldCage);
        loss.amount = state.funnel().value_or(state.cage().value_or(Cave())).value;
    } else if (planner.estimator().savings(state) > tuning.losses.idleTurnsOfIncome * planner.estimator().income()) {
        loss.cause = static_cast<int>(LossCause::IdleEnergy);
        loss.amount = std::round(state.gauge() / 10) * 10;
    }
    const Plan* hunt = turn.find(Stage::Offered, PlanKind::Hunt);
    const auto isPilotsStay = [](const Plan& plan) { return isStay(plan) && plan.source == Plan::Source::Pilot; };
    if (const Plan* remedy = hunt ? hunt : turn.find(Stage::Offered, isPilotsStay))
        loss.remedy = {remedy->id};
    turn.plans.setLoss(std::move(loss));
}

void LossMeter::noteLastMove(const State& state, const TurnPlanner& planner)
{
    const double inflow = planner.topInflow();
    m_shareOffCourse = std::lerp(m_shareOffCourse, m_isOffCourse ? 1 : 0, tuning.losses.pace);
    m_shortfall = std::lerp(m_shortfall, m_catchPerInflow * inflow - state.lastCatch(), tuning.losses.pace);
    // A catch that savings have paid for says nothing of what the income can sustain.
    if (!m_isOffCourse && m_shareOffCourse < tuning.losses.hysteresis * tuning.losses.leastShareOffCourse &&
        planner.estimator().savings(state) < tuning.losses.turnsOfIncomeIgnored * planner.estimator().income())
        m_catchPerInflow = std::lerp(m_catchPerInflow, state.lastCatch() / inflow, tuning.losses.learningPace);
}

} // namespace beetledeck::roundup
