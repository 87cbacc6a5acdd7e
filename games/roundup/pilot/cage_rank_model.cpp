#include "games/roundup/pilot/cage_rank_model.h"

#include "games/roundup/pilot/tuning.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace beetledeck::roundup {
namespace {

/// Ranks the scores, with rank 1 for the highest.
std::vector<float> ranksOf(std::span<const float> scores)
{
    const auto caves = static_cast<int>(scores.size());
    std::vector<int> best(std::min(caves, tuning.ranks.lastRank - 1));
    std::ranges::partial_sort_copy(std::views::iota(0, caves), best, [&](int first, int second) {
        return std::pair(scores[first], first) > std::pair(scores[second], second);
    });
    std::vector<float> ranks(caves, tuning.ranks.lastRank);
    for (std::size_t place = 0; place < best.size(); ++place)
        ranks[best[place]] = static_cast<float>(place + 1);
    return ranks;
}

/// What a team that uses grain would catch in each cave. A heap well below the top inflow is not worth the grain.
std::vector<float> catchesWithGrain(const CageRankModel::Observation& observation)
{
    std::vector<float> catches(observation.coors.size());
    for (std::size_t cave = 0; cave < catches.size(); ++cave) {
        const auto heap = static_cast<float>(observation.coors[cave]);
        const float holdingOdds =
            std::pow(std::min(heap / observation.topInflow, tuning.ranks.largestHeap), tuning.ranks.holdingSteepness);
        catches[cave] = observation.inflow[cave] + heap * holdingOdds / (holdingOdds + tuning.ranks.holdingThreshold);
    }
    return catches;
}

/// Falls from 1 to 0 around the given place.
double amongBest(double rank, double place)
{
    return 1 / (1 + std::pow(rank / place, tuning.ranks.rankSteepness));
}

} // namespace

CageRankModel::CageRankModel(int caves) : m_inflowRank(caves), m_settled(caves)
{
    for (int feature = 0; feature < featureCount; ++feature)
        m_covariance[feature][feature] = tuning.ranks.firstVariance;
}

void CageRankModel::adjustRisks(const Observation& observation, std::span<float> risk)
{
    for (std::size_t cave = 0; cave < risk.size(); ++cave) {
        const float outranked =
            std::clamp((m_inflowRank[cave] - tuning.ranks.wantedRanks) / tuning.ranks.ranksToSettle, 0.0F, 1.0F);
        m_settled[cave] =
            observation.cageChance[cave] * std::max(tuning.ranks.settledMemory * m_settled[cave], outranked);
    }
    m_inflowRank = ranksOf(observation.inflow);
    const std::vector<float> catchRank = ranksOf(catchesWithGrain(observation));

    m_samples.clear();
    for (int cave = 0; cave < std::ssize(risk); ++cave) {
        const double caged = observation.cageChance[cave];
        if (std::min(m_inflowRank[cave], catchRank[cave]) >= tuning.ranks.contestedRanks &&
            caged < tuning.ranks.leastCageChance)
            continue;
        const double ownRisk = std::clamp(risk[cave], tuning.ranks.leastRisk, tuning.ranks.mostRisk);
        const double byInflow = m_inflowRank[cave];
        const double byCatch = catchRank[cave];
        const double logRank = std::log(byInflow) - tuning.ranks.middleLogRank;
        const Features features = {
            std::log(ownRisk / (1 - ownRisk)),
            1,
            logRank,
            std::log(byCatch) - tuning.ranks.middleLogRank,
            amongBest(byInflow, tuning.ranks.inflowRankCutoffs[0]),
            amongBest(byInflow, tuning.ranks.inflowRankCutoffs[1]),
            amongBest(byCatch, tuning.ranks.catchRankCutoffs[0]),
            amongBest(byCatch, tuning.ranks.catchRankCutoffs[1]),
            caged,
            caged * logRank,
            caged * amongBest(byInflow, tuning.ranks.stayingRankCutoff),
            caged * std::min(observation.inflow[cave] / observation.topInflow, tuning.ranks.largestInflow),
            m_settled[cave],
            m_settled[cave] * logRank};
        risk[cave] = static_cast<float>(chanceOf(features));
        m_samples.push_back({cave, features});
    }
}

void CageRankModel::learn(std::span<const float> cageChance, std::optional<int> ourCave)
{
    for (const Sample& sample : m_samples) {
        if (sample.cave != ourCave)
            fit(sample.features, cageChance[sample.cave]);
    }
    for (int feature = 0; feature < featureCount; ++feature)
        m_covariance[feature][feature] += tuning.ranks.driftVariance;
}

double CageRankModel::chanceOf(const Features& features) const
{
    const double logOdds = std::inner_product(features.begin(), features.end(), m_weights.begin(), 0.0);
    return 1 / (1 + std::exp(-std::clamp(logOdds, -20.0, 20.0)));
}

/// One step of an extended Kalman filter: it learns within tens of turns, where a gradient step needs hundreds.
void CageRankModel::fit(const Features& features, double outcome)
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
