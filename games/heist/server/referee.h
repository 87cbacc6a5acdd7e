#pragma once

#include "games/common/referee.h"
#include "games/heist/server/bank_simulator.h"

#include <map>

namespace beetledeck::heist {

class Referee : public beetledeck::Referee {
public:
    explicit Referee(const WorldSetup& setup);
    static std::vector<Parameter> parameters();
    /// Throws BadInput if the world's settings do not fit together.
    static void check(const Settings& world);

    Reply answer(int team, const Command& command) override;
    void endTurn() override;
    double score(int team) const override { return m_gangs[team].score; }
    void archive(StateArchive& archive) override;
    std::shared_ptr<const beetledeck::Truth> reveal() const override;

    const City& city() const { return m_city; }
    const BankSimulator& banks() const { return m_banks; }
    std::vector<TeamReport> teamsOf(int gang) const;

private:
    /// A team of thieves. In the referee's interface, "team" means a contestant, whose thieves are a Gang.
    struct Crew {
        TeamReport report;
        std::vector<ThiefId> members;
        int dexterity = 0;
        int capacity = 0;
        std::optional<Cell> step;

        void archive(StateArchive& archive);
    };
    struct Gang {
        int recruits = 0;
        int score = 0;
        int lastId = 0;
        int freeThieves = 0;
        std::map<ThiefId, ThiefReport> thieves;
        std::map<TeamId, Crew> crews;

        void archive(StateArchive& archive);
    };

    static ThiefId train(Gang& gang, int dexterity, int capacity);
    TeamId formCrew(Gang& gang, const std::vector<ThiefId>& members) const;
    Reply commandCrew(Gang& gang, Crew& crew, const Command& command);

    Random m_random;
    City m_city;
    BankSimulator m_banks;
    int m_mostTeams;
    double m_recruitChance;
    std::vector<Gang> m_gangs;
    ExploredMap m_visited{m_city};
    int m_turn = 0;
};

} // namespace beetledeck::heist
