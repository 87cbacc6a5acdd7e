#pragma once

#include "games/common/random.h"
#include "games/heist/model/snapshot.h"
#include "games/heist/pilot/frontier.h"
#include "games/heist/pilot/schedule.h"

namespace beetledeck::heist {

/// Plans tours of the banks. It makes a team with just the skills that a tour needs, and dismantles the team when it
/// comes home. See docs/contributors/heist.md.
class Pilot {
public:
    explicit Pilot(std::uint64_t seed) : m_random(seed) {}

    static std::vector<Parameter> parameters();
    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    /// Stores only the city and the prices. The state holds what is known of the banks, and tours are quickly
    /// replanned.
    void archive(StateArchive& archive);

private:
    struct Mission {
        std::optional<int> tour;         ///< its index in the schedule; a scout has none
        std::optional<Cell> scoutTarget; ///< the cell that a scout is heading for
        int turnSteered = -1;
    };
    /// A team for which recruits are being trained.
    struct PendingTeam {
        Skills skills;
        std::optional<int> tour;
    };

    void beginTurn(const State& state, const PlanContext& context);
    void followTeams(const State& state);
    void replan(const State& state, const PlanContext& context);
    Orders queryCells(const State& state, int calls) const;
    Orders rob(const State& state) const;
    Orders move(const State& state);
    Orders formTeams(const State& state, const PlanContext& context);
    /// Chooses a scout, or the team for a tour that is due, if there are enough thieves for one.
    std::optional<PendingTeam> nextTeam(const Workforce& workforce) const;
    void steerScout(const Team& team, Mission& mission);
    int scoutCount() const;
    std::span<const Stop> stopsOf(const Mission& mission) const;
    Cell destination(const Mission& mission) const;
    QString describe(const Mission& mission) const;

    Random m_random;
    PriceController m_pricing;
    Schedule m_schedule;
    Frontier m_frontier;
    std::map<TeamId, Mission> m_missions;
    std::optional<PendingTeam> m_pending;
    City m_city;
    int m_turn = -1;
    int m_turnsLeft = 0;
    bool m_replanned = false; ///< replan() has run in this turn
};

} // namespace beetledeck::heist
