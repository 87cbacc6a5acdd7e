#pragma once

#include "games/heist/model/state.h"

namespace beetledeck::heist {

/// What the tours have to share, at work or idle.
struct Means {
    Skills trained;
    int untrained = 0; ///< the points of the recruits
    float growth = 0;  ///< the points that come in a turn
    int teams = 0;

    int points() const { return trained.points() + untrained; }
};

/// The thieves, recruits and team slots that are the pilot's to use.
class Roster {
public:
    /// How to raise a team: train these recruits, or, when there are none to train, join these thieves.
    struct Muster {
        std::vector<int> training; ///< a dexterity for each recruit
        std::vector<ThiefId> members;
    };

    /// `teamLimit` is the server's, as far as it is known; too few calls lower it further.
    Roster(const State& state, int teamLimit, int callsPerTurn);

    int points() const { return m_working.points() + idlePoints(); }
    int idlePoints() const { return m_idle.points() + m_recruits * skillPoints; }
    /// Of the trained thieves alone.
    Skills idleSkills() const { return m_idle; }
    int slotCount() const { return m_slots; }
    int freeSlots() const { return std::max(m_slots - m_teams, 0); }

    /// What so many scouts leave for the tours.
    Means means(int scouts, float growth) const;
    /// The most capacity that a new team of this dexterity could have; negative if the dexterity cannot be had.
    int mostCapacity(int dexterity) const;
    /// As near to `skills` as the pool allows.
    Muster muster(Skills skills) const;

private:
    struct Free {
        ThiefId id;
        int dexterity = 0;
    };

    std::vector<Free> m_crackers;
    std::vector<Free> m_carriers;
    Skills m_idle;
    Skills m_working;
    int m_recruits = 0;
    int m_teams = 0;
    int m_slots = 0;
};

} // namespace beetledeck::heist
