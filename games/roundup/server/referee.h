#pragma once

#include "games/common/random.h"
#include "games/common/referee.h"
#include "games/roundup/model/flow.h"
#include "games/roundup/model/truth.h"

namespace beetledeck::roundup {

class Referee : public beetledeck::Referee {
public:
    explicit Referee(const WorldSetup& setup);
    static std::vector<Parameter> parameters();
    /// Throws BadInput if the world's settings do not fit together.
    static void check(const Settings& world);

    Reply answer(int team, const Command& command) override;
    void endTurn() override;
    double score(int team) const override { return m_teams[team].score; }
    void archive(StateArchive& archive) override;
    std::shared_ptr<const beetledeck::Truth> reveal() const override;

    const CaveGraph& graph() const { return m_graph; }
    const PerCave<int>& coors() const { return m_coors; }
    std::optional<Cave> cage(int team) const { return m_teams[team].cage; }

private:
    struct Team {
        std::optional<Cave> cage;
        int energy = 0;
        int score = 0;
        std::vector<Operation> closures; ///< those bought for the coming move
        TeamMove lastMove;

        void archive(auto& archive)
        {
            archive.field("cage", cage).field("energy", energy).field("score", score).field("lastMove", lastMove);
        }
    };

    void operate(Team& team, const Command& command);
    void admitCoors(int count);

    Settings m_settings;
    Random m_random;
    Random m_incomeRandom; ///< separate, so that a seed gives the same income whatever the teams do
    CaveGraph m_graph;
    Prices m_prices;
    PerCave<int> m_coors;
    Closures m_closures;
    std::vector<Team> m_teams;
    int m_turn = 0;
};

} // namespace beetledeck::roundup
