#include "widgets/roundup/layout/cave_layout.h"

#include <algorithm>
#include <map>

namespace beetledeck::roundup::ui {
namespace {

/// Orders the arms into a chain, the most strongly joined ones side by side. Returns each arm's row.
std::vector<int> chainArms(const CaveGraph& graph, const PerCave<int>& armOf, int arms)
{
    std::map<std::pair<int, int>, int> crossTunnels;
    for (const auto& [first, second] : graph.tunnels()) {
        ++crossTunnels[{armOf[first], armOf[second]}];
        ++crossTunnels[{armOf[second], armOf[first]}];
    }
    std::vector<int> chain{0};
    std::vector<int> left;
    for (int arm = 1; arm < arms; ++arm)
        left.push_back(arm);
    while (!left.empty()) {
        const auto next = std::ranges::max_element(left, {}, [&](int arm) {
            return std::max(crossTunnels[{arm, chain.front()}], crossTunnels[{arm, chain.back()}]);
        });
        chain.insert(crossTunnels[{*next, chain.front()}] > crossTunnels[{*next, chain.back()}] ? chain.begin()
                                                                                                : chain.end(),
                     *next);
        left.erase(next);
    }
    std::vector<int> rows(arms);
    for (int row = 0; row < arms; ++row)
        rows[chain[row]] = row;
    return rows;
}

} // namespace

QPolygonF layOutArms(const CaveGraph& graph, double aspect)
{
    const Cave hub = graph.hub();
    const int arms = static_cast<int>(graph.exits(hub).size());
    if (arms < 3 || arms > mostDrawnExits)
        return {};
    PerCave<int> armOf(graph.size(), -1);
    PerCave<int> depthOf(graph.size());
    std::vector<Cave> tips(graph.exits(hub).begin(), graph.exits(hub).end());
    for (int arm = 0; arm < arms; ++arm) {
        armOf[tips[arm]] = arm;
        depthOf[tips[arm]] = 1;
    }
    const auto isFree = [&](Cave cave) { return cave != hub && armOf[cave] < 0; };
    const auto choices = [&](Cave tip) { return std::ranges::count_if(graph.exits(tip), isFree); };

    // All arms grow by one cave at a time. Those with the fewest free neighbours go first, which settles the others.
    int depth = 1;
    for (; !tips.empty(); ++depth) {
        std::vector<Cave> grown;
        std::erase_if(tips, [&](Cave tip) { return choices(tip) == 0; });
        while (!tips.empty()) {
            const auto tip = std::ranges::min_element(tips, {}, choices);
            if (const auto next = std::ranges::find_if(graph.exits(*tip), isFree); next != graph.exits(*tip).end()) {
                armOf[*next] = armOf[*tip];
                depthOf[*next] = depth + 1;
                grown.push_back(*next);
            }
            tips.erase(tip);
        }
        tips = std::move(grown);
    }
    if (std::ranges::any_of(graph.caves(), isFree))
        return {};

    const std::vector<int> rows = chainArms(graph, armOf, arms);
    constexpr double step = 1.2;
    const double rowGap = std::max(step, step * depth / aspect / arms);
    QPolygonF points;
    for (const Cave cave : graph.caves())
        points << (cave == hub ? QPointF(-step, rowGap * (arms - 1) / 2)
                               : QPointF(step * depthOf[cave], rowGap * rows[armOf[cave]]));
    return points;
}

} // namespace beetledeck::roundup::ui
