#pragma once

namespace beetledeck::jigsaw::ui {

/// The tuned numbers of the Jigsaw view.
struct ViewTuning {
    float hopelessFit = -9;    ///< a seam with this fit or worse has a quality of 0
    float goodSeam = 0.75F;    ///< the least quality of a seam that joins cells into a group
    float badSeam = 0.4F;      ///< tiles that are not being moved show only the seams of a lower quality
    float dimmedTrust = 0.2F;  ///< a neighbour is dimmed below this share of the best neighbour's trust
    int roomReach = 3;         ///< how far held tiles may snap to find room; more feels like losing them
    int snapSeams = 2;         ///< the good seams needed to snap to a fragment; one may be a coincidence
    int anchorsForTurning = 3; ///< turning the picture pins this many tiles, in case one is misplaced
    int numberedPins = 9;      ///< pins that show their queue number; more would hide a dropped fragment
    int verdictTurns = 4;      ///< how long a verdict stays on its cell
    int doubtReach = 3;        ///< the cells shown on each side of a doubt, for context
};

inline constexpr ViewTuning viewTuning;

} // namespace beetledeck::jigsaw::ui
