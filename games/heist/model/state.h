#pragma once

#include "games/common/game_state.h"
#include "games/heist/model/assignment_log.h"
#include "games/heist/model/bank_priors.h"
#include "games/heist/model/jobs.h"

#include <map>
#include <set>
#include <unordered_map>

namespace beetledeck::heist {

class State : public GameState {
public:
    void beginTurn(int elapsed) override;
    void apply(const Exchange& exchange) override;
    void invalidate() override;
    bool isContradictedBy(const Exchange& query) const override;
    void archive(StateArchive& archive) override;
    Orders pendingQueries(int calls) const override;
    Orders standingOrders() const override;
    std::vector<Command> withdrawalOf(const Plan& directive) const override;
    bool overrules(const Command& command) const override;
    std::optional<OrderResult> resultOf(const Command& command, int turn) const override
    {
        return m_log.resultOf(command, turn);
    }
    /// Money banked a turn, smoothed over about a hundred turns.
    double gauge() const override { return m_income; }
    int stallTurns() const override { return 200; }

    /// True once this turn's teams, thieves and recruits are known.
    bool fresh() const { return m_city && !m_due.teams && !m_due.thieves && !m_due.recruits; }
    const std::optional<City>& city() const { return m_city; }
    const ExploredMap& explored() const { return m_explored; }
    /// The known banks, in the order of discovery. A bank keeps its index.
    const std::vector<Bank>& banks() const { return m_banks; }
    const Bank* bankAt(Cell cell) const;
    int recruits() const { return m_recruits; }
    const std::map<ThiefId, Thief>& thieves() const { return m_thieves; }
    const std::map<TeamId, Team>& teams() const { return m_teams; }
    /// The server's limit on teams, once it has refused one too many.
    std::optional<int> teamLimit() const { return m_teamLimit; }
    bool hasTeamSlot() const { return !m_teamLimit || std::ssize(m_teams) < *m_teamLimit; }
    /// The jobs that wait for their teams, in the order in which they get them.
    const std::vector<Job>& jobs() const { return m_jobs; }
    const AssignmentLog& log() const { return m_log; }
    /// Call this only once the city is known. The result holds references into this state.
    KnownCity knownCity() const;

private:
    /// Which queries must be sent before the state is up to date.
    struct DueQueries {
        bool city = true;
        bool teams = true;
        bool thieves = true;
        bool recruits = true;
        bool score = true;

        void archive(auto& archive)
        {
            archive.field("city", city)
                .field("teams", teams)
                .field("thieves", thieves)
                .field("recruits", recruits)
                .field("score", score);
        }
    };

    std::optional<Order> standingOrderFor(const Team& team) const;
    int planOf(const Assignment& assignment) const;
    /// Without a position, it cancels them all.
    void cancelJobs(const std::vector<int>& position);
    void applyDirective(const Command& directive);
    void directTeam(Team& team, const Command& directive);
    void addJobs(const Command& directive);
    void startJob(Team& team);
    void dropAssignment(Team& team);
    void applyRefusal(const Command& command, Error error);
    void applyGangReply(const Exchange& exchange);
    void applyTeamReply(Team& team, const Exchange& exchange);
    void updateCity(const City& city);
    void updateTeams(const std::vector<TeamReport>& reports);
    void updateThieves(const std::vector<ThiefReport>& reports);
    void sumSkills();
    Bank& findOrAddBank(Cell cell);
    void updateAssignment(Team& team);

    DueQueries m_due;
    std::optional<City> m_city;
    ExploredMap m_explored;
    std::vector<Bank> m_banks;
    std::unordered_map<Cell, int, CellHash> m_bankIndex;
    BankPriors m_priors;
    int m_recruits = 0;
    std::map<ThiefId, Thief> m_thieves;
    /// The thieves that were trained in `m_trainingTurn`, which is the last turn with any training.
    std::set<ThiefId> m_newestThieves;
    int m_trainingTurn = 0;
    std::map<TeamId, Team> m_teams;
    std::vector<Job> m_jobs;
    AssignmentLog m_log;
    std::optional<int> m_teamLimit;
    std::optional<int> m_scoreTurn;
    double m_income = 0;
};

} // namespace beetledeck::heist
