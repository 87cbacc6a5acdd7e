#pragma once

#include "games/common/random.h"
#include "games/common/state_archive.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/server/referee.h"

namespace beetledeck::jigsaw {

/// A practice rival that reads the answers from the referee. It starts each round late, and skips some turns.
class OracleRival {
public:
    struct Habits {
        double hitRate = 0.9;
        bool inReadingOrder = false;
    };

    OracleRival(const Referee& referee, Habits habits, std::uint64_t seed)
        : m_referee(referee), m_habits(habits), m_random(seed)
    {
    }
    Orders plan(const State& state, const PlanContext& context);
    void archive(StateArchive& archive)
    {
        archive.field("random", m_random).field("round", m_round).field("nextTurn", m_nextTurn);
    }

private:
    const Referee& m_referee;
    Habits m_habits;
    Random m_random;
    std::string m_round;
    int m_nextTurn = 0;
};

} // namespace beetledeck::jigsaw
