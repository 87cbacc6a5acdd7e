#pragma once

#include "games/common/random.h"
#include "games/heist/model/snapshot.h"
#include "games/heist/pilot/frontier.h"
#include "games/heist/pilot/loss_meter.h"
#include "games/heist/pilot/missions.h"

namespace beetledeck::heist {

/// Plans tours of the banks. It makes a team with just the skills that a tour needs, and dismantles the team when it
/// comes home. A tour sets out only with consent. See docs/contributors/heist.md.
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
    /// The server's limit once it has refused a team, and until then a guess.
    int teamLimit(const State& state, const PlanContext& context) const;
    void beginTurn(const State& state, const Workforce& workforce, const PlanContext& context);
    void replan(const State& state, const Workforce& workforce, const PlanContext& context);
    /// Brings the offers and the loss up to date.
    void report(const State& state, const Workforce& workforce, const PlanContext& context);
    Orders queryCells(const State& state, int calls) const;
    Orders rob(const State& state) const;
    Orders move(const State& state);
    Orders formTeams(const Workforce& workforce, const PlanBook& book);
    bool mayForm(const PendingTeam& team, const PlanBook& book) const;
    /// Chooses a scout, or the team for a tour that is due, if there are enough thieves for one.
    std::optional<PendingTeam> nextTeam(const Workforce& workforce, const PlanBook& book) const;
    void steerScout(const Team& team, Mission& mission);
    std::span<const Stop> stopsOf(const Mission& mission) const;
    Cell destination(const Mission& mission) const;
    QString describe(const Mission& mission) const;

    Random m_random;
    PriceController m_pricing;
    Schedule m_schedule;
    Frontier m_frontier;
    Missions m_missions;
    LossMeter m_lossMeter;
    std::optional<PendingTeam> m_pending;
    City m_city;
    int m_turn = -1;
    int m_turnsLeft = 0;
    int m_limitToTry = 0;
    bool m_replanned = false; ///< replan() has run in this turn
};

} // namespace beetledeck::heist
