#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/common/canvas.h"
#include "widgets/common/game_view.h"
#include "widgets/common/legend.h"
#include "widgets/common/widget_makers.h"
#include "widgets/shell/server_pane.h"

#include <QApplication>
#include <QDockWidget>
#include <QScreen>

using namespace beetledeck;

class WorkspaceTest : public QObject {
    Q_OBJECT

    static Overrides smallWorlds() { return {{"caves", 40}, {"columns", 12}, {"rows", 8}, {"first_round_turn", 0}}; }

    static QDockWidget& dock(test::ConsoleRig& rig, const QString& name)
    {
        return *rig.find<ServerPane>().findChild<QDockWidget*>(name);
    }

private slots:
    void theMapHasTwoThirdsOfALaptopAndTheWindowFitsAtAScaleOfOneAndAHalf()
    {
        test::ConsoleRig rig({"A1", "B1", "C1"}, smallWorlds(), Mode::Assist, 3);
        QVERIFY(rig.playTurns(3));
        for (const QString& name : QStringList{"A1", "B1", "C1"}) {
            rig.window().consoleTabs().showServer(name);
            QCoreApplication::processEvents();
            const QSize map = rig.find<GameView>().canvas()->size();
            const double share = map.width() * map.height() / (1366.0 * 768);
            QVERIFY2(share >= 0.65, qPrintable(name + ": " + QString::number(share)));
        }
        const QSize needed = rig.window().minimumSizeHint();
        QVERIFY2(needed.width() <= 910 && needed.height() <= 480, qPrintable(QDebug::toString(needed)));
    }

    void aKeyMeansTheSameInEveryGame()
    {
        test::ConsoleRig rig({"A1", "B1", "C1"}, smallWorlds());
        const QHash<QString, QString> synonyms{{"unqueue", "cancel"},
                                               {"clearQueue", "cancel"},
                                               {"cancelJobs", "cancel"},
                                               {"reject", "remove"},
                                               {"dismantle", "remove"}};
        std::map<QString, QString> meanings;
        for (const QString& name : QStringList{"A1", "B1", "C1"}) {
            rig.window().consoleTabs().showServer(name);
            for (const QAction* action : rig.find<GameView>().actions()) {
                // The digits pick the first, second or third of whatever a game offers.
                const QString key = action->shortcut().toString();
                if (key.isEmpty() || key[0].isDigit())
                    continue;
                const QString label = action->objectName().isEmpty() ? action->text() : action->objectName();
                const QString meaning = synonyms.value(label, label);
                QCOMPARE(key + ": " + meanings.try_emplace(key, meaning).first->second, key + ": " + meaning);
            }
        }
    }

    void docksAreRememberedForEachTaskAndCanBeReset()
    {
        test::ConsoleRig rig({"A1", "A2", "C1"}, smallWorlds());
        dock(rig, "orders").close();
        dock(rig, "chart").setFloating(true);
        const QDockWidget& floated = dock(rig, "chart");
        rig.window().consoleTabs().showServer("C1");
        QVERIFY(!floated.isVisible());
        QVERIFY(dock(rig, "orders").isVisible() && !dock(rig, "chart").isFloating());
        rig.window().consoleTabs().showServer("A2");
        QVERIFY(!dock(rig, "orders").isVisible() && dock(rig, "chart").isFloating() && dock(rig, "chart").isVisible());
        rig.restart();
        QVERIFY(!dock(rig, "orders").isVisible() && dock(rig, "chart").isFloating());
        rig.find<ServerPane>().findChild<QAction*>("resetLayout")->trigger();
        QVERIFY(dock(rig, "orders").isVisible() && !dock(rig, "chart").isFloating());
    }

    void theWholeLegendAppearsOnRequest()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        const Legend& legend = rig.find<Legend>();
        const int oneRow = legend.heightForWidth(10'000);
        QCOMPARE(legend.heightForWidth(400), oneRow);
        rig.clickTool("legend");
        QVERIFY(legend.heightForWidth(400) > 2 * oneRow);
    }

    void theTextSizeChangesAndIsRemembered()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        const double normal = rig.find<GameView>().font().pointSizeF();
        rig.window().findChild<QAction*>("textSize-150")->trigger();
        AWAIT(rig.shows<GameView>() && rig.find<GameView>().font().pointSizeF() == 1.5 * normal);
        rig.restart();
        QCOMPARE(rig.find<GameView>().font().pointSizeF(), 1.5 * normal);
        rig.window().findChild<QAction*>("textSize-")->trigger();
        AWAIT(QApplication::font().pointSizeF() == normal);
    }

    void aRestoredWindowLiesOnTheScreen()
    {
        const QRect screen = QApplication::primaryScreen()->availableGeometry();
        for (const QRect saved :
             {QRect(5000, 4000, 300, 200), QRect(-200, 10, 400, 300), QRect(100, 100, 3000, 2000)}) {
            QWidget earlier;
            earlier.setGeometry(saved);
            QWidget window;
            placeWindow(window, {100, 100}, earlier.saveGeometry());
            QVERIFY2(screen.contains(window.geometry()), qPrintable(QDebug::toString(window.geometry())));
        }
    }
};

BEETLEDECK_SUITE(WorkspaceTest)
#include "workspace_test.moc"
