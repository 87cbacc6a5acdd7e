#pragma once

namespace beetledeck::jigsaw {

/// The tuned numbers behind the doubts and the spread fragments.
struct AdviceTuning {
    float sureTrust = 0.9F;       ///< a proposal that is trusted more needs nobody's help
    int cellsWeighed = 60;        ///< ranking a cell's candidates is dear, so only the most promising cells are
    int candidatesShown = 4;      ///< what a person can compare at a glance
    float leastSeamTrust = 0.1F;  ///< even a doubtful neighbour says something
    float leastTileDoubt = 0.1F;  ///< even a tile that is sure elsewhere may belong here
    float companyBond = -2.5F;    ///< the solver brings such neighbours along with a pinned tile
    float confirmingWorth = 0.3F; ///< of an answer that moves nothing, against one that moves a tile
    float spreadBond = -0.5F;     ///< what is spread binds the solver, so it must be nearly sure
    int mostSpread = 60;          ///< fragments: the rest are crumbs, and better found in the tray
};

inline constexpr AdviceTuning adviceTuning;

} // namespace beetledeck::jigsaw
