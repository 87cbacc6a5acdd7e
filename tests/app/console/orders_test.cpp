#include "games/roundup/model/protocol.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/panels/order_list.h"

using namespace beetledeck;

class OrdersTest : public QObject {
    Q_OBJECT

private slots:
    void listsOwnOrdersAboveThePlansAndPointsAtTheMap()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Autopilot);
        QVERIFY(rig.playTurns(4));
        rig.key(Qt::Key_F5);
        QVERIFY(rig.playTurns(3));
        const Command grain = roundup::toCommand({roundup::Operation::Kind::Grain, roundup::Cave(7)});
        rig.client().order({grain});
        QVERIFY(rig.settle());
        QVERIFY(rig.orders().section('\n', 0, 0).contains("cave 7 — accepted in turn 7"));
        const QStringList plans = rig.orders().split('\n').mid(1, 3);
        QVERIFY(!plans.empty());
        for (const QString& row : plans)
            QVERIFY2(row.contains(QRegularExpression(R"(^[▶✓■] .* — \d+ / \d+$)")), qPrintable(row));

        auto& list = rig.find<OrderList>();
        std::optional<Command> pointedAt;
        connect(&list, &OrderList::pointedAt, this,
                [&](const std::optional<Command>& command) { pointedAt = command; });
        test::hover(*list.viewport(), {10, 5});
        QVERIFY(pointedAt == grain);
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(list.viewport(), &leave);
        QVERIFY(!pointedAt);
        rig.key(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(pointedAt == grain);
        list.disconnect(this);
    }

    void earlierPlansAreFoldedAway()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 100}, {"coors", 600}, {"shape", 2}}, Mode::Autopilot);
        QVERIFY(rig.playTurns(40));
        auto& list = rig.find<OrderList>();
        const int rows = list.count();
        QVERIFY2(rows <= 5 && rig.orders().endsWith("Earlier plans"), qPrintable(rig.orders()));
        test::click(*list.viewport(), list.visualItemRect(list.item(rows - 1)).center());
        QVERIFY(list.count() > rows && rig.orders().endsWith("Fewer"));
    }

    void aPlanUnfoldsIntoItsReasonsAndItsCommands()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}}, Mode::Assist);
        QVERIFY(rig.playTurns(3));
        QCOMPARE(rig.orders(), "");
        rig.key(Qt::Key_Space);
        AWAIT(rig.settle() && rig.orders().startsWith("▶ "));
        VERIFY_CONTAINS(rig.orders().section('\n', 0, 0), " — 0 / ");
        QVERIFY(!rig.orders().contains("✓ Cage"));
        test::click(*rig.find<OrderList>().viewport(), {20, 8});
        VERIFY_CONTAINS(rig.orders(), "Why? — ");
        VERIFY_CONTAINS(rig.orders(), "✓ Cage");

        const int id = rig.status().plans->in(Plan::Stage::Running).at(0).id;
        auto& list = rig.find<OrderList>();
        test::click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        QVERIFY(rig.settle());
        QVERIFY(rig.status().plans->find(id)->stage != Plan::Stage::Running);
    }
};

BEETLEDECK_SUITE(OrdersTest)
#include "orders_test.moc"
