#pragma once

#include "games/jigsaw/solver/seams/seams.h"

namespace beetledeck::jigsaw {

struct FrameChoice {
    std::vector<Grid> frames;    ///< if empty, any frame with a cell for each tile will do
    std::optional<Grid> ownGrid; ///< how the tiles lie in one image; it is kept unless another frame suits them better
};

/// Measures the tiles and finds their frame, which is the result's grid(). If there is nothing in the `choice`, and no
/// frame has room for the picture, it throws BadInput. Throws Cancelled.
std::shared_ptr<const Seams> measureAndFindFrame(const ShuffledImage& image, const FrameChoice& choice,
                                                 std::uint64_t seed, Stage stage);

/// The frame after these quarter turns.
constexpr Grid turned(Grid frame, int quarterTurns)
{
    return quarterTurns % 2 == 0 ? frame : Grid{frame.rows, frame.columns};
}

} // namespace beetledeck::jigsaw
