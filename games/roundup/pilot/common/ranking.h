#pragma once

#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

namespace beetledeck::roundup {

/// Up to `count` caves with the highest scores, best first. Caves count from 0.
inline std::vector<int> bestCaves(std::span<const float> scores, int count)
{
    const auto caves = static_cast<int>(scores.size());
    std::vector<int> best(std::min(count, caves));
    std::ranges::partial_sort_copy(std::views::iota(0, caves), best, [&](int first, int second) {
        return std::pair(scores[first], first) > std::pair(scores[second], second);
    });
    return best;
}

} // namespace beetledeck::roundup
