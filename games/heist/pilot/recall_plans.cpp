#include "games/heist/pilot/recall_plans.h"

#include "games/heist/pilot/tuning.h"

namespace beetledeck::heist {

std::vector<PlanTerms> followRecalls(const State& state, int turnsLeft, PlanBook& book)
{
    const Cell nest = state.city()->nest;
    const auto termsFor = [&](const Team& team) {
        return PlanTerms{.kind = plan::recall,
                         .subject = team.id.value,
                         .target = targetOf({nest}),
                         .gain = static_cast<double>(team.loot),
                         .cost = static_cast<double>(team.members),
                         .turns = distance(team.cell, nest),
                         .figures = {{figure::team, team.id.value}}};
    };
    std::vector<Plan> agreed;
    std::ranges::copy_if(book.all(), std::back_inserter(agreed), [](const Plan& each) {
        return each.kind == plan::recall && (each.stage == Plan::Stage::Accepted || each.stage == Plan::Stage::Running);
    });
    for (const Plan& recall : agreed) {
        const auto team = state.teams().find(TeamId(recall.subject));
        if (team == state.teams().end() || !team->second.held) {
            book.drop(recall.id);
        } else if (recall.stage == Plan::Stage::Accepted) {
            book.start(termsFor(team->second));
        } else if (team->second.cell == nest) {
            book.setEarned(recall.id, recall.gain);
            book.finish(recall.id);
        }
    }
    std::vector<PlanTerms> offers;
    for (const auto& [id, team] : state.teams()) {
        // The turn that the pilot keeps spare is still enough to get home in.
        const int spare = turnsLeft + 1 - distance(team.cell, nest);
        const bool goesHome = team.assignment && team.assignment->target == nest;
        if (team.held && team.loot > 0 && !goesHome && spare >= 0 && spare < tuning.plans.warningTurns)
            offers.push_back(termsFor(team));
    }
    std::ranges::stable_sort(offers, std::greater(), &PlanTerms::gain);
    return offers;
}

} // namespace beetledeck::heist
