#pragma once

#include <array>

// The tuned numbers of the assembly. A fit is the log-probability of a seam, at most 0. A bond is a fit that also
// counts the other seams of a 2x2 block. A gain is the sum of a piece's four fits.
namespace beetledeck::jigsaw {

/// Joining tiles into fragments, before there is a frame.
struct JoinTuning {
    struct Level {
        float share;      ///< the share of the odds at its sides that a join must have
        float extraBonus; ///< added to every seam
    };

    float leastLoopFit = -3;         ///< the least sum of the fits in a 2x2 block; better is seldom chance
    float leastSquareFit = -9;       ///< the least such sum for a block that local search has accepted
    float seamBonus = 5;             ///< turns a fit into log-odds: an unrelated side fits this much worse
    float worstSeam = -9;            ///< a floor, so that one sharp edge cannot prevent a long join
    float uncrowdedTiles = 400;      ///< in larger puzzles more tiles compete, and all fits are lower
    int votesPerSide = 6;            ///< later candidates add cost and hardly any joins
    float leastVotingFit = -8;       ///< a worse seam suggests no join
    double leastUnlistedOdds = 0.05; ///< the true partner may always be missing from the shortlist
    float overlapCost = 6;           ///< about one good seam for each tile that a join pushes out
    int tilesPerOverlap = 6;         ///< a join may push out one stray tile among so many
    int mostOverlaps = 20;           ///< the most strays in one join; counting more only costs time
    int smallestToDetach = 6;        ///< smaller fragments keep their weak tiles, or they would fall apart
    int firstDetachingLevel = 4;     ///< earlier levels make too few mistakes to need detaching
    int mostRounds = 12;             ///< further rounds at one level join very little
    /// The required share falls, then starts again with a bonus for each seam: fine texture has only mediocre seams.
    std::array<Level, 14> levels = {{{0.98F, 0},
                                     {0.95F, 0},
                                     {0.9F, 0},
                                     {0.8F, 0},
                                     {0.7F, 0},
                                     {0.6F, 0},
                                     {0.5F, 0},
                                     {0.9F, 1},
                                     {0.7F, 1},
                                     {0.5F, 1},
                                     {0.9F, 2},
                                     {0.7F, 2},
                                     {0.5F, 2},
                                     {0.35F, 2}}};
};

/// Fitting the largest fragment into the frame.
struct FrameTuning {
    float usualFrameFit = -4;  ///< the usual frame fit of an inner side; a better one suggests the frame
    float pieceWorth = 3;      ///< what pushing a piece out of the frame costs
    int mostShifts = 6;        ///< trying a shift means filling the whole picture
    int piecesPerLoss = 16;    ///< a rotation that loses an extra piece in every so many is not tried
    int sweepsAGeneration = 4; ///< after so many sweeps, joining again can use what they found
    int cellsPerWeakCell = 40; ///< with less than one weak cell in so many, the picture is not rebuilt
};

/// Finding the frame's shape.
struct ShapeTuning {
    int joinLevels = 5;         ///< later levels add stray tiles, which would hide the picture's outline
    double usualElongation = 1; ///< the log of the ratio of a frame's sides, up to which it is an ordinary picture's
    double unturnedShare = 0.9; ///< if this share of the fragment has the same turns, the shuffle turned no tile
    int fewestUnturned = 6;     ///< fewer tiles may agree by chance
    double strayShare = 0.5;    ///< of one line of tiles: so many strays may lie outside the true frame
    double mostLostShare = 0.3; ///< if every frame cuts off more of the fragment, the number of tiles is wrong
    int mostTrials = 4;         ///< trying a frame means filling it
    double elongationCost = 2;  ///< times the square of a frame's elongation
    double ownGridBonus = 5;    ///< most images have the shape of their picture
    double uprightCost = 0.3;   ///< most photographs are wider than high
};

/// Filling holes.
struct FillTuning {
    int fewTiles = 8;            ///< with no more unplaced tiles than this, all are tried in all rotations
    int triedPerSide = 10;       ///< unplaced candidates tried from each neighbour's shortlist
    int fewestWeighed = 3;       ///< with fewer candidates, random loose tiles are tried too
    float ampleLead = 5;         ///< the gain of a runner-up that is further behind need not be exact
    float chanceGain = 1.5F;     ///< the expected gain of the best unrelated tile in a hole
    float chancePerSeam = 4.5F;  ///< subtracted from chanceGain for each neighbour of the hole
    int chancePerFrameSide = 2;  ///< subtracted from chanceGain for each side on the frame
    float gainInPriority = 0.1F; ///< of two equally clear holes, the better fit is filled first
};

/// Improving a full layout by trials.
struct SearchTuning {
    struct Range {
        double low;
        double high;
    };

    int sweptTiles = 24000;       ///< sweeps times tiles; large puzzles get fewer, as they overflow the cache
    int fewestSweeps = 4;         ///< a large puzzle gains little from more sweeps than this
    int mostSweeps = 24;          ///< no puzzle gains much from more sweeps than this
    int tilesSweptInDraft = 3500; ///< sweeps times tiles that fit into a turn
    int workPerTile = 250;        ///< limits the pieces that each kind of move tries in holes, in one sweep
    int smallPuzzle = 400;        ///< up to so many tiles, searching is quick even if it is hopeless
    float weakGain = -4;          ///< a cell with a lower gain is weak; right tiles seldom are
    float openLoop = -6;          ///< the least that the rest of a 2x2 block contributes to a bond
    Range movedBonds{-3.5, -1};   ///< a moved segment's least bond; each sweep draws one, to vary the breaks
    Range refilledBonds{-3, -1};  ///< the range of the least bond of a segment that is removed and refilled
    int largestRefilled = 30;     ///< the most cells in a refilled segment; HoleFiller cannot rebuild more
    int swapsPerSide = 10;        ///< candidates tried in a swap
    int widestPatch = 4;          ///< wider patches are seldom refilled better than they were
    float pullsPerCell = 1.5F;    ///< attempts to free a distant tile, for each cell of a patch
    int pulledRanks = 8;          ///< how far down a shortlist those attempts look
    double mostPatchNoise = 2;    ///< noise in the gains lets a patch be refilled differently
    float badRimSeam = -6;        ///< a weak tile that fits a moved segment worse than this is removed
    int votesPerSide = 6;         ///< candidates that vote for where a segment goes
    float leastVotingFit = -6;    ///< a worse seam suggests no move
    int mostMotions = 2;          ///< the moves tried for each segment
    double leastVoteFactor = 0.7; ///< votes are scaled at random, so that runners-up are sometimes tried
};

/// Applying confirmed tiles, misses, pins and the operator's fragments.
struct ConstraintTuning {
    int missesToReassemble = 4;                   ///< this allows one miss for each way up
    std::array<float, 2> groupBonds{-1.F, -2.5F}; ///< the bonds by which neighbours may move with a tile
    int localTrials = 30;                         ///< enough patches to repair around a few tiles in a turn
    double quicklySweptTiles = 500;               ///< sweeps of larger puzzles are cut to the cost of this size
    int placesTried = 4;                          ///< the places tried for a fragment with scattered tiles
};

/// Which way up the picture lies, and where it begins.
struct PoseTuning {
    int skyWeight = 15;          ///< turns a brighter, bluer top half into log-odds
    double mostSkyOdds = 1.0;    ///< caps the sky's log-odds, because many pictures have no sky
    double strayTurns = 0.3;     ///< the share of tiles that may be laid turned although none was
    double unturnedCost = 3;     ///< the prior log-odds against a puzzle whose tiles were never turned
    double mostUnturnedOdds = 6; ///< caps the log-odds from unturned tiles: above the sky, below two misses
    int trustPower = 3;          ///< only nearly sure tiles count as lost when a shift pushes them out
    double leastDoubt = 0.01;    ///< one miss never rules a pose out
    int shiftCost = 2;           ///< the prior log-odds against any shift: most pictures are framed rightly
    double stepCost = 0.25;      ///< the further cost of each cell of a shift
    double lossCost = 1.3;       ///< the cost of the logarithm of the trusted tiles pushed out
};

struct ConfidenceTuning {
    float clearLead = 10;        ///< an alternative piece that is further behind is ignored
    int alternativesPerSide = 8; ///< later candidates are seldom within that lead
    float firmestBond = -0.5F;   ///< the part joined by such bonds is assumed to be right, so this is strict
    float sureNeighbourLead = 5; ///< a neighbour with a smaller lead lowers the confidence
    float narrowLead = 2;        ///< the lead capped at this is a separate feature, as it matters most
    float worstAnchorSeam = -8;  ///< a floor, so that one sharp edge cannot outweigh the other features
    float worstGain = -25;       ///< a floor on a cell's gain, for the reason given at worstAnchorSeam
    std::array<float, 4> reachFloors = {-5, -1.5F, -0.6F, -0.2F}; ///< knots of a piecewise-linear term of the reach
    /// The weights of the logistic regression. resources/jigsaw/README.md tells how to fit them.
    std::array<float, 21> featureWeights = {1.305F, 0.073F, -0.189F, 0.240F,  1.194F, 0.997F,  -1.786F,
                                            5.538F, 2.805F, 0.516F,  -0.615F, 2.264F, -2.690F, 0.038F,
                                            1.511F, 0.182F, -0.147F, -0.161F, 0.191F, 0.023F,  0.049F};
};

struct AssemblyTuning {
    JoinTuning join;
    FrameTuning frame;
    ShapeTuning shape;
    FillTuning fill;
    SearchTuning search;
    ConstraintTuning constraints;
    PoseTuning pose;
    ConfidenceTuning confidence;
};

inline constexpr AssemblyTuning assemblyTuning;

} // namespace beetledeck::jigsaw
