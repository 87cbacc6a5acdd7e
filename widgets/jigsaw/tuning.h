#pragma once

namespace beetledeck::jigsaw::ui {

/// The tuned numbers of the Jigsaw view.
struct ViewTuning {
    float hopelessFit = -9;           ///< a seam this improbable, or worse, is simply wrong
    float goodSeam = 0.75F;           ///< a group that is selected together holds at least this well
    float badSeam = 0.4F;             ///< true seams are seldom worse, so tiles at rest show only these
    float leastNeighbourTrust = 0.2F; ///< even a doubtful neighbour helps to rank the tray
    float veiledTrust = 0.2F;         ///< of the best neighbour's: one that is trusted less misleads more than it helps
    float chanceFit = -4;             ///< a seam that fits better speaks for its tile
    float stepCost = 0.3F;            ///< in fit, for each cell that the cursor would jump
    int partnersWeighed = 4;          ///< of each neighbour, when the cursor looks for a useful spot
    int roomReach = 3;                ///< a hand that jumps further to find room seems to slip from the pointer
    int magnetSeams = 2;              ///< one good seam may be luck, and must not pull a fragment aside
    int anchorsForTurning = 3;        ///< pins that tell the solver which way is up, even if one is misplaced
    int numberedPins = 9;             ///< more numbers would hide a dropped fragment
    int verdictTurns = 4;             ///< how long a verdict stays on its cell
    int doubtReach = 3;               ///< cells around a doubt: enough to see what the picture is of there
};

inline constexpr ViewTuning viewTuning;

} // namespace beetledeck::jigsaw::ui
