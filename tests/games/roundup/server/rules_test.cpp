#include "games/roundup/model/state.h"
#include "games/roundup/server/cave_generator.h"
#include "games/roundup/server/referee.h"
#include "games/roundup/task.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <numeric>

using namespace beetledeck;
using namespace beetledeck::roundup;

class RoundupRulesTest : public QObject {
    Q_OBJECT

    using Kind = Operation::Kind;

    static Match makeMatch(const Overrides& changes, int teams = 1, std::uint64_t seed = 1)
    {
        const ServerKind kind = test::kindOf(task(), 2);
        return {kind, test::worldOf(kind, changes, teams, seed)};
    }
    static const roundup::Referee& world(const Match& match)
    {
        return dynamic_cast<const roundup::Referee&>(match.referee());
    }

private slots:
    void closuresSteerTheCoors_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<bool>("firstMayLeave");
        QTest::addColumn<bool>("secondMayLeave");
        QTest::newRow("nothing") << QByteArray("TURN") << true << true;
        QTest::newRow("block") << QByteArray("BBLOCK 2 1") << false << false;
        QTest::newRow("lower to higher") << QByteArray("MBLOCK 1 2 0") << true << false;
        QTest::newRow("lower to higher, named backward") << QByteArray("MBLOCK 2 1 0") << true << false;
        QTest::newRow("higher to lower") << QByteArray("MBLOCK 1 2 1") << false << true;
        QTest::newRow("grenade") << QByteArray("GRENADE 1") << true << false;
        QTest::newRow("grain") << QByteArray("GRAIN 1") << false << true;
    }

    void closuresSteerTheCoors()
    {
        QFETCH(QByteArray, command);
        QFETCH(bool, firstMayLeave);
        QFETCH(bool, secondMayLeave);
        Match match = makeMatch({{"caves", 2}, {"coors", 41}});
        const std::vector<int> before = world(match).coors().values();
        QVERIFY(match.call(0, net::parseCommand(command.toStdString(), vocabulary())).ok());
        match.endTurn();
        const int inFirst = (firstMayLeave ? 0 : before[0]) + (secondMayLeave ? before[1] : 0);
        QCOMPARE(world(match).coors().values(), std::vector({inFirst, 41 - inFirst}));
        match.endTurn();
        QCOMPARE(world(match).coors().values(), std::vector({41 - inFirst, inFirst}));
    }

    void coorsAreCaughtOrFreeAndTheStateAgrees()
    {
        for (int seed = 1; seed <= 10; ++seed) {
            Match match =
                makeMatch({{"shape", seed % 6}, {"caves", 25}, {"coors", 200}, {"return_chance", 0}}, 2, seed);
            match.addRival(1, "funneller");
            test::Desk<State> desk{match};
            Random random(seed);
            for (int turn = 0; turn < 40; ++turn) {
                desk.nextTurn();
                const std::vector<int>& coors = world(match).coors().values();
                QCOMPARE(std::accumulate(coors.begin(), coors.end(), match.scores()[0] + match.scores()[1]), 200);
                QCOMPARE(desk.state.coors().values(), coors);
                QCOMPARE(desk.state.score(), match.scores()[0]);
                for (int order = 0; order < 3; ++order) {
                    const Tunnel tunnel = random.pick(desk.state.graph()->tunnels());
                    Operation operation{static_cast<Kind>(random.below(5)), tunnel.first};
                    operation.other = operation.isBlock() ? tunnel.second : Cave();
                    QVERIFY(toOperation(toCommand(operation)) == operation);
                    desk.send(toCommand(operation));
                }
                QCOMPARE(desk.state.energy(), net::readCount(match.call(0, {&verb::energy})));
                QVERIFY(desk.state.cage() == world(match).cage(0));
            }
        }
    }

    void caughtCoorsAreReplaced()
    {
        Match match = makeMatch({{"caves", 2}, {"coors", 40}, {"return_chance", 1}});
        match.call(0, toCommand({Kind::Cage, Cave(1)}));
        for (int turn = 0; turn < 10; ++turn)
            match.endTurn();
        QVERIFY(match.scores()[0] > 100);
    }

    void cavesAreConnectedWithoutDoubleTunnels()
    {
        Random random(1);
        for (int caves = 2; caves < 90; ++caves) {
            const CaveGraph graph = generateCaves(static_cast<Shape>(caves % 3), caves, random);
            std::set<Cave> reached{Cave(1)};
            for (int pass = 0; pass < caves; ++pass) {
                for (const Cave cave : std::set(reached))
                    reached.insert(graph.exits(cave).begin(), graph.exits(cave).end());
            }
            QCOMPARE(std::ssize(reached), caves);
            for (const Cave cave : graph.caves())
                QCOMPARE(std::set(graph.exits(cave).begin(), graph.exits(cave).end()).size(), graph.exits(cave).size());
        }
    }

    void aRivalsCageIsSuspectedThenKnown()
    {
        Match match = makeMatch({{"caves", 40}, {"coors", 2000}}, 2);
        test::Desk<State> desk{match};
        desk.settle();
        match.call(1, toCommand({Kind::Cage, Cave(7)}));
        desk.nextTurn();
        desk.nextTurn();
        QVERIFY(desk.state.rivalCageChance()[Cave(7)] > 0.9);
        QVERIFY(!desk.state.rivalCageKnown(Cave(7)));
        QCOMPARE(desk.send(toCommand({Kind::Cage, Cave(7)})).code, 103);
        QVERIFY(desk.state.rivalCageKnown(Cave(7)));
        match.call(1, toCommand({Kind::Cage, Cave(8)}));
        desk.nextTurn();
        QCOMPARE(desk.state.rivalCageChance()[Cave(7)], 0);
        QVERIFY(!desk.state.rivalCageKnown(Cave(7)));
    }

    void theOperatorsCageIsHeldForAWhile()
    {
        Match match = makeMatch({});
        test::Desk<State> desk{match};
        desk.settle();
        desk.send(toCommand({Kind::Cage, Cave(7)}));
        int turns = 0;
        for (; desk.state.overrules(toCommand({Kind::Cage, Cave(8)})); ++turns)
            desk.nextTurn();
        QCOMPARE(turns, operatorHoldTurns);
    }

    void impossibleRepliesAreRefused()
    {
        const CaveGraph graph(2, {{Cave(1), Cave(2)}});
        for (const char* items : {"1-3", "0-1", "1", "1-", "1-2 1-2", "a-b"})
            QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readTunnels(Reply::data({"2 1", items})));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readTunnels(Reply::data({"2000000000 0"})));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readCoors(Reply::data({"1", "3"}), graph));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readPrices(Reply::data({"1 2 3 4 -5"})));
    }
};

BEETLEDECK_SUITE(RoundupRulesTest)
#include "rules_test.moc"
