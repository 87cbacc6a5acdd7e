#include "games/jigsaw/solver/assembly.h"

#include "games/jigsaw/solver/fragments.h"
#include "games/jigsaw/solver/mender.h"

namespace beetledeck::jigsaw {
namespace {

/// The best shift along one axis, given each piece's coordinate and its sides that face along the axis.
std::pair<float, int> bestShift(const Seams& seams, const std::vector<PlacedPiece>& pieces, int turns, bool vertical)
{
    constexpr float pieceWorth = 6;
    constexpr float usualFrameFit = -3.5F;
    const int length = vertical ? seams.grid().rows : seams.grid().columns;
    const int backwards = vertical ? 0 : 3;
    const auto coordinate = [&](const PlacedPiece& placed) {
        const Point point = Motion{turns, {}}(placed.point);
        return vertical ? point.y : point.x;
    };
    const auto [lowest, highest] = std::ranges::minmax(pieces, {}, coordinate);
    const auto [least, most] = std::minmax({-coordinate(lowest), length - 1 - coordinate(highest)});
    std::pair best(-1e30F, 0);
    for (int shift = least; shift <= most; ++shift) {
        float worth = 0;
        for (const PlacedPiece& placed : pieces) {
            const int at = coordinate(placed) + shift;
            const Piece piece = placed.piece.turned(turns);
            worth -= at < 0 || at >= length ? pieceWorth : 0;
            worth += at == 0 ? seams.frameFit(piece.side(backwards)) - usualFrameFit : 0;
            worth += at == length - 1 ? seams.frameFit(piece.side(opposite(backwards))) - usualFrameFit : 0;
        }
        best = std::max(best, {worth, shift});
    }
    return best;
}

/// Lays a fragment where the frame holds most of it, and where the sides that touch the frame want no partner.
Layout framed(const Seams& seams, const std::vector<PlacedPiece>& pieces, Random& random)
{
    std::pair best(-1e30F, Motion());
    for (int turns = 0; turns < 2; ++turns) {
        const auto [across, x] = bestShift(seams, pieces, turns, false);
        const auto [down, y] = bestShift(seams, pieces, turns, true);
        best = std::max(best, {across + down, Motion{turns, {x, y}}});
    }
    Layout layout(seams);
    for (const auto& [piece, point] : pieces)
        if (const int cell = layout.cellAt(best.second(point)); cell != Layout::nowhere)
            layout.put(piece.turned(best.second.turns), cell);
    Grower(layout, random).fillAll();
    layout.keep();
    return layout;
}

} // namespace

Layout assemble(const Seams& seams, std::uint64_t seed, Stage stage)
{
    const int attempts = 2;
    const int sweeps = 12;
    std::vector<Layout> layouts(attempts, Layout(seams));
    forEachInParallel(attempts, stage.part(0, 0), [&](int attempt) {
        Random random = Random::keyed(seed, attempt);
        Layout& layout = layouts[attempt];
        layout = framed(seams, largestFragment(seams, random, stage.part(0, 0.3)), random);
        Mender mender(layout, random);
        for (int sweep = 0; sweep < sweeps && layout.size() > 1; ++sweep) {
            stage.part(0.3, 1).report(static_cast<double>(sweep) / sweeps);
            if (sweep % 4 == 1)
                mender.shiftPicture();
            mender.sweep(1, stage.progress);
        }
    });
    stage.report(1);
    return *std::ranges::max_element(layouts, {}, &Layout::score);
}

} // namespace beetledeck::jigsaw
