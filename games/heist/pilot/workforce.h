#pragma once

#include "games/heist/model/state.h"

namespace beetledeck::heist {

/// The skill points and team slots that the tours share, whether they are in use or idle.
struct Resources {
    Skills trained;
    int untrained = 0; ///< the points of the recruits
    float growth = 0;  ///< the points that come in a turn
    int teams = 0;

    int points() const { return trained.points() + untrained; }
};

/// The thieves, recruits and team slots that the pilot may use.
class Workforce {
public:
    /// `teamLimit` is the server's limit, as far as it is known. With few calls a turn, there are fewer slots.
    Workforce(const State& state, int teamLimit, int callsPerTurn);

    int points() const { return m_working.points() + idlePoints(); }
    int idlePoints() const { return m_idle.points() + m_recruits * skillPoints; }
    /// The skills of the idle trained thieves, without the recruits.
    Skills idleSkills() const { return m_idle; }
    int slotCount() const { return m_slots; }
    int freeSlots() const { return std::max(m_slots - m_teams, 0); }

    /// What is left for the tours after this many scouts.
    Resources resources(int scouts, float growth) const;
    /// The most capacity that a new team of this dexterity could have; negative if the dexterity cannot be had.
    int mostCapacity(int dexterity) const;
    /// Comes as near to `skills` as the idle thieves and the recruits allow.
    Lineup lineUp(Skills skills) const;

private:
    std::vector<FreeThief> m_safecrackers;
    std::vector<FreeThief> m_carriers;
    Skills m_idle;
    Skills m_working;
    int m_recruits = 0;
    int m_teams = 0;
    int m_slots = 0;
};

} // namespace beetledeck::heist
