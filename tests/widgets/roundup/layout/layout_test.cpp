#include "games/roundup/server/cave_generator.h"
#include "tests/support/suite.h"
#include "widgets/roundup/layout/cave_layout.h"

#include <QLineF>

namespace beetledeck::roundup::ui {

class LayoutTest : public QObject {
    Q_OBJECT

    /// The share of the caves that have another nearer than this.
    static double crowding(const Placement& placement, double gap)
    {
        const auto crowded = std::ranges::count_if(placement.caves, [&](Cave cave) {
            return std::ranges::any_of(placement.caves, [&](Cave other) {
                return other != cave && QLineF(*placement.places[cave], *placement.places[other]).length() < gap;
            });
        });
        return static_cast<double>(crowded) / static_cast<double>(placement.caves.size());
    }

private slots:
    void aSketchLeavesRoomForEveryCave()
    {
        for (const Shape shape : {Shape::Star, Shape::Tree, Shape::Random, Shape::Hubs, Shape::Grid}) {
            Random random(1);
            const Placement sketch = sketchCaves(generateCaves(shape, 1200, random));
            QCOMPARE(sketch.caves.size(), 1200U);
            QVERIFY(crowding(sketch, 0.7) < 0.02);
        }
    }

    void theFullLayoutShortensTheTunnels()
    {
        const auto totalLength = [](const Placement& placement) {
            double total = 0;
            for (const Tunnel& tunnel : placement.tunnels)
                total += QLineF(*placement.places[tunnel.first], *placement.places[tunnel.second]).length();
            return total;
        };
        for (const auto& [shape, caves] : {std::pair(Shape::Random, 300), {Shape::Grid, 300}, {Shape::Grid, 2500}}) {
            Random random(1);
            const CaveGraph graph = generateCaves(shape, caves, random);
            const Placement placement = layOutCaves(graph);
            QVERIFY(totalLength(placement) < 0.8 * totalLength(sketchCaves(graph)));
            QVERIFY(crowding(placement, 0.7) < 0.02);
        }
    }

    void aHubWithLeavesIsLegibleOnTheMapAndInFocus()
    {
        std::vector<Tunnel> spokes;
        for (int leaf = 2; leaf <= 300; ++leaf)
            spokes.push_back({Cave(1), Cave(leaf)});
        const CaveGraph star(300, spokes);
        for (const Placement& placement : {layOutCaves(star), layOutRings(star, Cave(1)), layOutRings(star, Cave(2))}) {
            QCOMPARE(placement.caves.size(), 300U);
            QCOMPARE(crowding(placement, 0.94), 0);
        }
    }

    void ringsHoldEachStepApart()
    {
        Random random(2);
        const CaveGraph graph = generateCaves(Shape::Random, 300, random);
        for (const Cave centre : graph.caves()) {
            const Placement rings = layOutRings(graph, centre);
            QCOMPARE(crowding(rings, 0.94), 0);
            for (const Cave exit : graph.exits(centre))
                QCOMPARE(QLineF({}, rings.places[exit].value()).length(), rings.ringRadii.at(0));
        }
    }

    void cavesWithoutTunnelsArePlacedToo()
    {
        for (const CaveGraph& graph : {CaveGraph(1, {}), CaveGraph(2, {}), CaveGraph(9, {{Cave(1), Cave(2)}})}) {
            for (const Placement& placement : {sketchCaves(graph), layOutCaves(graph)}) {
                for (const Cave cave : graph.caves())
                    QVERIFY(std::isfinite(placement.places[cave].value().manhattanLength()));
            }
            QCOMPARE(layOutRings(graph, Cave(graph.size())).caves.size(), 1U);
        }
    }
};

BEETLEDECK_SUITE(LayoutTest)

} // namespace beetledeck::roundup::ui

#include "layout_test.moc"
