#pragma once

#include "games/roundup/model/snapshot.h"
#include "games/roundup/pilot/hubs.h"
#include "games/roundup/pilot/sweeper.h"
#include "games/roundup/pilot/visit.h"

namespace beetledeck::roundup {

/// The pilot's turn in one system of caves: learn from the last move, place the cage, then close ways.
class Herder {
public:
    explicit Herder(const CaveGraph& graph) : m_ways(graph), m_rivals(m_ways), m_hubs(m_ways, m_rivals) {}
    Herder(const Herder&) = delete;
    Herder& operator=(const Herder&) = delete;

    /// Before plan(), which needs this turn observed. Does nothing the second time in a turn.
    void observe(const State& state);
    Orders plan(const State& state, const PlanContext& context);
    Intent intent() const;
    /// What has been learned of the game, and not of the present turn.
    void archive(StateArchive& archive);

private:
    struct Site {
        int cave = 0;
        float value = 0; ///< of a visit that starts now, less the cage's price
    };

    void beginTurn(const State& state, const PlanContext& context);
    Orders fightForHubs(const State& state, const PlanContext& context);
    Orders herd(const State& state, const PlanContext& context);
    int spareEnergy(const State& state) const;
    Visit::Terms termsFor(int cave, const State& state, const PlanContext& context) const;
    void rankSites(const State& state, const PlanContext& context);
    /// The move, and the closures that would follow if it is accepted.
    Orders withClosures(const Order& move, State state, PlanContext context);
    float chanceTaken(int cave) const;
    std::optional<Order> moveCage(const State& state, const PlanContext& context);
    Orders sweep(const State& state, const PlanContext& context);
    Orders closeWays(const State& state, const PlanContext& context);
    void showPlan(int firstTurn);

    Ways m_ways;
    Rivals m_rivals;
    Hubs m_hubs;
    Economy m_economy;
    Visit m_visit;
    std::optional<FlowForecast> m_flowForecast;
    std::optional<Sweeper> m_sweeper;
    std::optional<int> m_sweptTurn;
    std::optional<int> m_observedTurn;
    std::optional<int> m_plannedTurn;
    int m_energyAtStart = 0;
    int m_callsAtStart = 0;
    int m_triesAtHubs = 0; ///< in this turn
    float m_callShortage = 0;
    std::optional<std::vector<Site>> m_sites;    ///< this turn's, best first
    std::vector<Operation> m_closuresInForecast; ///< the closures that the outlook includes
    std::optional<std::vector<Operation>>
        m_finishedOperations; ///< this turn's operations, once all that we asked for is done
    Intent m_intent;
};

} // namespace beetledeck::roundup
