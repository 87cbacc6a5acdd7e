#include "games/roundup/pilot/cage_odds.h"

#include "games/roundup/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace beetledeck::roundup {
namespace {

/// 1 for the highest score.
std::vector<float> ranksOf(std::span<const float> scores)
{
    const auto caves = static_cast<int>(scores.size());
    std::vector<int> best(std::min(caves, tuning.odds.lastRank - 1));
    std::ranges::partial_sort_copy(std::views::iota(0, caves), best, [&](int first, int second) {
        return std::pair(scores[first], first) > std::pair(scores[second], second);
    });
    std::vector<float> ranks(caves, tuning.odds.lastRank);
    for (std::size_t place = 0; place < best.size(); ++place)
        ranks[best[place]] = static_cast<float>(place + 1);
    return ranks;
}

/// What a team that holds heaps with grain would catch. A heap well below the richness is not worth the grain.
std::vector<float> haulsOf(const CageOdds::Scene& scene)
{
    std::vector<float> hauls(scene.coors.size());
    for (std::size_t cave = 0; cave < hauls.size(); ++cave) {
        const auto heap = static_cast<float>(scene.coors[cave]);
        const float holdingOdds =
            std::pow(std::min(heap / scene.richness, tuning.odds.largestHeap), tuning.odds.holdingSteepness);
        hauls[cave] = scene.inflow[cave] + heap * holdingOdds / (holdingOdds + tuning.odds.holdingThreshold);
    }
    return hauls;
}

/// Falls from 1 to 0 around the given place.
double amongBest(double rank, double place)
{
    return 1 / (1 + std::pow(rank / place, tuning.odds.rankSteepness));
}

} // namespace

CageOdds::CageOdds(int caves) : m_inflowRank(caves), m_settled(caves)
{
    for (int feature = 0; feature < featureCount; ++feature)
        m_covariance[feature][feature] = tuning.odds.firstVariance;
}

void CageOdds::sharpen(const Scene& scene, std::span<float> risk)
{
    for (std::size_t cave = 0; cave < risk.size(); ++cave) {
        const float outranked =
            std::clamp((m_inflowRank[cave] - tuning.odds.wantedRanks) / tuning.odds.ranksToSettle, 0.0F, 1.0F);
        m_settled[cave] = scene.cageChance[cave] * std::max(tuning.odds.settledMemory * m_settled[cave], outranked);
    }
    m_inflowRank = ranksOf(scene.inflow);
    const std::vector<float> haulRank = ranksOf(haulsOf(scene));

    m_samples.clear();
    for (int cave = 0; cave < std::ssize(risk); ++cave) {
        const double caged = scene.cageChance[cave];
        if (std::min(m_inflowRank[cave], haulRank[cave]) >= tuning.odds.contestedRanks &&
            caged < tuning.odds.leastCageChance)
            continue;
        const double ownRisk = std::clamp(risk[cave], tuning.odds.leastRisk, tuning.odds.mostRisk);
        const double byInflow = m_inflowRank[cave];
        const double byHaul = haulRank[cave];
        const double logRank = std::log(byInflow) - tuning.odds.middleLogRank;
        const Features features = {std::log(ownRisk / (1 - ownRisk)),
                                   1,
                                   logRank,
                                   std::log(byHaul) - tuning.odds.middleLogRank,
                                   amongBest(byInflow, tuning.odds.inflowLeagues[0]),
                                   amongBest(byInflow, tuning.odds.inflowLeagues[1]),
                                   amongBest(byHaul, tuning.odds.haulLeagues[0]),
                                   amongBest(byHaul, tuning.odds.haulLeagues[1]),
                                   caged,
                                   caged * logRank,
                                   caged * amongBest(byInflow, tuning.odds.stayingLeague),
                                   caged * std::min(scene.inflow[cave] / scene.richness, tuning.odds.largestInflow),
                                   m_settled[cave],
                                   m_settled[cave] * logRank};
        risk[cave] = static_cast<float>(chanceOf(features));
        m_samples.push_back({cave, features});
    }
}

void CageOdds::learn(std::span<const float> cageChance, std::optional<int> ourCave)
{
    for (const Sample& sample : m_samples) {
        if (sample.cave != ourCave)
            fit(sample.features, cageChance[sample.cave]);
    }
    for (int feature = 0; feature < featureCount; ++feature)
        m_covariance[feature][feature] += tuning.odds.driftVariance;
}

double CageOdds::chanceOf(const Features& features) const
{
    const double logOdds = std::inner_product(features.begin(), features.end(), m_weights.begin(), 0.0);
    return 1 / (1 + std::exp(-std::clamp(logOdds, -20.0, 20.0)));
}

/// One step of an extended Kalman filter: it learns within tens of turns, where a gradient step needs hundreds.
void CageOdds::fit(const Features& features, double outcome)
{
    const double chance = chanceOf(features);
    const double slope = chance * (1 - chance);
    Features gain{};
    for (int row = 0; row < featureCount; ++row)
        gain[row] = std::inner_product(features.begin(), features.end(), m_covariance[row].begin(), 0.0);
    const double damping = 1 / (1 + slope * std::inner_product(features.begin(), features.end(), gain.begin(), 0.0));
    for (int row = 0; row < featureCount; ++row) {
        m_weights[row] += damping * gain[row] * (outcome - chance);
        for (int column = 0; column < featureCount; ++column)
            m_covariance[row][column] -= slope * damping * gain[row] * gain[column];
    }
}

} // namespace beetledeck::roundup
