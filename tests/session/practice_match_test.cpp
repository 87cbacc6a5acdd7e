#include "app/product.h"
#include "client/model/server_health.h"
#include "games/roundup/model/protocol.h"
#include "session/client_manager.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class PracticeMatchTest : public QObject {
    Q_OBJECT

    /// One server, whose turns end only on request. Its world is small, unless the options give one.
    struct Rig {
        Rig(const QString& server, PracticeOptions options)
        {
            Profile profile = Profile::standard(allTasks());
            profile.practice = true;
            profile.servers = {profile.server(server)};
            const std::map<QString, Overrides> small{{"A1", {{"caves", 30}, {"coors", 300}}},
                                                     {"B1", {{"columns", 8}, {"rows", 6}}},
                                                     {"C1", {{"bank_density", 0.3}}}};
            options.worlds.try_emplace(server, small.at(server));
            options.paused = true;
            manager.emplace(profile, options, folder.path(), clock);
        }

        Practice& practice() { return *manager->practice(); }
        ClientHandle& client() { return *manager->clients().front(); }
        const ClientStatus& status() { return client().frame().status; }
        double score(int team) { return practice().standings(client().name())[team].score; }
        bool playToTheEnd()
        {
            for (int turn = 0; turn < practice().options().turns; ++turn)
                practice().step();
            // Asking for each frame saves the delay between frames.
            return test::eventually([&] {
                client().refreshNow();
                return isContestOver(status()) && practice().turnsLeft() == 0;
            });
        }

        QTemporaryDir folder;
        test::ManualClock clock;
        std::optional<ClientManager> manager;
    };

    static void addServerOfEachGame()
    {
        QTest::addColumn<QString>("server");
        for (const char* server : {"A1", "B1", "C1"})
            QTest::newRow(server) << server;
    }

private slots:
    void theEasyFieldIsEasierToBeatThanTheClub_data() { addServerOfEachGame(); }
    void theEasyFieldIsEasierToBeatThanTheClub()
    {
        QFETCH(const QString, server);
        const auto bestRival = [&](RivalField field) {
            // A small star of caves would go to whoever takes its centre first, so A1 has its usual size.
            Rig rig(server, {.modes = {{server, Mode::Manual}}, .worlds = {{"A1", {}}}, .field = field, .turns = 50});
            return rig.playToTheEnd() ? std::max({rig.score(1), rig.score(2), rig.score(3)}) : -1;
        };
        const double easy = bestRival(RivalField::Easy);
        QVERIFY(easy > 0);
        QVERIFY(easy < bestRival(RivalField::Club));
    }

    void thePilotPlaysInTheFinals_data() { addServerOfEachGame(); }
    void thePilotPlaysInTheFinals()
    {
        QFETCH(const QString, server);
        Rig rig(server, {.rivals = 1, .modes = {{server, Mode::Manual}}, .field = RivalField::Finals});
        QCOMPARE(rig.practice().teamName(1), "The pilot");
        // Jigsaw's solver takes as many turns as it needs.
        int turn = 0;
        AWAIT([&] {
            rig.client().refreshNow();
            if (rig.status().turn == turn && rig.status().idle) {
                rig.practice().step();
                ++turn;
            }
            return rig.score(1) > 2;
        }());
    }

    void theClientKnowsTheFinalScoreAndRaisesNoAlert()
    {
        Rig rig("A1", {.rivals = 0, .turns = 15});
        QCOMPARE(rig.practice().turnsLeft("A1"), 15);
        QVERIFY(rig.playToTheEnd());
        QVERIFY(rig.score(0) > 0);
        QCOMPARE(rig.status().turn, 15);
        QCOMPARE(rig.status().score, rig.score(0));
        rig.practice().step();
        rig.clock.advance(60);
        AWAIT(rig.status().turnedAway);
        QCOMPARE(rig.practice().ourScores("A1").lastTurn(), 15);
        QVERIFY(rig.manager->alerts().entries().empty());
    }

    void anOrderGivenJustBeforeTheTurnsEndIsCarriedOutInThatTurn()
    {
        Rig rig("A1", {.rivals = 0, .modes = {{"A1", Mode::Manual}}});
        AWAIT(rig.status().idle);
        rig.client().order({roundup::toCommand({roundup::Operation::Kind::Grain, roundup::Cave(7)})});
        rig.practice().step();
        AWAIT(rig.status().turn == 1 && rig.status().idle);
        const auto sent = std::ranges::find(rig.client().wire(), Origin::Operator, &WireEntry::origin);
        QVERIFY(sent != rig.client().wire().end());
        QCOMPARE(sent->turn, 0);
        QCOMPARE(rig.status().tickets.back().status, Ticket::Status::Accepted);
    }

    void aPlanIsOfferedAndStartedWithinOneTurn()
    {
        Rig rig("A1", {.rivals = 0, .modes = {{"A1", Mode::Manual}}});
        for (int turn = 0; turn < 3; ++turn)
            rig.practice().step();
        AWAIT(rig.status().turn == 3 && rig.status().idle);
        const std::vector<Plan> offers = rig.status().plans->in(Plan::Stage::Offered);
        QVERIFY(!offers.empty());
        rig.client().order({{&acceptPlanVerb, {offers.front().id}}});
        rig.practice().step();
        AWAIT(rig.status().turn == 4 && rig.status().idle);
        const Plan* plan = rig.status().plans->find(offers.front().id);
        QVERIFY(plan);
        QCOMPARE(plan->started, 3);
    }

    void choosingWhereToPlayByHandLeavesBotsAndAssistAlone()
    {
        PracticeOptions options{.modes = {{"A1", Mode::Manual}, {"A2", Mode::Assist}, {"A3", Mode::External}}};
        options.setPlayedByHand({"A2", "B1"});
        const std::map<QString, Mode> expected{
            {"A1", Mode::Autopilot}, {"A2", Mode::Assist}, {"A3", Mode::External}, {"B1", Mode::Manual}};
        QCOMPARE(options.modes, expected);
    }
};

BEETLEDECK_SUITE(PracticeMatchTest)
#include "practice_match_test.moc"
