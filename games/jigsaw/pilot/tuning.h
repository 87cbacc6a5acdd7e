#pragma once

namespace beetledeck::jigsaw {

/// The pilot's tuned numbers.
struct PilotTuning {
    double worthAnotherCall = 1.005; ///< a guess is replaced only by one that is worth this many times as much
    int turnsBetweenAttempts = 3;    ///< the turns until an archive, which may still be copied in, is tried again
    double rivalMemory = 0.98;       ///< the decay in each turn, so that about the last fifty turns count
    double leastRivalActivity = 0.1; ///< one rival's tile decays to this after about a hundred turns
    int earlyPlaces = 4;             ///< a rival that works in reading order tries one of the first so many
};

inline constexpr PilotTuning pilotTuning;

} // namespace beetledeck::jigsaw
