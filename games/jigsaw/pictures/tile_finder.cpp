#include "games/jigsaw/pictures/tile_finder.h"

#include "games/jigsaw/solver/seams/shuffled_image.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace beetledeck::jigsaw {
namespace {

/// Sharpnesses are logarithms. Strangers differ at least this much more than neighbouring pixels do.
constexpr double leastSharpness = 0.4;
/// JPEG's blocks leave lines too, but far fainter ones than tiles do.
constexpr double leastShareOfSharpest = 0.6;

/// For each column and for each row, how much it differs from the one before.
std::array<std::vector<double>, 2> jumpsIn(const QImage& picture)
{
    const QImage image = picture.convertToFormat(QImage::Format_RGB32);
    std::vector<double> across(image.width());
    std::vector<double> down(image.height());
    const auto gap = [](QRgb one, QRgb other) {
        return std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
               std::abs(qBlue(one) - qBlue(other));
    };
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto* above = reinterpret_cast<const QRgb*>(image.constScanLine(std::max(y - 1, 0)));
        for (int x = 0; x < image.width(); ++x) {
            across[x] += gap(line[x], line[std::max(x - 1, 0)]);
            down[y] += gap(line[x], above[x]);
        }
    }
    return {across, down};
}

/// How far most of the lines of this grid stand out. Empty if it is a single tile.
std::optional<double> sharpnessOf(int side, const std::array<std::vector<double>, 2>& jumps)
{
    std::vector<double> lines;
    for (const std::vector<double>& axis : jumps)
        for (int line = side; line + side <= std::ssize(axis); line += side)
            lines.push_back(std::log((axis[line] + 1) / ((axis[line - 2] + axis[line + 2]) / 2 + 1)));
    if (lines.empty())
        return std::nullopt;
    // With half the true size, every second line is a false one.
    const auto quartile = lines.begin() + std::ssize(lines) / 4;
    std::ranges::nth_element(lines, quartile);
    return *quartile;
}

} // namespace

std::optional<int> findTileSide(const QImage& shuffled)
{
    const auto jumps = jumpsIn(shuffled);
    std::map<int, double> sizes;
    double sharpest = 0;
    for (int side = smallestTile; side <= largestTile; ++side) {
        if (const auto sharpness =
                cutsIntoTiles(shuffled.width(), shuffled.height(), side) ? sharpnessOf(side, jumps) : std::nullopt) {
            sizes[side] = *sharpness;
            sharpest = std::max(sharpest, *sharpness);
        }
    }
    std::erase_if(sizes, [&](const auto& size) {
        return size.second < std::max(leastSharpness, leastShareOfSharpest * sharpest);
    });
    // The lines of any multiple of the true size are true too.
    const auto isMultiple = [&](const auto& size) { return size.first % sizes.begin()->first == 0; };
    return !sizes.empty() && std::ranges::all_of(sizes, isMultiple) ? std::optional(sizes.begin()->first)
                                                                    : std::nullopt;
}

} // namespace beetledeck::jigsaw
