#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace beetledeck::roundup {

/// Corrects the risk of a rival's cage by how each cave ranks among the others, since rivals take the best on offer.
///
/// It is a logistic regression, learned as the game goes. Untaught, it leaves the risks as they are.
class CageOdds {
public:
    /// What every team sees as a turn begins, for each cave, and our belief about the last move's cages.
    struct Scene {
        std::span<const int> coors;
        std::span<const float> inflow;
        std::span<const float> cageChance;
        float richness = 1;
    };

    explicit CageOdds(int caves);

    /// Once a turn. `risk` comes in as judged from each cave alone.
    void sharpen(const Scene& scene, std::span<float> risk);
    /// The outcome of the move that was last sharpened. Our own cave tells nothing of where rivals wanted to go.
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
    std::array<Features, featureCount> m_covariance{}; ///< of the weights
};

} // namespace beetledeck::roundup
