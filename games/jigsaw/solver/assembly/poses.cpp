#include "games/jigsaw/solver/assembly/assembly.h"

#include <map>

namespace beetledeck::jigsaw {

double uprightness(const Layout& layout, int turns)
{
    const Spot far = layout.spot(layout.size() - 1).turned(turns);
    double tilt = 0;
    const Seams& seams = layout.seams();
    for (int cell = 0; cell < layout.size(); ++cell) {
        const Piece piece = layout.at(cell).turned(turns);
        // In a single row, only the halves of the tiles differ in height.
        tilt += far.y == 0 ? (seams.skyLikeness(piece.side(0)) - seams.skyLikeness(piece.side(2))) / 8
                           : (far.y / 2.0 - layout.spot(cell).turned(turns).y) / std::abs(far.y) *
                                 seams.skyLikeness(Tile(piece.tile()));
    }
    return std::clamp(assemblyTuning.pose.skyWeight * tilt / layout.size(), -assemblyTuning.pose.mostSkyOdds,
                      assemblyTuning.pose.mostSkyOdds);
}

namespace {

/// The log-odds that `turns` is right because the puzzle's maker turned no tile, as some do not.
double unturnedOdds(const Layout& layout, int turns)
{
    const double choices = layout.seams().allowsTurns(1) ? 4 : 2;
    const double strays = assemblyTuning.pose.strayTurns * choices / 4;
    double evidence = 0;
    for (int cell = 0; cell < layout.size(); ++cell)
        evidence += layout.at(cell).turned(turns).turns() == 0 ? std::log(choices * (1 - strays))
                                                               : std::log(choices * strays / (choices - 1));
    return std::clamp(evidence - assemblyTuning.pose.unturnedCost, 0.0, assemblyTuning.pose.mostUnturnedOdds);
}

/// Each shift along one axis that leaves something in the frame, with how many trusted tiles it pushes out.
std::vector<std::pair<int, double>> lossesByShift(const Layout& layout, const std::vector<float>& confidences,
                                                  int turns, bool vertical)
{
    std::map<int, double> lines;
    for (int cell = 0; cell < layout.size(); ++cell) {
        const Spot spot = layout.spot(cell).turned(turns);
        lines[vertical ? spot.y : spot.x] += std::pow(confidences[cell], assemblyTuning.pose.trustPower);
    }
    const int length = vertical ? layout.grid().rows : layout.grid().columns;
    std::vector<std::pair<int, double>> losses;
    for (int shift = -lines.rbegin()->first; shift < length - lines.begin()->first; ++shift) {
        double lost = 0;
        for (const auto& [line, trusted] : lines)
            lost += line + shift < 0 || line + shift >= length ? trusted : 0;
        losses.emplace_back(shift, lost);
    }
    return losses;
}

} // namespace

double uprightOdds(const Layout& layout, int turns)
{
    return uprightness(layout, turns) + unturnedOdds(layout, turns);
}

Pose likeliestPose(const Layout& layout, const std::vector<float>& confidences, const std::vector<Placement>& refuted)
{
    // A miss lowers the odds of the pose that would have made it right, the more so the surer the tile's cell is.
    std::map<Motion, double> discounts;
    for (const Placement& guess : refuted) {
        const int cell = layout.cellOf(guess.tile.value);
        const Motion motion =
            Motion::taking(layout.at(cell), layout.spot(cell), Piece::of(guess), layout.spot(guess.cell.value));
        discounts[motion] += std::log(std::max<double>(1 - confidences[cell], assemblyTuning.pose.leastDoubt));
    }

    const Grid grid = layout.grid();
    Pose best;
    double total = 0;
    for (int turns = 0; turns < 4; turns += layout.seams().allowsTurns(1) ? 1 : 2) {
        const Spot far = layout.spot(layout.size() - 1).turned(turns);
        const Spot centred{(grid.columns - 1 - far.x) / 2, (grid.rows - 1 - far.y) / 2};
        const bool keepsShape = turns % 2 == 0 || grid.columns == grid.rows;
        const double upright = uprightOdds(layout, turns);
        const auto acrossLosses = lossesByShift(layout, confidences, turns, false);
        for (const auto& [y, lostDown] : lossesByShift(layout, confidences, turns, true)) {
            for (const auto& [x, lostAcross] : acrossLosses) {
                const Motion motion{turns, {x, y}};
                const int steps = std::abs(x - centred.x) + std::abs(y - centred.y);
                const double unlikeliness =
                    keepsShape && steps == 0
                        ? 0
                        : assemblyTuning.pose.shiftCost + assemblyTuning.pose.stepCost * steps +
                              assemblyTuning.pose.lossCost * (std::log1p(lostAcross) + std::log1p(lostDown));
                const auto discount = discounts.find(motion);
                const double odds =
                    std::exp(upright - unlikeliness + (discount == discounts.end() ? 0 : discount->second));
                total += odds;
                if (odds > best.probability)
                    best = {motion, odds};
            }
        }
    }
    return {best.motion, total > 0 ? best.probability / total : 0};
}

} // namespace beetledeck::jigsaw
