#pragma once

namespace beetledeck::jigsaw {

/// The tuned numbers of the Next doubt and Spread tools.
struct AdviceTuning {
    float sureTrust = 0.9F;       ///< the operator is not asked about a proposal with a higher trust
    int cellsWeighed = 60;        ///< ranking candidates is slow, so it is done only for this many cells
    int candidatesShown = 4;      ///< the tiles offered: as many as a person can compare at a glance
    float leastSeamTrust = 0.1F;  ///< the least weight of a seam, however uncertain the neighbour is
    float leastTileDoubt = 0.1F;  ///< the least weight of a tile that the solver trusts in another cell
    float groupBond = -2.5F;      ///< neighbours with a bond this strong move along with a pinned tile
    float confirmingValue = 0.3F; ///< the value of an answer that moves no tile, if one that does is worth 1
    float spreadBond = -0.5F;     ///< the least bond within a spread fragment; strict, as it is kept whole
    int mostSpread = 60;          ///< the most fragments spread; the rest are so small that they stay in the tray
};

inline constexpr AdviceTuning adviceTuning;

} // namespace beetledeck::jigsaw
