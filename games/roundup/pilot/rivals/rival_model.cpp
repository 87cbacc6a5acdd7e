#include "games/roundup/pilot/rivals/rival_model.h"

#include <algorithm>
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

template <class Count>
std::vector<float> inflowsFrom(const std::vector<Count>& coors, const DirectedEdges& edges)
{
    std::vector<float> inflow(edges.caves());
    for (int cave = 0; cave < edges.caves(); ++cave) {
        for (const int edge : edges.from(cave))
            inflow[edges.target(edge)] += static_cast<float>(coors[cave]) / static_cast<float>(edges.degree(cave));
    }
    return inflow;
}

float topOf(const std::vector<float>& inflow)
{
    std::vector<float> best(std::min(tuning.rivals.cavesInTopInflow, inflow.size()));
    std::ranges::partial_sort_copy(inflow, best, std::greater());
    // The best quarter is left out, so that one large heap does not shift the scale.
    const auto counted = std::span(best).subspan(best.size() / 4);
    return std::max(std::reduce(counted.begin(), counted.end()) / static_cast<float>(counted.size()),
                    tuning.rivals.leastTopInflow);
}

} // namespace

void RivalModel::Rate::add(float hit, float weight)
{
    const float kept = tuning.rivals.memory / (tuning.rivals.memory + weight);
    hits = (hits + hit * weight) * kept;
    trials = (trials + weight) * kept;
}

RivalModel::RivalModel(const DirectedEdges& edges)
    : m_edges(edges), m_inflow(edges.caves()), m_cageChance(edges.caves()), m_trapChance(edges.caves()),
      m_cageRisk(edges.caves())
{
    for (int bin = 0; bin < bins; ++bin) {
        const float risk =
            tuning.rivals.firstRisk / (1 + std::exp(tuning.rivals.firstRiskyBin - static_cast<float>(bin)));
        m_riskByInflow[bin] = m_riskByHeap[bin] = m_lossByHeap[bin] = {risk};
    }
}

void RivalModel::observe(const std::vector<int>& coors, const std::optional<State::Move>& move, int caught)
{
    std::vector<float> expected;
    if (move && !m_coors.empty())
        expected = learn(coors, *move, caught);
    else
        m_cageChance = m_trapChance = std::vector<float>(m_edges.caves());
    m_coors = coors;
    m_inflow = inflowsFrom(coors, m_edges);
    m_topInflow = std::lerp(m_topInflow, topOf(m_inflow), m_topInflow == 0 ? 1 : tuning.rivals.topInflowPace);
    m_binsPerCoor = tuning.rivals.topHeapBin / m_topInflow;
    m_cageRisk = m_cageModel.predict({m_coors, m_inflow, m_cageChance, m_topInflow});
    m_cagesAround.assign(m_edges.caves(), 0);
    for (int edge = 0; edge < m_edges.count(); ++edge)
        m_cagesAround[m_edges.target(edge)] += m_cageRisk[m_edges.source(edge)];
    if (!expected.empty())
        learnLaterRates(expected);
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
    archive.field("cageModel", m_cageModel).field("loss", m_loss).field("laterRiskByInflow", m_riskByInflow);
    archive.field("laterRiskByHeap", m_riskByHeap).field("laterLoss", m_lossByHeap);
    archive.field("cages", m_cages).field("arrivalRate", m_arrivals).field("richness", m_topInflow);
}

/// The facts about a cave that may lead rivals to block it or put grain in it.
RivalModel::Loss::Features RivalModel::exposureOf(int cave, std::optional<int> toward) const
{
    const int exits = std::max(m_edges.degree(cave), 1);
    const float behindThisExit = toward ? m_cageRisk[*toward] : m_cagesAround[cave] / static_cast<float>(exits);
    const float around = std::clamp(m_cagesAround[cave] - behindThisExit, 0.0F, tuning.rivals.mostCagesAround);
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

std::vector<float> RivalModel::learn(const std::vector<int>& coors, const State::Move& move, int caught)
{
    const std::vector<Expectation> expectations = expectationsAfter(move.operations);
    const std::optional<int> ourCave = move.cage ? std::optional(DirectedEdges::indexOf(*move.cage)) : std::nullopt;
    std::vector<float> left(m_edges.caves());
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
        left[cave] = ours ? 0 : (1 - caged) * expected.coors;
        arrived += static_cast<float>(coors[cave] - m_coors[cave]) + caged * expected.coors;
    }
    m_loss.addVariance(tuning.rivals.lossDriftVariance);
    m_cageModel.learn(m_cageChance, ourCave);
    m_cages.add(std::reduce(m_cageChance.begin(), m_cageChance.end()), tuning.rivals.casesInTurn);
    m_arrivals.add(arrived / static_cast<float>(m_edges.caves()), tuning.rivals.casesInTurn);
    return left;
}

/// A forecast knows only a cave's mean, so this turn's risks are binned by what was expected a move ago. They are
/// weighted by what came, since most coors are in the caves whose count came out high.
void RivalModel::learnLaterRates(const std::vector<float>& expected)
{
    const std::vector<float> inflow = inflowsFrom(expected, m_edges);
    for (int cave = 0; cave < m_edges.caves(); ++cave) {
        if (m_inflow[cave] > 0)
            m_riskByInflow[inflowBin(inflow[cave])].add(m_cageRisk[cave], m_inflow[cave] / (inflow[cave] + 1));
        if (m_coors[cave] > 0) {
            const float weight = static_cast<float>(m_coors[cave]) / (expected[cave] + 1);
            m_riskByHeap[heapBin(expected[cave])].add(m_cageRisk[cave], weight);
            m_lossByHeap[heapBin(expected[cave])].add(loss(cave), weight);
        }
    }
}

} // namespace beetledeck::roundup
