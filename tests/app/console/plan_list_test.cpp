#include "games/roundup/model/snapshot.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/panels/plan_list.h"
#include "widgets/panels/plan_rows.h"

#include <QLabel>

using namespace beetledeck;

class PlanListTest : public QObject {
    Q_OBJECT

    struct Rig : test::ConsoleRig {
        explicit Rig(Mode mode = Mode::Manual) : ConsoleRig({"A1"}, {{"caves", 60}, {"coors", 600}}, mode) {}

        std::vector<Plan> plans(Plan::Stage stage) { return status().plans->in(stage); }
        const Plan* chosen() { return find<PlanList>().chosen(); }
        std::vector<int> listedIds()
        {
            std::vector<int> ids;
            for (const PlanRows::Row& row : find<PlanRows>().rows())
                ids.push_back(row.plan.id);
            return ids;
        }
    };

private slots:
    void nothingStartsInManualUntilNAndEnterAcceptIt()
    {
        Rig rig;
        QVERIFY(rig.playTurns(6));
        QVERIFY(rig.status().otherTickets.empty());
        VERIFY_CONTAINS(rig.find<QLabel>("loss").text(), "points a turn");
        const std::vector<Plan> offers = rig.plans(Plan::Stage::Offered);
        QVERIFY(offers.size() >= 2);
        rig.key(Qt::Key_N);
        QCOMPARE(rig.chosen()->id, offers[0].id);
        rig.key(Qt::Key_N);
        QCOMPARE(rig.chosen()->id, offers[1].id);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.settle() && !rig.chosen());
        QCOMPARE(rig.plans(Plan::Stage::Running).at(0).id, offers[1].id);
        QCOMPARE(rig.snapshot<roundup::Snapshot>().state.cage()->value, offers[1].target[0]);
        QVERIFY(std::ranges::none_of(rig.client().wire(),
                                     [](const WireEntry& entry) { return entry.command.contains("PLAN"); }));
    }

    void aRejectedPlanStaysAwayEvenOnAutopilot()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        rig.key(Qt::Key_N);
        const Plan vetoed = *rig.chosen();
        rig.key(Qt::Key_Delete);
        rig.key(Qt::Key_F7);
        for (int turn = 0; turn < 8; ++turn) {
            QVERIFY(rig.playTurns());
            QCOMPARE(rig.status().plans->find(vetoed.id)->stage, Plan::Stage::Rejected);
            QVERIFY(rig.snapshot<roundup::Snapshot>().state.cage()->value != vetoed.target[0]);
        }
    }

    void aHeldEnterAcceptsOnceAndNeverReachesTheMap()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_N})
            rig.key(key);
        for (int repeat = 0; repeat < 3; ++repeat)
            QTest::keyPress(rig.window().windowHandle(), Qt::Key_Return);
        QTest::keyRelease(rig.window().windowHandle(), Qt::Key_Return);
        QVERIFY(rig.settle());
        QCOMPARE(rig.status().tickets.size(), 1);
        QVERIFY(rig.status().tickets[0].command.is(acceptPlanVerb));
    }

    void whyGivesTheNumbersAndWhatCameSecond()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        rig.key(Qt::Key_N);
        rig.key(Qt::Key_Question);
        VERIFY_CONTAINS(rig.find<QLabel>("reasons").text(), "Runner-up: ");
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.settle() && !rig.chosen() && rig.status().tickets.empty());
    }

    void theRowsStandStillUnderThePointer()
    {
        Rig rig;
        QVERIFY(rig.playTurns(3));
        QWidget& rows = *rig.find<PlanRows>().viewport();
        test::hover(rows, {20, 10});
        const std::vector<int> before = rig.listedIds();
        QVERIFY(rig.playTurns(10));
        std::vector<int> after = rig.listedIds();
        after.resize(before.size());
        QCOMPARE(after, before);

        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&rows, &leave);
        QVERIFY(rig.listedIds() != before);
        QCOMPARE(rig.listedIds().front(), rig.plans(Plan::Stage::Offered).front().id);
    }

    void aPlanThatIsGoneIsRefusedWithItsCause()
    {
        Rig rig;
        rig.client().order({{&acceptPlanVerb, {9999}}});
        QVERIFY(rig.settle());
        VERIFY_CONTAINS(rig.orders(), "refused: That plan is no longer on offer");
    }
};

BEETLEDECK_SUITE(PlanListTest)
#include "plan_list_test.moc"
