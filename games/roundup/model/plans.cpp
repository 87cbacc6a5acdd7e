#include "games/roundup/model/plans.h"

namespace beetledeck::roundup {

std::vector<int> targetOf(Cave cave, std::span<const Operation> closures)
{
    std::vector<int> target = {cave.value};
    for (const Operation& closure : closures)
        target.insert(target.end(), {static_cast<int>(closure.kind), closure.cave.value, closure.other.value});
    return target;
}

std::vector<Operation> closuresOf(const PlanTerms& plan, const CaveGraph& graph)
{
    using Kind = Operation::Kind;
    std::vector<Operation> closures;
    for (std::size_t at = 1; at + 2 < plan.target.size(); at += 3) {
        const Operation closure{static_cast<Kind>(plan.target[at]), Cave(plan.target[at + 1]),
                                Cave(plan.target[at + 2])};
        if (closure.kind > Kind::Cage && closure.kind <= Kind::Grain && closure.liesIn(graph))
            closures.push_back(closure);
    }
    return closures;
}

} // namespace beetledeck::roundup
