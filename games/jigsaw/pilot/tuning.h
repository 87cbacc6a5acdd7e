#pragma once

namespace beetledeck::jigsaw {

/// The pilot's tuned numbers. The solver's are in solver/tuning.h.
struct PilotTuning {
    double worthAnotherCall = 1.005; ///< a guess is replaced only by one that is worth this much more
    int turnsBetweenAttempts = 3;    ///< to open an archive: a missing one may yet be copied in
    double rivalMemory = 0.98;       ///< a turn; rivals' habits of the last fifty turns or so count
    double leastRivalActivity = 0.1; ///< in remembered tiles: about a hundred turns after a lone rival's last
    int earlyPlaces = 4;             ///< a rival that works in reading order is busy with one of the first few
};

inline constexpr PilotTuning pilotTuning;

} // namespace beetledeck::jigsaw
