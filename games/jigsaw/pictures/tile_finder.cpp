#include "games/jigsaw/pictures/reading.h"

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
/// The borders of oblong tiles on the fainter axis have at least this share. Less means that the tiles are strips.
constexpr double leastShareOfOtherAxis = 0.35;
/// The evidence for a pitch on one axis is its sharpness above this, times the square root of the number of its lines.
constexpr double chanceSharpness = 0.25;
constexpr double leastEvidence = 0.5;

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

std::optional<int> findSquareSide(const std::array<std::vector<double>, 2>& jumps)
{
    std::map<int, double> sizes;
    double sharpest = 0;
    for (int side = smallestTile; side <= largestTile; ++side) {
        if (const auto sharpness = cutsIntoTiles(std::ssize(jumps[0]), std::ssize(jumps[1]), {side, side})
                                       ? sharpnessOf(side, jumps)
                                       : std::nullopt) {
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

struct Pitch {
    int side = 0;
    double sharpness = 0;
};

/// The likeliest distance between the borders on one axis. If none stands out, it is the whole axis.
Pitch findPitch(const std::vector<double>& axis)
{
    const auto length = static_cast<int>(axis.size());
    Pitch best{length, 0};
    double mostEvidence = leastEvidence;
    for (int side = smallestTile; 2 * side <= length; ++side) {
        // A single line that misses the middle is a horizon.
        if (length / side == 2 && side != length / 2)
            continue;
        std::vector<double> lines = fillsAxis(length, side) ? linesOf(axis, side) : std::vector<double>();
        // A shuffle of four strips often leaves two neighbours together, and three lines have no quartile to spare.
        if (lines.size() == 3)
            lines.erase(std::ranges::min_element(lines));
        const double sharpness = sharpnessOf(lines).value_or(0);
        const double evidence = (sharpness - chanceSharpness) * std::sqrt(lines.size());
        if (sharpness >= leastSharpness && evidence > mostEvidence) {
            best = {side, sharpness};
            mostEvidence = evidence;
        }
    }
    return best;
}

} // namespace

std::optional<TileSize> findTileSize(const QImage& shuffled)
{
    const auto jumps = jumpsIn(shuffled);
    if (const auto side = findSquareSide(jumps))
        return TileSize{*side, *side};
    if (shuffled.isNull())
        return std::nullopt;
    const Pitch across = findPitch(jumps[0]);
    const Pitch down = findPitch(jumps[1]);
    const double sharpest = std::max(across.sharpness, down.sharpness);
    const TileSize tile{across.sharpness >= leastShareOfOtherAxis * sharpest ? across.side : shuffled.width(),
                        down.sharpness >= leastShareOfOtherAxis * sharpest ? down.side : shuffled.height()};
    // One line in the whole image is too little to go by.
    const bool hasLines = (shuffled.width() / tile.width) * (shuffled.height() / tile.height) > 2;
    return hasLines && cutsIntoTiles(shuffled.width(), shuffled.height(), tile) ? std::optional(tile) : std::nullopt;
}

} // namespace beetledeck::jigsaw
