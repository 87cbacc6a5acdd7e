#include "games/heist/pilot/tours.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace beetledeck::heist {
namespace {

/// A loss that no tour can make up for.
constexpr float forbidden = 1e4F;

template <class Candidates>
void keepBest(Candidates& candidates, int count)
{
    const auto end = candidates.begin() + std::min<std::ptrdiff_t>(count, std::ssize(candidates));
    std::ranges::nth_element(candidates, end, std::greater(), &Candidates::value_type::promise);
    candidates.erase(end, candidates.end());
}

} // namespace

template <class Visit>
TourPlanner::Outcome TourPlanner::walk(const Crew& crew, const Stops& stops, Visit visit) const
{
    Outcome outcome;
    std::array<float, mostStops> emptied;
    Cell cell = crew.start;
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const int bank = stops[index];
        const Ledger::Prospect& prospect = m_ledger.prospects()[bank];
        outcome.length += distance(std::exchange(cell, prospect.cell), prospect.cell);
        float before = Ledger::longAgo;
        for (std::size_t earlier = 0; earlier < index; ++earlier)
            before = stops[earlier] == bank ? emptied[earlier] : before;

        const float chance = prospect.chances[crew.crackers];
        const Ledger::Yield yield = m_ledger.yield(bank, outcome.length, before);
        const float taken = std::min(yield.coins, crew.room - outcome.coins);
        if (taken > 0) {
            outcome.coins += chance * taken;
            outcome.worth += chance * yield.worth * taken / yield.coins;
        }
        if (before == Ledger::longAgo)
            outcome.worth += m_ledger.lessonWorth(bank, crew.crackers);
        if (outcome.length == 0 && crew.triedHere)
            outcome.worth -= forbidden;
        emptied[index] = outcome.length - (yield.coins - taken) / prospect.refill.gain;
        visit(bank, outcome.length, outcome.length - (yield.coins - chance * taken) / prospect.refill.gain,
              chance * taken);
    }
    outcome.length += distance(cell, m_nest);
    outcome.profit = outcome.worth - outcome.length * (crew.turnPrice + crew.roomPrice * outcome.coins) -
                     forbidden * std::max(outcome.length - m_turnsLeft, 0);
    return outcome;
}

TourPlanner::Outcome TourPlanner::assess(const Crew& crew, const Stops& stops) const
{
    return walk(crew, stops, [](int, float, float, float) {});
}

bool TourPlanner::book(const Team& team, const Stops& stops)
{
    for (const int bank : stops)
        m_ledger.cancel(bank, team.id);
    // Booked only afterwards, or a second visit would count the first one twice.
    std::vector<std::pair<int, Ledger::Booking>> visits;
    const Outcome outcome = walk(crewOf(team), stops, [&](int bank, float time, float emptied, float taken) {
        visits.push_back({bank, {team.id, time, emptied, taken}});
    });
    for (auto& [bank, booking] : visits) {
        booking.room += team.room() - outcome.coins;
        m_ledger.book(bank, booking);
    }
    return outcome.length <= m_turnsLeft;
}

void TourPlanner::replan(const Team& team, Stops& stops)
{
    for (const int bank : stops)
        m_ledger.cancel(bank, team.id);
    const Crew crew = crewOf(team);
    Tour best = improve(crew, stops, false);
    const auto consider = [&](Stops start) {
        if (Tour tour = improve(crew, std::move(start), true);
            tour.outcome.profit > best.outcome.profit + tuning.search.switchingCost)
            best = std::move(tour);
    };
    if (team.room() > 0) {
        const auto nearby = m_shortlist;
        consider({});
        for (int attempt = 0; attempt < tuning.search.freshStarts && !nearby.empty(); ++attempt)
            consider({m_random.pick(nearby).bank});
    }
    stops = best.outcome.length <= m_turnsLeft ? std::move(best.stops) : Stops();
    book(team, stops);
}

std::optional<Draft> TourPlanner::draft(const Roster& roster)
{
    int mostCrackers = SecurityBelief::mostCrackers;
    while (mostCrackers >= 0 && roster.mostCapacity(mostCrackers * skillPoints) <= 0)
        --mostCrackers;
    if (mostCrackers < 0)
        return std::nullopt;

    std::optional<Draft> best;
    float bestMerit = 0;
    for (const int seed : drawSeeds(mostCrackers)) {
        const auto& chances = m_ledger.prospects()[seed].chances;
        const int needed =
            std::ranges::lower_bound(chances, m_random.real(tuning.search.boldestChance, tuning.search.safestChance)) -
            chances.begin();
        int crackers = std::min(needed, mostCrackers);
        if (m_random.chance(tuning.search.strongerShare))
            crackers = m_random.between(crackers, mostCrackers);
        Tour tour = improve(newCrew(crackers, roster), {seed}, true);
        if (tour.stops.empty())
            continue;
        if (const int fitting = bestCrackers(tour.stops, mostCrackers, roster); fitting != crackers) {
            crackers = fitting;
            tour = improve(newCrew(crackers, roster), tour.stops, false);
        }

        // The return on the cost, leaning to small teams: what they leave in the pool can go out too.
        const Outcome& outcome = tour.outcome;
        const float merit =
            outcome.profit / std::pow(std::max(outcome.worth - outcome.profit, 1.0F), tuning.search.smallTeamBias);
        if (merit > bestMerit && !tour.stops.empty()) {
            bestMerit = merit;
            const int dexterity = crackers * skillPoints;
            const int capacity = std::max<int>(std::lround(outcome.coins / skillPoints), 1) * skillPoints;
            best = {{dexterity, std::min(capacity, roster.mostCapacity(dexterity))}, std::move(tour.stops)};
        }
    }
    return best;
}

std::vector<int> TourPlanner::drawSeeds(int crackers)
{
    std::vector<int> banks;
    std::vector<float> bounds;
    for (const int bank : m_ledger.inReach()) {
        const Ledger::Prospect& prospect = m_ledger.prospects()[bank];
        const float chance = prospect.chances[crackers];
        if (chance < tuning.search.leastChance || 2 * prospect.fromNest > m_turnsLeft)
            continue;
        const Ledger::Yield yield = m_ledger.yield(bank, prospect.fromNest);
        const float earnings = chance * (yield.worth - 2 * prospect.fromNest * m_prices.capacity * yield.coins) +
                               m_ledger.lessonWorth(bank, crackers);
        if (earnings > 0) {
            banks.push_back(bank);
            bounds.push_back(earnings + (bounds.empty() ? 0 : bounds.back()));
        }
    }
    std::vector<int> seeds(
        std::min<std::size_t>(tuning.search.toursPerDraft, tuning.search.seedsPerBank * banks.size()));
    for (int& seed : seeds)
        seed = banks[std::ranges::lower_bound(bounds, m_random.real(0, bounds.back())) - bounds.begin()];
    return seeds;
}

int TourPlanner::bestCrackers(const Stops& stops, int mostCrackers, const Roster& roster) const
{
    std::vector<float> profits(mostCrackers + 1);
    for (int crackers = 0; crackers <= mostCrackers; ++crackers)
        profits[crackers] = assess(newCrew(crackers, roster), stops).profit;
    return std::ranges::max_element(profits) - profits.begin();
}

TourPlanner::Crew TourPlanner::crewOf(const Team& team) const
{
    return {.start = team.cell,
            .crackers = std::min(team.dexterity / skillPoints, SecurityBelief::mostCrackers),
            .room = static_cast<float>(std::max(team.room(), 0)),
            .turnPrice = tuning.search.underWayRebate * m_prices.of({team.dexterity, team.capacity}),
            .triedHere = team.triedRobbing};
}

TourPlanner::Crew TourPlanner::newCrew(int crackers, const Roster& roster) const
{
    return {.start = m_nest,
            .crackers = crackers,
            .room = static_cast<float>(roster.mostCapacity(crackers * skillPoints)),
            .turnPrice = m_prices.of({crackers * skillPoints, 0}),
            .roomPrice = m_prices.capacity};
}

bool TourPlanner::tryOut(const Crew& crew, Tour& tour)
{
    const Outcome outcome = assess(crew, m_trial);
    if (outcome.profit <= tour.outcome.profit + tuning.search.leastImprovement)
        return false;
    tour.stops.swap(m_trial);
    tour.outcome = outcome;
    return true;
}

TourPlanner::Tour TourPlanner::improve(const Crew& crew, Stops stops, bool growsFirst)
{
    Tour tour{.outcome = assess(crew, stops)};
    tour.stops = std::move(stops);
    while (!growsFirst && dropStop(crew, tour)) {
    }
    for (int round = 0; round < tuning.search.mostRounds; ++round) {
        shortlist(crew, tour);
        int changes = 0;
        while (addStop(crew, tour))
            ++changes;
        while (reorder(crew, tour) || dropStop(crew, tour))
            ++changes;
        if (changes == 0)
            break;
    }
    return tour;
}

void TourPlanner::trace(const Crew& crew, const Stops& stops)
{
    m_path.assign(1, {crew.start});
    const auto reach = [&](Cell cell) {
        m_path.push_back({cell, m_path.back().time + distance(m_path.back().cell, cell)});
    };
    for (const int bank : stops)
        reach(m_ledger.prospects()[bank].cell);
    reach(m_nest);
}

void TourPlanner::shortlist(const Crew& crew, const Tour& tour)
{
    trace(crew, tour.stops);
    const float stepPrice = crew.turnPrice + crew.roomPrice * tour.outcome.coins;
    const float margin = 1 - crew.roomPrice * tour.outcome.length;
    m_shortlist.clear();
    for (const int bank : m_ledger.inReach()) {
        const Ledger::Prospect& prospect = m_ledger.prospects()[bank];
        const float chance = prospect.chances[crew.crackers];
        if (chance < tuning.search.leastChance)
            continue;
        int detour = std::numeric_limits<int>::max();
        int from = distance(crew.start, prospect.cell);
        for (std::size_t leg = 1; leg < m_path.size(); ++leg) {
            const int onward = distance(prospect.cell, m_path[leg].cell);
            detour = std::min(detour, std::exchange(from, onward) + onward - m_path[leg].time + m_path[leg - 1].time);
        }
        const float most =
            chance * margin * (prospect.fullHaul + prospect.hoard) + prospect.moneyLesson + prospect.securityLesson;
        if (const float promise = most - detour * stepPrice / tuning.search.detourSharers; promise > 0)
            m_shortlist.push_back({promise, bank});
    }
    keepBest(m_shortlist, tuning.search.shortlistLength);
}

bool TourPlanner::addStop(const Crew& crew, Tour& tour)
{
    if (std::ssize(tour.stops) >= mostStops)
        return false;
    trace(crew, tour.stops);
    const Outcome now = tour.outcome;
    const float stepPrice = crew.turnPrice + crew.roomPrice * now.coins;
    m_insertions.clear();
    for (const Candidate& candidate : m_shortlist) {
        const int bank = candidate.bank;
        const Ledger::Prospect& prospect = m_ledger.prospects()[bank];
        const float chance = prospect.chances[crew.crackers];
        const auto visited = std::ranges::find(tour.stops, bank) - tour.stops.begin();
        const bool again = visited < std::ssize(tour.stops);
        const float lesson = again ? 0 : m_ledger.lessonWorth(bank, crew.crackers);
        const float most = chance * std::min(prospect.fullHaul + prospect.hoard, crew.room - now.coins) *
                               (1 - crew.roomPrice * now.length) +
                           lesson;
        Candidate best{0, bank};
        int onward = distance(crew.start, prospect.cell);
        for (int leg = 0; leg + 1 < std::ssize(m_path); ++leg) {
            const int from = std::exchange(onward, distance(prospect.cell, m_path[leg + 1].cell));
            const int time = m_path[leg].time + from;
            const int detour = time + onward - m_path[leg + 1].time;
            if (most - detour * stepPrice <= best.promise || (time == 0 && crew.triedHere))
                continue;
            const float emptied = again ? time - std::abs(time - m_path[visited + 1].time) : Ledger::longAgo;
            const Ledger::Yield yield = m_ledger.yield(bank, time, emptied);
            const float taken = std::min(yield.coins, crew.room - now.coins);
            const float perCoin =
                yield.worth / (yield.coins + tuning.search.leastImprovement) - crew.roomPrice * (now.length + detour);
            if (const float promise = chance * taken * perCoin + lesson - detour * stepPrice; promise > best.promise)
                best = {promise, bank, leg};
        }
        if (best.promise > tuning.search.leastImprovement)
            m_insertions.push_back(best);
    }
    keepBest(m_insertions, tuning.search.fullTrials);
    std::ranges::sort(m_insertions, std::greater(), &Candidate::promise);
    return std::ranges::any_of(m_insertions, [&](const Candidate& insertion) {
        m_trial = tour.stops;
        m_trial.insert(m_trial.begin() + insertion.position, insertion.bank);
        return tryOut(crew, tour);
    });
}

bool TourPlanner::dropStop(const Crew& crew, Tour& tour)
{
    bool dropped = false;
    for (int index = std::ssize(tour.stops) - 1; index >= 0; --index) {
        m_trial = tour.stops;
        m_trial.erase(m_trial.begin() + index);
        dropped |= tryOut(crew, tour);
    }
    return dropped;
}

bool TourPlanner::reorder(const Crew& crew, Tour& tour)
{
    trace(crew, tour.stops);
    const int count = std::ssize(tour.stops);
    for (int first = 1; first < count; ++first) {
        for (int last = first + 1; last <= count; ++last) {
            const int saved = m_path[first].time - m_path[first - 1].time + m_path[last + 1].time - m_path[last].time -
                              distance(m_path[first - 1].cell, m_path[last].cell) -
                              distance(m_path[first].cell, m_path[last + 1].cell);
            // The whole tour is as long backwards, but meets the banks at other times.
            if (saved < 0 || (saved == 0 && last - first + 1 < count))
                continue;
            m_trial = tour.stops;
            std::reverse(m_trial.begin() + first - 1, m_trial.begin() + last);
            if (tryOut(crew, tour))
                return true;
        }
    }
    return false;
}

} // namespace beetledeck::heist
