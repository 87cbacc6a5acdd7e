#include "client/replay/replay.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/suite.h"

#include <ranges>

using namespace beetledeck;

class PlansTest : public QObject {
    Q_OBJECT

    static void addGames()
    {
        QTest::addColumn<QString>("server");
        for (const char* server : {"A1", "B1", "C1"})
            QTest::newRow(server) << server;
    }

    /// Plays until the pilot has something to offer.
    static std::optional<Plan> firstOffer(test::ClientRig& rig)
    {
        for (int turn = 0; turn < 20 && rig.playTurns(); ++turn) {
            if (const std::vector<Plan> offers = rig.status().plans->in(Plan::Stage::Offered); !offers.empty())
                return offers.front();
        }
        return std::nullopt;
    }

private slots:
    void aReplayHasThePlansOfEveryTurn_data() { addGames(); }
    void aReplayHasThePlansOfEveryTurn()
    {
        QFETCH(const QString, server);
        test::ClientRig rig(server);
        rig.clientConfig.journal = rig.folder.filePath("plans.journal");
        QVERIFY(rig.start());
        std::map<int, PlanBook> books;
        for (int turn = 0; turn < 25; ++turn) {
            QVERIFY(rig.playTurns());
            books[rig.status().turn] = *rig.status().plans;
        }
        QVERIFY(rig.playTurns());
        QVERIFY(!books.rbegin()->second.all().empty());
        ReplayCursor replay(rig.clientConfig.journal, *rig.clientConfig.kind.task);
        for (const auto& [turn, book] : std::views::reverse(books))
            QVERIFY2(*replay.seek(turn).frame.status.plans == book, qPrintable(QString::number(turn)));
        const auto tickets = replay.seek(books.rbegin()->first).frame.status.otherTickets;
        QVERIFY(std::ranges::any_of(tickets, [](const Ticket& ticket) { return ticket.plan != 0; }));
    }

    void whatWasAcceptedDoesNotActAgainstABot_data() { addGames(); }
    void whatWasAcceptedDoesNotActAgainstABot()
    {
        QFETCH(const QString, server);
        test::ClientRig rig(server);
        rig.clientConfig.mode = Mode::Assist;
        rig.clientConfig.bot.pilotStandsIn = false;
        QVERIFY(rig.start() && firstOffer(rig));
        rig.order("ACCEPT_PLAN");
        QVERIFY(rig.settle() && !rig.status().plans->in(Plan::Stage::Running).empty());
        rig.client->setMode(Mode::External);
        rig.exchanges.clear();
        QVERIFY(rig.playTurns(6));
        QCOMPARE(std::ranges::count(rig.exchanges, Origin::Pilot, &Exchange::origin), 0);
    }

    void anAcceptedPlanOutlivesARestartAndNothingElseStarts_data() { addGames(); }
    void anAcceptedPlanOutlivesARestartAndNothingElseStarts()
    {
        QFETCH(const QString, server);
        test::ClientRig rig(server);
        rig.clientConfig.journal = rig.folder.filePath("plans.journal");
        rig.clientConfig.mode = Mode::Manual;
        QVERIFY(rig.start());
        const std::optional<Plan> offer = firstOffer(rig);
        QVERIFY(offer && rig.status().otherTickets.empty());
        rig.order("ACCEPT_PLAN " + std::to_string(offer->id));
        QVERIFY(rig.settle());
        rig.client.reset();
        rig.startClient();
        QVERIFY(rig.settle() && rig.playTurns(10));

        const PlanBook plans = *rig.status().plans;
        QVERIFY(plans.find(offer->id)->started >= 0 && plans.find(offer->id)->stage != Plan::Stage::Dropped);
        for (const Plan& plan : plans.all())
            QVERIFY(plan.started < 0 || plan.id == offer->id || plan.source == Plan::Source::Chore);
        for (const Exchange& exchange : rig.exchanges)
            QVERIFY(exchange.origin != Origin::Pilot || exchange.command.isQuery() || exchange.plan != 0);
    }
};

BEETLEDECK_SUITE(PlansTest)
#include "plans_test.moc"
