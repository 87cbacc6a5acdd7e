#pragma once

#include "games/common/random.h"
#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/solver/assembly/assembly.h"
#include "games/jigsaw/solver/assembly/layout.h"

#include <optional>
#include <vector>

namespace beetledeck::jigsaw {

struct Constraints {
    std::vector<Placement> confirmed; ///< what the server has confirmed, which overrides pins
    std::vector<Placement> pinned;    ///< what the operator has pinned
    std::vector<Placement> refuted;   ///< wrong guesses and the operator's rejections
    /// The operator's fragments. Each is kept whole if the confirmed, pinned and refuted tiles allow it.
    std::vector<TableFragment> fragments;
};

/// Keeps a puzzle's best layout, and updates it as the constraints change. Only one thread may use it at a time.
class Solver {
public:
    Solver(std::shared_ptr<const Seams> seams, std::uint64_t seed);

    /// The first call assembles the picture, and later calls are quick. Constraints may be added or removed.
    Solution solve(const Constraints& constraints, Progress& progress);
    /// Like solve(), but for a large puzzle it returns before the local search is done. Later calls continue it.
    Solution draft(const Constraints& constraints, Progress& progress);
    /// False while another call would improve the solution even without new constraints.
    bool finished() const { return m_sweepsLeft == 0; }

private:
    Solution advance(const Constraints& constraints, int sweeps, Progress& progress);
    Pose choosePose(const std::vector<Placement>& refuted);
    std::vector<float> posedConfidences(const Pose& pose) const;
    void reassemble(Progress& progress);
    void applyPlacements(const std::vector<Placement>& fixed, const std::vector<Placement>& refuted,
                         Progress& progress);
    void placeFragments(std::vector<TableFragment> fragments, Progress& progress);
    /// Moves the tiles to their placements and fixes them there. Returns the cells that the tiles left or entered.
    std::vector<int> fix(const std::vector<Placement>& placements, bool mayMovePicture, Progress& progress);
    void moveTileTo(const Placement& placement, bool isFirst);

    std::shared_ptr<const Seams> m_seams;
    Random m_random;
    int m_sweepsLeft;
    std::size_t m_missesToReassemble = assemblyTuning.constraints.missesToReassemble;
    std::optional<Layout> m_assembled; ///< the best layout without any constraints
    std::vector<float> m_assembledConfidences;
    std::optional<Layout> m_layout;
    std::vector<Placement> m_fixed; ///< the placements that are fixed in m_layout, sorted
    std::vector<Placement> m_refuted;
    std::vector<std::pair<int, int>> m_joins;
};

} // namespace beetledeck::jigsaw
