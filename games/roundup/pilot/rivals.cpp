#include "games/roundup/pilot/rivals.h"

#include "games/common/state_archive.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beetledeck::roundup {
namespace {

/// The chance that `before` coors all stayed, given that the cave now holds `after` where `inflow` should have come.
float chanceOfTrap(int before, int after, float inflow, float prior)
{
    if (before < tuning.rivals.leastTrappedHeap || after < before)
        return 0;
    // Poisson arrivals: of `after` coors if the heap left, of the difference if it stayed.
    float logOdds = std::log(prior / (1 - prior));
    for (int coor = after - before + 1; coor <= after; ++coor)
        logOdds += std::log(static_cast<float>(coor) / (inflow + tuning.rivals.strayInflow));
    return 1 / (1 + std::exp(std::min(-logOdds, 30.0F)));
}

} // namespace

void Rivals::Rate::add(float hit, float weight)
{
    constexpr float memory = tuning.rivals.memory;
    const float kept = memory / (memory + weight);
    hits = (hits + hit * weight) * kept;
    trials = (trials + weight) * kept;
}

void Rivals::Curve::blur(float variancePerGrade)
{
    for (int grade = 0; grade < grades; ++grade) {
        const float mean = static_cast<float>(grade) + 0.5F;
        const float variance = variancePerGrade * mean + tuning.rivals.varianceOfGrading;
        Rate blurred;
        for (int actual = 0; actual < grades + grades / 2; ++actual) {
            const float centre = static_cast<float>(actual) + 0.5F;
            const float distance = (centre - mean) * (centre - mean) / (2 * variance);
            // Weighted by the count too: most coors are where it came out high.
            const float weight = distance < tuning.rivals.farthestBlur ? centre * std::exp(-distance) : 0;
            blurred.hits += weight * seen[std::min(actual, grades - 1)].value();
            blurred.trials += weight;
        }
        later[grade] = blurred.value();
    }
}

Rivals::Rivals(const Ways& ways)
    : m_ways(ways), m_inflow(ways.caves()), m_cageChance(ways.caves()), m_trapChance(ways.caves()),
      m_cageRisk(ways.caves()), m_cagesAround(ways.caves()), m_odds(ways.caves())
{
    const auto guess = [](float rate) { return Rate{tuning.rivals.weightOfGuess * rate, tuning.rivals.weightOfGuess}; };
    for (int grade = 0; grade < grades; ++grade) {
        const float risk = tuning.rivals.firstRiskOfPoorCave +
                           tuning.rivals.firstRiskOfRichCave /
                               (1 + std::exp(tuning.rivals.richInflowGrade - 1 - static_cast<float>(grade)));
        m_riskByInflow.seen[grade] = m_riskByHeap.seen[grade] = m_lossByHeap.seen[grade] = guess(risk);
        m_habits[grade].fill({guess(risk), guess(std::max(risk, tuning.rivals.firstChanceOfStaying))});
    }
}

void Rivals::observe(const std::vector<int>& coors, const std::optional<Move>& move)
{
    if (move && !m_coors.empty()) {
        learn(coors, *move);
    } else {
        std::ranges::fill(m_cageChance, 0);
        std::ranges::fill(m_trapChance, 0);
    }
    m_coors = coors;
    assess();
}

void Rivals::noteRefusal(int cave)
{
    const float risk = std::lerp(tuning.rivals.riskOfNewCage, tuning.rivals.riskOfOldCage, m_cageChance[cave]);
    const float rise = std::max(risk - m_cageRisk[cave], 0.0F);
    m_cageRisk[cave] += rise;
    for (const int way : m_ways.from(cave))
        m_cagesAround[m_ways.target(way)] += rise;
}

void Rivals::archive(StateArchive& archive)
{
    archive.field("habits", m_habits).field("riskByInflow", m_riskByInflow.seen).field("riskByHeap", m_riskByHeap.seen);
    archive.field("lossByHeap", m_lossByHeap.seen).field("odds", m_odds).field("meddling", m_rivalBlocks);
    archive.field("cages", m_cages).field("arrivalRate", m_arrivalRate).field("arrivals", m_arrivals);
    archive.field("richness", m_richness);
}

float Rivals::loss(int cave, std::optional<int> toward) const
{
    return m_coors[cave] == 0 ? 0 : m_rivalBlocks.loss(featuresOf(cave, toward));
}

Rivals::Habit& Rivals::habitOf(int cave)
{
    const int heap = heapGrade(static_cast<float>(m_coors[cave]));
    return m_habits[inflowGrade(m_inflow[cave])][std::clamp(heap / 2 - 1, 0, heapClasses - 1)];
}

RivalBlockModel::Features Rivals::featuresOf(int cave, std::optional<int> toward) const
{
    const int exits = std::max(m_ways.degree(cave), 1);
    const float behindThisExit = toward ? m_cageRisk[*toward] : m_cagesAround[cave] / static_cast<float>(exits);
    return RivalBlockModel::featuresOf({static_cast<float>(m_coors[cave]) / m_richness, m_cageRisk[cave],
                                        std::max(m_cagesAround[cave] - behindThisExit, 0.0F), m_trapChance[cave],
                                        exits});
}

std::vector<Rivals::Due> Rivals::dueAfter(std::span<const Operation> operations) const
{
    const std::vector<int> closed = m_ways.closedBy(operations);
    std::vector<Due> due(m_ways.caves(), {m_arrivals, std::exp(-m_arrivals)});
    for (int cave = 0; cave < m_ways.caves(); ++cave) {
        if (m_coors[cave] == 0)
            continue;
        const auto heap = static_cast<float>(m_coors[cave]);
        const auto open =
            static_cast<float>(std::ranges::count(m_ways.from(cave), 0, [&](int way) { return closed[way]; }));
        if (open == 0) {
            due[cave].heldByUs = true;
            due[cave].coors += heap;
            due[cave].chanceOfNone = 0;
            continue;
        }
        const float allMiss = std::pow(1 - 1 / open, heap);
        for (const int way : m_ways.from(cave)) {
            if (closed[way] > 0)
                continue;
            const RivalBlockModel::Features features = featuresOf(cave, m_ways.target(way));
            Due& target = due[m_ways.target(way)];
            target.coors += heap / open;
            target.chanceOfNone *=
                std::lerp(allMiss, 1.0F, std::max(m_rivalBlocks.loss(features), tuning.rivals.leastLoss));
            for (int feature = 0; feature < RivalBlockModel::featureCount; ++feature)
                target.atStake[feature] += heap / open * features[feature];
        }
    }
    return due;
}

void Rivals::learn(const std::vector<int>& coors, const Move& move)
{
    const std::vector<Due> allDue = dueAfter(move.operations);
    auto vanished = static_cast<float>(move.caught);
    for (int cave = 0; cave < m_ways.caves(); ++cave) {
        const Due& due = allDue[cave];
        const bool ours = move.cage == Ways::caveAt(cave);
        const int came = ours ? move.caught : coors[cave];
        const float trapped =
            due.heldByUs || came < m_coors[cave]
                ? 0
                : chanceOfTrap(m_coors[cave], came, due.coors,
                               tuning.rivals.leastTrapChance + tuning.rivals.trapsInLoss * loss(cave));
        const float risk = std::clamp(m_cageRisk[cave], tuning.rivals.leastRisk, tuning.rivals.mostRisk);
        const float caged = ours || came > 0 ? 0 : risk / (risk + (1 - risk) * due.chanceOfNone);
        // A cave that we closed ourselves is empty whatever rivals do, and would only teach us our own belief.
        if (!ours && (due.coors > m_arrivals || m_inflow[cave] == 0))
            learnHabit(cave, m_cageChance[cave], caged);
        if (due.coors > m_arrivals) {
            const float shortfall = due.coors + trapped * static_cast<float>(m_coors[cave]) - static_cast<float>(came);
            const float variance = due.coors * (1 + due.coors / tuning.rivals.mostCasesInShortfall) +
                                   tuning.rivals.shortfallNoise * m_richness;
            m_rivalBlocks.add(due.atStake, shortfall, (1 - caged) / variance);
        }
        m_cageChance[cave] = caged;
        m_trapChance[cave] = ours ? 0 : trapped;
        vanished += caged * due.coors;
    }
    m_rivalBlocks.fit();
    m_odds.learn(m_cageChance, move.cage ? std::optional(Ways::indexOf(*move.cage)) : std::nullopt);
    m_cages.add(std::reduce(m_cageChance.begin(), m_cageChance.end()), tuning.rivals.casesInCount);

    const int growth = std::reduce(coors.begin(), coors.end()) - std::reduce(m_coors.begin(), m_coors.end());
    m_arrivalRate.add((static_cast<float>(growth) + vanished) / static_cast<float>(m_ways.caves()),
                      tuning.rivals.casesInArrivals);
    m_arrivals = std::max(m_arrivalRate.value(), 0.0F);
}

/// `before` and `after` are the chances of a rival's cage in the last two moves.
void Rivals::learnHabit(int cave, float before, float after)
{
    Habit& habit = habitOf(cave);
    const float stayed = habit.stays.value() * before;
    const float prior = std::clamp(stayed + habit.arrives.value() * (1 - before), 1e-4F, 0.9999F);
    // Whether it had a cage before is itself a belief, which this outcome revises.
    const float hadIfCaged = std::min(stayed / prior, 1.0F);
    const float had = std::lerp(std::min((before - stayed) / (1 - prior), 1.0F), hadIfCaged, after);
    if (had > 0.001F)
        habit.stays.add(after * hadIfCaged / had, had);
    if (had < 0.999F)
        habit.arrives.add(after * (1 - hadIfCaged) / (1 - had), 1 - had);
    m_riskByInflow.seen[inflowGrade(m_inflow[cave])].add(after, 1);
    m_riskByHeap.seen[heapGrade(static_cast<float>(m_coors[cave]))].add(after, 1);
}

void Rivals::assess()
{
    const int caves = m_ways.caves();
    std::ranges::fill(m_inflow, 0);
    for (int cave = 0; cave < caves; ++cave) {
        for (const int way : m_ways.from(cave))
            m_inflow[m_ways.target(way)] += static_cast<float>(m_coors[cave]) / static_cast<float>(m_ways.degree(cave));
    }
    std::vector<float> best(std::min(tuning.rivals.cavesInRichness, caves));
    std::ranges::partial_sort_copy(m_inflow, best, std::greater());
    const auto counted = std::span(best).subspan(best.size() / tuning.rivals.hoardShare);
    const float top = std::max(std::reduce(counted.begin(), counted.end()) / static_cast<float>(counted.size()),
                               tuning.rivals.leastRichness);
    m_richness = m_richness == 0 ? top : std::lerp(m_richness, top, tuning.rivals.richnessPace);
    m_inflowScale = tuning.rivals.richInflowGrade / top;
    m_heapScale = tuning.rivals.richHeapGrade / m_richness;

    for (int cave = 0; cave < caves; ++cave) {
        const Habit& habit = habitOf(cave);
        m_cageRisk[cave] = std::lerp(habit.arrives.value(), habit.stays.value(), m_cageChance[cave]);
    }
    m_odds.sharpen({m_coors, m_inflow, m_cageChance, m_richness}, m_cageRisk);
    std::ranges::fill(m_cagesAround, 0);
    for (int cave = 0; cave < caves; ++cave) {
        for (const int way : m_ways.from(cave))
            m_cagesAround[m_ways.target(way)] += m_cageRisk[cave];
    }
    for (int cave = 0; cave < caves; ++cave)
        m_lossByHeap.seen[heapGrade(static_cast<float>(m_coors[cave]))].add(loss(cave), 1);

    m_riskByInflow.blur(m_inflowScale / tuning.rivals.steadinessOfInflow);
    m_riskByHeap.blur(m_heapScale * tuning.rivals.varianceOfHeaps);
    m_lossByHeap.blur(m_heapScale * tuning.rivals.varianceOfHeaps);
}

} // namespace beetledeck::roundup
