#include "games/heist/pilot/schedule.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>

namespace beetledeck::heist {

int Schedule::blank()
{
    const auto found = std::ranges::find_if(m_tours, [](const Tour& tour) { return !tour.team && tour.stops.empty(); });
    if (found != m_tours.end())
        return found - m_tours.begin();
    m_tours.emplace_back();
    m_outlays.emplace_back();
    return std::ssize(m_tours) - 1;
}

void Schedule::advance(int turns)
{
    for (Tour& tour : m_tours) {
        tour.departs = std::max(tour.departs - turns, 0);
        tour.triedAtStart = false;
    }
}

void Schedule::follow(int index, const Team& team)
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
            .stops = std::move(tour.stops)};
}

void Schedule::cancel(int index)
{
    m_tours[index] = {};
}

void Schedule::rebook(const State& state, const Terms& terms)
{
    m_terms = terms;
    m_yields.update(state, terms.prices, terms.window, terms.turnsLeft, terms.restraint);
    m_workload.reset(terms.means, terms.prices, terms.window);
    std::ranges::fill(m_outlays, Outlay());
    m_diaries.resize(m_yields.prospects().size());
    m_drafts.resize(m_diaries.size());
    for (std::size_t bank = 0; bank < m_diaries.size(); ++bank) {
        m_diaries[bank].visits.clear();
        m_diaries[bank].worth = m_yields.prospects()[bank].settle({});
    }
    for (Tour& tour : m_tours) {
        std::erase_if(tour.stops, [&](const Stop& stop) {
            return m_yields.prospects()[stop.bank].chances[tour.crackers()] < tuning.search.leastChance;
        });
        while (!tour.stops.empty() && tour.returns(terms.nest) > terms.turnsLeft) {
            if (tour.stops.back().stay-- == 0)
                tour.stops.pop_back();
        }
    }
    // Twice, because what a tour takes depends on the tours that are booked after it.
    for (int pass = 0; pass < 2; ++pass) {
        for (int index = 0; index < std::ssize(m_tours); ++index) {
            weigh(index, m_tours[index]);
            replace(index);
        }
    }
}

float Schedule::weigh(int index, Tour& tour)
{
    m_touched.clear();
    m_outlay = {{tour.departs, tour.departs}};
    if (tour.team || !tour.stops.empty()) {
        const int returns = tour.returns(m_terms.nest);
        const int length = returns - tour.departs;
        const float coins = draftVisits(index, tour, length);
        const Prices& prices = m_terms.prices;
        const float turnPrice =
            prices.dexterity * tour.dexterity + prices.slot + (tour.team ? prices.capacity * tour.capacity : 0);
        if (!tour.team)
            tour.capacity = coins;
        m_outlay = {{tour.departs, returns, static_cast<float>(tour.dexterity), tour.capacity},
                    length * turnPrice + tuning.search.stopCost * tour.stops.size()};
    }
    for (const Stop& stop : m_tours[index].stops) {
        if (std::ranges::find(m_touched, stop.bank) == m_touched.end()) {
            Diary& draft = draftOf(stop.bank, index);
            draft.worth = m_yields.prospects()[stop.bank].settle(draft.visits);
        }
    }
    const Outlay& before = m_outlays[index];
    float gain = before.cost - m_outlay.cost - m_workload.strainOfChange(before.need, m_outlay.need);
    for (const int bank : m_touched)
        gain += m_drafts[bank].worth - m_diaries[bank].worth;
    return gain;
}

void Schedule::accept(int index, Tour& tour)
{
    std::swap(m_tours[index], tour);
    replace(index);
}

float Schedule::income() const
{
    float coins = 0;
    for (const Tour& tour : m_tours)
        coins += tour.team || tour.stops.empty() ? 0 : tour.capacity;
    return coins / std::max(m_terms.window, 1);
}

Schedule::Diary& Schedule::draftOf(int bank, int tour)
{
    Diary& draft = m_drafts[bank];
    if (std::ranges::find(m_touched, bank) == m_touched.end()) {
        m_touched.push_back(bank);
        draft.visits.clear();
        for (const Visit& visit : m_diaries[bank].visits) {
            if (visit.tour != tour)
                draft.visits.push_back(visit);
        }
    }
    return draft;
}

float Schedule::draftVisits(int index, const Tour& tour, int length)
{
    const float room = std::max(tour.team ? tour.capacity - tour.loot : m_terms.means.points() - tour.dexterity, 0.0F);
    const float perCoin = tour.team ? 1 : 1 - m_terms.prices.capacity * length;
    // Or a lesson could be put off for ever.
    const float lessonShare = 1 - tuning.banks.lessonDecay * tour.departs / m_terms.window;
    const int crackers = tour.crackers();
    m_spareRoom = room;
    tour.walk(m_terms.nest, [&](const Stop& stop, float arrives) {
        const Prospect& prospect = m_yields.prospects()[stop.bank];
        Diary& draft = draftOf(stop.bank, index);
        const auto visit = draft.visits.insert(
            std::ranges::find_if(draft.visits, [&](const Visit& other) { return other.arrives > arrives; }),
            {index, arrives, arrives + stop.stay, prospect.chances[crackers], m_spareRoom, perCoin,
             lessonShare * prospect.lessonWorth(crackers)});
        draft.worth = prospect.settle(draft.visits);
        m_spareRoom -= visit->chance * visit->taken;
    });
    return room - m_spareRoom;
}

void Schedule::replace(int index)
{
    for (const int bank : m_touched) {
        std::swap(m_diaries[bank], m_drafts[bank]);
        // When other tours change, a visit may take more only if that leaves room for the tour's later stops.
        for (Visit& visit : m_diaries[bank].visits) {
            if (visit.tour == index)
                visit.room = std::min(visit.room, visit.taken + m_spareRoom);
        }
    }
    m_workload.change(m_outlays[index].need, m_outlay.need);
    m_outlays[index] = m_outlay;
}

} // namespace beetledeck::heist
