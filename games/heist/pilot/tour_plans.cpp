#include "games/heist/pilot/tour_plans.h"

#include "games/heist/pilot/tuning.h"

#include <set>

namespace beetledeck::heist {
namespace {

std::vector<int> banksOf(const PlanTerms& terms, const State& state)
{
    std::set<int> banks;
    for (const Stop& stop : stopsAt(state, cellsOf(terms)))
        banks.insert(stop.bank);
    return {banks.begin(), banks.end()};
}

int turnsToDeparture(const PlanTerms& terms, const State& state)
{
    return std::max(static_cast<int>(terms.figure(figure::departs)) - state.turn(), 0);
}

/// A tour matters more, the more it earns in a turn and the sooner it is due.
double urgencyOf(const Tour& tour, Cell nest)
{
    return tour.capacity / static_cast<double>(tour.returns(nest) - tour.departs) / (1 + tour.departs);
}

} // namespace

Promise promiseFor(const Plan& accepted, const State& state)
{
    const std::vector<int> banks = banksOf(accepted, state);
    const int count = static_cast<int>(banks.size());
    const bool isDraft = accepted.source == Plan::Source::Draft;
    return {banks, isDraft ? count : (count + 1) / 2,
            turnsToDeparture(accepted, state) + (isDraft ? 0 : tuning.plans.slackTurns), isDraft};
}

bool TourPlans::followDecisions()
{
    bool changed = false;
    // A draft that is rejected after it was accepted leaves the book at once.
    for (int index = 0; index < std::ssize(m_schedule.tours()); ++index) {
        const Tour& tour = m_schedule.tours()[index];
        if (tour.team || !m_schedule.isAgreed(index))
            continue;
        if (const Plan* agreed = m_book.find(plan::tour, tour.subject);
            !agreed || agreed->stage != Plan::Stage::Accepted) {
            m_schedule.cancel(index);
            changed = true;
        }
    }
    for (const Plan& accepted : m_book.in(Plan::Stage::Accepted)) {
        // A draft has no figures until it has been valued.
        if (accepted.kind != plan::tour || accepted.figures.empty())
            continue;
        if (const auto index = indexOf(accepted.subject); !index) {
            schedule(accepted);
            changed = true;
        } else if (!m_schedule.isAgreed(*index)) {
            m_schedule.promise(*index, promiseFor(accepted, m_state));
        }
    }
    std::vector<int> avoided;
    for (const Plan& rejected : m_book.in(Plan::Stage::Rejected)) {
        if (m_state.turn() >= rejected.since + tuning.plans.rejectionTurns) {
            m_book.drop(rejected.id);
        } else if (rejected.kind == plan::tour) {
            std::ranges::copy(banksOf(rejected, m_state), std::back_inserter(avoided));
            if (const auto index = indexOf(rejected.subject)) {
                m_schedule.cancel(*index);
                changed = true;
            }
        }
    }
    changed |= !avoided.empty() && m_schedule.clear(avoided);
    m_schedule.avoid(std::move(avoided));
    return changed;
}

void TourPlans::dropImpossible()
{
    for (int index = 0; index < std::ssize(m_schedule.tours()); ++index) {
        const Tour& tour = m_schedule.tours()[index];
        if (tour.team || !m_schedule.isAgreed(index) ||
            (!tour.stops.empty() && m_schedule.promiseOf(index).latest > -tuning.plans.patienceTurns))
            continue;
        if (const Plan* accepted = m_book.find(plan::tour, tour.subject))
            m_book.drop(accepted->id);
        m_schedule.cancel(index);
    }
}

void TourPlans::valueDrafts(const Workforce& workforce)
{
    std::vector<Plan> drafts;
    const Plan* offered = m_book.draft();
    std::ranges::copy_if(m_book.all(), std::back_inserter(drafts), [&](const Plan& each) {
        return &each == offered || (each.stage == Plan::Stage::Accepted && each.figures.empty());
    });
    for (const Plan& draft : drafts)
        valueDraft(draft, workforce);
}

std::vector<PlanTerms> TourPlans::offers(const Workforce& workforce)
{
    const std::vector<Tour>& tours = m_schedule.tours();
    std::vector<int> offered;
    std::vector<int> accepted;
    for (int index = 0; index < std::ssize(tours); ++index) {
        if (tours[index].team || tours[index].stops.empty())
            continue;
        if (m_schedule.isAgreed(index))
            accepted.push_back(index);
        else if (tours[index].departs <= tuning.plans.offerTurns)
            offered.push_back(index);
    }
    std::ranges::stable_sort(offered, std::greater(),
                             [&](int index) { return urgencyOf(tours[index], m_schedule.inputs().nest); });
    const int most = tuning.plans.mostOffers / (m_book.consent() == Consent::Everything ? 2 : 1);
    offered.resize(std::min<std::size_t>(offered.size(), most));
    for (const int index : offered)
        name(index);
    const auto unaccepted = std::ssize(offered);
    offered.insert(offered.end(), accepted.begin(), accepted.end());

    std::vector<PlanTerms> offers;
    for (const int index : offered) {
        PlanTerms& terms = offers.emplace_back(termsOfOffer(tours[index], workforce));
        terms.recommended = tours[index].departs <= tuning.plans.recommendTurns;
        if (auto second = runnerUp(index))
            terms.runnersUp.push_back(std::move(*second));
    }
    // A person can check this order against the figures that the list shows, which is not so for the urgency.
    std::ranges::stable_sort(offers.begin(), offers.begin() + unaccepted, {}, [](const PlanTerms& terms) {
        return std::pair(terms.figure(figure::departs), -terms.gain / terms.turns);
    });
    return offers;
}

int TourPlans::start(int index, float coins)
{
    if (m_schedule.tours()[index].subject == 0)
        name(index);
    PlanTerms terms = termsOf(m_schedule.tours()[index], coins, m_schedule, m_state);
    if (const Plan* offered = m_book.find(plan::tour, terms.subject))
        terms.runnersUp = offered->runnersUp;
    return m_book.start(std::move(terms));
}

std::optional<int> TourPlans::indexOf(int subject) const
{
    const std::vector<Tour>& tours = m_schedule.tours();
    const auto found = std::ranges::find_if(
        tours, [&](const Tour& tour) { return tour.subject == subject && !tour.team && !tour.stops.empty(); });
    return found == tours.end() ? std::nullopt : std::optional(static_cast<int>(found - tours.begin()));
}

std::optional<int> TourPlans::likeliestOrigin(const std::vector<Stop>& stops) const
{
    std::optional<int> best;
    std::ptrdiff_t mostShared = 0;
    for (int index = 0; index < std::ssize(m_schedule.tours()); ++index) {
        const Tour& tour = m_schedule.tours()[index];
        if (m_schedule.isAgreed(index) || tour.departs > tuning.plans.offerTurns)
            continue;
        const auto shared = std::ranges::count_if(stops, [&](const Stop& stop) { return tour.visits(stop.bank); });
        if (shared > mostShared) {
            mostShared = shared;
            best = index;
        }
    }
    return best;
}

Tour TourPlans::tourThrough(const std::vector<Cell>& cells) const
{
    Tour tour{.start = m_state.city()->nest, .stops = stopsAt(m_state, cells)};
    if (const auto origin = likeliestOrigin(tour.stops)) {
        const std::vector<Stop>& known = m_schedule.tours()[*origin].stops;
        for (Stop& stop : tour.stops) {
            if (const auto same = std::ranges::find(known, stop.bank, &Stop::bank); same != known.end())
                stop.stay = same->stay;
        }
    }
    return tour;
}

void TourPlans::schedule(const Plan& accepted)
{
    Tour tour = tourThrough(cellsOf(accepted));
    if (tour.stops.empty()) {
        m_book.drop(accepted.id);
        return;
    }
    tour.departs = turnsToDeparture(accepted, m_state);
    tour.dexterity = static_cast<int>(accepted.figure(figure::dexterity));
    tour.subject = accepted.subject;
    Promise promise = promiseFor(accepted, m_state);
    m_schedule.clear(promise.banks);
    const int index = m_schedule.unusedIndex();
    m_schedule.place(index, std::move(tour));
    m_schedule.promise(index, std::move(promise));
}

void TourPlans::valueDraft(const Plan& draft, const Workforce& workforce)
{
    const std::vector<BankForecast>& forecasts = m_schedule.yields().forecasts();
    const std::vector<int> banks = banksOf(draft, m_state);
    if (draft.kind != plan::tour || banks.empty() || std::ssize(banks) > tuning.search.mostStops) {
        m_book.drop(draft.id);
        return;
    }
    // A bank that was found after this turn's planning has no forecast until the next turn.
    if (banks.back() >= std::ssize(forecasts))
        return;
    std::vector<Cell> cells;
    int fewest = 0;
    for (const int bank : banks) {
        cells.push_back(forecasts[bank].cell);
        fewest = std::max(fewest, forecasts[bank].safecrackersFor(tuning.plans.leastDraftChance));
    }
    Tour tour = tourThrough(shortLoop(m_state.city()->nest, std::move(cells)));
    tour.subject = draft.subject;
    const std::optional<int> origin = likeliestOrigin(tour.stops);
    const int index = origin ? *origin : m_schedule.unusedIndex();
    std::pair best(std::numeric_limits<float>::lowest(), 0);
    for (int safecrackers = fewest; safecrackers <= SecurityBelief::mostSafecrackers; ++safecrackers) {
        tour.dexterity = safecrackers * skillPoints;
        best = std::max(best, {m_schedule.evaluate(index, tour), -tour.dexterity});
    }
    tour.dexterity = -best.second;
    tour.capacity = m_schedule.coinsBesideAgreed(tour);
    PlanTerms terms = termsOfOffer(tour, workforce);
    if (origin)
        terms.runnersUp = {termsOfOffer(m_schedule.tours()[*origin], workforce)};
    m_book.revise(draft.id, std::move(terms));
}

void TourPlans::name(int index)
{
    Tour tour = m_schedule.tours()[index];
    const auto resembles = [&](const Plan& offer) {
        return std::ranges::any_of(banksOf(offer, m_state), [&](int bank) { return tour.visits(bank); });
    };
    if (const Plan* known = m_book.find(plan::tour, tour.subject); tour.subject != 0 && (!known || resembles(*known)))
        return;
    // The search often replaces a tour with one much like it, which to the operator is still the same offer.
    const auto replaced = std::ranges::find_if(m_book.all(), [&](const Plan& offer) {
        return offer.kind == plan::tour && offer.stage == Plan::Stage::Offered && offer.source == Plan::Source::Pilot &&
               !tour.team && !indexOf(offer.subject) && resembles(offer);
    });
    if (replaced != m_book.all().end()) {
        tour.subject = replaced->subject;
    } else {
        // Subjects grow with the turn, so a pilot that is restarted needs no counter.
        constexpr int subjectsPerTurn = 16;
        tour.subject = subjectsPerTurn * m_state.turn() + 1;
        while (m_book.find(plan::tour, tour.subject) ||
               std::ranges::count(m_schedule.tours(), tour.subject, &Tour::subject) > 0)
            ++tour.subject;
    }
    m_schedule.place(index, std::move(tour));
}

PlanTerms TourPlans::termsOfOffer(const Tour& tour, const Workforce& workforce) const
{
    PlanTerms terms = termsOf(tour, tour.capacity, m_schedule, m_state);
    const int most = workforce.mostCapacity(tour.dexterity);
    if (tour.departs == 0 && most < tuning.missions.leastCapacityShare * capacityFor(tour))
        terms.figures[figure::lacking] = std::max(terms.cost - thievesFor(workforce.idlePoints()), 1.0);
    return terms;
}

std::optional<PlanTerms> TourPlans::runnerUp(int index)
{
    const std::vector<BankForecast>& forecasts = m_schedule.yields().forecasts();
    const Tour& tour = m_schedule.tours()[index];
    const auto farthest =
        std::ranges::max_element(tour.stops, {}, [&](const Stop& stop) { return forecasts[stop.bank].fromNest; });
    const auto position = farthest - tour.stops.begin();
    std::vector<Tour> variants;
    if (tour.stops.size() > 1) {
        std::vector<Stop>& stops = variants.emplace_back(tour).stops;
        stops.erase(stops.begin() + position);
    }
    std::optional<Stop> nearest;
    for (const int bank : m_schedule.yields().inReach()) {
        const Cell cell = forecasts[bank].cell;
        if ((!nearest || distance(cell, farthest->cell) < distance(nearest->cell, farthest->cell)) &&
            !tour.visits(bank) && forecasts[bank].chances[tour.safecrackers()] >= tuning.search.leastChance)
            nearest = {bank, cell};
    }
    if (nearest) {
        std::vector<Stop>& stops = variants.emplace_back(tour).stops;
        stops.insert(stops.begin() + position, *nearest);
    }
    const Tour* best = nullptr;
    float bestGain = std::numeric_limits<float>::lowest();
    for (Tour& variant : variants) {
        if (const float gain = m_schedule.evaluate(index, variant); gain > bestGain) {
            bestGain = gain;
            best = &variant;
        }
    }
    if (!best)
        return std::nullopt;
    // Only a runner-up's title and summary are shown, and every figure makes the book slower to copy.
    PlanTerms terms = termsOf(*best, best->capacity, m_schedule, m_state);
    for (const char* name : {figure::dexterity, figure::capacity, figure::opened, figure::charge, figure::unknown})
        terms.figures.erase(name);
    return terms;
}

} // namespace beetledeck::heist
