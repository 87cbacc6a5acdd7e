#include "games/drills/robots.h"

#include "games/common/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beetledeck::drills {
namespace {

std::vector<std::int64_t> spreadAlong(const Swarm& swarm, int side, int (QPoint::*part)() const noexcept)
{
    const std::int64_t count = std::ssize(swarm.robots);
    std::vector<int> places;
    std::vector<int> speeds;
    for (const Robot& robot : swarm.robots) {
        places.push_back((robot.start.*part)());
        speeds.push_back((robot.velocity.*part)());
    }
    std::vector<std::int64_t> spreads(side);
    for (std::int64_t& spread : spreads) {
        const std::int64_t sum = std::accumulate(places.begin(), places.end(), std::int64_t{0});
        for (std::size_t index = 0; index < places.size(); ++index) {
            spread += std::abs(count * places[index] - sum);
            places[index] += speeds[index];
            places[index] -= places[index] >= side ? side : 0;
        }
    }
    return spreads;
}

/// The coordinates are relative to the middle of the beetle, whose head points up.
bool isOnBeetle(int x, int y)
{
    const int side = std::abs(x);
    const double body = std::hypot(x / 9.0, (y - 3) / 13.0);
    const bool isSpot = std::hypot(side - 4.5, (y + 22) % 7 - 3) < 1.5 && y > -6;
    const bool isLeg = side > 7 && side < 17 && (y == 3 || y == 4 - side || y == side + 2);
    const bool isFeeler = side > 1 && side < 8 && y == -15 - side;
    return (body <= 1 && !isSpot && (x != 0 || y < -5)) || std::hypot(x / 5.0, (y + 13) / 3.6) <= 1 || isLeg ||
           isFeeler;
}

} // namespace

int Swarm::period() const
{
    return std::lcm(field.width(), field.height());
}

std::vector<QPoint> Swarm::placesAt(std::int64_t second) const
{
    const auto across = static_cast<int>(second % field.width());
    const auto down = static_cast<int>(second % field.height());
    std::vector<QPoint> places;
    places.reserve(robots.size());
    for (const auto& [start, velocity] : robots)
        places.emplace_back((start.x() + velocity.x() * across) % field.width(),
                            (start.y() + velocity.y() * down) % field.height());
    return places;
}

std::array<int, 4> quadrantCounts(const std::vector<QPoint>& places, QSize field)
{
    const QPoint middle(field.width() / 2, field.height() / 2);
    std::array<int, 4> counts{};
    for (const QPoint place : places) {
        if (place.x() != middle.x() && place.y() != middle.y())
            ++counts[(place.x() > middle.x() ? 1 : 0) + (place.y() > middle.y() ? 2 : 0)];
    }
    return counts;
}

std::int64_t productOf(const std::array<int, 4>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{1}, std::multiplies());
}

Spread::Spread(const Swarm& swarm)
    : m_across(spreadAlong(swarm, swarm.field.width(), &QPoint::x)),
      m_down(spreadAlong(swarm, swarm.field.height(), &QPoint::y)), m_robots(static_cast<double>(swarm.robots.size()))
{
}

double Spread::at(std::int64_t second) const
{
    return static_cast<double>(m_across[second % std::ssize(m_across)] + m_down[second % std::ssize(m_down)]) /
           (m_robots * m_robots);
}

int Spread::tightestSecond() const
{
    const int width = static_cast<int>(m_across.size());
    const int height = static_cast<int>(m_down.size());
    // A time on the x axis and one on the y axis fall in the same second only if they are equal modulo this.
    const int factor = std::gcd(width, height);
    std::vector<std::int64_t> leastDown(m_down.begin(), m_down.begin() + factor);
    for (int time = 0; time < height; ++time)
        leastDown[time % factor] = std::min(leastDown[time % factor], m_down[time]);

    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    std::vector<int> bestTimes;
    for (int time = 0; time < width; ++time) {
        const std::int64_t spread = m_across[time] + leastDown[time % factor];
        if (spread < least)
            bestTimes.clear();
        least = std::min(least, spread);
        if (spread == least)
            bestTimes.push_back(time);
    }
    for (int lap = 0;; lap += width) {
        for (const int time : bestTimes) {
            if (m_across[time] + m_down[(lap + time) % height] == least)
                return lap + time;
        }
    }
}

Swarm generateSwarm(std::uint64_t seed)
{
    constexpr int strays = 120;
    Random random(seed);
    Swarm swarm{{101, 103}};
    const auto anywhere = [&] { return QPoint{random.below(swarm.field.width()), random.below(swarm.field.height())}; };
    const QPoint middle{random.between(25, 75), random.between(28, 78)};
    for (int y = -24; y <= 20; ++y) {
        for (int x = -17; x <= 17; ++x) {
            if (isOnBeetle(x, y))
                swarm.robots.push_back({middle + QPoint(x, y), anywhere()});
        }
    }
    for (int stray = 0; stray < strays; ++stray)
        swarm.robots.push_back({anywhere(), anywhere()});
    const std::vector<QPoint> starts = swarm.placesAt(random.between(100, swarm.period() - 100));
    for (std::size_t index = 0; index < starts.size(); ++index)
        swarm.robots[index].start = starts[index];
    random.shuffle(swarm.robots);
    return swarm;
}

} // namespace beetledeck::drills
