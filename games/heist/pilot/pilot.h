#pragma once

#include "games/common/random.h"
#include "games/heist/model/snapshot.h"
#include "games/heist/pilot/frontier.h"
#include "games/heist/pilot/schedule.h"

namespace beetledeck::heist {

/// Makes a team to measure for each tour of the banks, and takes it apart when it is home. See
/// docs/contributors/heist.md.
class Pilot {
public:
    explicit Pilot(std::uint64_t seed) : m_random(seed) {}

    static std::vector<Parameter> parameters();
    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    /// The prices. All that is known of the banks is in the state, and the tours are soon planned again.
    void archive(StateArchive& archive);

private:
    struct Mission {
        std::optional<int> tour;     ///< its index in the schedule; a scout has none
        std::optional<Cell> unknown; ///< where a scout is bound
        int turnSteered = -1;
    };
    /// A team that is being raised.
    struct Draft {
        Skills skills;
        std::optional<int> tour;
    };

    void beginTurn(const State& state, const PlanContext& context);
    void followTeams(const State& state);
    void revise(const State& state, const PlanContext& context);
    Orders look(const State& state, int calls) const;
    Orders rob(const State& state) const;
    Orders move(const State& state);
    Orders launch(const State& state, const PlanContext& context);
    /// A scout, or the team of a tour that is due, if the roster can man one.
    std::optional<Draft> nextDraft(const Roster& roster) const;
    void steerScout(const Team& team, Mission& mission);
    int scoutCount() const;
    std::span<const Stop> stopsOf(const Mission& mission) const;
    Cell destination(const Mission& mission) const;
    QString describe(const Mission& mission) const;

    Random m_random;
    Market m_market;
    Schedule m_schedule;
    Frontier m_frontier;
    std::map<TeamId, Mission> m_missions;
    std::optional<Draft> m_draft;
    City m_city;
    int m_turn = -1;
    int m_turnsLeft = 0;
    bool m_revised = false; ///< in this turn
};

} // namespace beetledeck::heist
