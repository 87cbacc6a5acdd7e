#pragma once

#include <QPoint>
#include <QSize>

#include <array>
#include <cstdint>
#include <vector>

namespace beetledeck::drills {

/// With more robots the product of the quadrants would not fit in 64 bits.
inline constexpr int mostRobots = 200'000;
inline constexpr int longestFieldSide = 10'000;

struct Robot {
    QPoint start;
    QPoint velocity; ///< each part from 0 to below the field's side
};

struct Swarm {
    QSize field;
    std::vector<Robot> robots;

    /// After this many seconds every robot is back at its start.
    int period() const;
    std::vector<QPoint> placesAt(std::int64_t second) const;
};

/// Top left, top right, bottom left, bottom right. The middle column and row count for none.
std::array<int, 4> quadrantCounts(const std::vector<QPoint>& places, QSize field);
std::int64_t productOf(const std::array<int, 4>& counts);

/// How far the robots are from their centre of mass, at every second. The axes repeat on their own, so this takes
/// width + height frames.
class Spread {
public:
    explicit Spread(const Swarm& swarm);

    /// The mean Manhattan distance.
    double at(std::int64_t second) const;
    /// The first second with the least spread.
    int tightestSecond() const;

private:
    /// Sums of distances, times the number of robots: whole numbers, so that ties are exact.
    std::vector<std::int64_t> m_across;
    std::vector<std::int64_t> m_down;
    double m_robots;
};

/// A swarm on 101 x 103 that forms a beetle in one second of its period.
Swarm hidePicture(std::uint64_t seed);

} // namespace beetledeck::drills
