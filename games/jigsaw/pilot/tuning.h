#pragma once

namespace beetledeck::jigsaw {

/// The pilot's tuned numbers.
struct PilotTuning {
    double worthAnotherCall = 1.005; ///< a guess is replaced only by one that is worth this many times as much
    int turnsBetweenAttempts = 3;    ///< the turns until an archive, which may still be copied in, is tried again
    double rivalMemory = 0.98;       ///< the decay in each turn, so that about the last fifty turns count
    double leastRivalActivity = 0.1; ///< one rival's tile decays to this after about a hundred turns
    int earlyPlaces = 4;             ///< a rival that works in reading order tries one of the first so many
    double paceMemory = 0.99;        ///< the rivals' pace is averaged over about a round, as they start slowly
    double firstRivalPace = 2;       ///< the tiles a turn that rivals are assumed to place, until we have seen some
    double firstPaceTurns = 3;       ///< that assumption weighs as much as this many turns
    float answerConfidence = 0.9F;   ///< an answered tile goes before unsure tiles, but never before a sure one
};

struct PlanTuning {
    int leastPartSide = 4;          ///< in cells; a narrower part of the picture is not worth a plan
    double earlySureTrust = 0.3;    ///< until a tile is placed; the first hit makes most such tiles sure
    double precedence = 0.03;       ///< a waiting plan starts once it has a tile that is worth this much more
    double draftPrecedence = 0.3;   ///< the cells that a person chose go first, unless they are far less sure
    double turnsAhead = 12;         ///< an offer that is due this soon is recommended
    int trialTurns = 8;             ///< Autopilot plans its unsure guesses no further, as each hit makes others sure
    int rejectionTurns = 60;        ///< about half a round, after which the solver may know much more
    double leastLoss = 0.2;         ///< a smaller difference between two guesses comes and goes with each solution
    double leastChance = 0.15;      ///< of a guess of the blankest tile, by the time that its turn comes
    double unjudgedPinChance = 0.5; ///< of a pin that the solver has not yet seen
};

/// When the solution is written down again for replays.
struct NotesTuning {
    float visibleChange = 0.3F; ///< in a confidence; also the least trust of a tile whose move counts
    int turnsBetween = 5;       ///< the least time between two versions that differ in only a few tiles
    int fewTiles = 8;
};

struct HintTuning {
    int partnersOfSure = 2;      ///< the tiles tried from each neighbour's shortlist, in a cell that is sure
    int partnersOfUnsure = 12;   ///< the same in any other cell, and on the table
    float leastChance = 0.005F;  ///< a less likely tile would be shown as 0%
    float leastSeamTrust = 0.1F; ///< the least weight of a seam, however uncertain the neighbour is
    float leastTileDoubt = 0.1F; ///< the least weight of a tile that the solver trusts in another cell
    float groupBond = -2.5F;     ///< neighbours with a bond this strong move along with an answered tile
    float confirming = 0.3F;     ///< what an answer that moves no tile settles, if one that does settles 1
    int mostDoubts = 12;         ///< enough to skip several
    float spreadBond = -0.5F;    ///< the least bond within a spread fragment; strict, as it is kept whole
    int mostSpread = 60;         ///< the most fragments spread; the rest are so small that they stay in the tray
};

inline constexpr PilotTuning pilotTuning;
inline constexpr PlanTuning planTuning;
inline constexpr NotesTuning notesTuning;
inline constexpr HintTuning hintTuning;

} // namespace beetledeck::jigsaw
