#include "app/console/console_tabs.h"
#include "app/product.h"
#include "storage/profile/profile_file.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"
#include "widgets/common/data_table.h"
#include "widgets/common/marks.h"
#include "widgets/drills/drills_window.h"
#include "widgets/panels/command_line.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/wire_log.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/task_tab.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QToolButton>

using namespace beetledeck;

class ConsoleTabsTest : public QObject {
    Q_OBJECT

    static Overrides smallWorlds()
    {
        return {{"caves", 40}, {"coors", 200}, {"columns", 12}, {"rows", 8}, {"bank_density", 0.3}};
    }

    static QString modes(test::ConsoleRig& rig)
    {
        rig.settle();
        QString digits;
        for (const ClientHandle* client : rig.window().manager().clients())
            digits += QString::number(static_cast<int>(client->frame().status.mode));
        return digits;
    }

    static QString cell(const QTableView& table, int row, int column)
    {
        return table.model()->index(row, column).data().toString();
    }

private slots:
    void nineAutopilotsScoreAndTheOverviewSaysSo()
    {
        test::ConsoleRig rig({"A1", "A2", "A3", "B1", "B2", "B3", "C1", "C2", "C3"}, smallWorlds(), Mode::Autopilot, 1);
        QVERIFY(rig.playTurns(40));
        rig.key(Qt::Key_1, Qt::ControlModifier);
        for (const ClientHandle* client : rig.window().manager().clients()) {
            QVERIFY2(client->frame().status.score > 0, qPrintable(client->name()));
            VERIFY_CONTAINS(rig.find<QLabel>("score-" + client->name()).text(),
                            "Score " + formatNumber(client->frame().status.score, 0) + " · ");
        }
        QVERIFY(rig.window().manager().alerts().entries().empty());
        const auto& standings = rig.find<QLabel>("standings");
        VERIFY_CONTAINS(standings.text(), "Rank 1 of 2");
        // Two teams share 200 points on each server.
        int points = 0;
        for (const auto& match : QRegularExpression(R"(:\s([\d,]+))")
                                     .globalMatch(QTextDocumentFragment::fromHtml(standings.toolTip()).toPlainText()))
            points += QLocale().toInt(match.captured(1));
        QVERIFY(std::abs(points - 9 * 200) <= 1);

        rig.find<QPushButton>("mode-B2").menu()->actions()[1]->trigger();
        QCOMPARE(modes(rig), "222212222");
        QTest::mouseClick(&rig.find<QAbstractButton>("card-C3"), Qt::LeftButton);
        QCOMPARE(rig.find<TaskTab>().currentClient().name(), "C3");
        rig.key(Qt::Key_F9);
        QCOMPARE(modes(rig), "222212000");
        rig.key(Qt::Key_F12);
        QCOMPARE(modes(rig), "000000000");
        rig.key(Qt::Key_2, Qt::ControlModifier);
        rig.key(Qt::Key_F9);
        rig.key(Qt::Key_2, Qt::AltModifier);
        rig.key(Qt::Key_F6);
        QCOMPARE(modes(rig), "212000000");
    }

    void aTabShowsLinkCountdownCallsAndThePlot()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        QVERIFY(rig.playTurns(5));
        QCOMPARE(rig.find<QLabel>("link").text(), "");
        QVERIFY(!rig.shows<Meter>("calls"));
        rig.clock().advance(0.2);
        AWAIT(rig.find<Meter>("countdown").text() == "Turn 5 · 0.3 s");
        rig.showPanel("chart");
        QCOMPARE(rig.find<Plot>().pointCount(), 5);
        const QImage score = rig.find<Plot>().grab().toImage();
        rig.clickSegment("figure", 2);
        AWAIT(rig.find<Plot>().grab().toImage() != score);
        rig.chooseMode(Mode::External);
        AWAIT(rig.shows<Meter>("calls"));
        QCOMPARE(rig.find<Meter>("calls").text(), "Calls 4/50");
    }

    void practicePausesStepsChangesSpeedAndStartsAnew()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        rig.key(Qt::Key_P, Qt::ControlModifier);
        QVERIFY(rig.settle());
        rig.clock().advance(600);
        rig.find<QAbstractButton>("step").click();
        AWAIT(rig.status().turn == 1 && rig.status().idle);
        VERIFY_CONTAINS(rig.find<Meter>("countdown").text(), "paused");
        QVERIFY(rig.window().manager().alerts().entries().empty());

        rig.find<QAbstractButton>("pause").click();
        QTest::keyClick(&rig.find<QComboBox>("speed"), Qt::Key_Down);
        rig.window().manager().practice()->inspect("A1", [](const Match&) {});
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.status().turn, 3);
        QVERIFY(std::abs(rig.status().turnLength.count() - 1) < 0.01);

        rig.key(Qt::Key_N, Qt::ControlModifier);
        rig.find<QAbstractButton>("start").click();
        AWAIT(rig.window().manager().practice()->options().seed != 1);
        QVERIFY(rig.settle());
        QCOMPARE(rig.status().turn, 0);
        QCOMPARE(rig.status().mode, Mode::Manual);
    }

    void theCommandLineCompletesRemembersAndTheLogFilters()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        rig.key(Qt::Key_L, Qt::ControlModifier);
        auto& line = rig.find<CommandLine>();
        QVERIFY(line.hasFocus());
        QTest::keyClicks(&line, "gre");
        rig.key(Qt::Key_Tab);
        QCOMPARE(line.text(), "GRENADE ");
        rig.key(Qt::Key_Return);
        VERIFY_CONTAINS(rig.find<QLabel>("advice").text(),
                        "An argument is missing or is not a whole number. GRENADE cave");
        for (const Qt::Key key : {Qt::Key_4, Qt::Key_1, Qt::Key_Return, Qt::Key_Up, Qt::Key_Backspace, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.settle());

        const auto& log = *rig.find<WireLog>().findChild<QTableView*>();
        QCOMPARE(log.model()->rowCount(), 9);
        QTest::keyClicks(&rig.find<QLineEdit>("filter"), "grenade");
        QCOMPARE(log.model()->rowCount(), 2);
        QCOMPARE(cell(log, 1, 0), "0  GRENADE 4 → OK");
        rig.find<WireLog>().findChild<QComboBox*>()->setCurrentIndex(3);
        QCOMPARE(log.model()->rowCount(), 1);
        QCOMPARE(cell(log, 0, 0), "0  GRENADE 41 → FAILED 100 bad cave identifier");
    }

    void aParameterActsAtOnceAndIsSaved()
    {
        test::ConsoleRig rig({"C1"}, {{"first_recruits", 150}});
        rig.showPanel("pilot");
        auto& teams = rig.find<QDoubleSpinBox>("max_teams");
        teams.selectAll();
        teams.setFocus();
        QTest::keyClicks(&teams, "1\r");
        QVERIFY(!teams.hasFocus());
        rig.chooseMode(Mode::Autopilot);
        QVERIFY(rig.playTurns(3));
        const auto lastList = std::ranges::find(rig.client().wire().rbegin(), rig.client().wire().rend(),
                                                QString("LIST_TEAMS"), &WireEntry::command);
        QVERIFY2(lastList->reply.startsWith("OK | 1 |"), qPrintable(lastList->reply));
        const auto saved = [&] { return loadProfile(rig.profilePath(), allTasks()).server("C1").pilot; };
        AWAIT(QFile::exists(rig.profilePath()));
        QVERIFY(saved() == Overrides({{"max_teams", 1}}));
        rig.find<QAbstractButton>("reset-max_teams").click();
        AWAIT(saved().empty());
    }

    void theDialogSavesAProfileAndAlertsAreCounted()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        const ServerKind kind = test::kindOf(*allTasks()[0]);
        ServerConfig config{kind, test::worldOf(kind, {}), {{"ants", "<b>hush"}}};
        std::optional<GameServer> contest(std::in_place, config, rig.clock());
        config.port = contest->port();

        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QAbstractButton>("save").click();
        VERIFY_CONTAINS(rig.find<QLabel>("error").text(), "login");
        QVERIFY(!QApplication::activeModalWidget());
        QTest::keyClicks(&rig.find<QLineEdit>("login"), " ants ");
        QTest::keyClicks(&rig.find<QLineEdit>("password"), "<b>hush");
        rig.find<QSpinBox>("port-A1").setValue(config.port);
        QTest::keyClick(&rig.find<QLineEdit>("password"), Qt::Key_Return);
        QVERIFY(!rig.window().manager().practice() && rig.settle());
        Profile saved = loadProfile(rig.profilePath(), allTasks());
        QVERIFY(!saved.practice && saved.login == "ants" && saved.password == "<b>hush" &&
                saved.server("A1").port == config.port);

        for (const int outages : {1, 2}) {
            contest.reset();
            AWAIT(rig.find<QLabel>("link").text() == "✕ No link");
            VERIFY_CONTAINS(rig.find<QToolButton>("alertCount").text(), QString("⚠ Alerts: %1").arg(outages));
            contest.emplace(config, rig.clock());
            rig.clock().advance(0.1);
            AWAIT(rig.find<QLabel>("link").text().isEmpty());
        }
        rig.find<QToolButton>("alertCount").click();
        const auto& alerts = rig.find<DataTable>("alerts");
        QCOMPARE(alerts.keys().size(), 1);
        QCOMPARE(cell(alerts, 0, 2), "2");
    }

    void theChoiceNotToSaveThePasswordIsKeptAndF12WorksFromTheDialog()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds(), Mode::Autopilot);
        const ServerKind kind = test::kindOf(*allTasks()[0]);
        const GameServer contest({kind, test::worldOf(kind, {}), {{"ants", "hush"}}}, rig.clock());
        rig.key(Qt::Key_K, Qt::ControlModifier);
        auto& login = rig.find<QLineEdit>("login");
        QVERIFY(QTest::qWaitForWindowActive(login.window()));
        QTest::keyClick(login.window()->windowHandle(), Qt::Key_F12);
        AWAIT(rig.settle() && rig.status().mode == Mode::Manual);

        QTest::keyClicks(&login, "ants");
        QTest::keyClicks(&rig.find<QLineEdit>("password"), "hush");
        rig.find<QSpinBox>("port-A1").setValue(contest.port());
        QVERIFY(rig.find<QAbstractButton>("savePassword").isChecked());
        rig.find<QAbstractButton>("savePassword").click();
        rig.find<QAbstractButton>("save").click();
        AWAIT(!rig.window().findChild<QDialog*>());
        rig.window().findChild<QAction*>("connect")->trigger();
        rig.find<QAbstractButton>("save").click();
        QVERIFY(rig.settle());
        QVERIFY(!test::readFile(rig.profilePath()).contains("hush"));
    }

    void drillsAndJournalTabsOutliveANewWorld()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        QVERIFY(rig.playTurns());
        rig.window().consoleTabs().openJournal(rig.client().journal());
        rig.window().findChild<QAction*>("drills")->trigger();
        QWidget& drills = rig.find<drills::ui::DrillsWindow>();
        AWAIT(QApplication::activeWindow() == &drills);
        QTest::keyClick(drills.windowHandle(), Qt::Key_G);
        AWAIT(!rig.find<QLabel>("product").text().isEmpty());
        const QString product = rig.find<QLabel>("product").text();
        rig.window().activateWindow();
        AWAIT(QApplication::activeWindow() == &rig.window());
        const QPointer<ConsoleTabs> old = &rig.window().consoleTabs();
        rig.key(Qt::Key_N, Qt::ControlModifier);
        rig.find<QAbstractButton>("start").click();
        AWAIT(!old);
        QCOMPARE(rig.window().consoleTabs().count(), 3);
        AWAIT(rig.find<QLabel>("product").text() == product);
    }

    void aDraftOutlivesALookAtTheHistory()
    {
        test::ConsoleRig rig({"A1"}, smallWorlds());
        rig.key(Qt::Key_L, Qt::ControlModifier);
        auto& line = rig.find<CommandLine>();
        QTest::keyClicks(&line, "SCORE\rCAGE 12");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Down})
            QTest::keyClick(&line, key);
        QCOMPARE(line.text(), "CAGE 12");
    }

    void theLayoutAndTheShadeAreRemembered()
    {
        test::ConsoleRig rig({"A1", "C1", "C2"}, smallWorlds());
        QVERIFY(Theme(rig.window().palette()).dark);
        rig.key(Qt::Key_D, Qt::ControlModifier);
        rig.key(Qt::Key_3, Qt::ControlModifier);
        rig.clickSegment("servers", 1);
        rig.restart();
        QVERIFY(!Theme(rig.window().palette()).dark);
        QCOMPARE(rig.find<TaskTab>().currentClient().name(), "C2");
    }
};

BEETLEDECK_SUITE(ConsoleTabsTest)
#include "console_tabs_test.moc"
