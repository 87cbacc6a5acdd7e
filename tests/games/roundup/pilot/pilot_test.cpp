#include "games/roundup/model/flow.h"
#include "games/roundup/pilot/pilot.h"
#include "tests/support/suite.h"

#include <set>

namespace beetledeck::roundup {
namespace {

/// A pilot in a row of caves whose coors the test places, before a server that accepts all but occupied caves.
class Corridor {
public:
    static constexpr int caves = 30;

    explicit Corridor(const std::map<int, int>& heaps, std::optional<int> cage = {}, int cagePrice = 10)
    {
        std::vector<Tunnel> tunnels;
        for (int cave = 1; cave < caves; ++cave)
            tunnels.push_back({Cave(cave), Cave(cave + 1)});
        tell(verb::tunnels, tunnelsReply({caves, tunnels}));
        tell(verb::prices, pricesReply({{cagePrice, 3, 2, 6, 6}}));
        if (cage)
            carryOut({Operation::Kind::Cage, Cave(*cage)}, Origin::Pilot);
        nextTurn(heaps);
    }

    void nextTurn(const std::map<int, int>& heaps, int energy = 40)
    {
        PerCave<int> coors(caves);
        for (const auto& [cave, count] : heaps)
            coors[Cave(cave)] = count;
        state.beginTurn(1);
        tell(verb::coors, coorsReply(coors));
        tell(verb::energy, Reply::data({std::to_string(energy)}));
        tell(verb::score, Reply::data({"0"}));
    }

    void carryOut(const Operation& operation, Origin origin)
    {
        const bool refused = operation.kind == Operation::Kind::Cage && occupied.contains(operation.cave.value);
        state.apply({0, origin, toCommand(operation), refused ? refusal(Error::CaveOccupied).reply : Reply()});
    }

    PlanBook plans;

    Orders ask(int calls = 20)
    {
        return pilot.plan({settings, plans, calls, 20, {}, [] { return false; }});
    }

    /// Returns the calls made.
    int fly(int calls = 20)
    {
        int made = 0;
        for (Orders orders; made < calls && !(orders = ask(calls - made)).empty(); made += std::ssize(orders)) {
            for (const Order& order : orders)
                carryOut(*toOperation(order.command), Origin::Pilot);
        }
        return made;
    }

    double expectedCatch() const
    {
        return expectedIn(*state.cage(), *state.graph(), state.coors(), state.operations());
    }
    bool did(const Operation& operation) const { return std::ranges::count(state.operations(), operation) > 0; }

    Pilot pilot;
    State& state = pilot.state();
    Settings settings{Pilot::parameters()};
    std::set<int> occupied;

private:
    void tell(const Verb& query, const Reply& reply) { state.apply({0, Origin::Routine, {&query}, reply}); }
};

Operation closeWay(int from, int to)
{
    return {Operation::Kind::OneWayBlock, Cave(from), Cave(to)};
}

} // namespace

class PilotTest : public QObject {
    Q_OBJECT

private slots:
    void herdsAHeapTowardACageThatItCannotMove()
    {
        Corridor corridor({{12, 30}, {20, 60}, {22, 60}, {24, 60}, {26, 60}}, 10, 200);
        corridor.fly();
        QVERIFY(corridor.did(closeWay(12, 13)));
        QCOMPARE(corridor.pilot.intent().turn, corridor.state.turn());
        corridor.nextTurn({{11, 30}, {20, 60}, {22, 60}, {24, 60}, {26, 60}});
        corridor.fly();
        QVERIFY(corridor.did(closeWay(11, 12)));
    }

    void funnelsAHeapFromNextDoor()
    {
        Corridor corridor({{11, 30}}, 10);
        corridor.carryOut({Operation::Kind::Cage, Cave(10)}, Origin::Operator);
        corridor.fly();
        QVERIFY(corridor.did(closeWay(11, 12)));
        QCOMPARE(corridor.expectedCatch(), 30);
    }

    void takesAHoardAndHasAFallbackWhenItsCaveIsTaken()
    {
        for (const std::set<int>& occupied : {std::set<int>(), {20}, {19, 20}, {20, 21}}) {
            Corridor corridor({{20, 50}}, 3);
            corridor.occupied = occupied;
            corridor.fly();
            QVERIFY(std::abs(corridor.state.cage()->value - 20) <= 1);
            QCOMPARE(corridor.expectedCatch(), 50);
        }
    }

    void noticesATrappedHeapAndSitsOnIt()
    {
        Corridor corridor({{11, 30}}, 10);
        corridor.carryOut({Operation::Kind::Cage, Cave(10)}, Origin::Operator);
        corridor.fly();
        corridor.nextTurn({{11, 32}});
        corridor.state.apply({0, Origin::Operator, {&handOverVerb}});
        const Orders orders = corridor.ask();
        QVERIFY(corridor.pilot.intent().trapChance[Cave(11)] > 0.9);
        QVERIFY(orders.at(0).reason.contains("trapped"));
        corridor.fly();
        QCOMPARE(corridor.state.cage(), Cave(11));
        QCOMPARE(corridor.expectedCatch(), 32);
    }

    void suspectsACageWhereCoorsVanish()
    {
        Corridor corridor({{20, 20}}, 3);
        corridor.ask();
        corridor.nextTurn({{19, 10}});
        corridor.ask();
        const Intent intent = corridor.pilot.intent();
        QVERIFY(intent.cageChance[Cave(21)] > 0.7);
        QCOMPARE(intent.cageChance[Cave(19)], 0);
        QVERIFY(intent.cageChance[Cave(10)] < 0.1);
    }

    void leavesTheOperatorsCageAndBuildsOnTheirClosures()
    {
        Corridor corridor({{9, 30}, {11, 30}, {25, 200}});
        corridor.carryOut({Operation::Kind::Cage, Cave(10)}, Origin::Operator);
        corridor.carryOut(closeWay(11, 12), Origin::Operator);
        corridor.settings.set("rivalry", 0);
        QCOMPARE(corridor.fly(), 1);
        QCOMPARE(corridor.state.cage(), Cave(10));
        QVERIFY(corridor.did(closeWay(9, 8)));
    }

    void keepsAHeapFromRivalsOnlyOutOfRivalry()
    {
        for (const int rivalry : {0, 5}) {
            Corridor corridor({{25, 200}}, 3, 200);
            corridor.settings.set("rivalry", rivalry);
            corridor.fly();
            const PerCave<double> expected =
                expectedCoors(*corridor.state.graph(), corridor.state.coors(), corridor.state.operations());
            QCOMPARE(expected[Cave(25)], rivalry == 0 ? 0 : 200);
        }
    }

    void repeatsOrdersThatWereNotSent()
    {
        Corridor corridor({{20, 50}}, 3);
        const Command first = corridor.ask().at(0).command;
        QCOMPARE(corridor.ask().at(0).command, first);
        corridor.carryOut(*toOperation(first), Origin::Pilot);
        const Command second = corridor.ask().at(0).command;
        QVERIFY(second != first);
        QCOMPARE(corridor.ask().at(0).command, second);
    }

    void answersOnACompleteGraphOnceItIsOverdue()
    {
        constexpr int caves = 1000;
        std::vector<Tunnel> tunnels;
        PerCave<int> coors(caves);
        for (int cave = 1; cave <= caves; ++cave) {
            coors[Cave(cave)] = cave * 37 % 200;
            for (int other = 1; other < cave; ++other)
                tunnels.push_back({Cave(other), Cave(cave)});
        }
        Pilot pilot;
        State& state = pilot.state();
        state.beginTurn(1);
        const auto tell = [&](const Verb& query, const Reply& reply) {
            state.apply({0, Origin::Routine, {&query}, reply});
        };
        tell(verb::tunnels, tunnelsReply({caves, tunnels}));
        tell(verb::prices, pricesReply({{10, 3, 2, 6, 6}}));
        tell(verb::coors, coorsReply(coors));
        tell(verb::energy, Reply::data({"400"}));
        tell(verb::score, Reply::data({"0"}));

        const Settings settings(Pilot::parameters());
        int looksAtTheClock = 0;
        PlanBook plans;
        const PlanContext overdue{settings, plans, 40, 40, {}, [&] { return ++looksAtTheClock > 0; }};
        const Command move = pilot.plan(overdue).at(0).command;
        QVERIFY(move.is(verb::cage));

        // The closures have a search of their own, which must mind the deadline too.
        state.apply({0, Origin::Operator, move});
        looksAtTheClock = 0;
        pilot.plan(overdue);
        QVERIFY(looksAtTheClock > 0);
    }

    void aCagesReasonStartsWithWhatTheCaveExpects()
    {
        Corridor corridor({{19, 30}, {21, 30}}, 3);
        const Order move = corridor.ask().at(0);
        QCOMPARE(toOperation(move.command)->cave, Cave(20));
        QCOMPARE(move.reason, "30.0 coors expected at once, and 30.0 more with closures");
    }

    void spendsItsOnlyCallOnTheLargerHeap()
    {
        Corridor corridor({{9, 30}, {11, 40}});
        corridor.carryOut({Operation::Kind::Cage, Cave(10)}, Origin::Operator);
        QCOMPARE(corridor.fly(1), 1);
        QVERIFY(corridor.did(closeWay(11, 12)));
    }
};

BEETLEDECK_SUITE(PilotTest)

} // namespace beetledeck::roundup

#include "pilot_test.moc"
