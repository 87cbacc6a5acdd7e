#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace beetledeck::jigsaw {
namespace {

/// A line's sharpness is the log of its pixel difference over that of nearby lines. Tile borders have at least this.
constexpr double leastSharpness = 0.4;
/// JPEG's blocks leave lines too, but far fainter ones than tiles do.
constexpr double leastShareOfSharpest = 0.6;
/// The limit for a single axis is lower: it may have few borders, all faint by chance. False lines are fainter still.
constexpr double leastShareOnEachAxis = 0.25;

/// For each column and for each row, how much it differs from the one before.
std::array<std::vector<double>, 2> jumpsIn(const QImage& picture)
{
    const QImage image = picture.convertToFormat(QImage::Format_RGB32);
    if (image.isNull() && !picture.isNull())
        throw std::bad_alloc();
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

/// The sharpness of each grid line along one axis. Lines that are multiples of `except` are skipped.
std::vector<double> linesOf(const std::vector<double>& axis, int side, int except = 0)
{
    std::vector<double> lines;
    for (int line = side; line + side <= std::ssize(axis); line += side) {
        if (except == 0 || line % except != 0)
            lines.push_back(std::log((axis[line] + 1) / ((axis[line - 2] + axis[line + 2]) / 2 + 1)));
    }
    return lines;
}

/// The sharpness that three quarters of the lines reach. Empty if there are none.
std::optional<double> sharpnessOf(std::vector<double> lines)
{
    if (lines.empty())
        return std::nullopt;
    // The median would not do: at half the true tile size, every second line is still a real border.
    const auto quartile = lines.begin() + std::ssize(lines) / 4;
    std::ranges::nth_element(lines, quartile);
    return *quartile;
}

std::optional<double> sharpnessOf(int side, const std::array<std::vector<double>, 2>& jumps)
{
    std::vector<double> lines;
    for (const std::vector<double>& axis : jumps)
        std::ranges::copy(linesOf(axis, side), std::back_inserter(lines));
    return sharpnessOf(std::move(lines));
}

/// Detects oblong tiles: along one axis, a square grid then has lines inside the tiles, or misses some borders.
bool hasOtherPitch(const std::vector<double>& axis, int side, double sharpness)
{
    if (sharpnessOf(linesOf(axis, side)).value_or(sharpness) < leastShareOnEachAxis * sharpness)
        return true;
    for (int finer = smallestTile; finer < side; ++finer) {
        if (side % finer == 0 &&
            sharpnessOf(linesOf(axis, finer, side)) >= std::max(leastSharpness, leastShareOfSharpest * sharpness))
            return true;
    }
    return false;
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
    // Multiples of the true size are sharp too, because all of their lines are real borders.
    const auto isMultiple = [&](const auto& size) { return size.first % sizes.begin()->first == 0; };
    if (sizes.empty() || !std::ranges::all_of(sizes, isMultiple))
        return std::nullopt;
    const auto isOblong = [&](const std::vector<double>& axis) {
        return hasOtherPitch(axis, sizes.begin()->first, sizes.begin()->second);
    };
    return std::ranges::any_of(jumps, isOblong) ? std::nullopt : std::optional(sizes.begin()->first);
}

} // namespace beetledeck::jigsaw
