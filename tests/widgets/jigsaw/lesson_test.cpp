#include "games/jigsaw/task.h"
#include "tests/support/console/lesson_rig.h"
#include "tests/support/suite.h"
#include "widgets/jigsaw/board_canvas.h"
#include "widgets/jigsaw/tray.h"

using namespace beetledeck;

class JigsawLessonTest : public QObject {
    Q_OBJECT

private slots:
    void doingAsToldFinishesThePicture_data()
    {
        QTest::addColumn<int>("firstEntry");
        for (const int entry : {0, 7})
            QTest::addRow("from entry %d of the tray", entry) << entry;
    }
    void doingAsToldFinishesThePicture()
    {
        QFETCH(int, firstEntry);
        test::LessonRig rig(jigsaw::task());
        AWAIT(rig.snapshot<jigsaw::Snapshot>().solution != nullptr);
        QVERIFY(rig.reachStep(1));
        auto& board = rig.find<jigsaw::ui::BoardCanvas>();
        const jigsaw::Grid grid = board.shown().grid();
        const auto dragFromTray = [&](int entry, jigsaw::Spot spot) {
            auto& tray = rig.find<jigsaw::ui::Tray>();
            tray.reveal(entry);
            const QPointF target = board.mapToGlobal(board.screenRect(spot).center());
            test::drag(*tray.viewport(), tray.entryRect(entry).center(), tray.viewport()->mapFromGlobal(target));
        };

        rig.key(Qt::Key_N);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.reachStep(2));
        const double byPlan = rig.status().score;
        QCOMPARE_GE(byPlan, 6);

        rig.key(Qt::Key_Z);
        QVERIFY(rig.settle());
        dragFromTray(firstEntry, {2, grid.rows + 2});
        QVERIFY(rig.reachStep(3));
        for (int tiles = 1; tiles < 3; ++tiles) {
            QVERIFY(rig.settle());
            AWAIT(board.shown().snapshot().solvedRevision == board.shown().board().revision());
            rig.key(Qt::Key_A);
            rig.key(Qt::Key_Return);
        }
        QVERIFY(rig.reachStep(4));
        QCOMPARE(rig.status().score, byPlan);

        rig.key(Qt::Key_B);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.reachStep(5));
        QCOMPARE(rig.status().score, byPlan + 3);

        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.key(Qt::Key_Return);
        AWAIT(rig.status().plans->draft() != nullptr);
        QVERIFY(rig.settle());
        rig.key(Qt::Key_Return);
        QVERIFY(rig.reachEnd());
        QCOMPARE(rig.status().score, grid.size());
        QVERIFY(board.editModel().selection().empty() && !board.editModel().cursor());
    }
};

BEETLEDECK_SUITE(JigsawLessonTest)
#include "lesson_test.moc"
