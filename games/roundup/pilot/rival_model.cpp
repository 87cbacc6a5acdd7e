#include "games/roundup/pilot/rival_model.h"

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
    // Arrivals are Poisson: `after` coors arrived if the heap left, and `after - before` if it stayed.
    float logOdds = std::log(prior / (1 - prior));
    for (int coor = after - before + 1; coor <= after; ++coor)
        logOdds += std::log(static_cast<float>(coor) / (inflow + tuning.rivals.strayInflow));
    return 1 / (1 + std::exp(std::min(-logOdds, 30.0F)));
}

} // namespace

void RivalModel::Rate::add(float hit, float weight)
{
    constexpr float memory = tuning.rivals.memory;
    const float kept = memory / (memory + weight);
    hits = (hits + hit * weight) * kept;
    trials = (trials + weight) * kept;
}

void RivalModel::BinnedRate::smooth(float variancePerBin)
{
    for (int bin = 0; bin < bins; ++bin) {
        const float mean = static_cast<float>(bin) + 0.5F;
        const float variance = variancePerBin * mean + tuning.rivals.varianceOfBinning;
        Rate smoothed;
        for (int actual = 0; actual < bins + bins / 2; ++actual) {
            const float centre = static_cast<float>(actual) + 0.5F;
            const float distance = (centre - mean) * (centre - mean) / (2 * variance);
            // Each bin is also weighted by its count, since most coors are in caves whose count came out high.
            const float weight = distance < tuning.rivals.smoothingCutoff ? centre * std::exp(-distance) : 0;
            smoothed.hits += weight * seen[std::min(actual, bins - 1)].value();
            smoothed.trials += weight;
        }
        later[bin] = smoothed.value();
    }
}

RivalModel::RivalModel(const DirectedEdges& edges)
    : m_edges(edges), m_inflow(edges.caves()), m_cageChance(edges.caves()), m_trapChance(edges.caves()),
      m_cageRisk(edges.caves()), m_cagesAround(edges.caves()), m_rankModel(edges.caves())
{
    const auto guess = [](float rate) { return Rate{tuning.rivals.weightOfGuess * rate, tuning.rivals.weightOfGuess}; };
    for (int bin = 0; bin < bins; ++bin) {
        const float risk = tuning.rivals.firstRiskOfPoorCave +
                           tuning.rivals.firstRiskOfRichCave /
                               (1 + std::exp(tuning.rivals.topInflowBin - 1 - static_cast<float>(bin)));
        m_riskByInflow.seen[bin] = m_riskByHeap.seen[bin] = m_lossByHeap.seen[bin] = guess(risk);
        m_cageRates[bin].fill({guess(risk), guess(std::max(risk, tuning.rivals.firstChanceOfStaying))});
    }
}

void RivalModel::observe(const std::vector<int>& coors, const std::optional<Move>& move)
{
    if (move && !m_coors.empty()) {
        learn(coors, *move);
    } else {
        std::ranges::fill(m_cageChance, 0);
        std::ranges::fill(m_trapChance, 0);
    }
    m_coors = coors;
    predictNextMove();
}

void RivalModel::noteRefusal(int cave)
{
    const float risk = std::lerp(tuning.rivals.riskOfNewCage, tuning.rivals.riskOfOldCage, m_cageChance[cave]);
    const float rise = std::max(risk - m_cageRisk[cave], 0.0F);
    m_cageRisk[cave] += rise;
    for (const int edge : m_edges.from(cave))
        m_cagesAround[m_edges.target(edge)] += rise;
}

void RivalModel::archive(StateArchive& archive)
{
    archive.field("habits", m_cageRates)
        .field("riskByInflow", m_riskByInflow.seen)
        .field("riskByHeap", m_riskByHeap.seen);
    archive.field("lossByHeap", m_lossByHeap.seen).field("odds", m_rankModel).field("meddling", m_rivalBlocks);
    archive.field("cages", m_cages).field("arrivalRate", m_arrivalRate).field("arrivals", m_arrivals);
    archive.field("richness", m_topInflow);
}

float RivalModel::loss(int cave, std::optional<int> toward) const
{
    return m_coors[cave] == 0 ? 0 : m_rivalBlocks.loss(featuresOf(cave, toward));
}

RivalModel::CageRates& RivalModel::cageRatesOf(int cave)
{
    const int heap = heapBin(static_cast<float>(m_coors[cave]));
    return m_cageRates[inflowBin(m_inflow[cave])][std::clamp(heap / 2 - 1, 0, heapClasses - 1)];
}

RivalBlockModel::Features RivalModel::featuresOf(int cave, std::optional<int> toward) const
{
    const int exits = std::max(m_edges.degree(cave), 1);
    const float behindThisExit = toward ? m_cageRisk[*toward] : m_cagesAround[cave] / static_cast<float>(exits);
    return RivalBlockModel::featuresOf({static_cast<float>(m_coors[cave]) / m_topInflow, m_cageRisk[cave],
                                        std::max(m_cagesAround[cave] - behindThisExit, 0.0F), m_trapChance[cave],
                                        exits});
}

std::vector<RivalModel::Expectation> RivalModel::expectationsAfter(std::span<const Operation> operations) const
{
    const std::vector<int> closed = m_edges.closedBy(operations);
    std::vector<Expectation> expected(m_edges.caves(), {m_arrivals, std::exp(-m_arrivals)});
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        if (m_coors[cave] == 0)
            continue;
        const auto heap = static_cast<float>(m_coors[cave]);
        const auto open =
            static_cast<float>(std::ranges::count(m_edges.from(cave), 0, [&](int edge) { return closed[edge]; }));
        if (open == 0) {
            expected[cave].heldByUs = true;
            expected[cave].coors += heap;
            expected[cave].chanceOfNone = 0;
            continue;
        }
        const float allMiss = std::pow(1 - 1 / open, heap);
        for (const int edge : m_edges.from(cave)) {
            if (closed[edge] > 0)
                continue;
            const RivalBlockModel::Features features = featuresOf(cave, m_edges.target(edge));
            Expectation& target = expected[m_edges.target(edge)];
            target.coors += heap / open;
            target.chanceOfNone *=
                std::lerp(allMiss, 1.0F, std::max(m_rivalBlocks.loss(features), tuning.rivals.leastLoss));
            for (int feature = 0; feature < RivalBlockModel::featureCount; ++feature)
                target.atStake[feature] += heap / open * features[feature];
        }
    }
    return expected;
}

void RivalModel::learn(const std::vector<int>& coors, const Move& move)
{
    const std::vector<Expectation> expectations = expectationsAfter(move.operations);
    auto vanished = static_cast<float>(move.caught);
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        const Expectation& expected = expectations[cave];
        const bool ours = move.cage == DirectedEdges::caveAt(cave);
        const int came = ours ? move.caught : coors[cave];
        const float trapped =
            expected.heldByUs || came < m_coors[cave]
                ? 0
                : chanceOfTrap(m_coors[cave], came, expected.coors,
                               tuning.rivals.leastTrapChance + tuning.rivals.trapsInLoss * loss(cave));
        const float risk = std::clamp(m_cageRisk[cave], tuning.rivals.leastRisk, tuning.rivals.mostRisk);
        const float caged = ours || came > 0 ? 0 : risk / (risk + (1 - risk) * expected.chanceOfNone);
        // A cave that we closed ourselves is empty whatever rivals do, so learning from it would only repeat the prior.
        if (!ours && (expected.coors > m_arrivals || m_inflow[cave] == 0))
            learnCageRates(cave, m_cageChance[cave], caged);
        if (expected.coors > m_arrivals) {
            const float shortfall =
                expected.coors + trapped * static_cast<float>(m_coors[cave]) - static_cast<float>(came);
            const float variance = expected.coors * (1 + expected.coors / tuning.rivals.mostCasesInShortfall) +
                                   tuning.rivals.shortfallNoise * m_topInflow;
            m_rivalBlocks.add(expected.atStake, shortfall, (1 - caged) / variance);
        }
        m_cageChance[cave] = caged;
        m_trapChance[cave] = ours ? 0 : trapped;
        vanished += caged * expected.coors;
    }
    m_rivalBlocks.fit();
    m_rankModel.learn(m_cageChance, move.cage ? std::optional(DirectedEdges::indexOf(*move.cage)) : std::nullopt);
    m_cages.add(std::reduce(m_cageChance.begin(), m_cageChance.end()), tuning.rivals.casesInCount);

    const int growth = std::reduce(coors.begin(), coors.end()) - std::reduce(m_coors.begin(), m_coors.end());
    m_arrivalRate.add((static_cast<float>(growth) + vanished) / static_cast<float>(m_edges.caves()),
                      tuning.rivals.casesInArrivals);
    m_arrivals = std::max(m_arrivalRate.value(), 0.0F);
}

/// `before` and `after` are the chances of a rival's cage in the last two moves.
void RivalModel::learnCageRates(int cave, float before, float after)
{
    CageRates& rates = cageRatesOf(cave);
    const float stayed = rates.stays.value() * before;
    const float prior = std::clamp(stayed + rates.arrives.value() * (1 - before), 1e-4F, 0.9999F);
    // Whether the cave had a cage before is uncertain too, so this outcome also revises that chance.
    const float hadIfCaged = std::min(stayed / prior, 1.0F);
    const float had = std::lerp(std::min((before - stayed) / (1 - prior), 1.0F), hadIfCaged, after);
    if (had > 0.001F)
        rates.stays.add(after * hadIfCaged / had, had);
    if (had < 0.999F)
        rates.arrives.add(after * (1 - hadIfCaged) / (1 - had), 1 - had);
    m_riskByInflow.seen[inflowBin(m_inflow[cave])].add(after, 1);
    m_riskByHeap.seen[heapBin(static_cast<float>(m_coors[cave]))].add(after, 1);
}

void RivalModel::predictNextMove()
{
    const int caves = m_edges.caves();
    std::ranges::fill(m_inflow, 0);
    for (int cave = 0; cave < caves; ++cave) {
        for (const int edge : m_edges.from(cave))
            m_inflow[m_edges.target(edge)] +=
                static_cast<float>(m_coors[cave]) / static_cast<float>(m_edges.degree(cave));
    }
    std::vector<float> best(std::min(tuning.rivals.cavesInTopInflow, caves));
    std::ranges::partial_sort_copy(m_inflow, best, std::greater());
    const auto counted = std::span(best).subspan(best.size() / tuning.rivals.outlierDivisor);
    const float top = std::max(std::reduce(counted.begin(), counted.end()) / static_cast<float>(counted.size()),
                               tuning.rivals.leastTopInflow);
    m_topInflow = m_topInflow == 0 ? top : std::lerp(m_topInflow, top, tuning.rivals.topInflowPace);
    m_inflowScale = tuning.rivals.topInflowBin / top;
    m_heapScale = tuning.rivals.topHeapBin / m_topInflow;

    for (int cave = 0; cave < caves; ++cave) {
        const CageRates& rates = cageRatesOf(cave);
        m_cageRisk[cave] = std::lerp(rates.arrives.value(), rates.stays.value(), m_cageChance[cave]);
    }
    m_rankModel.adjustRisks({m_coors, m_inflow, m_cageChance, m_topInflow}, m_cageRisk);
    std::ranges::fill(m_cagesAround, 0);
    for (int cave = 0; cave < caves; ++cave) {
        for (const int edge : m_edges.from(cave))
            m_cagesAround[m_edges.target(edge)] += m_cageRisk[cave];
    }
    for (int cave = 0; cave < caves; ++cave)
        m_lossByHeap.seen[heapBin(static_cast<float>(m_coors[cave]))].add(loss(cave), 1);

    m_riskByInflow.smooth(m_inflowScale / tuning.rivals.steadinessOfInflow);
    m_riskByHeap.smooth(m_heapScale * tuning.rivals.varianceOfHeaps);
    m_lossByHeap.smooth(m_heapScale * tuning.rivals.varianceOfHeaps);
}

} // namespace beetledeck::roundup
