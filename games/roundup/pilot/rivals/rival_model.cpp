#include "games/roundup/pilot/rivals/rival_model.h"

#include "games/roundup/pilot/common/ranking.h"

#include <cmath>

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

void RivalModel::observe(const std::vector<int>& coors, const std::optional<State::Move>& move, int caught)
{
    if (move && !m_coors.empty())
        learn(coors, *move, caught);
    else
        m_cageChance = m_trapChance = std::vector<float>(m_edges.caves());
    m_coors = coors;
    m_inflow = m_cagesAround = std::vector<float>(m_edges.caves());
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        for (const int edge : m_edges.from(cave))
            m_inflow[m_edges.target(edge)] +=
                static_cast<float>(coors[cave]) / static_cast<float>(m_edges.degree(cave));
    }
    const float top =
        std::max(m_inflow[bestCaves(m_inflow, tuning.rivals.rankOfTopInflow).back()], tuning.rivals.leastTopInflow);
    m_topInflow = std::lerp(m_topInflow, top, m_topInflow == 0 ? 1 : tuning.rivals.topInflowPace);
    m_cageRisk = m_cageModel.predict(m_coors, m_inflow, m_cageChance, m_topInflow);
    for (int edge = 0; edge < m_edges.count(); ++edge)
        m_cagesAround[m_edges.target(edge)] += m_cageRisk[m_edges.source(edge)];
    // Later moves are expected to bring the same risks to caves of the same inflow, and to heaps of the same size.
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        m_riskByInflow[inflowBin(m_inflow[cave])].add(m_cageRisk[cave]);
        m_lossByHeap[heapBin(static_cast<float>(coors[cave]))].add(loss(cave));
    }
}

void RivalModel::archive(StateArchive& archive)
{
    archive.field("cageOdds", m_cageModel).field("loss", m_loss).field("riskByInflowBin", m_riskByInflow);
    archive.field("lossByHeapBin", m_lossByHeap);
    archive.field("cages", m_cages).field("arrivalRate", m_arrivals).field("richness", m_topInflow);
}

/// The facts about a cave that may lead rivals to block it or put grain in it.
RivalModel::Loss::Features RivalModel::exposureOf(int cave, std::optional<int> toward) const
{
    const int exits = std::max(m_edges.degree(cave), 1);
    const float behindThisExit = toward ? m_cageRisk[*toward] : m_cagesAround[cave] / static_cast<float>(exits);
    const float around = std::max(m_cagesAround[cave] - behindThisExit, 0.0F);
    const float size = static_cast<float>(m_coors[cave]) / (tuning.rivals.temptingHeap * m_topInflow);
    const float tempting = 1 - 1 / (1 + size * size * size);
    // The fewer its exits, the cheaper a cave is to funnel.
    const float cheap = 1 / static_cast<float>(std::max(exits - 1, 1));
    const float inside = m_cageRisk[cave];
    return {tempting * cheap,  tempting,          around, around * tempting, around * cheap, inside,
            inside * tempting, m_trapChance[cave]};
}

float RivalModel::lossOf(const Loss::Features& exposure) const
{
    return std::clamp(static_cast<float>(m_loss.sum(exposure)), 0.0F, tuning.rivals.mostLoss);
}

std::vector<RivalModel::Expectation> RivalModel::expectationsAfter(std::span<const Operation> operations) const
{
    const std::vector<int> closed = m_edges.closedBy(operations);
    std::vector<Expectation> expected(m_edges.caves(), {arrivals(), std::exp(-arrivals())});
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        if (m_coors[cave] == 0)
            continue;
        const auto heap = static_cast<float>(m_coors[cave]);
        auto exits = m_edges.from(cave) | std::views::filter([&](int edge) { return closed[edge] == 0; });
        const auto open = static_cast<float>(std::ranges::distance(exits));
        if (open == 0)
            expected[cave] = {expected[cave].coors + heap, 0, expected[cave].exposure, true};
        const float allMiss = std::pow(1 - 1 / std::max(open, 1.0F), heap);
        for (const int edge : exits) {
            const Loss::Features exposure = exposureOf(cave, m_edges.target(edge));
            Expectation& target = expected[m_edges.target(edge)];
            target.coors += heap / open;
            target.chanceOfNone *= std::lerp(allMiss, 1.0F, std::max(lossOf(exposure), tuning.rivals.leastChance));
            for (std::size_t feature = 0; feature < exposure.size(); ++feature)
                target.exposure[feature] += heap / open * exposure[feature];
        }
    }
    return expected;
}

void RivalModel::learn(const std::vector<int>& coors, const State::Move& move, int caught)
{
    const std::vector<Expectation> expectations = expectationsAfter(move.operations);
    const std::optional<int> ourCave = move.cage ? std::optional(DirectedEdges::indexOf(*move.cage)) : std::nullopt;
    auto arrived = static_cast<float>(caught);
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        const Expectation& expected = expectations[cave];
        const bool ours = cave == ourCave;
        const int came = ours ? caught : coors[cave];
        const float prior = tuning.rivals.leastChance + tuning.rivals.trapsInLoss * loss(cave);
        const float trapped = expected.heldByUs ? 0 : chanceOfTrap(m_coors[cave], came, expected.coors, prior);
        const float risk = std::clamp(m_cageRisk[cave], tuning.rivals.leastChance, tuning.rivals.mostRisk);
        const float caged = ours || came > 0 ? 0 : risk / (risk + (1 - risk) * expected.chanceOfNone);
        if (expected.coors > arrivals()) {
            const float shortfall =
                expected.coors + trapped * static_cast<float>(m_coors[cave]) - static_cast<float>(came);
            const float variance = expected.coors * (1 + expected.coors / tuning.rivals.mostCasesInShortfall) +
                                   tuning.rivals.shortfallNoise * m_topInflow;
            const double weight = (1 - caged) / variance;
            m_loss.learn(expected.exposure, weight * (shortfall - m_loss.sum(expected.exposure)), weight);
        }
        m_cageChance[cave] = caged;
        m_trapChance[cave] = ours ? 0 : trapped;
        arrived += static_cast<float>(coors[cave] - m_coors[cave]) + caged * expected.coors;
    }
    m_loss.addVariance(tuning.rivals.lossDriftVariance);
    m_cageModel.learn(m_cageChance, ourCave);
    m_cages.add(std::reduce(m_cageChance.begin(), m_cageChance.end()));
    m_arrivals.add(arrived / static_cast<float>(m_edges.caves()));
}

} // namespace beetledeck::roundup
