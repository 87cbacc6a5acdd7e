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
    : m_schedule(schedule), m_random(random), m_inputs(schedule.inputs()), m_forecasts(schedule.yields().forecasts())
{
    for (const int bank : schedule.yields().inReach())
        m_targets.push_back({bank, m_forecasts[bank].cell, m_forecasts[bank].mostWorth()});
    m_random.shuffle(m_targets);
    float coins = tuning.search.firstHaul;
    int stops = 1;
    for (int index = 0; index < std::ssize(schedule.tours()); ++index) {
        const Tour& tour = schedule.tours()[index];
        // A team that is home without stops is about to be dismantled, so its tour is not changed.
        if (!tour.stops.empty() || (tour.team && tour.start != m_inputs.nest))
            m_active.push_back(index);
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
    for (const int index : m_active)
        stops += 1 + std::ssize(m_schedule.tours()[index].stops);
    const int budget = std::min(tuning.search.workPerStop * stops, tuning.search.mostWork);
    while (m_work < budget && !overdue()) {
        tryNewTour();
        for (int change = 0; change < tuning.search.changesBetweenNewTours && !m_active.empty(); ++change) {
            const int index = m_random.pick(m_active);
            if (!m_random.chance(tuning.search.pairShare))
                tryChange(index, temperatureOf(m_schedule.tours()[index]));
            else if (m_random.chance(0.5))
                split(index);
            else
                merge(index);
        }
    }
}

void Annealer::tryNewTour()
{
    const int index = m_schedule.unusedIndex();
    const Tour& model = m_schedule.tours()[m_active.empty() ? index : m_random.pick(m_active)];
    m_trial = {.start = m_inputs.nest, .departs = m_random.below(m_inputs.window)};
    if (m_random.chance(tuning.search.lateShare))
        m_trial.departs = m_inputs.window - 1 - m_trial.departs / 4;
    if (!model.stops.empty() && m_random.chance(tuning.search.copiedShare)) {
        m_trial.stops = model.stops;
        m_trial.dexterity = model.safecrackers() * skillPoints;
    } else {
        addStop();
    }
    const std::optional<float> first = tryReplace(index, anyLoss);
    if (!first || m_schedule.tours()[index].stops.empty())
        return;
    float gain = *first;
    for (int change = 0; change < tuning.search.changesOfNewTour; ++change)
        gain += tryChange(index, 0);
    m_trial = m_schedule.tours()[index];
    if (gain > drawLeastGain(temperatureOf(m_trial))) {
        activate(index);
    } else {
        m_trial.stops.clear();
        tryReplace(index, anyLoss);
    }
}

void Annealer::split(int index)
{
    const int other = m_schedule.unusedIndex();
    const Tour& whole = m_schedule.tours()[index];
    if (whole.stops.size() < 2)
        return;
    const int kept = m_random.between(1, std::ssize(whole.stops) - 1);
    int arrival = 0;
    whole.walk(m_inputs.nest,
               [&](const Stop& stop, int time) { arrival = &stop == &whole.stops[kept] ? time : arrival; });
    m_trial = {.start = m_inputs.nest,
               .departs = std::max(arrival - distance(m_inputs.nest, whole.stops[kept].cell), 0),
               .dexterity = whole.safecrackers() * skillPoints,
               .stops = {whole.stops.begin() + kept, whole.stops.end()}};
    lowerDexterity();
    m_partner = std::exchange(m_trial, whole);
    m_trial.stops.resize(kept);
    lowerDexterity();
    // The second part either keeps its times, or waits for the first part to return and reuses its slot and thieves.
    if (m_random.chance(0.5))
        m_partner.departs = m_trial.returns(m_inputs.nest);
    if (m_partner.departs >= m_inputs.window)
        m_partner = {};
    if (tryBoth(index, other))
        activate(other);
}

void Annealer::merge(int index)
{
    m_trial = m_schedule.tours()[index];
    if (m_trial.stops.empty())
        return;
    // Find the tour whose first stop is nearest, in place and time, to the last stop of this tour.
    const Cell last = m_trial.stops.back().cell;
    const int leaves = m_trial.returns(m_inputs.nest) - distance(last, m_inputs.nest);
    int other = index;
    int leastGap = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < tuning.search.mergersCompared; ++attempt) {
        const int candidate = m_random.pick(m_active);
        const Tour& tour = m_schedule.tours()[candidate];
        if (candidate == index || tour.team || tour.stops.empty())
            continue;
        const Cell first = tour.stops.front().cell;
        const int way = distance(last, first);
        if (const int gap = way + std::abs(tour.departs + distance(m_inputs.nest, first) - leaves - way);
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
    const float least = drawLeastGain(temperatureOf(m_trial));
    const std::optional<float> gain = tryReplace(index, anyLoss);
    if (!gain)
        return false;
    std::swap(m_trial, m_partner);
    if (tryReplace(other, least - *gain))
        return true;
    // The second change failed, so undo the first. m_partner now holds the tour that it replaced.
    m_schedule.evaluate(index, m_partner);
    m_schedule.accept(index, m_partner);
    return false;
}

void Annealer::activate(int index)
{
    if (std::ranges::find(m_active, index) == m_active.end())
        m_active.push_back(index);
}

float Annealer::tryChange(int index, float temperature)
{
    ++m_work;
    m_trial = m_schedule.tours()[index];
    if (!m_trial.team && m_trial.stops.empty())
        return 0;
    const bool keepsItsEnd = !m_trial.team && m_random.chance(tuning.search.keptEndShare);
    const int returned = keepsItsEnd ? m_trial.returns(m_inputs.nest) : 0;
    if (!mutate())
        return 0;
    if (keepsItsEnd)
        m_trial.departs += returned - m_trial.returns(m_inputs.nest);
    m_trial.departs = std::clamp(m_trial.departs, 0, m_inputs.window - 1);
    // A new tour is improved at temperature zero, and must not be emptied then: it loses money until it has grown.
    if (temperature == 0 && m_trial.stops.empty())
        return 0;
    return tryReplace(index, drawLeastGain(temperature)).value_or(0);
}

std::optional<float> Annealer::tryReplace(int index, float least)
{
    const auto isHopeless = [&](const Stop& stop) {
        return m_forecasts[stop.bank].chances[m_trial.safecrackers()] < tuning.search.leastChance;
    };
    std::erase_if(m_trial.stops, isHopeless);
    m_work += 1 + std::ssize(m_trial.stops);
    if (!m_trial.stops.empty() && (m_trial.returns(m_inputs.nest) > m_inputs.turnsLeft ||
                                   (!m_trial.team && m_trial.dexterity >= m_inputs.resources.points())))
        return std::nullopt;
    if (!m_schedule.allows(index, m_trial))
        return std::nullopt;
    const float gain = m_schedule.evaluate(index, m_trial);
    if (gain <= least)
        return std::nullopt;
    m_schedule.accept(index, m_trial);
    return gain;
}

float Annealer::temperatureOf(const Tour& tour) const
{
    return m_usualHaul * (tuning.search.leastTemperature + tuning.search.temperature * tour.departs / m_inputs.window);
}

float Annealer::drawLeastGain(float temperature)
{
    return temperature * std::log(static_cast<float>(1 - m_random.real()));
}

bool Annealer::mutate()
{
    // There are 16 equally likely rolls. The last five change the departure or the dexterity, or cancel the tour, so
    // they are only for a tour that has not set out.
    const int roll = m_trial.stops.empty() ? 0 : m_random.below(m_trial.team ? 11 : 16);
    if (roll < 5) {
        if (roll >= 3)
            dropStop();
        return addStop();
    }
    if (roll < 7) {
        dropStop();
    } else if (roll < 9) {
        changeStay();
    } else if (roll < 10) {
        moveStop();
    } else if (roll < 11) {
        reverseStops();
    } else if (roll < 14) {
        const int turns = 1 + m_random.below(m_random.between(1, tuning.search.longestShift));
        m_trial.departs += m_random.chance(0.5) ? turns : -turns;
    } else if (roll < 15) {
        const int safecrackers = m_trial.safecrackers() + (m_random.chance(0.5) ? 1 : -1) * m_random.between(1, 2);
        m_trial.dexterity = skillPoints * std::clamp(safecrackers, 0, SecurityBelief::mostSafecrackers);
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
    // Sample a random number of banks, and take the one with the least detour from one leg. Near banks are then tried
    // often, and every bank is tried sometimes.
    const int position = m_random.below(count + 1);
    const Cell from = cellBefore(position);
    const Cell to = cellAt(position);
    const int targets = std::ssize(m_targets);
    const int mostSampled = count == 0 && !m_trial.team ? 2 : std::min(1 + targets / 2, tuning.search.mostCompared);
    const Target* best = nullptr;
    int leastDetour = std::numeric_limits<int>::max();
    for (int left = m_random.between(1, mostSampled), next = m_random.below(targets); left > 0; --left) {
        const Target& target = m_targets[next];
        next = next + 1 == targets ? 0 : next + 1;
        const int detour = detourVia(target.cell, from, to);
        if (detour >= leastDetour || (position > 0 && target.cell == from) || target.cell == to ||
            (m_trial.team && m_forecasts[target.bank].chances[m_trial.safecrackers()] < tuning.search.leastChance))
            continue;
        leastDetour = detour;
        best = &target;
    }
    const float stepPrice = m_inputs.prices.point * (m_trial.dexterity + m_trial.capacity) + m_inputs.prices.slot;
    if (!best || (count > 0 && leastDetour * stepPrice > best->most))
        return false;
    const int stay = m_random.chance(tuning.search.stayShare) ? m_random.below(tuning.search.longestShift) : 0;
    m_trial.stops.insert(m_trial.stops.begin() + position, {best->bank, best->cell, stay});
    raiseDexterityFor(best->bank);
    return true;
}

void Annealer::dropStop()
{
    m_trial.stops.erase(m_trial.stops.begin() + m_random.below(std::ssize(m_trial.stops)));
    lowerDexterity();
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

void Annealer::moveStop()
{
    const auto moved = m_trial.stops.begin() + m_random.below(std::ssize(m_trial.stops));
    const Stop stop = *moved;
    m_trial.stops.erase(moved);
    int best = 0;
    double leastDetour = std::numeric_limits<double>::max();
    for (int position = 0; position <= std::ssize(m_trial.stops); ++position) {
        // The way out and the way back often give the same detour, so noise breaks the tie.
        const double detour = detourVia(stop.cell, cellBefore(position), cellAt(position)) + m_random.real(0, 4);
        if (detour < leastDetour) {
            leastDetour = detour;
            best = position;
        }
    }
    m_trial.stops.insert(m_trial.stops.begin() + best, stop);
}

void Annealer::raiseDexterityFor(int bank)
{
    if (m_trial.team)
        return;
    const int needed = m_forecasts[bank].safecrackersFor(m_random.real(tuning.search.boldestChance, 1));
    m_trial.dexterity = std::max(m_trial.dexterity, skillPoints * needed);
}

void Annealer::lowerDexterity()
{
    if (m_trial.team)
        return;
    const float chance = m_random.real(tuning.search.boldestChance, 1);
    int needed = 0;
    for (const Stop& stop : m_trial.stops)
        needed = std::max(needed, m_forecasts[stop.bank].safecrackersFor(chance));
    m_trial.dexterity = std::min(m_trial.dexterity, skillPoints * needed);
}

Cell Annealer::cellBefore(int position) const
{
    return position == 0 ? m_trial.start : m_trial.stops[position - 1].cell;
}

Cell Annealer::cellAt(int position) const
{
    return position == std::ssize(m_trial.stops) ? m_inputs.nest : m_trial.stops[position].cell;
}

} // namespace beetledeck::heist
