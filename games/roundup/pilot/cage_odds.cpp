#include "games/roundup/pilot/cage_odds.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace beetledeck::roundup {
namespace {

/// Caves further down all share this rank.
constexpr int lastRank = 40;
/// Below this rank, a cave is left as it was judged unless it had a cage.
constexpr float contestedRanks = 25;
constexpr double firstVariance = 0.3;
/// Added in every turn, so that the weights can follow rivals who change their ways.
constexpr double driftVariance = 1e-5;

/// 1 for the highest score.
std::vector<float> ranksOf(std::span<const float> scores)
{
    const auto caves = static_cast<int>(scores.size());
    std::vector<int> best(std::min(caves, lastRank - 1));
    std::ranges::partial_sort_copy(std::views::iota(0, caves), best, [&](int first, int second) {
        return std::pair(scores[first], first) > std::pair(scores[second], second);
    });
    std::vector<float> ranks(caves, lastRank);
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
        const float steep = std::pow(std::min(heap / scene.richness, 4.0F), 8.0F);
        hauls[cave] = scene.inflow[cave] + heap * steep / (steep + 0.8F);
    }
    return hauls;
}

/// Falls from 1 to 0 around the given place.
double amongBest(double rank, double place)
{
    return 1 / (1 + std::pow(rank / place, 4));
}

} // namespace

CageOdds::CageOdds(int caves) : m_inflowRank(caves), m_settled(caves)
{
    for (int feature = 0; feature < featureCount; ++feature)
        m_covariance[feature][feature] = firstVariance;
}

void CageOdds::sharpen(const Scene& scene, std::span<float> risk)
{
    for (std::size_t cave = 0; cave < risk.size(); ++cave) {
        const float outranked = std::clamp((m_inflowRank[cave] - 4) / 6, 0.0F, 1.0F);
        m_settled[cave] = scene.cageChance[cave] * std::max(0.95F * m_settled[cave], outranked);
    }
    m_inflowRank = ranksOf(scene.inflow);
    const std::vector<float> haulRank = ranksOf(haulsOf(scene));

    m_samples.clear();
    for (int cave = 0; cave < std::ssize(risk); ++cave) {
        const double caged = scene.cageChance[cave];
        if (std::min(m_inflowRank[cave], haulRank[cave]) >= contestedRanks && caged < 0.2)
            continue;
        const double alone = std::clamp(risk[cave], 0.003F, 0.99F);
        const double byInflow = m_inflowRank[cave];
        const double byHaul = haulRank[cave];
        const double lowness = std::log(byInflow) - 2;
        const Features features = {std::log(alone / (1 - alone)),
                                   1,
                                   lowness,
                                   std::log(byHaul) - 2,
                                   amongBest(byInflow, 3.5),
                                   amongBest(byInflow, 7),
                                   amongBest(byHaul, 2.5),
                                   amongBest(byHaul, 6),
                                   caged,
                                   caged * lowness,
                                   caged * amongBest(byInflow, 5),
                                   caged * std::min(scene.inflow[cave] / scene.richness, 3.0F),
                                   m_settled[cave],
                                   m_settled[cave] * lowness};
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
        m_covariance[feature][feature] += driftVariance;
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
