#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace beetledeck::drills {

/// With more robots the product of the quadrants would not fit in 64 bits.
inline constexpr int mostRobots = 200'000;
inline constexpr int longestFieldSide = 10'000;

struct Robot {
    QPoint start;
    QPoint velocity; ///< x is from 0 to width - 1, and y from 0 to height - 1
};

struct Swarm {
    QSize field;
    std::vector<Robot> robots;

    /// After this many seconds every robot is back at its start.
    int period() const;
    std::vector<QPoint> placesAt(std::int64_t second) const;
};

/// Counts the robots at top left, top right, bottom left and bottom right, without the middle column and row.
std::array<int, 4> quadrantCounts(const std::vector<QPoint>& places, QSize field);
std::int64_t productOf(const std::array<int, 4>& counts);

/// How far the robots are from their centre of mass, at every second. The x coordinates repeat after `width` seconds
/// and the y coordinates after `height`, so only width + height frames are computed.
class Spread {
public:
    explicit Spread(const Swarm& swarm);

    /// The robots' mean Manhattan distance from their centre of mass in that second.
    double at(std::int64_t second) const;
    /// The first second with the least spread.
    int tightestSecond() const;

private:
    /// For each second, the sum of distances times the number of robots. Whole numbers keep ties exact.
    std::vector<std::int64_t> m_across;
    std::vector<std::int64_t> m_down;
    double m_robots;
};

/// A swarm on 101 x 103 that forms a beetle in one second of its period.
Swarm generateSwarm(std::uint64_t seed);

// The functions that read text throw BadInput.

inline constexpr qint64 largestSwarmFile = 32 << 20;

QString readSwarmFile(const QString& path);
/// Reads `WIDTHxHEIGHT`.
QSize parseFieldSize(const QString& text);
/// Reads one `p=X,Y v=DX,DY` per line. If no field is given, the smallest that holds every robot is used.
Swarm parseSwarm(const QString& text, std::optional<QSize> field);

} // namespace beetledeck::drills
