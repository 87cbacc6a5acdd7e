#pragma once

#include "games/roundup/pilot/common/tuning.h"
#include "games/roundup/pilot/rivals/regression.h"

#include <optional>
#include <span>
#include <vector>

namespace beetledeck::roundup {

/// Learns which caves rivals put their cages in: a logistic regression on how each cave ranks among all caves, and on
/// whether it had a cage in the last move.
class CageModel {
public:
    /// The chance of a rival's cage in each cave during the coming move, given `cageChance`, our belief about the last
    /// move's cages. Call this once a turn.
    std::vector<float> predict(std::span<const int> coors, std::span<const float> inflow,
                               std::span<const float> cageChance, float topInflow);
    /// Learns where the cages turned out to be after predict(). Our own cave is skipped, as no rival could take it.
    void learn(std::span<const float> cageChance, std::optional<int> ourCave);
    void archive(auto& archive) { m_logOdds.archive(archive); }

private:
    using LogOdds = Regression<tuning.cages.firstWeights.size()>;

    double chanceOf(const LogOdds::Features& features) const;

    LogOdds m_logOdds{tuning.cages.firstWeights, tuning.cages.firstVariance};
    std::vector<std::pair<int, LogOdds::Features>> m_contested; ///< the caves whose risk came from the regression
};

} // namespace beetledeck::roundup
