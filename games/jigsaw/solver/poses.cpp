#include "games/jigsaw/solver/poses.h"

#include <numeric>

namespace beetledeck::jigsaw {
namespace {

constexpr int furthestShift = 4;

/// The log-odds that the picture stands upright after `turns`: the sky is usually above.
double uprightness(const Layout& layout, int turns)
{
    const Point far = Motion{turns, {}}(layout.point(layout.size() - 1));
    double tilt = 0;
    for (int cell = 0; cell < layout.size() && far.y != 0; ++cell) {
        const double height = (far.y / 2.0 - Motion{turns, {}}(layout.point(cell)).y) / std::abs(far.y);
        tilt += height * layout.seams().skyLikeness(Tile(layout.at(cell).tile()));
    }
    return std::clamp(15 * tilt / layout.size(), -1.0, 1.0);
}

} // namespace

Pose likeliestPose(const Layout& layout, const std::vector<float>& confidences, const std::vector<Placement>& refuted)
{
    constexpr double doubtOfOneTile = 0.03;
    const Grid grid = layout.grid();
    Pose best;
    double total = 0;
    for (int turns = 0; turns < 4; ++turns) {
        const Point far = Motion{turns, {}}(layout.point(layout.size() - 1));
        const Point centred{(grid.columns - 1 - far.x) / 2, (grid.rows - 1 - far.y) / 2};
        const bool keepsShape = turns % 2 == 0 || grid.columns == grid.rows;
        const double upright = uprightness(layout, turns);
        for (int down = -furthestShift; down <= furthestShift; ++down) {
            for (int right = -furthestShift; right <= furthestShift; ++right) {
                const Motion motion{turns, {centred.x + right, centred.y + down}};
                double lost = 0;
                for (int cell = 0; cell < layout.size(); ++cell)
                    if (layout.cellAt(motion(layout.point(cell))) == Layout::nowhere)
                        lost += confidences[cell];
                const int steps = std::abs(right) + std::abs(down);
                const double moved = keepsShape && steps == 0 ? 0 : 2 + 0.5 * steps + 1.5 * std::log1p(lost);
                double odds = std::exp(upright - moved);
                for (const Placement& guess : refuted) {
                    const int cell = layout.cellOf(guess.tile.value);
                    if (layout.cellAt(motion(layout.point(cell))) == guess.cell.value &&
                        layout.at(cell).turned(turns).turns() == guess.turns)
                        odds *= std::max<double>(1 - confidences[cell], doubtOfOneTile);
                }
                total += odds;
                if (odds > best.probability)
                    best = {motion, odds};
            }
        }
    }
    return {best.motion, total > 0 ? best.probability / total : 0};
}

} // namespace beetledeck::jigsaw
