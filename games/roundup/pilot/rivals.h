#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/pilot/cage_odds.h"
#include "games/roundup/pilot/rival_block_model.h"
#include "games/roundup/pilot/tuning.h"
#include "games/roundup/pilot/ways.h"

namespace beetledeck::roundup {

/// What the other teams do to the coors, learned by holding each move's outcome against its exact expectation.
class Rivals {
public:
    /// What we know of the move that led to this turn.
    struct Move {
        std::span<const Operation> operations;
        std::optional<Cave> cage;
        int caught = 0;
    };

    explicit Rivals(const Ways& ways);

    /// Once a turn. `move` is empty if the turn before was not observed.
    void observe(const std::vector<int>& coors, const std::optional<Move>& move);
    /// Error 103 in this turn.
    void noteRefusal(int cave);
    /// Their habits. Where their cages are is seen again within a move.
    void archive(StateArchive& archive);

    /// The inflow of the best few caves: the scale of everything that rivals find attractive.
    float richness() const { return m_richness; }
    /// How many rivals seem to play.
    float count() const { return std::max(m_cages.value(), 0.1F); }
    /// New coors for each cave and turn.
    float arrivals() const { return m_arrivals; }
    /// The chance that a rival's cage stood in the cave during the last move.
    float cageChance(int cave) const { return m_cageChance[cave]; }
    /// The chance that rivals' blocks kept the cave's coors from leaving in the last move.
    float trapChance(int cave) const { return m_trapChance[cave]; }

    /// The chance of a rival's cage in the cave during the coming move.
    float cageRisk(int cave) const { return m_cageRisk[cave]; }
    /// The share of the cave's coors that rivals will hold or divert in the coming move; with `toward`, of those bound
    /// for that neighbour, given that no rival's cage is there.
    float loss(int cave, std::optional<int> toward = {}) const;

    /// The same two for later moves, of which only the mean inflow and the mean coors are known.
    float laterCageRisk(float inflow, float coors) const
    {
        return std::max(m_riskByInflow.later[inflowGrade(inflow)], m_riskByHeap.later[heapGrade(coors)]);
    }
    float laterLoss(float coors) const { return m_lossByHeap.later[heapGrade(coors)]; }

private:
    static constexpr int grades = 16;
    static constexpr int heapClasses = 4;

    /// A frequency that forgets, and starts from a guess.
    struct Rate {
        float hits = 0;
        float trials = 0;

        float value() const { return hits / trials; }
        void add(float hit, float weight);
        void archive(StateArchive& archive) { archive.field("hits", hits).field("trials", trials); }
    };
    /// How often a cave of one kind gets a rival's cage, if it had none in the move before and if it had one.
    struct Habit {
        Rate arrives;
        Rate stays;

        void archive(StateArchive& archive) { archive.field("arrives", arrives).field("stays", stays); }
    };
    /// A rate for each grade of some count, and the rate to expect when only the count's mean is known.
    struct Curve {
        std::array<Rate, grades> seen;
        std::array<float, grades> later{};

        void blur(float variancePerGrade);
    };
    /// What a move should have brought to a cave.
    struct Due {
        float coors = 0;
        float chanceOfNone = 1;
        RivalBlockModel::Features atStake{};
        bool heldByUs = false;
    };

    int inflowGrade(float inflow) const { return static_cast<int>(std::min(inflow * m_inflowScale, grades - 1.0F)); }
    int heapGrade(float coors) const { return static_cast<int>(std::min(coors * m_heapScale, grades - 1.0F)); }
    Habit& habitOf(int cave);
    RivalBlockModel::Features featuresOf(int cave, std::optional<int> toward) const;
    std::vector<Due> dueAfter(std::span<const Operation> operations) const;
    void learn(const std::vector<int>& coors, const Move& move);
    void learnHabit(int cave, float before, float after);
    void assess();

    const Ways& m_ways;
    std::vector<int> m_coors;
    std::vector<float> m_inflow;
    std::vector<float> m_cageChance;
    std::vector<float> m_trapChance;
    std::vector<float> m_cageRisk;
    std::vector<float> m_cagesAround;
    std::array<std::array<Habit, heapClasses>, grades> m_habits;
    Curve m_riskByInflow;
    Curve m_riskByHeap;
    Curve m_lossByHeap;
    CageOdds m_odds;
    RivalBlockModel m_rivalBlocks;
    Rate m_cages{tuning.rivals.firstCount, 1};
    Rate m_arrivalRate{0, 1};
    float m_arrivals = 0;
    float m_richness = 0;
    float m_inflowScale = 0;
    float m_heapScale = 0;
};

} // namespace beetledeck::roundup
