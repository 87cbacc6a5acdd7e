#pragma once

#include "games/common/random.h"
#include "games/jigsaw/model/solution.h"
#include "games/jigsaw/solver/assembly/layout.h"
#include "games/jigsaw/solver/assembly/poses.h"

#include <optional>
#include <vector>

namespace beetledeck::jigsaw {

struct Constraints {
    std::vector<Placement> confirmed; ///< by the server; these outrank pins
    std::vector<Placement> pinned;    ///< by the operator
    std::vector<Placement> refuted;   ///< wrong guesses and the operator's rejections
    /// Joined by the operator. They are kept whole wherever the three lists above leave room for that.
    std::vector<TableFragment> fragments;
};

/// Keeps a puzzle's best assembly and mends it as constraints arrive. For one thread at a time.
class Solver {
public:
    Solver(std::shared_ptr<const Seams> seams, std::uint64_t seed);

    /// The first call assembles the picture; later ones are quick. Constraints may also have been taken back.
    Solution solve(const Constraints& constraints, Progress& progress);
    /// The same, but a large puzzle's first answer comes before the mending is done, and later calls go on with it.
    Solution draft(const Constraints& constraints, Progress& progress);
    /// False while another call would improve the solution even without new constraints.
    bool finished() const { return m_sweepsLeft == 0; }

private:
    Solution advance(const Constraints& constraints, int sweeps, Progress& progress);
    Pose choosePose(const std::vector<Placement>& refuted);
    std::vector<float> posedConfidences(const Pose& pose) const;
    void reassemble(Progress& progress);
    void impose(const std::vector<Placement>& fixed, const std::vector<Placement>& refuted, Progress& progress);
    void bind(std::vector<TableFragment> fragments, Progress& progress);
    /// Brings the tiles there and fixes them. Returns the cells that this disturbed.
    std::vector<int> fix(const std::vector<Placement>& placements, bool mayMovePicture, Progress& progress);
    void bringHome(const Placement& placement, bool isFirst);

    std::shared_ptr<const Seams> m_seams;
    Random m_random;
    int m_sweepsLeft;
    std::size_t m_missesToReassemble = solverTuning.constraints.missesToReassemble;
    std::optional<Layout> m_assembled; ///< from the seams alone
    std::vector<float> m_assembledConfidences;
    std::optional<Layout> m_layout;
    std::vector<Placement> m_fixed; ///< in m_layout, sorted
    std::vector<Placement> m_refuted;
    std::vector<std::pair<int, int>> m_joins;
};

} // namespace beetledeck::jigsaw
