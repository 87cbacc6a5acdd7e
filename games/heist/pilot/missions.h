#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/pilot/schedule.h"

namespace beetledeck::heist {

/// What one of the pilot's teams is doing.
struct Mission {
    std::optional<int> tour;         ///< its index in the schedule; a scout has none
    std::optional<Cell> scoutTarget; ///< the cell that a scout is heading for
    int turnSteered = -1;
    int plan = 0; ///< a team without one gets no orders

    Cell cell;               ///< where the team was last seen
    int loot = 0;            ///< what it carried then
    int turnDriven = -1;     ///< the last turn in which somebody else, such as a bot, seemed to be moving it
    int restsUntil = 0;      ///< the operator has rejected its way home
    bool calledHome = false; ///< the operator has rejected its tour
};

/// A team for which recruits are being trained.
struct PendingTeam {
    Skills skills;
    std::optional<int> tour;
};

/// Gives each team that the operator does not hold a mission and a running plan, and books what it earns.
class Missions {
public:
    const std::map<TeamId, Mission>& all() const { return m_missions; }
    Mission& at(TeamId id) { return m_missions.at(id); }
    const Mission& at(TeamId id) const { return m_missions.at(id); }
    int scoutCount() const;

    /// Catches up with the state's teams. It takes `pending` if that team has been made.
    void follow(const State& state, Schedule& schedule, PlanBook& book, std::optional<PendingTeam>& pending);
    void assignScouts(int plan);
    /// Sends home all but so many scouts.
    void recallScouts(int kept, const State& state, Schedule& schedule, PlanBook& book);
    /// Starts a tour for each team on its way home that the search has found banks for.
    void startDetours(const State& state, Schedule& schedule, PlanBook& book);

private:
    std::map<TeamId, Mission> m_missions;
};

} // namespace beetledeck::heist
