#include "games/roundup/pilot/rivals/cage_model.h"

#include "games/roundup/pilot/common/ranking.h"

#include <cmath>

namespace beetledeck::roundup {
namespace {

/// Ranks the scores, with rank 1 for the highest.
std::vector<double> ranksOf(std::span<const float> scores)
{
    std::vector<double> ranks(scores.size(), tuning.cages.lastRank);
    for (int rank = 0; const int cave : bestCaves(scores, tuning.cages.lastRank))
        ranks[cave] = ++rank;
    return ranks;
}

/// Falls from 1 to 0 around the given place. It takes a few ranks to do so, since ranks are noisy.
double amongBest(double rank, double place)
{
    return 1 / (1 + std::pow(rank / place, 4));
}

} // namespace

std::vector<float> CageModel::predict(std::span<const int> coors, std::span<const float> inflow,
                                      std::span<const float> cageChance, float topInflow)
{
    // Grain pays only for a heap of about the top inflow or more.
    std::vector<float> withGrain(inflow.begin(), inflow.end());
    for (std::size_t cave = 0; cave < coors.size(); ++cave) {
        const auto heap = static_cast<float>(coors[cave]);
        withGrain[cave] += heap * std::clamp(2 * heap / topInflow - 1.5F, 0.0F, 1.0F);
    }
    const std::vector<double> inflowRank = ranksOf(inflow);
    const std::vector<double> grainRank = ranksOf(withGrain);

    std::vector<float> risk(coors.size());
    m_contested.clear();
    for (int cave = 0; cave < std::ssize(coors); ++cave) {
        const double caged = cageChance[cave];
        const double rank = inflowRank[cave];
        risk[cave] = tuning.cages.stayingUnseen * cageChance[cave];
        if (std::min(rank, grainRank[cave]) >= tuning.cages.lastRank && caged < tuning.cages.leastCageChance)
            continue;
        // The logarithms are centred, so that their weights do not disturb the others. A few rivals would take about
        // the best three caves, and a crowd the best seven.
        const double logRank = std::log(rank) - 2;
        const double logInflow = std::log(std::clamp(inflow[cave] / topInflow, 0.1F, 3.0F));
        const LogOdds::Features features = {1,
                                            logInflow,
                                            logRank,
                                            std::log(grainRank[cave]) - 2,
                                            caged,
                                            caged * logRank,
                                            amongBest(rank, 3.5),
                                            amongBest(rank, 7),
                                            amongBest(grainRank[cave], 2.5)};
        risk[cave] = static_cast<float>(chanceOf(features));
        m_contested.emplace_back(cave, features);
    }
    return risk;
}

void CageModel::learn(std::span<const float> cageChance, std::optional<int> ourCave)
{
    for (const auto& [cave, features] : m_contested) {
        if (const double chance = chanceOf(features); cave != ourCave)
            m_logOdds.learn(features, cageChance[cave] - chance, chance * (1 - chance));
    }
    m_logOdds.addVariance(tuning.cages.driftVariance);
}

double CageModel::chanceOf(const LogOdds::Features& features) const
{
    return 1 / (1 + std::exp(-std::clamp(m_logOdds.sum(features), -20.0, 20.0)));
}

} // namespace beetledeck::roundup
