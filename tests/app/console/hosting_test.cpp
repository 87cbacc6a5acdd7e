#include "app/console/views.h"
#include "app/product.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/model/truth.h"
#include "games/roundup/model/truth.h"
#include "host/contest/handouts/handouts.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"
#include "widgets/common/canvas.h"
#include "widgets/common/marks.h"
#include "widgets/hosting/host_dialog.h"
#include "widgets/hosting/host_tables.h"
#include "widgets/hosting/host_window.h"
#include "widgets/hosting/ranking.h"
#include "widgets/hosting/replay_window.h"
#include "widgets/hosting/scoreboard.h"
#include "widgets/panels/timeline.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/indicators.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace beetledeck;

class HostingTest : public QObject {
    Q_OBJECT

    template <class Window>
    static Window* topLevel()
    {
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto found = std::ranges::find_if(windows, [](QWidget* each) { return qobject_cast<Window*>(each); });
        return found == windows.end() ? nullptr : static_cast<Window*>(*found);
    }

    static QString cell(const QWidget& window, int row, int column)
    {
        const QAbstractItemModel* model = window.findChild<TeamTable*>()->model();
        return model->index(row, column).data().toString();
    }

    static bool playTurns(ContestHost& host, test::ManualClock& clock, int turns)
    {
        for (; turns > 0; --turns) {
            const int next = host.report(0).turn + 1;
            clock.advance(1);
            if (!test::eventually([&] {
                    return std::ranges::all_of(std::array{0, 1, 2},
                                               [&](int server) { return host.report(server).turn == next; });
                }))
                return false;
        }
        return true;
    }

    static const Canvas* shownMap(const QWidget& board)
    {
        const auto maps = board.findChildren<Canvas*>();
        const auto found = std::ranges::find_if(maps, &QWidget::isVisible);
        return found == maps.end() ? nullptr : *found;
    }

    static bool hasColour(QWidget& widget, const QColor& colour)
    {
        const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(pixels, pixels + qsizetype{image.width()} * image.height(), colour.rgb()) > 0;
    }

private slots:
    void theFormWritesAContestThatRunsPausesAndEnds()
    {
        const QTemporaryDir folder;
        test::ConsoleRig rig({}, {});
        rig.window().findChild<QAction*>("host")->trigger();
        rig.find<QLineEdit>("folder").setText(folder.filePath("club"));
        rig.find<QSpinBox>("firstPort").setValue(0);
        rig.find<QSpinBox>("minutes").setValue(1);
        rig.find<QPlainTextEdit>("teams").setPlainText("ants\nANTS");
        rig.find<QAbstractButton>("create").click();
        QCOMPARE(rig.find<QLabel>("error").text(), "ANTS is named twice");
        rig.find<QPlainTextEdit>("teams").setPlainText("  Null Pointers \t ants \t hush\r\n\nBees\n");
        rig.find<QAbstractButton>("create").click();
        auto* window = topLevel<HostWindow>();
        QVERIFY(window);
        ContestHost& host = window->host();
        const auto press = [&](const char* name) {
            window->findChild<QAbstractButton*>(QString::fromUtf8(name))->click();
        };
        AWAIT(window->findChild<Banner*>()->text().startsWith("The handouts are ready"));
        VERIFY_CONTAINS(QString::fromUtf8(test::readFile(folder.filePath("club/sheets/ants/sheet.txt"))),
                        QString::number(host.report(2).port));
        QVERIFY(test::readFile(folder.filePath("club/sheets/bees/profile.toml")).contains("pilots = false"));
        test::LineSocket early(host.report(0).port);
        QCOMPARE(early.logIn("ants", "hush"), "OK");
        AWAIT(cell(*window, 0, 0) == "Null Pointers" && cell(*window, 0, 3) == "● got in");
        QCOMPARE(window->findChild<QLabel*>("state")->text(), "Warm-up · got in: 1 of 2 · scored: 0");

        press("start");
        QCOMPARE(early.line(), "<closed>");
        test::LineSocket ants(host.report(0).port);
        QCOMPARE(ants.logIn("ants", "hush"), "OK");
        test::LineSocket(host.report(1).port).logIn("bees", "guess");
        for (int call = 0; call < 51; ++call)
            ants.ask("CAGE 1");
        QVERIFY(playTurns(host, rig.clock(), 1));
        AWAIT(cell(*window, 0, 3) == "● 51 calls" && cell(*window, 0, 4) == "–" && cell(*window, 0, 7) == "1" &&
              cell(*window, 1, 8) == "1");

        press("start");
        rig.clock().advance(30);
        QCOMPARE(ants.ask("TURN"), "OK");
        QCOMPARE(ants.line(), "1");
        VERIFY_CONTAINS(window->findChild<QLabel*>("state")->text(), "Paused · 0:59 left");
        QVERIFY(!window->close());
        press("start");
        QVERIFY(playTurns(host, rig.clock(), 1));

        press("addTeam");
        window->findChild<QLineEdit*>("name")->setText("Bees");
        press("save");
        VERIFY_CONTAINS(window->findChild<QLabel*>("error")->text(), "another team has this name");
        window->findChild<QLineEdit*>("name")->setText("Late Wasps");
        const QByteArray password = window->findChild<QLineEdit*>("password")->text().toUtf8();
        press("save");
        QCOMPARE(test::LineSocket(host.report(0).port).logIn("late-wasps", password), "OK");
        AWAIT(window->findChild<Banner*>()->text().startsWith("late-wasps.zip is ready") &&
              !window->findChild<QLineEdit*>("name"));
        press("moveEnd");
        press("save");
        QCOMPARE(ants.ask("TURNS_LEFT"), "OK");
        QCOMPARE(ants.line(), "658");

        press("end");
        QVERIFY(!host.isOver());
        window->findChildren<QAbstractButton*>("yes").back()->click();
        AWAIT(host.isOver());
        VERIFY_CONTAINS(QString::fromUtf8(test::readFile(folder.filePath("club/results.json"))), "\"final\": true");
        press("journals");
        AWAIT(window->findChild<Banner*>()->text().startsWith("The games are ready"));
        QVERIFY(QFile::exists(folder.filePath("club/journals/late-wasps/C1.journal")));
    }

    void theScoreboardLagsShowsEveryTeamAndCanBeReplayed()
    {
        const QTemporaryDir folder;
        test::ManualClock clock;
        const QString file = test::writeFile(
            folder.filePath("club.toml"),
            "seed = 'owls'\nstate = 'state'\nrivals = 2\nturns = 110\nscoreboard_lag = 5\n[teams.ants]\npassword = "
            "'x'\n"
            "[servers.A1]\nport = 0\nworld.caves = 30\n[servers.B1]\nport = 0\nworld = {rounds = 1, tile = 16}\n"
            "[servers.C1]\nport = 0\nturn_seconds = 1\nworld = {first_recruits = 40, bank_density = 0.3}\n");
        HostWindow window(file, allTasks(), clock, makeView);
        ContestHost& host = window.host();
        const Broadcast& live = host.broadcast();
        host.start();
        QVERIFY(playTurns(host, clock, 4) && !live.servers[0].truth);
        QVERIFY(playTurns(host, clock, 56));
        QCOMPARE(live.servers[0].turn, 55);
        const Broadcast earlier = live;

        const auto& puzzle = dynamic_cast<const jigsaw::Truth&>(*live.servers[1].truth);
        const jigsaw::State& known = static_cast<const jigsaw::Snapshot&>(*puzzle.ground).state;
        QCOMPARE(known.board().confirmed().size(), puzzle.placed.size());
        QVERIFY(!puzzle.placed.empty() && known.tilesLeft() > 0 && known.round().password == "-");

        window.showScoreboard();
        auto* board = topLevel<Scoreboard>();
        QVERIFY(QTest::qWaitForWindowActive(board));
        QCOMPARE(board->findChild<QLabel*>("time")->text(), "0:50 left");
        for (const char* task : {"Roundup", "Jigsaw", "Heist"}) {
            VERIFY_CONTAINS(board->findChild<QLabel*>("caption")->text(), QString::fromUtf8(task));
            const bool showsTeams = task != std::string_view("Heist");
            AWAIT(shownMap(*board) && hasColour(*shownMap(*board)->parentWidget(), teamColour(2)) == showsTeams);
            QTest::keyClick(board, Qt::Key_PageDown);
        }
        QVERIFY(playTurns(host, clock, 12));
        AWAIT(board->findChild<QLabel*>("caption")->text().startsWith("Jigsaw"));
        QVERIFY(playTurns(host, clock, 38));
        AWAIT(board->findChild<QLabel*>("time")->text() == "Final standings");
        VERIFY_CONTAINS(board->findChild<QLabel*>("headline")->text(), "won by rival-");
        QCOMPARE(board->findChild<Ranking*>()->rows().back().name, "ants");
        while (!board->findChild<QLabel*>("caption")->text().startsWith("Heist"))
            QTest::keyClick(board, Qt::Key_PageDown);
        AWAIT(hasColour(*shownMap(*board)->parentWidget(), teamColour(2)));

        ContestReplayWindow replay(folder.filePath("state"), allTasks(), clock, makeView);
        replay.show();
        const auto totalAt = [&](int seconds, const Broadcast& expected) {
            replay.findChild<Timeline*>()->setPosition(seconds);
            return test::eventually([&] {
                return std::ranges::all_of(replay.findChild<Ranking*>()->rows(), [&](const Ranking::Row& row) {
                    return row.total == expected.points()[row.team];
                });
            });
        };
        QVERIFY(totalAt(110, live) && totalAt(55, earlier) && totalAt(110, live));
    }

    void theWindowAndTheCommandLineMakeTheSameArchives()
    {
        const QTemporaryDir folder;
        const test::ManualClock clock;
        const QDir released(BEETLEDECK_SOURCES "/tests/released/713fb64");
        const QString file =
            test::writeFile(folder.filePath("contest.toml"), test::readFile(released.filePath("contest.toml")));
        QStringList names;
        writeArchives(loadContest(file, allTasks(), clock),
                      [&](const QString& path) { names << QFileInfo(path).fileName(); });
        QCOMPARE(names.join('\n').toUtf8(), test::readFile(released.filePath("archives.txt")).trimmed());
    }

    void revealShowsTheRivalsInPractice()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}}, Mode::Manual, 2);
        QVERIFY(rig.playTurns(3));
        Canvas& map = *rig.find<GameView>().canvas();
        QVERIFY(!map.truthOverlay().truth);
        rig.key(Qt::Key_T, Qt::ControlModifier);
        AWAIT(hasColour(map, teamColour(1)) && hasColour(map, teamColour(2)));
        QVERIFY(map.truthOverlay().as<roundup::Truth>()->lastMove[1].cage.has_value());
        rig.key(Qt::Key_T, Qt::ControlModifier);
        AWAIT(!hasColour(map, teamColour(1)));
    }

    void theBarTellsTheTimeLeft()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}}, [](ServerConfig& server) { server.turns = 1'000'000; });
        rig.options().profile.server("A1").turns = 1'000'000;
        rig.restart();
        rig.window().consoleTabs().showServer("A1");
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.status().turnsLeft, 1'000'000 - rig.status().turn);
        AWAIT(rig.find<QLabel>("rank").text().endsWith(" min left"));
    }

    void aKnownEndIsToldCalmlyWithTheScores()
    {
        test::ContestRig rig({"A1", "A2"}, {{"caves", 30}});
        for (ClientHandle* client : rig.manager().clients())
            client->setContestEnd(rig.clock().now() + net::Seconds(10));
        QVERIFY(rig.playTurns(10));
        int alerts = 0;
        connect(&rig.manager().alerts(), &AlertLog::raised, this, [&] { ++alerts; });
        rig.stopServer("A1");
        rig.stopServer("A2");
        AWAIT(rig.find<Banner>().text().startsWith("The contest is over. Last reported scores: A1 " +
                                                   formatNumber(rig.status().score)));
        QVERIFY(rig.status().score > 0);
        QCOMPARE(alerts, 0);
        AWAIT(rig.find<QLabel>("link").text() == "Ended");
    }

    void teamsKeepTheirJournalsWhenTheServerLosesATurn()
    {
        const QTemporaryDir state;
        const QStringList servers = {"A1", "B1", "C1"};
        test::ContestRig rig(servers, {{"caves", 30}, {"columns", 6}, {"rows", 4}, {"recruit_chance", 20}},
                             [&](ServerConfig& server) {
                                 server.savedIn = state.filePath(server.world.server);
                                 server.kind.preset.turnSeconds = 1;
                             });
        for (int crash = 0; crash < 3; ++crash) {
            QVERIFY(rig.playTurns(2));
            for (const QString& name : servers) {
                rig.stopServer(name);
                AWAIT(rig.manager().client(name)->frame().status.link == net::LinkState::Retrying);
                rig.startServer(name);
            }
            // One step, longer than the first wait before a retry. Stepping while the clients connect would let a slow
            // machine run through turns.
            rig.clock().advance(0.05);
            for (const ClientHandle* client : rig.manager().clients())
                AWAIT(client->frame().status.link == net::LinkState::Ready);
            QVERIFY(rig.settle());
        }
        for (const AlertLog::Entry& alert : rig.manager().alerts().entries())
            QVERIFY2(alert.latest.kind != Alert::Kind::Journal, qPrintable(alert.server + ": " + alert.latest.text));
    }
};

BEETLEDECK_SUITE(HostingTest)
#include "hosting_test.moc"
