#include "games/roundup/pilot/plans/plan_offers.h"

namespace beetledeck::roundup {
namespace {

void valueDraft(const Turn& turn, const PlanValuer& valuer)
{
    const Plan* draft = turn.plans.draft();
    if (!draft)
        return;
    if (!isStay(*draft) || !turn.state.graph()->contains(caveOf(*draft))) {
        turn.plans.drop(draft->id);
        return;
    }
    PlanTerms terms = valuer.stay(caveOf(*draft), turn);
    terms.subject = draft->subject;
    turn.plans.revise(draft->id, std::move(terms));
}

std::optional<PlanTerms> firstOffer(const Turn& turn, const PlanValuer& valuer, std::optional<Cave> move)
{
    const State& state = turn.state;
    const Plan* stay = turn.currentStay();
    if (!move && (!turn.mayStay() || state.funnel() || (stay && !stay->byOperator)))
        return std::nullopt;
    const bool extends = !move && stay;
    PlanTerms terms = extends ? valuer.extraTurn(*stay, turn) : valuer.stay(move ? *move : *state.cage(), turn);
    // Space must not undo what the operator has chosen, and has nothing to add while the pilot has a free hand.
    terms.recommended = !extends && !turn.hasFreeHand() && !turn.isCageHeld();
    if (terms.recommended && !move && !terms.runnersUp.empty() &&
        terms.runnersUp.front().figure(figure::profit) > terms.figure(figure::profit))
        terms.figures[figure::outranked] = 1;
    return terms;
}

std::optional<PlanTerms> huntOffer(const Turn& turn, const PlanValuer& valuer, Cave first)
{
    if (turn.isAutopilot() || turn.find(Stage::Accepted, PlanKind::Hunt) || turn.find(Stage::Rejected, PlanKind::Hunt))
        return std::nullopt;
    const Plan* running = turn.running(PlanKind::Hunt);
    PlanTerms terms = valuer.hunt(running ? 1 - running->subject : 0, first, turn);
    // Otherwise pressing Space twice would give away twice the turns that the sentence names.
    const bool isEarly = running && 2 * (turn.state.turn() - running->started) < running->turns;
    // In Manual the operator chooses each cave, so a hunt is only an alternative.
    terms.recommended = turn.plans.consent() != Consent::Nothing && !turn.isCageHeld() && !isEarly;
    return terms;
}

/// The best open caves, of which those that are on offer already are preferred.
std::vector<const Site*> alternativesIn(const std::vector<Site>& sites, const Turn& turn, std::optional<Cave> move)
{
    std::vector<const Site*> best;
    for (const Site& site : sites) {
        if (site.cave != move && turn.isOpen(site.cave) && std::ssize(best) < tuning.plans.ranksKept)
            best.push_back(&site);
    }
    // The very best is always listed, since it is what comes next.
    std::ranges::stable_partition(best | std::views::drop(1), [&](const Site* site) {
        return turn.find(Stage::Offered,
                         [&](const Plan& plan) { return isStay(plan) && caveOf(plan) == site->cave; }) != nullptr;
    });
    best.resize(std::min<std::size_t>(best.size(), tuning.plans.alternatives));
    std::ranges::stable_sort(best, std::greater(), &Site::value);
    return best;
}

} // namespace

void offerPlans(const Turn& turn, TurnPlanner& planner, const PlanValuer& valuer, std::optional<Cave> move)
{
    const std::vector<Site>& sites = planner.sites(turn);
    valueDraft(turn, valuer);
    std::vector<PlanTerms> offers;
    if (auto first = firstOffer(turn, valuer, move))
        offers.push_back(std::move(*first));
    if (const auto hub = planner.hubs().target())
        offers.push_back(valuer.siege(*hub, turn));
    const Cave next = move ? *move : sites.empty() ? turn.state.cage().value_or(Cave(1)) : sites.front().cave;
    if (auto hunt = huntOffer(turn, valuer, next)) {
        if (hunt->recommended && !offers.empty() && offers.front().recommended && isStay(offers.front()))
            hunt->figures[figure::follows] = 1;
        offers.push_back(std::move(*hunt));
    }
    for (const Site* site : alternativesIn(sites, turn, move))
        offers.push_back(valuer.alternative(*site, turn));
    turn.plans.offer(std::move(offers));
}

} // namespace beetledeck::roundup
