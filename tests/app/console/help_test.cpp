#include "app/console/views.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/common/legend.h"
#include "widgets/shell/help/actions.h"
#include "widgets/shell/help/command_palette.h"
#include "widgets/shell/help/lesson_window.h"
#include "widgets/shell/help/welcome.h"
#include "widgets/shell/wall.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

using namespace beetledeck;

class HelpTest : public QObject {
    Q_OBJECT

    static Overrides tinyWorlds() { return {{"caves", 30}, {"columns", 4}, {"rows", 3}, {"first_round_turn", 0}}; }

    static void returnToConsole(test::ConsoleRig& rig)
    {
        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
    }

private slots:
    void onlyTheFirstRunWelcomesAndEachWayLeadsSomewhere()
    {
        test::ConsoleRig rig({"A1"}, tinyWorlds(), Mode::Autopilot);
        const QTemporaryDir fresh;
        rig.options().stateDir = fresh.path();
        rig.options().welcomes = true;
        rig.restart();
        QVERIFY(rig.shows<Welcome>() && !QApplication::activeModalWidget() && rig.playTurns());
        QVERIFY(rig.window().minimumSizeHint().width() <= 1366 && rig.window().minimumSizeHint().height() <= 700);
        rig.find<QAbstractButton>("watch").click();
        QVERIFY(rig.shows<Wall>());
        rig.find<QAbstractButton>("plugIn").click();
        QVERIFY(rig.find<QTextBrowser>().toPlainText().startsWith("Your first bot"));
        rig.find<QAbstractButton>("contest").click();
        QVERIFY(rig.shows<QLineEdit>("login"));

        rig.find<QAbstractButton>("learn-roundup").click();
        Lesson& lesson = rig.find<LessonWindow>().lesson();
        AWAIT(lesson.client().frame().snapshot != nullptr);
        const QString first = lesson.text();
        rig.find<QAbstractButton>("skipStep").click();
        rig.find<QAbstractButton>("readAgain").click();
        QCOMPARE(rig.find<QLabel>("lessonText").text(), first);
        while (lesson.phase() != Lesson::Phase::Finished)
            rig.find<QAbstractButton>("skipStep").click();
        rig.find<QAbstractButton>("playOn").click();
        AWAIT(rig.settle() && rig.status().mode == Mode::Manual && rig.shows<GameView>());
        rig.window().consoleTabs().showWall();
        rig.find<QAbstractButton>("takeOffer").click();
        AWAIT(rig.settle() && rig.status().mode == Mode::Autopilot);

        rig.restart();
        QVERIFY(!rig.shows<Welcome>());
        rig.window().findChild<QAction*>("welcome")->trigger();
        QVERIFY(rig.shows<Welcome>());
        QCOMPARE(rig.find<QAbstractButton>("learn-roundup").text(), "✓ Roundup");
        QCOMPARE(rig.find<QAbstractButton>("learn-heist").text(), "Heist");
    }

    void f1ExplainsTheGameOnTheScreen()
    {
        test::ConsoleRig rig({"A1", "B1", "C1"}, tinyWorlds());
        QVERIFY(rig.playTurns());
        for (const ClientHandle* client : rig.manager().clients()) {
            returnToConsole(rig);
            rig.window().consoleTabs().showServer(client->name());
            const auto& view = rig.find<GameView>();
            rig.key(Qt::Key_F1);
            const QString about = rig.find<QTextBrowser>("about").toPlainText();
            VERIFY_CONTAINS(about, guideTo(*client->kind().task).scoring.remove('*').left(40));
            VERIFY_CONTAINS(about, view.legend()->marks().at(0).first);
            const QString keys = rig.find<QTextBrowser>("keys").toPlainText();
            VERIFY_CONTAINS(keys, "Stop all pilots");
            for (const QAction* action : view.actions()) {
                QVERIFY2(!action->text().isEmpty(), qPrintable(action->shortcut().toString()));
                QVERIFY2(!action->isVisible() || action->shortcut().isEmpty() || keys.contains(action->iconText()),
                         qPrintable(action->text()));
            }

            std::set<QString> taken;
            for (const ListedAction& listed : actionsAtHand(rig.window()))
                QVERIFY2(listed.keys.isEmpty() || !listed.action->isEnabled() || taken.insert(listed.keys).second,
                         qPrintable(listed.keys));
        }
    }

    void thePaletteFindsAnActionByWordsAndRunsIt()
    {
        test::ConsoleRig rig({"A1"}, tinyWorlds());
        rig.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto& search = rig.find<QLineEdit>("search");
        QTest::keyClicks(&search, "no such thing\r");
        QVERIFY(rig.shows<CommandPalette>());
        search.clear();
        QTest::keyClicks(&search, "a MODE:");
        QTest::keyClick(&search, Qt::Key_Down);
        QTest::keyClick(&search, Qt::Key_Return);
        AWAIT(rig.settle() && rig.status().mode == Mode::Assist);
        QVERIFY(!rig.shows<CommandPalette>());
    }

    void theManualHasEveryPageAndFollowsItsLinks()
    {
        test::ConsoleRig rig({"A1"}, tinyWorlds());
        rig.key(Qt::Key_F1, Qt::ShiftModifier);
        auto& page = rig.find<QTextBrowser>();
        const auto& contents = *page.window()->findChild<QListWidget*>();
        QCOMPARE(contents.count(), QDir(BEETLEDECK_SOURCES "/docs").entryList({"*.md"}).size());
        QVERIFY(!page.document()
                     ->resource(QTextDocument::ImageResource, QUrl("images/overview.png"))
                     .value<QImage>()
                     .isNull());
        emit page.anchorClicked(QUrl("protocol.md#heist"));
        QCOMPARE(contents.currentItem()->text(), "Protocol and rules");
        QVERIFY(page.cursorForPosition({20, 20}).position() > page.toPlainText().indexOf("CHANGES"));
    }
};

BEETLEDECK_SUITE(HelpTest)
#include "help_test.moc"
