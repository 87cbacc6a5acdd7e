#include "games/roundup/server/digging.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace beetledeck::roundup {

CaveGraph digCaves(Shape shape, int caves, Random& random)
{
    constexpr int arms = 12;
    std::set<std::pair<int, int>> dug;
    for (int cave = 1; cave < caves; ++cave)
        dug.emplace(shape == Shape::Star ? std::max(cave - arms, 0) : random.below(cave), cave);

    const std::int64_t possible = std::int64_t{caves} * (caves - 1) / 2;
    const int extra = shape == Shape::Star ? caves / 8 : shape == Shape::Tree ? caves / 20 : caves;
    const std::int64_t wanted = std::min<std::int64_t>(caves - 1 + extra, possible);
    while (std::ssize(dug) < wanted) {
        const int first = random.below(caves - 1);
        const int second = shape == Shape::Star ? first + 1 : random.below(caves);
        if (first != second)
            dug.emplace(std::min(first, second), std::max(first, second));
    }

    std::vector<int> numbers(caves);
    std::iota(numbers.begin(), numbers.end(), 1);
    random.shuffle(numbers);
    std::vector<Tunnel> tunnels;
    tunnels.reserve(dug.size());
    for (const auto& [first, second] : dug)
        tunnels.push_back({Cave(numbers[first]), Cave(numbers[second])});
    random.shuffle(tunnels);
    return {caves, std::move(tunnels)};
}

} // namespace beetledeck::roundup
