#pragma once

#include "games/heist/model/snapshot.h"
#include "games/heist/pilot/frontier.h"
#include "games/heist/pilot/tours.h"

namespace beetledeck::heist {

/// Makes a team to measure for each tour of the banks, and takes it apart when it is home. See docs/heist.md.
class Pilot {
public:
    explicit Pilot(std::uint64_t seed) : m_random(seed) {}

    static std::vector<Parameter> parameters();
    Orders plan(const State& state, const Briefing& briefing);
    Intent intent() const;

private:
    struct Mission {
        bool scouts = false;
        bool departed = true;
        bool late = false; ///< its tour would outlast the match
        Stops stops;
        std::optional<Cell> unknown; ///< where a scout is bound
        int turnPlanned = -1;
        bool plannedAfterRobbery = false;
    };

    void beginTurn(const State& state, const Briefing& briefing);
    void adoptTeams(const State& state);
    Orders look(const State& state, int calls) const;
    Orders rob(const State& state);
    Orders move(const State& state);
    Orders launch(const State& state, const Briefing& briefing);
    void steer(const Team& team, Mission& mission);
    bool needsPlan(const Team& team, const Mission& mission) const;
    void replan(const Team& team, Mission& mission);
    TourPlanner planner(const Prices& prices) { return {m_ledger, m_random, m_city.nest, prices, m_turnsLeft}; }
    Cell destination(const Mission& mission) const;
    QString describe(const Mission& mission) const;

    Random m_random;
    Market m_market;
    Prices m_prices;
    Ledger m_ledger;
    Frontier m_frontier;
    std::map<TeamId, Mission> m_missions;
    std::optional<Draft> m_draft; ///< of the team that is being raised; without stops for a scout
    City m_city;
    int m_turn = -1;
    int m_turnsLeft = 0;
};

} // namespace beetledeck::heist
