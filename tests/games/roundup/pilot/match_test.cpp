#include "games/common/match.h"
#include "games/roundup/model/state.h"
#include "games/roundup/task.h"
#include "tests/support/suite.h"

namespace beetledeck::roundup {

class PilotMatchTest : public QObject {
    Q_OBJECT

    struct Result {
        std::vector<double> scores; ///< the pilot's first
        int energyLeft = 0;
        int faults = 0; ///< orders beyond the calls, and refusals other than an occupied cave
        int grenadesOnOwnCage = 0;
    };

    /// The turns in which each side first moves.
    struct Start {
        int pilot;
        int rivals;
    };

    static Result play(const Overrides& world, const QStringList& rivals, int turns, int calls, std::uint64_t seed = 1,
                       const Overrides& pilot = {}, Start start = {0, 0})
    {
        ServerKind kind{&task(), task().presets.at(1)};
        Settings settings = kind.worldSettings();
        settings.apply(world);
        Match match(kind, {"A2", settings, seed, 1 + static_cast<int>(rivals.size())});

        Result result;
        PlanBook plans;
        Settings parameters = kind.pilotSettings();
        parameters.apply(pilot);
        const auto player = task().clientSide->makePlayer({});
        for (int turn = 0; turn < turns; ++turn) {
            for (int rival = 0; rival < rivals.size() && turn == start.rivals; ++rival)
                match.addRival(1 + rival, rivals[rival]);
            match.beginTurn();
            for (int left = turn < start.pilot ? 0 : calls; left > 0;) {
                Orders orders = player->state().pendingQueries(left);
                if (orders.empty())
                    orders = player->plan({parameters, plans, left, calls, {}, [] { return false; }});
                if (orders.empty())
                    break;
                for (const Order& order : orders) {
                    const Reply reply = match.call(0, order.command);
                    result.faults += --left < 0 || (!reply.ok() && reply.code != 103);
                    player->state().apply({turn, Origin::Pilot, order.command, reply});
                }
            }
            const auto& state = static_cast<const State&>(player->state());
            if (const std::optional<Cave> cage = state.cage())
                result.grenadesOnOwnCage +=
                    std::ranges::count(state.operations(), Operation{Operation::Kind::Grenade, *cage});
            result.energyLeft = static_cast<int>(player->state().gauge());
            match.endTurn();
            player->state().beginTurn(1);
        }
        result.scores = match.scores();
        return result;
    }

    static Overrides hub() { return {{"shape", 3}, {"caves", 60}, {"coors", 300}, {"return_chance", 0.2}}; }
    static QStringList crowd() { return {"planner", "funneller", "chaser"}; }

private slots:
    void beatsEveryKindOfRivalAndSpendsItsIncome()
    {
        const Result result = play({{"caves", 120}, {"coors", 600}}, crowd(), 500, 28);
        QVERIFY(result.scores[0] > 1.03 * result.scores[1]);
        QVERIFY(result.scores[0] > 1.25 * std::max(result.scores[2], result.scores[3]));
        QVERIFY(result.energyLeft < 300);
        QCOMPARE(result.faults, 0);
    }

    void keepsMostOfItsScoreWithAThirdOfTheCalls()
    {
        const Overrides world = {{"caves", 120}, {"coors", 600}};
        const Result few = play(world, crowd(), 300, 8);
        QVERIFY(few.scores[0] > 0.9 * play(world, crowd(), 300, 28).scores[0]);
        QCOMPARE(few.faults, 0);
    }

    void wastesLittleOnRivalsWhoAreNotThere()
    {
        const Overrides world = {{"shape", 2}, {"caves", 120}, {"coors", 600}};
        const Result selfish = play(world, {}, 400, 28, 1, {{"rivalry", 0}});
        QVERIFY(play(world, {}, 400, 28).scores[0] > 0.95 * selfish.scores[0]);
    }

    void deniesAHubToARivalWhoNeverLeavesIt()
    {
        const double unopposed = play(hub(), {"besieger"}, 100, 28, 1, {}, {100, 0}).scores[1];
        const Result result = play(hub(), {"besieger"}, 100, 28, 1, {}, {1, 0});
        QVERIFY(result.scores[1] < 0.3 * unopposed);
        QVERIFY(result.scores[0] > 0);
        QCOMPARE(result.faults, 0);
    }

    void takesAHubThatItsSiegeHasMadeARivalLeave()
    {
        const Result result = play(hub(), {"funneller"}, 100, 28, 1, {}, {1, 0});
        QVERIFY(result.scores[0] > 2 * result.scores[1]);
    }

    void holdsItsHubThroughASiegeAndRecovers()
    {
        const Result besieged = play(hub(), {"besieger"}, 100, 28, 1, {}, {0, 1});
        QVERIFY(besieged.scores[0] > 0.7 * play(hub(), {}, 100, 28).scores[0]);
        QCOMPARE(besieged.grenadesOnOwnCage, 0);
    }

    void givesOnlyLawfulOrdersInOddWorlds()
    {
        Random random(3);
        int scoring = 0;
        for (int seed = 1; seed <= 40; ++seed) {
            Overrides world = {{"shape", random.below(6)},
                               {"caves", random.pick<int>({2, 3, 13, 40})},
                               {"coors", random.pick<int>({0, 1, 60, 60, 3000})},
                               {"least_income", 0},
                               {"most_income", random.pick<int>({0, 3, 20, 10'000})}};
            for (const char* price : {"cage_price", "block_price", "one_way_price", "grenade_price", "grain_price"})
                world[QString::fromUtf8(price)] = random.pick<int>({0, 1, 5, 30, 10'000});
            const Result result = play(world, {"planner"}, 15, random.between(7, 28), seed);
            QCOMPARE(result.faults, 0);
            scoring += result.scores[0] > 0;
        }
        QVERIFY(scoring >= 20);
    }
};

BEETLEDECK_SUITE(PilotMatchTest)

} // namespace beetledeck::roundup

#include "match_test.moc"
