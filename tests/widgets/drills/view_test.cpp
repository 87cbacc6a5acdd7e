#include "tests/support/checks.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/drills/checkers_board.h"
#include "widgets/drills/drills_window.h"
#include "widgets/drills/robots_view.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/timeline.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>

using namespace beetledeck;

class DrillsViewTest : public QObject {
    Q_OBJECT

    using Square = drills::Square;

    struct Rig : test::ConsoleRig {
        Rig() : ConsoleRig({}, {})
        {
            window().findChild<QAction*>("drills")->trigger();
            if (!test::eventually([this] { return QApplication::activeWindow() == &find<drills::ui::DrillsWindow>(); }))
                qFatal("The drills did not open");
        }
        void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
        {
            QTest::keyClick(find<drills::ui::DrillsWindow>().windowHandle(), key, modifiers);
        }
        QString label(const QString& name) { return find<QLabel>(name).text(); }
    };

private slots:
    void aPastedSwarmIsScrubbedAndPlayed()
    {
        Rig rig;
        QApplication::clipboard()->setText("p=0,0 v=0,0\r\np=0,0 v=0,0\r\np=2,0 v=1,0\r\np=0,2 v=0,1\r\np=2,2 v=1,1");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        AWAIT(rig.label("product") == "Quadrants: 2 × 1 × 1 × 1 = 2");
        QCOMPARE(rig.find<Plot>().pointCount(), 3);
        rig.press(Qt::Key_Right);
        QCOMPARE(rig.label("product"), "Quadrants: 5 × 0 × 0 × 0 = 0");

        QTest::keyClicks(&rig.find<QLineEdit>("fieldSize"), "2x2\r");
        AWAIT(rig.label("robotsNote").contains("Line 3: the robot at 2,0 is outside"));
        QCOMPARE(rig.label("product"), "Quadrants: 5 × 0 × 0 × 0 = 0");
        rig.clickTool("play");
        AWAIT(rig.find<Timeline>().position() > 1);
    }

    void oneClickFindsThePicture()
    {
        Rig rig;
        const QTemporaryDir folder;
        rig.find<drills::ui::RobotsView>().open(
            test::writeFile(folder.filePath("two.txt"), "p=0,0 v=0,0\np=4,6 v=1,1\n"));
        AWAIT(rig.label("robotsNote") == "2 robots on 5x7; period 35 s");
        QTest::mouseClick(&rig.find<QAbstractButton>("jump"), Qt::LeftButton);
        QCOMPARE(rig.find<Timeline>().position(), 1);

        rig.find<QAbstractButton>("generate").click();
        AWAIT(rig.find<Plot>().pointCount() == 101 * 103);
        rig.press(Qt::Key_J);
        QVERIFY(rig.find<Timeline>().position() >= 100);
    }

    void aDraggedManIsJudged()
    {
        Rig rig;
        rig.clickSegment("drill", 1);
        rig.find<QAbstractButton>("clearBoard").click();
        auto& board = rig.find<drills::ui::CheckersBoard>();
        const auto place = [&](int square) { return board.screenPlace(Square(square)); };
        test::click(board, place(17));
        for (const int black : {7, 14, 30, 30})
            test::click(board, place(black), Qt::RightButton);
        QVERIFY(board.position().black == std::set({Square(7), Square(14)}));

        test::drag(board, place(17), place(10), {}, [&] { QVERIFY(board.landings() == std::set{Square(3)}); });
        QCOMPARE(rig.label("verdict"), "17-10 is illegal: stops early");
        test::drag(board, place(17), place(3));
        QCOMPARE(rig.label("verdict"), "Legal: 17-10-3");

        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Left, Qt::Key_Return})
            rig.press(key);
        QCOMPARE(rig.label("verdict"), "17-13 is illegal: a jump is compulsory");
    }
};

BEETLEDECK_SUITE(DrillsViewTest)
#include "view_test.moc"
