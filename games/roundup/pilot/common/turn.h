#pragma once

#include "games/common/player.h"
#include "games/roundup/model/plans.h"
#include "games/roundup/model/state.h"

#include <algorithm>

namespace beetledeck::roundup {

using Stage = Plan::Stage;

inline int idOf(const Plan* plan)
{
    return plan ? plan->id : 0;
}

inline bool hasCage(const Plan& plan)
{
    return plan.figure(figure::inPlace) > 0;
}

/// What the pilot is given for one batch of orders, with the questions that all its parts ask of it.
struct Turn : PlanContext {
    const State& state;

    /// These return null if there is no such plan. A change to the book invalidates what they return.
    const Plan* find(Stage stage, std::predicate<const Plan&> auto matches) const
    {
        const auto found =
            std::ranges::find_if(plans.all(), [&](const Plan& plan) { return plan.stage == stage && matches(plan); });
        return found == plans.all().end() ? nullptr : &*found;
    }
    const Plan* find(Stage stage, PlanKind kind) const
    {
        return find(stage, [kind](const Plan& plan) { return kindOf(plan) == kind; });
    }
    const Plan* running(PlanKind kind) const { return find(Stage::Running, kind); }
    /// The running stay that has the cage.
    const Plan* currentStay() const
    {
        return find(Stage::Running, [](const Plan& plan) { return isStay(plan) && hasCage(plan); });
    }
    /// The running stay whose cage is not placed yet.
    const Plan* pendingStay() const
    {
        return find(Stage::Running, [](const Plan& plan) { return isStay(plan) && !hasCage(plan); });
    }

    /// True if the operator has rejected a plan that keeps the cage in that cave.
    bool isRejected(Cave cave) const
    {
        return find(Stage::Rejected, [cave](const Plan& plan) {
            return (isStay(plan) || kindOf(plan) == PlanKind::ExtraTurn) && caveOf(plan) == cave;
        });
    }
    /// True if the cage is in a cave in which the pilot may leave it.
    bool mayStay() const { return state.cage() && !isRejected(*state.cage()); }
    /// True if the pilot may choose to move the cage there.
    bool isOpen(Cave cave) const { return cave != state.cage() && !state.refusedThisTurn(cave) && !isRejected(cave); }
    /// True while the operator keeps the cage in a cave, by hand or with a funnel.
    bool isCageHeld() const { return state.cageHeldFor() > 0 || state.funnel(); }
    bool hasCageMoved() const
    {
        return std::ranges::count(state.operations(), Operation::Kind::Cage, &Operation::kind) > 0;
    }
    /// That many turns, or as many as the game has left.
    int withinGame(int turns) const { return std::clamp(turnsLeft.value_or(turns), 1, turns); }
    bool isAutopilot() const { return plans.consent() == Consent::Everything; }
    /// True if the pilot may move the cage without asking.
    bool hasFreeHand() const
    {
        const Plan* stay = currentStay();
        return running(PlanKind::Hunt) || (isAutopilot() && !isCageHeld() && !(stay && stay->byOperator));
    }
};

} // namespace beetledeck::roundup
