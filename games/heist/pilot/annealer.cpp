#include "games/heist/pilot/annealer.h"

#include "games/heist/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace beetledeck::heist {
namespace {

constexpr float anyLoss = std::numeric_limits<float>::lowest();

int detourVia(Cell via, Cell from, Cell to)
{
    return distance(from, via) + distance(via, to) - distance(from, to);
}

} // namespace

Annealer::Annealer(Schedule& schedule, Random& random)
    : m_schedule(schedule), m_random(random), m_terms(schedule.terms()), m_prospects(schedule.yields().prospects())
{
    for (const int bank : schedule.yields().inReach())
        m_targets.push_back({bank, m_prospects[bank].cell, m_prospects[bank].mostWorth()});
    m_random.shuffle(m_targets);
    float coins = tuning.search.firstHaul;
    int stops = 1;
    for (int index = 0; index < std::ssize(schedule.tours()); ++index) {
        const Tour& tour = schedule.tours()[index];
        // A team that has come home is taken apart.
        if (!tour.stops.empty() || (tour.team && tour.start != m_terms.nest))
            m_live.push_back(index);
        if (!tour.team && !tour.stops.empty()) {
            coins += tour.capacity;
            stops += std::ssize(tour.stops);
        }
    }
    m_usualHaul = coins / stops;
}

void Annealer::run(const std::function<bool()>& overdue)
{
    int stops = tuning.search.spareStops;
    for (const int index : m_live)
        stops += 1 + std::ssize(m_schedule.tours()[index].stops);
    const int budget = std::min(tuning.search.workPerStop * stops, tuning.search.mostWork);
    while (m_work < budget && !overdue()) {
        found();
        for (int change = 0; change < tuning.search.changesPerFounding && !m_live.empty(); ++change) {
            const int index = m_random.pick(m_live);
            if (!m_random.chance(tuning.search.pairShare))
                vary(index, heatOf(m_schedule.tours()[index]));
            else if (m_random.chance(0.5))
                split(index);
            else
                merge(index);
        }
    }
}

void Annealer::found()
{
    const int index = m_schedule.blank();
    const Tour& model = m_schedule.tours()[m_live.empty() ? index : m_random.pick(m_live)];
    m_trial = {.start = m_terms.nest, .departs = m_random.below(m_terms.window)};
    if (m_random.chance(tuning.search.lateShare))
        m_trial.departs = m_terms.window - 1 - m_trial.departs / 4;
    if (!model.stops.empty() && m_random.chance(tuning.search.copiedShare)) {
        m_trial.stops = model.stops;
        m_trial.dexterity = model.crackers() * skillPoints;
    } else {
        addStop();
    }
    const std::optional<float> first = tryOut(index, anyLoss);
    if (!first || m_schedule.tours()[index].stops.empty())
        return;
    float gain = *first;
    for (int change = 0; change < tuning.search.changesOfNewTour; ++change)
        gain += vary(index, 0);
    m_trial = m_schedule.tours()[index];
    if (gain > bearableLoss(heatOf(m_trial))) {
        enliven(index);
    } else {
        m_trial.stops.clear();
        tryOut(index, anyLoss);
    }
}

void Annealer::split(int index)
{
    const int other = m_schedule.blank();
    const Tour& whole = m_schedule.tours()[index];
    if (whole.stops.size() < 2)
        return;
    const int kept = m_random.between(1, std::ssize(whole.stops) - 1);
    int arrival = 0;
    whole.walk(m_terms.nest,
               [&](const Stop& stop, int time) { arrival = &stop == &whole.stops[kept] ? time : arrival; });
    m_trial = {.start = m_terms.nest,
               .departs = std::max(arrival - distance(m_terms.nest, whole.stops[kept].cell), 0),
               .dexterity = whole.crackers() * skillPoints,
               .stops = {whole.stops.begin() + kept, whole.stops.end()}};
    weaken();
    m_partner = std::exchange(m_trial, whole);
    m_trial.stops.resize(kept);
    weaken();
    // Either the second part keeps its times, or it takes over the first part's slot and thieves.
    if (m_random.chance(0.5))
        m_partner.departs = m_trial.returns(m_terms.nest);
    if (m_partner.departs >= m_terms.window)
        m_partner = {};
    if (tryBoth(index, other))
        enliven(other);
}

void Annealer::merge(int index)
{
    m_trial = m_schedule.tours()[index];
    if (m_trial.stops.empty())
        return;
    // The tour that is nearest, in place and time, to where this one turns for home.
    const Cell last = m_trial.stops.back().cell;
    const int leaves = m_trial.returns(m_terms.nest) - distance(last, m_terms.nest);
    int other = index;
    int leastGap = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < tuning.search.mergersCompared; ++attempt) {
        const int candidate = m_random.pick(m_live);
        const Tour& tour = m_schedule.tours()[candidate];
        if (candidate == index || tour.team || tour.stops.empty())
            continue;
        const Cell first = tour.stops.front().cell;
        const int way = distance(last, first);
        if (const int gap = way + std::abs(tour.departs + distance(m_terms.nest, first) - leaves - way);
            gap < leastGap) {
            leastGap = gap;
            other = candidate;
        }
    }
    const Tour& absorbed = m_schedule.tours()[other];
    if (other == index || std::ssize(m_trial.stops) + std::ssize(absorbed.stops) > tuning.search.mostStops)
        return;
    m_trial.stops.insert(m_trial.stops.end(), absorbed.stops.begin(), absorbed.stops.end());
    if (!m_trial.team)
        m_trial.dexterity = std::max(m_trial.dexterity, absorbed.dexterity);
    m_partner = {};
    tryBoth(index, other);
}

bool Annealer::tryBoth(int index, int other)
{
    const float least = bearableLoss(heatOf(m_trial));
    const std::optional<float> gain = tryOut(index, anyLoss);
    if (!gain)
        return false;
    std::swap(m_trial, m_partner);
    if (tryOut(other, least - *gain))
        return true;
    // The first change left the former tour behind.
    m_schedule.weigh(index, m_partner);
    m_schedule.accept(index, m_partner);
    return false;
}

void Annealer::enliven(int index)
{
    if (std::ranges::find(m_live, index) == m_live.end())
        m_live.push_back(index);
}

float Annealer::vary(int index, float heat)
{
    ++m_work;
    m_trial = m_schedule.tours()[index];
    if (!m_trial.team && m_trial.stops.empty())
        return 0;
    const bool keepsItsEnd = !m_trial.team && m_random.chance(tuning.search.keptEndShare);
    const int returned = keepsItsEnd ? m_trial.returns(m_terms.nest) : 0;
    if (!mutate())
        return 0;
    if (keepsItsEnd)
        m_trial.departs += returned - m_trial.returns(m_terms.nest);
    m_trial.departs = std::clamp(m_trial.departs, 0, m_terms.window - 1);
    // Only warmth may end a tour: a new one loses money until it has grown.
    if (heat == 0 && m_trial.stops.empty())
        return 0;
    return tryOut(index, bearableLoss(heat)).value_or(0);
}

std::optional<float> Annealer::tryOut(int index, float least)
{
    const auto isHopeless = [&](const Stop& stop) {
        return m_prospects[stop.bank].chances[m_trial.crackers()] < tuning.search.leastChance;
    };
    std::erase_if(m_trial.stops, isHopeless);
    m_work += 1 + std::ssize(m_trial.stops);
    if (!m_trial.stops.empty() && (m_trial.returns(m_terms.nest) > m_terms.turnsLeft ||
                                   (!m_trial.team && m_trial.dexterity >= m_terms.means.points())))
        return std::nullopt;
    const float gain = m_schedule.weigh(index, m_trial);
    if (gain <= least)
        return std::nullopt;
    m_schedule.accept(index, m_trial);
    return gain;
}

float Annealer::heatOf(const Tour& tour) const
{
    return m_usualHaul * (tuning.search.leastHeat + tuning.search.heat * tour.departs / m_terms.window);
}

float Annealer::bearableLoss(float heat)
{
    return heat * std::log(static_cast<float>(1 - m_random.real()));
}

bool Annealer::mutate()
{
    // In sixteenths. The last five are not for a team under way.
    const int lot = m_trial.stops.empty() ? 0 : m_random.below(m_trial.team ? 11 : 16);
    if (lot < 5) {
        if (lot >= 3)
            dropStop();
        return addStop();
    }
    if (lot < 7) {
        dropStop();
    } else if (lot < 9) {
        changeStay();
    } else if (lot < 10) {
        moveStop();
    } else if (lot < 11) {
        reverseStops();
    } else if (lot < 14) {
        const int turns = 1 + m_random.below(m_random.between(1, tuning.search.longestShift));
        m_trial.departs += m_random.chance(0.5) ? turns : -turns;
    } else if (lot < 15) {
        const int crackers = m_trial.crackers() + (m_random.chance(0.5) ? 1 : -1) * m_random.between(1, 2);
        m_trial.dexterity = skillPoints * std::clamp(crackers, 0, SecurityBelief::mostCrackers);
    } else {
        m_trial.stops.clear();
    }
    return true;
}

bool Annealer::addStop()
{
    const int count = std::ssize(m_trial.stops);
    if (count >= tuning.search.mostStops || m_targets.empty())
        return false;
    // The nearest to one leg among a few banks or among many, so that near ones are tried often and all sometimes.
    const int position = m_random.below(count + 1);
    const Cell from = cellBefore(position);
    const Cell to = cellAt(position);
    const int targets = std::ssize(m_targets);
    const int rivals = count == 0 && !m_trial.team ? 2 : std::min(1 + targets / 2, tuning.search.mostCompared);
    const Target* best = nullptr;
    int leastDetour = std::numeric_limits<int>::max();
    for (int left = m_random.between(1, rivals), next = m_random.below(targets); left > 0; --left) {
        const Target& target = m_targets[next];
        next = next + 1 == targets ? 0 : next + 1;
        const int detour = detourVia(target.cell, from, to);
        if (detour >= leastDetour || (position > 0 && target.cell == from) || target.cell == to ||
            (m_trial.team && m_prospects[target.bank].chances[m_trial.crackers()] < tuning.search.leastChance))
            continue;
        leastDetour = detour;
        best = &target;
    }
    const float stepPrice = m_terms.prices.point * (m_trial.dexterity + m_trial.capacity) + m_terms.prices.slot;
    if (!best || (count > 0 && leastDetour * stepPrice > best->most))
        return false;
    const int stay = m_random.chance(tuning.search.stayShare) ? m_random.below(tuning.search.longestShift) : 0;
    m_trial.stops.insert(m_trial.stops.begin() + position, {best->bank, best->cell, stay});
    strengthenFor(best->bank);
    return true;
}

void Annealer::dropStop()
{
    m_trial.stops.erase(m_trial.stops.begin() + m_random.below(std::ssize(m_trial.stops)));
    weaken();
}

void Annealer::moveStop()
{
    const auto moved = m_trial.stops.begin() + m_random.below(std::ssize(m_trial.stops));
    const Stop stop = *moved;
    m_trial.stops.erase(moved);
    insertCheaply(stop);
}

void Annealer::changeStay()
{
    const auto anyStay = [&]() -> int& { return m_trial.stops[m_random.below(std::ssize(m_trial.stops))].stay; };
    const int turns = 1 + m_random.below(m_random.between(1, tuning.search.longestShift));
    int& stay = anyStay();
    if (stay == 0 || m_random.chance(0.4)) {
        stay += turns;
        return;
    }
    const int saved = std::min(stay, turns);
    stay -= saved;
    if (m_random.chance(0.25))
        anyStay() += saved;
}

void Annealer::reverseStops()
{
    const int count = std::ssize(m_trial.stops);
    const int first = m_random.below(count);
    if (first == count - 1)
        std::ranges::reverse(m_trial.stops);
    else
        std::reverse(m_trial.stops.begin() + first, m_trial.stops.begin() + m_random.between(first + 2, count));
}

void Annealer::insertCheaply(Stop stop)
{
    int best = 0;
    double leastDetour = std::numeric_limits<double>::max();
    for (int position = 0; position <= std::ssize(m_trial.stops); ++position) {
        // On the way out and on the way back are often as short.
        const double detour = detourVia(stop.cell, cellBefore(position), cellAt(position)) + m_random.real(0, 4);
        if (detour < leastDetour) {
            leastDetour = detour;
            best = position;
        }
    }
    m_trial.stops.insert(m_trial.stops.begin() + best, stop);
}

void Annealer::strengthenFor(int bank)
{
    if (m_trial.team)
        return;
    const int needed = m_prospects[bank].crackersFor(m_random.real(tuning.search.boldestChance, 1));
    m_trial.dexterity = std::max(m_trial.dexterity, skillPoints * needed);
}

void Annealer::weaken()
{
    if (m_trial.team)
        return;
    const float chance = m_random.real(tuning.search.boldestChance, 1);
    int needed = 0;
    for (const Stop& stop : m_trial.stops)
        needed = std::max(needed, m_prospects[stop.bank].crackersFor(chance));
    m_trial.dexterity = std::min(m_trial.dexterity, skillPoints * needed);
}

Cell Annealer::cellBefore(int position) const
{
    return position == 0 ? m_trial.start : m_trial.stops[position - 1].cell;
}

Cell Annealer::cellAt(int position) const
{
    return position == std::ssize(m_trial.stops) ? m_terms.nest : m_trial.stops[position].cell;
}

} // namespace beetledeck::heist
