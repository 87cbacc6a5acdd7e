#pragma once

#include "games/common/random.h"
#include "games/jigsaw/solver/assembly/layout.h"

namespace beetledeck::jigsaw {

/// Fills a layout's holes with its loose tiles, always at the hole where the choice is clearest.
class Grower {
public:
    static constexpr double anyScore = -1e300;

    Grower(Layout& layout, Random& random);

    /// Refills the holes made since Layout::keep(). Each choice is blurred by up to `noise` in fit.
    /// Gives up, and says so, once the score can no longer reach `target`.
    bool refill(float noise, double target = anyScore);
    void fillAll();

private:
    struct Choice {
        float clarity = 0;
        int cell = 0;
        int version = 0;
        Piece piece;

        bool operator<(const Choice& other) const { return clarity < other.clarity; }
    };

    void addLoose(int tile);
    void removeLoose(int tile);
    bool fill(const std::vector<int>& holes, double target);
    void consider(int cell);

    Layout& m_layout;
    Random& m_random;
    float m_noise = 0;
    std::vector<int> m_loose;
    std::vector<int> m_looseIndex; ///< by tile
    std::vector<int> m_versions;   ///< by cell: only the latest choice counts
    std::vector<int> m_tried;      ///< by piece: the last stamp at which it was weighed
    int m_stamp = 0;
    std::vector<Choice> m_queue;
};

} // namespace beetledeck::jigsaw
