#pragma once

#include <array>

// The solver's tuned numbers. A fit is the log-probability of a seam, at most 0; a bond is a fit that also counts the
// other seams of a square; a gain is the sum of a piece's four fits.
namespace beetledeck::jigsaw {

struct SeamTuning {
    int balancingRounds = 30;  ///< Sinkhorn's scaling hardly moves after these
    int judgedPerSide = 4;     ///< the judge is dear, and the true partner is seldom further down
    float leastJudgedFit = -5; ///< a worse seam is decided by its loops, not by a correction
    float softenedBelow = -7;  ///< a true seam along an edge in the picture looks far less likely than it is...
    float softening = 3;       ///< ...so worse fits fall only as a logarithm of this scale
};

/// Weighing each seam by the loops that it closes.
struct LoopTuning {
    float leastFit = -8;             ///< worse seams are linked only once a loop proposes them
    float faithInFits = 0.85F;       ///< the four seams of a loop share their errors
    float leastUnlistedOdds = 0.01F; ///< the true partner may always be missing from the links
    float leastSupport = 0.05F;      ///< no seam is ruled out by its loop alone
    float leastStep = 0.003F;        ///< fainter ones are many, and add little
    float leastProposal = 0.05F;     ///< of three steps together
    float deadChance = 1e-4F;        ///< such a link is dropped; a loop may propose it again
    int balancingRounds = 2;         ///< each round goes on from the last one's scales
    float mostFrameScale = 100;      ///< in a tiny puzzle, nearly every side is on the frame
    int mostRounds = 40;             ///< evidence creeps along a strip of water about a tile a round
    float calm = 0.005F;             ///< the change for each tile below which the rounds end
    float ownShare = 0.3F;           ///< of a seam's own odds in its fit, so that mending can overrule the loops
};

/// Joining tiles into fragments, before there is a frame.
struct JoinTuning {
    struct Level {
        float share; ///< of the odds at its sides that a join must take
        float faith; ///< added to every seam
    };

    float leastLoopFit = -3;         ///< of four seams around a corner together; better ones are seldom chance
    float leastSquareFit = -9;       ///< the same in a mended layout, which has vouched for them already
    float seamBonus = 5;             ///< turns a fit into evidence: a stranger's side fits about this much worse
    float worstSeam = -9;            ///< one edge in the picture must not veto a long join
    float uncrowdedTiles = 400;      ///< in larger puzzles more tiles compete, and all fits are lower
    int votesPerSide = 6;            ///< later candidates add cost and hardly any joins
    float leastVotingFit = -8;       ///< a worse seam suggests no join
    double leastUnlistedOdds = 0.05; ///< the true partner may always be missing from the shortlist
    float overlapCost = 6;           ///< about one good seam for each tile that a join pushes out
    int tilesPerOverlap = 6;         ///< a fragment may have a stray tile among so many...
    int mostOverlaps = 20;           ///< ...but counting more strays than these only costs time
    int smallestShedding = 6;        ///< a smaller fragment is all rim, and would dissolve
    int firstSheddingLevel = 4;      ///< the strict levels make too few mistakes to shed
    int mostRounds = 12;             ///< a level that still joins after these is only nibbling
    /// The bar falls, and starts again with more faith in seams that are merely not bad: fine texture has no others.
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
    float usualFrameFit = -4;  ///< of a side that has a partner; a better one speaks for the frame
    float pieceWorth = 3;      ///< what pushing a piece out of the frame costs
    int mostShifts = 6;        ///< each is a whole picture grown
    int piecesPerLoss = 16;    ///< a turn that loses one piece in so many more than the other is not tried
    int sweepsAGeneration = 4; ///< by then mending has found what the next joining can use
    int cellsPerWeakCell = 40; ///< a picture with fewer weak cells is settled, and is not built anew
};

/// Filling holes.
struct GrowTuning {
    int fewTiles = 8;           ///< so few are all tried, in every turn
    int triedPerSide = 10;      ///< loose candidates of each neighbour
    int fewestWeighed = 3;      ///< with fewer candidates, random loose tiles are tried too
    float ampleLead = 5;        ///< a runner-up further behind is no rival, so its gain need not be exact
    float chanceGain = 1.5F;    ///< what the luckiest stranger gains in a hole...
    float chancePerSeam = 4.5F; ///< ...less this for each neighbour...
    int chancePerFrameSide = 2; ///< ...and this for each side on the frame
    float gainInClarity = 0.1F; ///< of two equally clear holes, the better fit is filled first
};

/// Improving a full layout by trials.
struct MendTuning {
    struct Range {
        double low;
        double high;
    };

    int sweptTiles = 24000;       ///< sweeps times tiles: a large puzzle's fits do not stay in the memo
    int fewestSweeps = 4;         ///< later ones gain little in a large puzzle...
    int mostSweeps = 24;          ///< ...or in any
    int tilesSweptInDraft = 3500; ///< sweeps times tiles that fit into a turn
    float weakGain = -4;          ///< right tiles seldom gain less
    float openLoop = -6;          ///< a seam without a good square around it is held this much in doubt
    Range movedBonds{-3.5, -1};   ///< drawn anew for each sweep, so that segments break in other places
    Range regrownBonds{-3, -1};   ///< the same for the segments that are torn out...
    int largestRegrown = 30;      ///< ...which must be small: the grower would not rebuild large ones
    int swapsPerSide = 10;        ///< candidates tried in a swap
    int widestPatch = 4;          ///< wider ones seldom regrow better than they were
    float callsPerCell = 1.5F;    ///< attempts to call in a far tile, for each cell of a patch
    int calledRanks = 8;          ///< how far down a shortlist they reach
    double mostPatchNoise = 2;    ///< lets a patch regrow otherwise than before
    float badRimSeam = -6;        ///< a weak tile that meets a moved segment worse is torn out too
    int votesPerSide = 6;         ///< candidates that vote for where a segment goes
    float leastVotingFit = -6;    ///< a worse seam suggests no move
    int mostMotions = 2;          ///< each is a trial
    double leastVoteLuck = 0.7;   ///< lets the runners-up have a trial in some sweep
};

/// Taking in verdicts, pins and the operator's fragments.
struct ConstraintTuning {
    int missesToReassemble = 4;                     ///< one for each way up
    std::array<float, 2> companyBonds{-1.F, -2.5F}; ///< a moved tile tries bringing its firm and its fair neighbours
    int localTrials = 30;                           ///< enough to mend around a few tiles within a turn
    double quicklySweptTiles = 500;                 ///< sweeps of larger puzzles are thinned to cost as much
    int placesTried = 4;                            ///< for a fragment that the layout has in parts; each is a trial
};

/// Which way up the picture lies, and where it begins.
struct PoseTuning {
    int skyWeight = 15;       ///< turns brightness and blue above into log-odds...
    double mostSkyOdds = 1.0; ///< ...of which many pictures would belie more
    double strayTurns = 0.3;  ///< of tiles that were never turned, so many may be laid wrongly
    double plainCost = 3;     ///< in log-odds: most puzzles have turned tiles
    double mostPlainOdds = 6; ///< outweighs the sky, but not two misses
    int trustPower = 3;       ///< only nearly sure tiles count as lost when a shift pushes them out
    double leastDoubt = 0.01; ///< one miss never rules a pose out
    int shiftCost = 2;        ///< in log-odds: most pictures are framed rightly
    double stepCost = 0.25;   ///< and short shifts are the commoner
    double lossCost = 1.3;    ///< for the logarithm of the trusted tiles pushed out
};

struct ConfidenceTuning {
    float clearLead = 10;        ///< a rival further behind does not count
    int rivalsPerSide = 8;       ///< later candidates are seldom within that lead
    float firmestBond = -0.5F;   ///< the part that stands in for confirmed tiles must be nearly sure
    float sureNeighbourLead = 5; ///< a neighbour with a smaller lead casts doubt
    float narrowLead = 2;        ///< the first bit of a lead tells most, so it is a sign of its own
    float worstAnchorSeam = -8;  ///< these two floors keep one edge in the picture from outweighing the other signs
    float worstGain = -25;
    std::array<float, 4> reachFloors = {-5, -1.5F, -0.6F, -0.2F}; ///< the weakest bond on the way counts in pieces
    /// A logistic regression on the signs; resources/jigsaw/README.md tells how to fit it.
    std::array<float, 21> signWeights = {1.305F, 0.073F, -0.189F, 0.240F,  1.194F, 0.997F,  -1.786F,
                                         5.538F, 2.805F, 0.516F,  -0.615F, 2.264F, -2.690F, 0.038F,
                                         1.511F, 0.182F, -0.147F, -0.161F, 0.191F, 0.023F,  0.049F};
};

struct SolverTuning {
    SeamTuning seams;
    LoopTuning loops;
    JoinTuning join;
    FrameTuning frame;
    GrowTuning grow;
    MendTuning mend;
    ConstraintTuning constraints;
    PoseTuning pose;
    ConfidenceTuning confidence;
};

inline constexpr SolverTuning solverTuning;

} // namespace beetledeck::jigsaw
