#include "games/roundup/pilot/search/funnel_planner.h"
#include "tests/support/suite.h"

namespace beetledeck::roundup {

class FunnelPlannerTest : public QObject {
    Q_OBJECT

    /// The ways that are closed in a row of twelve caves with the cage in the first, as "from>to".
    static QString closedInRow(const std::map<int, int>& heaps, int energy)
    {
        constexpr int caves = 12;
        std::vector<Tunnel> tunnels;
        for (int cave = 1; cave < caves; ++cave)
            tunnels.push_back({Cave(cave), Cave(cave + 1)});
        const DirectedEdges edges{CaveGraph(caves, tunnels)};
        std::vector<int> counts(caves);
        for (const auto& [cave, coors] : heaps)
            counts[cave - 1] = coors;
        RivalModel rivals(edges);
        rivals.observe(counts, {});
        const CostModel costs{.prices = {{10, 3, 2, 6, 6}}, .energyValue = 0.25F};
        QStringList closed;
        for (const Purchase& purchase :
             FunnelPlanner(edges, 0).plan({edges, rivals, counts, {}, 1}, costs, {energy, 20}))
            closed << QString("%1>%2").arg(purchase.operation.cave.value).arg(purchase.operation.other.value);
        closed.sort();
        return closed.join(' ');
    }

private slots:
    void aHeapThatPaysIsDrivenTowardTheCage() { QCOMPARE(closedInRow({{6, 40}}, 20), "6>7"); }

    void aStrayCoorIsLeftAlone() { QCOMPARE(closedInRow({{6, 1}}, 20), ""); }

    void theFrontHeapWaitsForTheOneBehind() { QCOMPARE(closedInRow({{7, 40}, {8, 40}}, 20), "7>6 7>8 8>9"); }

    void theBudgetIsKept()
    {
        QCOMPARE(closedInRow({{7, 40}, {8, 40}}, 3), "7>8");
        QCOMPARE(closedInRow({{7, 40}, {8, 40}}, 1), "");
    }
};

BEETLEDECK_SUITE(FunnelPlannerTest)

} // namespace beetledeck::roundup

#include "funnel_planner_test.moc"
