#include "benchmarks/heist/neighbours.h"
#include "games/heist/model/state.h"
#include "games/heist/server/referee.h"
#include "games/heist/task.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace beetledeck;
using namespace beetledeck::heist;

class HeistRulesTest : public QObject {
    Q_OBJECT

    static Match makeMatch(double bankDensity, std::uint64_t seed = 1)
    {
        const ServerKind kind = test::kindOf(task());
        return {kind, test::worldOf(kind,
                                    {{"rows", 20},
                                     {"columns", 30},
                                     {"nest_row", 5},
                                     {"nest_column", 5},
                                     {"bank_density", bankDensity},
                                     {"first_recruits", 60}},
                                    1, seed)};
    }

    static TeamId enlist(test::Desk<State>& desk, int size, int dexterity)
    {
        std::vector<ThiefId> members(size);
        for (ThiefId& member : members)
            member = ThiefId(net::readCount(desk.send(trainRecruit(dexterity))));
        return TeamId(net::readCount(desk.send(makeTeam(members))));
    }

private slots:
    void moneyIsConservedAndTheStateAgrees()
    {
        for (int seed = 1; seed <= 10; ++seed) {
            Match match = makeMatch(0.5, seed);
            const auto& world = dynamic_cast<const heist::Referee&>(match.referee());
            test::Desk<State> desk{match};
            desk.settle();
            const std::vector teams = {enlist(desk, 25, 4), enlist(desk, 20, 1)};
            Random random(seed);
            int taken = 0;
            for (int turn = 0; turn < 120; ++turn) {
                for (const TeamId id : teams) {
                    const Team team = desk.state.teams().at(id);
                    const Reply robbery = desk.send(teamCommand(verb::robBank, id));
                    QCOMPARE(robbery.ok(), world.banks().hasBank(team.cell));
                    if (const auto haul = robbery.ok() ? readRobbery(robbery) : std::nullopt) {
                        QVERIFY(haul->taken == team.room() || (haul->taken < team.room() && haul->left == 0));
                        QVERIFY(haul->taken + haul->left <= 100);
                        taken += haul->taken;
                    }
                    const Cell homeward = desk.state.explored().stepToward(team.cell, world.city().nest);
                    desk.send(teamCommand(verb::moveTeam, id,
                                          turn % 20 > 12 ? homeward : neighbours(team.cell)[random.below(4)]));
                }
                desk.nextTurn();
                int carried = 0;
                for (const TeamReport& truth : world.teamsOf(0)) {
                    QVERIFY(desk.state.teams().at(truth.id).cell == truth.cell);
                    carried += truth.loot;
                }
                QCOMPARE(desk.state.score() + carried, taken);
            }
            QVERIFY(desk.state.score() > 0);
        }
    }

    void banksRefillUpToTheirLimitAndUpgrade()
    {
        const City city{100, 100, {1, 1}};
        BankSimulator still(city, 1, {.density = 1});
        BankSimulator upgrading(city, 1, {.density = 1, .upgradeChance = 0.05});
        int harder = 0;
        for (int column = 2; column <= 100; ++column) {
            const Cell cell{1, column};
            const int limit = still.rob(cell, 0, 100, 1000)->taken;
            const int gain = still.rob(cell, 1, 100, 1000)->taken;
            QVERIFY(gain <= 5);
            QCOMPARE(still.rob(cell, 8, 100, 1000)->taken, std::min(7 * gain, limit));
            QCOMPARE(still.rob(cell, 5000, 100, 0)->left, gain > 0 ? limit : 0);
            harder += upgrading.rob(cell, 0, 50, 0) && !upgrading.rob(cell, 5000, 50, 0) ? 1 : 0;
            QCOMPARE(upgrading.rob(cell, 5000, 100, 0)->left, 100);
        }
        QVERIFY(harder > 30);
    }

    void anAssignmentTakesTheShortestWayAndKeepsThePilotOff()
    {
        Match match = makeMatch(1);
        test::Desk<State> desk{match};
        desk.settle();
        const TeamId id = enlist(desk, 30, 4);
        desk.send(teamCommand(verb::raid, id, {8, 12}));
        desk.send({&handOverVerb});
        desk.settle();
        for (int turn = 0; turn < 10; ++turn) {
            QVERIFY(desk.state.overrules(teamCommand(verb::moveTeam, id, {1, 1})));
            desk.nextTurn();
        }
        QVERIFY(desk.state.teams().at(id).cell == Cell(8, 12));
        QVERIFY(desk.state.bankAt({8, 12})->lastRobbed == 10);
        QCOMPARE(desk.state.explored().count(), 11);
        for (int turn = 0; turn < 10; ++turn) {
            QVERIFY(desk.state.overrules(teamCommand(verb::moveTeam, id, {1, 1})));
            desk.nextTurn();
        }
        QCOMPARE(desk.state.score(), desk.state.bankAt({8, 12})->takings);
        QVERIFY(!desk.state.overrules(teamCommand(verb::moveTeam, id, {1, 1})));
    }

    void teamsShareAnAreaUntilItIsExplored()
    {
        Match match = makeMatch(0.1);
        test::Desk<State> desk{match};
        desk.settle();
        for (const TeamId id : {enlist(desk, 1, 0), enlist(desk, 1, 0)})
            desk.send(exploreArea(id, {{10, 14}, {5, 7}}, true));
        for (int turn = 0; turn < 40; ++turn)
            desk.nextTurn();
        QVERIFY(
            !desk.state.explored().nearestUnexplored({5, 5}, {{5, 7}, {10, 14}}, [](Cell) { return true; }, {5, 5}));
        QCOMPARE(desk.state.teams().size(), 2);
        for (const auto& [id, team] : desk.state.teams())
            QVERIFY(team.held && !team.assignment);
    }

    void unfitDirectivesAndRepliesAreRefused()
    {
        Match match = makeMatch(0);
        test::Desk<State> desk{match};
        desk.settle();
        const TeamId id = enlist(desk, 1, 0);
        QVERIFY_THROWS_EXCEPTION(net::Refusal, desk.send(teamCommand(verb::send, id, {21, 1})));
        QVERIFY_THROWS_EXCEPTION(net::Refusal, desk.send(teamCommand(verb::send, TeamId(99), {1, 1})));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readCity(Reply::data({"10 10", "11 1"})));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readCity(Reply::data({"2000000000 10", "1 1"})));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readTeam("1 0 1 0", *desk.state.city()));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readRobbery(Reply::data({"SUCCESS -1 0"})));
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, readLocation(Reply::data({"PUB"})));
    }
};

BEETLEDECK_SUITE(HeistRulesTest)
#include "rules_test.moc"
