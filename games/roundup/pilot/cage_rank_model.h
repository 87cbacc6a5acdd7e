#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace beetledeck::roundup {

/// Corrects the risk of a rival's cage by each cave's rank among all caves, since rivals take the best caves.
///
/// It is a logistic regression that learns during the game. Before it has learned, it leaves the risks unchanged.
class CageRankModel {
public:
    /// What every team sees as a turn begins, for each cave, and our belief about the last move's cages.
    struct Observation {
        std::span<const int> coors;
        std::span<const float> inflow;
        std::span<const float> cageChance;
        float topInflow = 1;
    };

    explicit CageRankModel(int caves);

    /// Call this once a turn. It corrects `risk`, which was estimated for each cave without regard to the others.
    void adjustRisks(const Observation& observation, std::span<float> risk);
    /// Learns where the cages turned out to be after adjustRisks(). Our own cave is skipped, as no rival could take it.
    void learn(std::span<const float> cageChance, std::optional<int> ourCave);
    void archive(auto& archive) { archive.field("weights", m_weights).field("covariance", m_covariance); }

private:
    static constexpr int featureCount = 14;
    using Features = std::array<double, featureCount>;
    struct Sample {
        int cave = 0;
        Features features{};
    };

    double chanceOf(const Features& features) const;
    void fit(const Features& features, double outcome);

    std::vector<float> m_inflowRank;
    std::vector<float> m_settled; ///< the chance of a cage whose owner keeps it there although better caves exist
    std::vector<Sample> m_samples;
    Features m_weights{1};
    std::array<Features, featureCount> m_covariance{}; ///< the covariance of the weights
};

} // namespace beetledeck::roundup
