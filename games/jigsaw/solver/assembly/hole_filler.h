#pragma once

#include "games/common/random.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// Greedily fills a layout's holes with the unplaced tiles. It always takes the hole with the clearest best tile.
class HoleFiller {
public:
    static constexpr double anyScore = -1e300;

    HoleFiller(Layout& layout, Random& random);

    /// Refills the holes made since Layout::keep(), adding a random amount up to `noise` to each gain. Stops and
    /// returns false as soon as the score can no longer reach `target`.
    bool refill(float noise, double target = anyScore);
    void fillAll();
    /// How many pieces it has tried in holes so far: a measure of time that is the same on any computer.
    std::int64_t work() const { return m_work; }

private:
    struct Choice {
        float priority = 0;
        int cell = 0;
        int version = 0;
        Piece piece;

        bool operator<(const Choice& other) const { return priority < other.priority; }
    };

    void addLoose(int tile);
    void removeLoose(int tile);
    bool fill(const std::vector<int>& holes, double target);
    void consider(int cell);

    Layout& m_layout;
    Random& m_random;
    float m_noise = 0;
    std::vector<int> m_loose;
    std::vector<int> m_looseIndex; ///< for each tile, its index in m_loose, or -1
    std::vector<int> m_versions;   ///< for each cell, the version of its latest choice, which alone counts
    std::vector<int> m_tried;      ///< for each piece, the value of m_stamp when it was last scored
    int m_stamp = 0;
    std::int64_t m_work = 0;
    std::vector<Choice> m_queue;
};

} // namespace beetledeck::jigsaw
