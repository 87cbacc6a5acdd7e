#pragma once

#include "games/jigsaw/solver/assembly/grower.h"
#include "games/jigsaw/solver/assembly/segments.h"

namespace beetledeck::jigsaw {

/// The loose cells of a full layout whose seams leave room for doubt.
std::vector<int> weakCells(const Layout& layout);

/// Improves a full layout by trials: each tears something out, refills the holes, and stands only if the score rose.
class Mender {
public:
    Mender(Layout& layout, Random& random);

    /// Tries every kind of trial once over the weak parts; `effort` is the number of patches torn for each weak cell.
    void sweep(double effort, const Progress& progress);
    /// Tears out and refills patches around these cells.
    void mendAround(const std::vector<int>& cells, int trials);
    /// Swaps in the best of all loose pieces, however unlikely.
    void replace(int cell);
    /// Tries the whole picture a step further in each direction, for as long as that helps.
    void shiftPicture();

private:
    /// Offers each segment the places that its edges' candidates vote for.
    void moveSegments(float leastBond, const Progress& progress);
    void tearRim(const std::vector<int>& cells, Motion motion, const std::vector<Piece>& before);
    void swapTiles(const std::vector<int>& cells);
    void regrowWeakParts(float leastBond, int largest);
    void regrowPatch(int centre);
    std::vector<Motion> promisingMotions(const std::vector<int>& cells, const Segments& segments) const;
    bool settle(double before, float noise);

    Layout& m_layout;
    Random& m_random;
    Grower m_grower;
};

} // namespace beetledeck::jigsaw
