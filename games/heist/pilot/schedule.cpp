#include "games/heist/pilot/schedule.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <map>

namespace beetledeck::heist {

int Schedule::unusedIndex()
{
    const auto found = std::ranges::find_if(m_tours, [](const Tour& tour) { return !tour.team && tour.stops.empty(); });
    if (found != m_tours.end())
        return found - m_tours.begin();
    m_tours.emplace_back();
    m_costs.emplace_back();
    m_promises.emplace_back();
    return std::ssize(m_tours) - 1;
}

void Schedule::advance(int turns)
{
    for (Tour& tour : m_tours) {
        tour.departs = std::max(tour.departs - turns, 0);
        tour.triedAtStart = false;
    }
    for (Promise& promise : m_promises) {
        if (!promise.banks.empty())
            promise.latest -= turns;
    }
}

void Schedule::trackTeam(int index, const Team& team)
{
    Tour& tour = m_tours[index];
    if (team.triedRobbing && !tour.triedAtStart && !tour.stops.empty() && tour.stops.front().cell == team.cell &&
        tour.stops.front().stay-- == 0)
        tour.stops.erase(tour.stops.begin());
    tour = {.team = team.id,
            .start = team.cell,
            .triedAtStart = team.triedRobbing,
            .dexterity = team.dexterity,
            .capacity = static_cast<float>(team.capacity),
            .loot = static_cast<float>(team.loot),
            .stops = std::move(tour.stops),
            .subject = tour.subject};
}

void Schedule::cancel(int index)
{
    place(index, {});
}

void Schedule::place(int index, Tour tour)
{
    m_tours[index] = std::move(tour);
    m_promises[index] = {};
}

bool Schedule::clear(const std::vector<int>& banks)
{
    const auto isListed = [&](const Stop& stop) { return std::ranges::find(banks, stop.bank) != banks.end(); };
    std::size_t cleared = 0;
    for (int index = 0; index < std::ssize(m_tours); ++index)
        cleared += isAgreed(index) ? 0 : std::erase_if(m_tours[index].stops, isListed);
    return cleared > 0;
}

bool Schedule::allows(int index, const Tour& tour) const
{
    const Promise& promise = m_promises[index];
    const Tour& present = m_tours[index];
    const auto isBarred = [&](const Stop& stop) {
        return (promise.closed || avoids(stop.bank)) && !present.visits(stop.bank);
    };
    if ((promise.closed || !m_avoided.empty()) && std::ranges::any_of(tour.stops, isBarred))
        return false;
    // A promised bank is gone for good once it has been visited, or has proved too hard.
    const auto keptBy = [&](const Tour& each) {
        return std::ranges::count_if(promise.banks, [&](int bank) { return each.visits(bank); });
    };
    return tour.departs <= std::max(promise.latest, present.departs) &&
           keptBy(tour) >= std::min<std::ptrdiff_t>(promise.leastKept, keptBy(present));
}

void Schedule::recompute(const State& state, const Inputs& inputs)
{
    m_inputs = inputs;
    m_yields.update(state, inputs.prices, inputs.window, inputs.turnsLeft, inputs.restraint);
    m_workload.reset(inputs.resources, inputs.prices, inputs.window);
    std::ranges::fill(m_costs, TourCost());
    m_visits.resize(m_yields.forecasts().size());
    m_drafts.resize(m_visits.size());
    for (std::size_t bank = 0; bank < m_visits.size(); ++bank) {
        m_visits[bank].visits.clear();
        m_visits[bank].worth = m_yields.forecasts()[bank].shareMoney({});
    }
    for (Tour& tour : m_tours) {
        std::erase_if(tour.stops, [&](const Stop& stop) {
            return m_yields.forecasts()[stop.bank].chances[tour.safecrackers()] < tuning.search.leastChance;
        });
        while (!tour.stops.empty() && tour.returns(inputs.nest) > inputs.turnsLeft) {
            if (tour.stops.back().stay-- == 0)
                tour.stops.pop_back();
        }
    }
    // Two passes are needed, because what a tour takes depends on the tours that are evaluated after it.
    for (int pass = 0; pass < 2; ++pass) {
        for (int index = 0; index < std::ssize(m_tours); ++index) {
            evaluate(index, m_tours[index]);
            commitDraft(index);
        }
    }
}

float Schedule::evaluate(int index, Tour& tour)
{
    m_touched.clear();
    m_draftCost = {{tour.departs, tour.departs}};
    if (tour.team || !tour.stops.empty()) {
        const int returns = tour.returns(m_inputs.nest);
        const int length = returns - tour.departs;
        const float coins = draftVisits(index, tour, length);
        const Prices& prices = m_inputs.prices;
        const float turnPrice =
            prices.dexterity * tour.dexterity + prices.slot + (tour.team ? prices.capacity * tour.capacity : 0);
        if (!tour.team)
            tour.capacity = coins;
        m_draftCost = {{tour.departs, returns, static_cast<float>(tour.dexterity), tour.capacity},
                       length * turnPrice + tuning.search.stopCost * tour.stops.size(),
                       coins};
    }
    for (const Stop& stop : m_tours[index].stops) {
        if (std::ranges::find(m_touched, stop.bank) == m_touched.end()) {
            BankVisits& draft = draftOf(stop.bank, index);
            draft.worth = m_yields.forecasts()[stop.bank].shareMoney(draft.visits);
        }
    }
    const TourCost& before = m_costs[index];
    float gain = before.cost - m_draftCost.cost - m_workload.penaltyOfChange(before.need, m_draftCost.need);
    for (const int bank : m_touched)
        gain += m_drafts[bank].worth - m_visits[bank].worth;
    return gain;
}

void Schedule::accept(int index, Tour& tour)
{
    std::swap(m_tours[index], tour);
    commitDraft(index);
}

float Schedule::coinsBesideAgreed(const Tour& tour) const
{
    constexpr int noIndex = -1;
    const float room = tour.team ? tour.capacity - tour.loot : std::numeric_limits<float>::max();
    float coins = 0;
    std::map<int, std::vector<Visit>> visitsByBank;
    tour.walk(m_inputs.nest, [&](const Stop& stop, float arrives) {
        const auto [entry, isNew] = visitsByBank.try_emplace(stop.bank, m_visits[stop.bank].visits);
        std::vector<Visit>& visits = entry->second;
        if (isNew)
            std::erase_if(visits, [&](const Visit& other) { return !isAgreed(other.tour); });
        const BankForecast& forecast = m_yields.forecasts()[stop.bank];
        const auto visit = visits.insert(std::ranges::upper_bound(visits, arrives, {}, &Visit::arrives),
                                         {noIndex, arrives, arrives + stop.stay, forecast.chances[tour.safecrackers()],
                                          std::max(room - coins, 0.0F)});
        forecast.shareMoney(visits);
        coins += visit->chance * visit->taken;
    });
    return coins;
}

float Schedule::income() const
{
    float coins = 0;
    for (const Tour& tour : m_tours)
        coins += tour.team || tour.stops.empty() ? 0 : tour.capacity;
    return coins / std::max(m_inputs.window, 1);
}

Schedule::BankVisits& Schedule::draftOf(int bank, int tour)
{
    BankVisits& draft = m_drafts[bank];
    if (std::ranges::find(m_touched, bank) == m_touched.end()) {
        m_touched.push_back(bank);
        draft.visits.clear();
        for (const Visit& visit : m_visits[bank].visits) {
            if (visit.tour != tour)
                draft.visits.push_back(visit);
        }
    }
    return draft;
}

float Schedule::draftVisits(int index, const Tour& tour, int length)
{
    const float room =
        std::max(tour.team ? tour.capacity - tour.loot : m_inputs.resources.points() - tour.dexterity, 0.0F);
    const float perCoin = tour.team ? 1 : 1 - m_inputs.prices.capacity * length;
    // Information is worth less the later the tour departs. Otherwise such a visit could be put off for ever.
    const float infoShare = 1 - tuning.banks.infoDecay * tour.departs / m_inputs.window;
    const int safecrackers = tour.safecrackers();
    m_spareRoom = room;
    tour.walk(m_inputs.nest, [&](const Stop& stop, float arrives) {
        const BankForecast& forecast = m_yields.forecasts()[stop.bank];
        BankVisits& draft = draftOf(stop.bank, index);
        const auto visit = draft.visits.insert(
            std::ranges::find_if(draft.visits, [&](const Visit& other) { return other.arrives > arrives; }),
            {index, arrives, arrives + stop.stay, forecast.chances[safecrackers], m_spareRoom, perCoin,
             infoShare * forecast.infoValueFor(safecrackers)});
        draft.worth = forecast.shareMoney(draft.visits);
        m_spareRoom -= visit->chance * visit->taken;
    });
    return room - m_spareRoom;
}

void Schedule::commitDraft(int index)
{
    for (const int bank : m_touched) {
        std::swap(m_visits[bank], m_drafts[bank]);
        // When other tours change, a visit may take more only if that leaves room for the tour's later stops.
        for (Visit& visit : m_visits[bank].visits) {
            if (visit.tour == index)
                visit.room = std::min(visit.room, visit.taken + m_spareRoom);
        }
    }
    m_workload.change(m_costs[index].need, m_draftCost.need);
    m_costs[index] = m_draftCost;
}

} // namespace beetledeck::heist
