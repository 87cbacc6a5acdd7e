#include "games/roundup/pilot/search/closure_search.h"
#include "games/roundup/server/cave_generator.h"
#include "games/roundup/server/referee.h"
#include "tests/support/suite.h"

#include <numeric>

namespace beetledeck::roundup {

class FlowTest : public QObject {
    Q_OBJECT

    using Kind = Operation::Kind;

    static std::vector<Operation> allClosures(const CaveGraph& graph)
    {
        std::vector<Operation> all;
        for (const Cave cave : graph.caves()) {
            all.push_back({Kind::Grain, cave});
            all.push_back({Kind::Grenade, cave});
        }
        for (const auto& [first, second] : graph.tunnels()) {
            all.push_back({Kind::Block, first, second});
            all.push_back({Kind::OneWayBlock, first, second});
            all.push_back({Kind::OneWayBlock, second, first});
        }
        return all;
    }

    static std::vector<Operation> someClosures(const CaveGraph& graph, int count, Random& random)
    {
        std::vector<Operation> some = allClosures(graph);
        random.shuffle(some);
        some.resize(count);
        return some;
    }

    static PerCave<int> someCoors(const CaveGraph& graph, Random& random)
    {
        PerCave<int> coors(graph.size());
        for (const Cave cave : graph.caves())
            coors[cave] = random.below(12);
        return coors;
    }

    /// The closures that are chosen when no rival interferes.
    static std::vector<Purchase> choose(const CaveGraph& graph, const PerCave<int>& coors,
                                        const std::vector<float>& worth, const CostModel& costs, Budget budget)
    {
        const DirectedEdges edges(graph);
        RivalModel rivals(edges);
        rivals.observe(coors.values(), {});
        FlowForecast flowForecast(edges, rivals, coors.values(), {}, 1);
        for (FlowForecast::Cells& cells : flowForecast.cells)
            cells[0].unblocked = 1;
        return chooseClosures(flowForecast, worth, costs, budget, [] { return false; });
    }

private slots:
    void expectationIsTheMeanOfRealMoves()
    {
        constexpr int total = 400'000;
        Random random(5);
        const Settings settings(Referee::parameters(), {{"caves", 12}, {"coors", total}, {"cage_price", 1000}});
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Referee referee({.settings = settings, .seed = seed});
            const std::vector<Operation> closures = someClosures(referee.graph(), 10, random);
            const PerCave<double> expected = expectedCoors(referee.graph(), referee.coors(), closures);
            for (const Operation& closure : closures)
                referee.answer(0, toCommand(closure));
            referee.endTurn();
            for (const Cave cave : referee.graph().caves())
                QVERIFY(std::abs(referee.coors()[cave] - expected[cave]) <= 4 * std::sqrt(expected[cave]));
        }
    }

    void everyAccountOfTheFlowAgrees()
    {
        Random random(6);
        for (int trial = 0; trial < 100; ++trial) {
            const CaveGraph graph = generateCaves(static_cast<Shape>(trial % 3), random.between(3, 30), random);
            const PerCave<int> coors = someCoors(graph, random);
            const std::vector<Operation> closures = someClosures(graph, random.below(12), random);
            const PerCave<double> expected = expectedCoors(graph, coors, closures);
            QVERIFY(std::abs(std::reduce(expected.values().begin(), expected.values().end()) -
                             std::reduce(coors.values().begin(), coors.values().end())) < 1e-9);

            const DirectedEdges edges(graph);
            const std::vector<int> closed = edges.closedBy(closures);
            std::vector<Cave> open;
            for (const Cave cave : graph.caves()) {
                QVERIFY(std::abs(expectedIn(cave, graph, coors, closures) - expected[cave]) < 1e-9);
                Closures(graph, closures).destinations(graph, cave, open);
                for (const int edge : edges.from(DirectedEdges::indexOf(cave)))
                    QCOMPARE(std::ranges::count(open, DirectedEdges::caveAt(edges.target(edge))),
                             closed[edge] == 0 ? 1 : 0);
            }
        }
    }

    void closuresFitTheBudgetAndComeNearTheBest()
    {
        Random random(7);
        double chosenTotal = 0;
        double bestTotal = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const CaveGraph graph = generateCaves(static_cast<Shape>(1 + trial % 2), 6, random);
            const PerCave<int> coors = someCoors(graph, random);
            std::vector<float> worth(graph.size());
            std::ranges::generate(worth, [&] { return random.real() * random.real(); });
            CostModel costs{.energyValue = 0.1F, .callValue = 0.01F};
            std::ranges::generate(costs.prices.byKind, [&] { return random.between(1, 9); });
            const Budget budget{random.between(3, 14), 2};

            const auto profitOf = [&](const std::vector<Operation>& closures) {
                const PerCave<double> expected = expectedCoors(graph, coors, closures);
                double profit = std::inner_product(worth.begin(), worth.end(), expected.values().begin(), 0.0);
                Budget spent;
                for (const Operation& closure : closures) {
                    profit -= costs.cost(closure.kind);
                    spent = {spent.energy + costs.prices.of(closure.kind), spent.calls + 1};
                }
                return budget.covers(spent) ? profit : -1e9;
            };
            double best = profitOf({});
            const std::vector<Operation> all = allClosures(graph);
            for (auto first = all.begin(); first != all.end(); ++first) {
                best = std::max(best, profitOf({*first}));
                for (auto second = all.begin(); second != first; ++second)
                    best = std::max(best, profitOf({*first, *second}));
            }

            const std::vector<Purchase> purchases = choose(graph, coors, worth, costs, budget);
            std::vector<Operation> chosen;
            std::ranges::transform(purchases, std::back_inserter(chosen), &Purchase::operation);
            QVERIFY(profitOf(chosen) >= profitOf({}));
            for (const auto& [operation, gain] : purchases) {
                std::vector<Operation> others = chosen;
                std::erase(others, operation);
                QVERIFY(std::abs(profitOf(chosen) - profitOf(others) - gain + costs.cost(operation.kind)) < 1e-3);
            }
            chosenTotal += profitOf(chosen) - profitOf({});
            bestTotal += best - profitOf({});
        }
        QVERIFY2(chosenTotal > 0.95 * bestTotal, qPrintable(QString::number(chosenTotal / bestTotal)));
    }

    void oneGrenadeDoesTheWorkOfFourBlocks()
    {
        // Caves 3 to 6 each lead to the cage in 1 and to the useless cave 2.
        std::vector<Tunnel> tunnels;
        PerCave<int> coors(6);
        for (int middle = 3; middle <= 6; ++middle) {
            tunnels.insert(tunnels.end(), {{Cave(1), Cave(middle)}, {Cave(2), Cave(middle)}});
            coors[Cave(middle)] = 6;
        }
        const std::vector<Purchase> purchases =
            choose({6, tunnels}, coors, {1, 0, 0, 0, 0, 0}, {{{10, 3, 2, 6, 6}}, 1, 0.01F}, {99, 9});
        QCOMPARE(std::ssize(purchases), 1);
        QVERIFY(purchases[0].operation == (Operation{Kind::Grenade, Cave(2)}));
        QCOMPARE(purchases[0].gain, 12.0F);
    }

    void oneTwoWayBlockDoesTheWorkOfTwoOneWayBlocks()
    {
        const CaveGraph triangle(3, {{Cave(1), Cave(2)}, {Cave(1), Cave(3)}, {Cave(2), Cave(3)}});
        PerCave<int> coors(3, 8);
        coors[Cave(1)] = 0;
        const std::vector<Purchase> purchases =
            choose(triangle, coors, {1, 0, 0}, {{{10, 3, 2, 6, 6}}, 1, 0.01F}, {99, 9});
        QCOMPARE(std::ssize(purchases), 1);
        QCOMPARE(purchases[0].operation.kind, Kind::Block);
        QCOMPARE(purchases[0].gain, 8.0F);
    }
};

BEETLEDECK_SUITE(FlowTest)

} // namespace beetledeck::roundup

#include "flow_test.moc"
