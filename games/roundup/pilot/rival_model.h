#pragma once

#include "games/common/state_archive.h"
#include "games/roundup/pilot/cage_rank_model.h"
#include "games/roundup/pilot/directed_edges.h"
#include "games/roundup/pilot/rival_block_model.h"
#include "games/roundup/pilot/tuning.h"

namespace beetledeck::roundup {

/// Learns where rivals put their cages and closures, by comparing each move's outcome with its exact expectation.
class RivalModel {
public:
    /// What we know of the move that led to this turn.
    struct Move {
        std::span<const Operation> operations;
        std::optional<Cave> cage;
        int caught = 0;
    };

    explicit RivalModel(const DirectedEdges& edges);

    /// Call this once a turn. `move` is empty if the turn before was not observed.
    void observe(const std::vector<int>& coors, const std::optional<Move>& move);
    /// Our cage was refused in this cave as occupied (error 103) in this turn.
    void noteRefusal(int cave);
    /// Stores the learned rates. The places of the rivals' cages are not stored, as one move reveals them again.
    void archive(StateArchive& archive);

    /// The typical inflow of the best few caves, in coors per move. Most of the pilot's thresholds are multiples of it.
    float topInflow() const { return m_topInflow; }
    /// How many rivals seem to play.
    float count() const { return std::max(m_cages.value(), 0.1F); }
    /// The new coors that appear per cave and turn.
    float arrivals() const { return m_arrivals; }
    /// The chance that a rival's cage stood in the cave during the last move.
    float cageChance(int cave) const { return m_cageChance[cave]; }
    /// The chance that rivals' blocks kept the cave's coors from leaving in the last move.
    float trapChance(int cave) const { return m_trapChance[cave]; }

    /// The chance of a rival's cage in the cave during the coming move.
    float cageRisk(int cave) const { return m_cageRisk[cave]; }
    /// The share of the cave's coors that rivals will hold or divert in the coming move. With `toward`, it is the share
    /// of those bound for that neighbour, given that no rival's cage is there.
    float loss(int cave, std::optional<int> toward = {}) const;

    /// laterCageRisk() and laterLoss() are estimates for later moves, when only the mean inflow and coors are known.
    float laterCageRisk(float inflow, float coors) const
    {
        return std::max(m_riskByInflow.later[inflowBin(inflow)], m_riskByHeap.later[heapBin(coors)]);
    }
    float laterLoss(float coors) const { return m_lossByHeap.later[heapBin(coors)]; }

private:
    static constexpr int bins = 16;
    static constexpr int heapClasses = 4;

    /// A frequency that starts from a guess, and in which old cases gradually lose their weight.
    struct Rate {
        float hits = 0;
        float trials = 0;

        float value() const { return hits / trials; }
        void add(float hit, float weight);
        void archive(StateArchive& archive) { archive.field("hits", hits).field("trials", trials); }
    };
    /// How often a cave of one kind gets a rival's cage, if it had none in the move before and if it had one.
    struct CageRates {
        Rate arrives;
        Rate stays;

        void archive(StateArchive& archive) { archive.field("arrives", arrives).field("stays", stays); }
    };
    /// A rate for each bin of some count. `later` is smoothed, for use when only the mean of the count is known.
    struct BinnedRate {
        std::array<Rate, bins> seen;
        std::array<float, bins> later{};

        void smooth(float variancePerBin);
    };
    /// What a move should have brought to a cave.
    struct Expectation {
        float coors = 0;
        float chanceOfNone = 1;
        RivalBlockModel::Features atStake{};
        bool heldByUs = false;
    };

    int inflowBin(float inflow) const { return static_cast<int>(std::min(inflow * m_inflowScale, bins - 1.0F)); }
    int heapBin(float coors) const { return static_cast<int>(std::min(coors * m_heapScale, bins - 1.0F)); }
    CageRates& cageRatesOf(int cave);
    RivalBlockModel::Features featuresOf(int cave, std::optional<int> toward) const;
    std::vector<Expectation> expectationsAfter(std::span<const Operation> operations) const;
    void learn(const std::vector<int>& coors, const Move& move);
    void learnCageRates(int cave, float before, float after);
    void predictNextMove();

    const DirectedEdges& m_edges;
    std::vector<int> m_coors;
    std::vector<float> m_inflow;
    std::vector<float> m_cageChance;
    std::vector<float> m_trapChance;
    std::vector<float> m_cageRisk;
    std::vector<float> m_cagesAround;
    std::array<std::array<CageRates, heapClasses>, bins> m_cageRates;
    BinnedRate m_riskByInflow;
    BinnedRate m_riskByHeap;
    BinnedRate m_lossByHeap;
    CageRankModel m_rankModel;
    RivalBlockModel m_rivalBlocks;
    Rate m_cages{tuning.rivals.firstCount, 1};
    Rate m_arrivalRate{0, 1};
    float m_arrivals = 0;
    float m_topInflow = 0;
    float m_inflowScale = 0;
    float m_heapScale = 0;
};

} // namespace beetledeck::roundup
