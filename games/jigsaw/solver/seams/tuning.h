#pragma once

// The tuned numbers for scoring seams. A fit is the log-probability of a seam, at most 0.
namespace beetledeck::jigsaw {

/// Restoring a JPEG's planes.
struct RestorationTuning {
    struct Plane {
        float smoothing;     ///< scales the weights of all links
        float leastVariance; ///< of the difference between linked samples; even a sky has grain
        float tolerance;     ///< the steps end once the cost of a sample can fall by no more than about this
        int rounds;
        int steps; ///< the most steps of conjugate gradients in a round
    };

    Plane luma{0.2F, 0.15F, 0.002F, 2, 4};
    Plane chroma{0.12F, 0.08F, 0.001F, 3, 6};
    float blockCoupling = 0.05F; ///< stands for the links between blocks in the preconditioner
    int usualPatch = 64;         ///< the side of a patch whose arrays stay in the processor's cache
    int longestPatch = 256;
};

struct SeamTuning {
    int balancingRounds = 30;      ///< Sinkhorn's scaling hardly moves after so many rounds
    int rescoredPerSide = 4;       ///< PairScorer is slow, and the true partner is seldom further down the list
    float leastRescoredFit = -5;   ///< seams with a worse fit are not rescored
    float softenedBelow = -7;      ///< lower fits are softened: a true seam on a sharp edge scores far too low
    float softening = 3;           ///< below softenedBelow, fits fall only logarithmically, on this scale
    float leastClearFit = -0.2F;   ///< a side with a better fit has a likely partner
    double leastClearShare = 0.01; ///< the share of such sides; noise has a few by chance
};

/// Finding the blocks of the JPEG that the picture was before it was cut.
struct OriginalBlockTuning {
    float clearLead = 1;           ///< over the runner-up; most seams with such a lead are true
    double mostClearShare = 0.8;   ///< of all sides; a puzzle with more clear seams is solved without the blocks
    int sampledSeams = 200;        ///< enough to tell the steps
    int mostBlocks = 3;            ///< along each axis of a tile; so many tell its phase
    int finestStep = 3;            ///< a finer quantisation step is lost in the rounding to whole levels
    int coarsestStep = 24;         ///< the mean's step at JPEG quality 33
    float leastSignificance = 3.5; ///< in standard deviations; chance seldom gives as much for any of the steps
    float evidenceWeight = 0.6F;   ///< the log-odds that one coefficient on a multiple of its step gives a phase
    float strayShare = 0.02F;      ///< of tiles whose blocks mislead, as where highlights were clipped
    float leastMeanScore = 0.2F;   ///< of the sampled seams; a picture's own patterns can give less
    float cutBlockWeight = 1.2F;   ///< as evidenceWeight, for a block that a seam makes whole
    float neutralCosine = 0.5F;    ///< a coefficient that is this near a multiple says nothing about the seam
    float mostCutBlockScore = 8;   ///< the blocks along a long seam are not independent
};

/// Weighing each seam by the loops that it closes.
struct LoopTuning {
    float leastFit = -8;             ///< worse seams are linked only once a loop proposes them
    float fitWeight = 0.85F;         ///< scales the fits down, as the errors of a loop's seams are correlated
    float leastUnlistedOdds = 0.01F; ///< the true partner may always be missing from the links
    float leastSupport = 0.05F;      ///< no seam is ruled out by its loop alone
    float leastStep = 0.003F;        ///< less likely steps are ignored: they are many, and add little
    float leastProposal = 0.05F;     ///< the least probability of three steps that propose a fourth seam
    float leastLinkChance = 1e-4F;   ///< a less likely link is dropped; a loop may propose it again
    int balancingRounds = 2;         ///< few are needed, as each round starts from the last one's scales
    float mostFrameScale = 100;      ///< in a tiny puzzle, nearly every side is on the frame
    int mostRounds = 40;             ///< in a featureless area, evidence spreads about one tile a round
    float convergedChange = 0.005F;  ///< the rounds end once the change for each tile is below this
    float ownShare = 0.3F;           ///< the weight of a seam's own odds, so that they can overrule the loops
};

inline constexpr RestorationTuning restorationTuning;
inline constexpr SeamTuning seamTuning;
inline constexpr OriginalBlockTuning originalBlockTuning;
inline constexpr LoopTuning loopTuning;

} // namespace beetledeck::jigsaw
