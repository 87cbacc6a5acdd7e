#pragma once

#include "games/roundup/model/state.h"
#include "games/roundup/pilot/common/directed_edges.h"
#include "games/roundup/pilot/rivals/cage_model.h"

namespace beetledeck::roundup {

/// Learns where rivals put their cages and closures, by comparing each move's outcome with its exact expectation.
class RivalModel {
public:
    explicit RivalModel(const DirectedEdges& edges);

    /// Call this once a turn. `move` is ours that led to this turn and `caught` its catch, if it was observed.
    void observe(const std::vector<int>& coors, const std::optional<State::Move>& move, int caught = 0);
    /// Our cage was refused in this cave as occupied (error 103) in this turn.
    void noteRefusal(int cave);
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
    /// of those bound for that neighbour, given that no rival's cage is there.
    float loss(int cave, std::optional<int> toward = {}) const
    {
        return m_coors[cave] == 0 ? 0 : lossOf(exposureOf(cave, toward));
    }

    /// laterCageRisk() and laterLoss() are estimates for later moves, when only the mean inflow and coors are known.
    float laterCageRisk(float inflow, float coors) const
    {
        return std::max(m_riskByInflow[inflowBin(inflow)].value(), m_riskByHeap[heapBin(coors)].value());
    }
    float laterLoss(float coors) const { return m_lossByHeap[heapBin(coors)].value(); }

private:
    using Loss = Regression<tuning.rivals.firstLossWeights.size()>;
    static constexpr int bins = 16;

    /// A mean that starts from a guess, and in which old cases gradually lose their weight.
    struct Rate {
        float hits = 0;
        float trials = 1;

        float value() const { return hits / trials; }
        void add(float hit, float weight);
        void archive(StateArchive& archive) { archive.field("hits", hits).field("trials", trials); }
    };
    /// What a move should have brought to a cave.
    struct Expectation {
        float coors = 0;
        float chanceOfNone = 1;
        Loss::Features exposure{}; ///< the neighbours' features, each times the coors expected from there
        bool heldByUs = false;
    };

    int inflowBin(float inflow) const { return heapBin(tuning.rivals.inflowOverHeap * inflow); }
    int heapBin(float coors) const { return static_cast<int>(std::min(coors * m_binsPerCoor, bins - 1.0F)); }
    Loss::Features exposureOf(int cave, std::optional<int> toward) const;
    float lossOf(const Loss::Features& exposure) const;
    std::vector<Expectation> expectationsAfter(std::span<const Operation> operations) const;
    /// Returns the coors that were to be expected in each cave after the move, given the cages that it has shown.
    std::vector<float> learn(const std::vector<int>& coors, const State::Move& move, int caught);
    void learnLaterRates(const std::vector<float>& expected);

    const DirectedEdges& m_edges;
    std::vector<int> m_coors;
    std::vector<float> m_inflow;
    std::vector<float> m_cageChance;
    std::vector<float> m_trapChance;
    std::vector<float> m_cageRisk;
    std::vector<float> m_cagesAround;
    CageModel m_cageModel;
    Loss m_loss{tuning.rivals.firstLossWeights, tuning.rivals.firstLossVariance};
    std::array<Rate, bins> m_riskByInflow;
    std::array<Rate, bins> m_riskByHeap;
    std::array<Rate, bins> m_lossByHeap;
    Rate m_cages{tuning.rivals.firstCount};
    Rate m_arrivals;
    float m_topInflow = 0;
    float m_binsPerCoor = 0;
};

} // namespace beetledeck::roundup
