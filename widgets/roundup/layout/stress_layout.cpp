// Stress is reduced by stochastic gradient descent, after Zheng, Pawar and Goodman (2018).
#include "games/common/random.h"
#include "widgets/roundup/layout/cave_layout.h"

#include <cmath>

namespace beetledeck::roundup::ui {
namespace {

/// Up to 1,000 caves every pair has a spring. In a larger system, only a sample of the caves is tied to all the others.
constexpr int mostSprings = 1'000'000;
constexpr int relaxingPasses = 30;
/// The share of its error that a spring of one tunnel corrects in the last pass.
constexpr double lastStep = 0.1;

/// It moves only `cave`, so that the few anchors of a large system are not pulled about by thousands of springs.
struct Spring {
    int cave;
    int anchor;
    float length;
    float stiffness;
};

/// The number of tunnels from `start`. A cave that cannot be reached counts as one beyond the farthest.
std::vector<int> stepsFrom(const CaveGraph& graph, Cave start)
{
    std::vector<int> steps(graph.size(), -1);
    std::vector<Cave> reached{start};
    steps[start.value - 1] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Cave exit : graph.exits(reached[next])) {
            if (steps[exit.value - 1] < 0) {
                steps[exit.value - 1] = steps[reached[next].value - 1] + 1;
                reached.push_back(exit);
            }
        }
    }
    std::ranges::replace(steps, -1, steps[reached.back().value - 1] + 1);
    return steps;
}

std::vector<Spring> springsOf(const CaveGraph& graph)
{
    const int anchors = std::clamp(mostSprings / graph.size(), 1, graph.size());
    std::vector<Spring> springs;
    for (int index = 0; index < anchors; ++index) {
        const Cave anchor(1 + index * graph.size() / anchors);
        const std::vector<int> steps = stepsFrom(graph, anchor);
        for (int cave = 0; cave < graph.size(); ++cave) {
            if (const auto length = static_cast<float>(steps[cave]); length > 1)
                springs.push_back({cave, anchor.value - 1, length, 1 / (length * length)});
        }
    }
    for (const Cave cave : graph.caves()) {
        for (const Cave exit : graph.exits(cave))
            springs.push_back({cave.value - 1, exit.value - 1, 1, 1});
    }
    return springs;
}

} // namespace

QPolygonF reduceStress(const CaveGraph& graph, QPolygonF points)
{
    Random random(1);
    std::vector<Spring> springs = springsOf(graph);
    if (springs.empty())
        return points;
    // The step begins large enough to satisfy the weakest spring at once, and shrinks by the same factor in each pass.
    const double firstStep = 1 / std::ranges::min(springs, {}, &Spring::stiffness).stiffness;
    const std::span places(points.data(), points.size());
    for (int pass = 0; pass < relaxingPasses; ++pass) {
        const double step = firstStep * std::pow(lastStep / firstStep, pass / (relaxingPasses - 1.0));
        random.shuffle(springs);
        for (const Spring& spring : springs) {
            const QPointF gap = places[spring.cave] - places[spring.anchor];
            const double distance = std::max(std::sqrt(QPointF::dotProduct(gap, gap)), 1e-6);
            places[spring.cave] -= gap * (std::min(step * spring.stiffness, 1.0) * (1 - spring.length / distance) / 2);
        }
    }
    return points;
}

} // namespace beetledeck::roundup::ui
