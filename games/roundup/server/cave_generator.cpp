#include "games/roundup/server/cave_generator.h"

#include <QtMath>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace beetledeck::roundup {
namespace {

using TunnelSet = std::set<std::pair<int, int>>;

/// The earlier cave that each new one is joined to, which makes a tree.
int parentOf(int cave, Shape shape, int rowLength, Random& random)
{
    constexpr int arms = 12;
    constexpr int hubs = 6;
    switch (shape) {
    case Shape::Star: return std::max(cave - arms, 0);
    case Shape::Hub: return 0;
    case Shape::Hubs: return cave < hubs ? cave - 1 : random.below(hubs);
    case Shape::Grid: return cave < rowLength ? cave - 1 : cave - rowLength;
    default: return random.below(cave);
    }
}

void addLoops(TunnelSet& joined, Shape shape, int caves, Random& random)
{
    const std::int64_t possible = std::int64_t{caves} * (caves - 1) / 2;
    const int extra = shape == Shape::Star ? caves / 8 : shape == Shape::Tree ? caves / 20 : caves;
    const std::int64_t wanted = std::min<std::int64_t>(caves - 1 + extra, possible);
    while (std::ssize(joined) < wanted) {
        const int first = random.below(caves - 1);
        const int second = shape == Shape::Star ? first + 1 : random.below(caves);
        if (first != second)
            joined.emplace(std::min(first, second), std::max(first, second));
    }
}

} // namespace

CaveGraph generateCaves(Shape shape, int caves, Random& random)
{
    const int rowLength = qCeil(std::sqrt(caves));
    TunnelSet joined;
    for (int cave = 1; cave < caves; ++cave) {
        joined.emplace(parentOf(cave, shape, rowLength, random), cave);
        if (shape == Shape::Grid && cave % rowLength != 0)
            joined.emplace(cave - 1, cave);
    }
    if (shape == Shape::Star || shape == Shape::Tree || shape == Shape::Random)
        addLoops(joined, shape, caves, random);

    std::vector<int> numbers(caves);
    std::iota(numbers.begin(), numbers.end(), 1);
    random.shuffle(numbers);
    std::vector<Tunnel> tunnels;
    tunnels.reserve(joined.size());
    for (const auto& [first, second] : joined)
        tunnels.push_back({Cave(numbers[first]), Cave(numbers[second])});
    random.shuffle(tunnels);
    return {caves, std::move(tunnels)};
}

} // namespace beetledeck::roundup
