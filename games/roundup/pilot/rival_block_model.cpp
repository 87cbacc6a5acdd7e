#include "games/roundup/pilot/rival_block_model.h"

#include <algorithm>
#include <numeric>

namespace beetledeck::roundup {

RivalBlockModel::Features RivalBlockModel::featuresOf(const Exposure& exposure)
{
    const float cube = exposure.size * exposure.size * exposure.size;
    const float tempting = cube / (cube + tuning.rivalBlocks.temptingCube);
    const float around = std::min(exposure.cagesAround, tuning.rivalBlocks.mostCagesAround);
    // The fewer its exits, the cheaper a cave is to funnel.
    const float cheap = 1 / static_cast<float>(std::max(exposure.exits - 1, 1));
    return {tempting * cheap,
            tempting,
            around,
            around * tempting,
            around * cheap,
            exposure.cageInside,
            exposure.cageInside * tempting,
            exposure.trapped};
}

float RivalBlockModel::loss(const Features& features) const
{
    return std::min(std::inner_product(features.begin(), features.end(), m_weights.begin(), 0.0F),
                    tuning.rivalBlocks.mostLoss);
}

void RivalBlockModel::add(const Features& atStake, float shortfall, float weight)
{
    for (int row = 0; row < featureCount; ++row) {
        const float weighted = weight * atStake[row];
        m_moments[row] += weighted * shortfall;
        for (int column = 0; column < featureCount; ++column)
            m_products[row][column] += weighted * atStake[column];
    }
}

void RivalBlockModel::fit()
{
    constexpr float weightOfGuess = tuning.rivalBlocks.weightOfGuess;
    constexpr float kept = tuning.rivalBlocks.kept;
    // Coordinate descent from last turn's answer.
    for (int pass = 0; pass < tuning.rivalBlocks.passes; ++pass) {
        for (int row = 0; row < featureCount; ++row) {
            const float fitted = std::inner_product(m_weights.begin(), m_weights.end(), m_products[row].begin(), 0.0F);
            const float slope =
                m_moments[row] - fitted + weightOfGuess * (tuning.rivalBlocks.firstGuess[row] - m_weights[row]);
            m_weights[row] = std::max(m_weights[row] + slope / (m_products[row][row] + weightOfGuess), 0.0F);
        }
    }
    for (int row = 0; row < featureCount; ++row) {
        m_moments[row] *= kept;
        for (float& product : m_products[row])
            product *= kept;
    }
}

} // namespace beetledeck::roundup
