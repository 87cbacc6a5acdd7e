#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/common/canvas.h"
#include "widgets/shell/overview/overview.h"
#include "widgets/shell/task_tab.h"

#include <QApplication>
#include <QTextBrowser>

using namespace beetledeck;

class ScreensTest : public QObject {
    Q_OBJECT

    static QWidgetList serverWindows()
    {
        QWidgetList windows = QApplication::topLevelWidgets();
        windows.removeIf([](QWidget* window) { return !window->isVisible() || !qobject_cast<ServerWindow*>(window); });
        return windows;
    }

private slots:
    void theOverviewShowsEveryMapLiveAndAClickOpensOne()
    {
        test::ConsoleRig rig({"A1", "B1", "C1"}, {{"caves", 30}, {"columns", 6}, {"rows", 5}}, Mode::Autopilot);
        rig.key(Qt::Key_1, Qt::ControlModifier);
        AWAIT(rig.find<Overview>().findChildren<GameView*>().size() == 3);
        for (const GameView* view : rig.find<Overview>().findChildren<GameView*>()) {
            const QImage before = view->canvas()->grab().toImage();
            QVERIFY(rig.playTurns(5));
            AWAIT(view->canvas()->grab().toImage() != before);
        }
        QWindow* window = rig.window().windowHandle();
        const auto& tile = rig.find<QAbstractButton>("card-C1");
        QTest::mouseClick(window, Qt::LeftButton, {}, tile.mapTo(&rig.window(), tile.rect().center()));
        QCOMPARE(rig.find<TaskTab>().currentClient().name(), "C1");
        QVERIFY(rig.status().tickets.empty());
    }

    void aServersOwnWindowWorksAndComesBack()
    {
        test::ConsoleRig rig({"A1", "A2"}, {{"caves", 30}});
        rig.clickSegment("servers", 1);
        rig.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(serverWindows().size(), 1);
        QWidget* own = serverWindows().front();
        QVERIFY(QTest::qWaitForWindowActive(own));
        QTest::keyClick(own->windowHandle(), Qt::Key_F7);
        QVERIFY(rig.settle());
        QCOMPARE(rig.client(1).frame().status.mode, Mode::Autopilot);
        QCOMPARE(rig.client(0).frame().status.mode, Mode::Manual);
        QTest::keyClick(own->windowHandle(), Qt::Key_F1);
        VERIFY_CONTAINS(own->findChild<QTextBrowser*>("about")->toPlainText(), "Roundup");

        const int height = own->height() - 40;
        own->resize(own->width(), height);
        rig.restart();
        QCOMPARE(serverWindows().size(), 1);
        QVERIFY(serverWindows().front()->windowTitle().startsWith("A2"));
        QCOMPARE(serverWindows().front()->height(), height);
        serverWindows().front()->close();
        rig.restart();
        QVERIFY(serverWindows().empty());
    }
};

BEETLEDECK_SUITE(ScreensTest)
#include "screens_test.moc"
