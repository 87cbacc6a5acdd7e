#pragma once

#include "games/jigsaw/solver/assembly/hole_filler.h"
#include "games/jigsaw/solver/assembly/segments.h"

namespace beetledeck::jigsaw {

/// The cells of a full layout that are not fixed and whose seams fit badly.
std::vector<int> weakCells(const Layout& layout);

/// Improves a full layout by trial moves. Each removes some tiles and refills the holes, and is undone if it scores
/// worse.
class LocalSearch {
public:
    LocalSearch(Layout& layout, Random& random);

    /// Tries each kind of move on the weak parts. `effort` is the number of patches refilled for each weak cell.
    void sweep(double effort, const Progress& progress);
    /// Tries swaps at these cells, and refills random patches around them.
    void improveAround(const std::vector<int>& cells, int trials);
    /// Swaps in the best piece that is not fixed. It tries all of them, not only those on shortlists.
    void replace(int cell);
    /// Shifts the whole picture one cell at a time in each direction, for as long as the score rises.
    void shiftPicture();

private:
    /// Tries to move each segment to the places that the shortlists of its outer sides suggest.
    void moveSegments(float leastBond, const Progress& progress);
    void clearBorder(const std::vector<int>& cells, Motion motion, const std::vector<Piece>& before);
    void swapTiles(const std::vector<int>& cells);
    void refillSmallSegments(float leastBond, int largest);
    void refillPatch(int centre);
    std::vector<Motion> promisingMotions(const std::vector<int>& cells, const Segments& segments) const;
    bool refillOrUndo(double before, float noise);

    bool shouldStop(const Progress& progress) const { return progress.cancelled() || m_filler.work() > m_workLimit; }
    void allowWork();

    Layout& m_layout;
    Random& m_random;
    HoleFiller m_filler;
    std::int64_t m_workLimit = 0;
};

} // namespace beetledeck::jigsaw
