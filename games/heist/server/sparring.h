#pragma once

#include "games/common/random.h"
#include "games/common/state_archive.h"
#include "games/heist/model/snapshot.h"

namespace beetledeck::heist {

/// A sparring rival. It makes teams of one size, and sends each to the bank with the most money for each step. A team
/// scouts when no bank is worth the trip, and goes home when it is full.
class Forager {
public:
    Forager(int teamSize, std::uint64_t seed) : m_teamSize(teamSize), m_random(seed) {}

    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    void archive(StateArchive& archive) { archive.field("random", m_random).field("goals", m_goals); }

private:
    enum class Purpose { Rob, Scout, Home };
    struct Goal {
        Cell cell;
        Purpose purpose = Purpose::Home;

        void archive(auto& archive) { archive.field("cell", cell).field("purpose", purpose); }
    };

    Orders recruitTeam(const State& state, const PlanContext& context) const;
    Goal choose(const Team& team, const State& state);
    static QString describe(Purpose purpose);

    int m_teamSize;
    Random m_random;
    std::map<TeamId, Goal> m_goals;
};

} // namespace beetledeck::heist
