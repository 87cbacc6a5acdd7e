#pragma once

#include "games/roundup/model/state.h"
#include "games/roundup/pilot/common/average.h"
#include "games/roundup/pilot/common/directed_edges.h"
#include "games/roundup/pilot/rivals/cage_model.h"

namespace beetledeck::roundup {

/// Learns where rivals put their cages and closures, by comparing each move's outcome with its exact expectation.
class RivalModel {
public:
    explicit RivalModel(const DirectedEdges& edges) : m_edges(edges) {}

    /// Call this once a turn, before asking anything. `move` is our last, if it was observed, and `caught` its catch.
    void observe(const std::vector<int>& coors, const std::optional<State::Move>& move, int caught = 0);
    /// Stores what was learned. The places of the rivals' cages are not stored, as one move reveals them again.
    void archive(StateArchive& archive);

    /// The coors that the coming move brings to the cave if nothing is closed.
    float inflow(int cave) const { return m_inflow[cave]; }
    /// The typical inflow of the best few caves. Most of the pilot's thresholds are multiples of it.
    float topInflow() const { return m_topInflow; }
    /// How many rivals seem to play.
    float count() const { return m_cages.value(); }
    /// The new coors that appear per cave and turn.
    float arrivals() const { return std::max(m_arrivals.value(), 0.0F); }
    /// The chance that a rival's cage stood in the cave during the last move.
    float cageChance(int cave) const { return m_cageChance[cave]; }
    /// The chance that rivals' blocks kept the cave's coors from leaving in the last move.
    float trapChance(int cave) const { return m_trapChance[cave]; }

    /// The chance of a rival's cage in the cave during the coming move.
    float cageRisk(int cave) const { return m_cageRisk[cave]; }
    /// The share of the cave's coors that rivals will hold or divert in the coming move. With `toward`, it is the share
    /// of those bound for that neighbour, given that our cage is there.
    float loss(int cave, std::optional<int> toward = {}) const
    {
        return m_coors[cave] == 0 || cave == toward ? 0 : lossOf(exposureOf(cave, toward));
    }

    /// laterCageRisk() and laterLoss() are estimates for later moves, when only the mean inflow and coors are known.
    float laterCageRisk(float inflow) const { return m_riskByInflow[inflowBin(tuning.rivals.excess * inflow)].value(); }
    float laterLoss(float coors) const { return m_lossByHeap[heapBin(coors)].value(); }

private:
    using Loss = Regression<tuning.rivals.firstLossWeights.size()>;
    static constexpr int bins = 16;

    /// What a move should have brought to a cave.
    struct Expectation {
        float coors = 0;
        float chanceOfNone = 1;
        Loss::Features exposure{}; ///< the neighbours' features, each times the coors expected from there
        bool heldByUs = false;
    };

    int inflowBin(float inflow) const { return heapBin(tuning.rivals.inflowOverHeap * inflow); }
    int heapBin(float coors) const
    {
        return static_cast<int>(std::min(coors * tuning.rivals.topHeapBin / m_topInflow, bins - 1.0F));
    }
    Loss::Features exposureOf(int cave, std::optional<int> toward) const;
    float lossOf(const Loss::Features& exposure) const;
    std::vector<Expectation> expectationsAfter(std::span<const Operation> operations) const;
    void learn(const std::vector<int>& coors, const State::Move& move, int caught);

    const DirectedEdges& m_edges;
    std::vector<int> m_coors;
    std::vector<float> m_inflow;
    std::vector<float> m_cageChance;
    std::vector<float> m_trapChance;
    std::vector<float> m_cageRisk;
    std::vector<float> m_cagesAround;
    CageModel m_cageModel;
    Loss m_loss{tuning.rivals.firstLossWeights, tuning.rivals.firstLossVariance};
    std::array<Average<tuning.rivals.memory>, bins> m_riskByInflow;
    std::array<Average<tuning.rivals.memory>, bins> m_lossByHeap;
    Average<tuning.rivals.turnsInCounts> m_cages{tuning.rivals.firstCount, 0.1F};
    Average<tuning.rivals.turnsInCounts> m_arrivals;
    float m_topInflow = 0;
};

} // namespace beetledeck::roundup
