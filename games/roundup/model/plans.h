#pragma once

#include "games/common/plan.h"
#include "games/roundup/model/protocol.h"

namespace beetledeck::roundup {

/// The numbers of both enums are stored in journals.
///
/// A plan's target is its cave, followed by three numbers for each closure of its first turn. Its subject is that cave
/// too, except that a hunt has 0 or 1, so that the next one can be offered while one runs.
enum class PlanKind {
    Stay = 0,      ///< the cage goes to a cave or remains there, and coors are herded into it
    Hub = 1,       ///< a long stay in a cave that collects many coors by itself
    ExtraTurn = 2, ///< the stay that runs lasts one turn longer
    Hunt = 3,      ///< for some turns the pilot moves the cage as it does in Autopilot
    Siege = 4,     ///< a grenade in a rival's hub in every turn
    Funnel = 5,
};

enum class LossCause {
    NoPlan = 0,
    IdleEnergy = 1, ///< the amount is the energy
    HeldCage = 2,   ///< the amount is the cave in which the operator keeps the cage
};

/// The names of a plan's figures.
namespace figure {
inline constexpr const char* moves = "moves";             ///< 1 if the cage has to move
inline constexpr const char* heap = "heap";               ///< the coors that are in the cave now
inline constexpr const char* firstCatch = "firstCatch";   ///< the coors expected in the first move, with closures
inline constexpr const char* profit = "profit";           ///< in coors, after the price of the energy and of the turns
inline constexpr const char* modelled = "modelled";       ///< the gain before the correction by past results
inline constexpr const char* denied = "denied";           ///< the coors that a siege keeps from a rival in this move
inline constexpr const char* scoreBefore = "scoreBefore"; ///< our score when the plan began
inline constexpr const char* inPlace = "inPlace";         ///< 1 once the running plan has the cage
inline constexpr const char* follows = "follows";         ///< 1 if a hunt is offered to follow the recommended stay
inline constexpr const char* outranked = "outranked"; ///< 1 if a stay is recommended only as the cage cannot move yet
} // namespace figure

inline PlanKind kindOf(const PlanTerms& plan)
{
    return static_cast<PlanKind>(plan.kind);
}

/// True for the plans that put the cage in one cave.
inline bool isStay(const PlanTerms& plan)
{
    return kindOf(plan) == PlanKind::Stay || kindOf(plan) == PlanKind::Hub;
}

/// A draft's cave may be one that does not exist.
inline Cave caveOf(const PlanTerms& plan)
{
    return Cave(plan.target.empty() ? 0 : plan.target.front());
}

std::vector<int> targetOf(Cave cave, std::span<const Operation> closures);
std::vector<Operation> closuresOf(const PlanTerms& plan, const CaveGraph& graph);

} // namespace beetledeck::roundup
