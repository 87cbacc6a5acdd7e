#include "app/product.h"
#include "storage/profile/profile_file.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"
#include "widgets/common/canvas.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/timeline.h"
#include "widgets/panels/wire_log.h"
#include "widgets/shell/replay_bar.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

using namespace beetledeck;

class BotPanelTest : public QObject {
    Q_OBJECT

    static bool showsMagenta(test::ConsoleRig& rig)
    {
        const QImage map = rig.find<GameView>().canvas()->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(map.constBits()), map.width() * map.height());
        return std::ranges::count(pixels, qRgb(255, 0, 255)) > 5;
    }

    static QString output(test::ConsoleRig& rig) { return rig.find<QPlainTextEdit>("botOutput").toPlainText(); }

private slots:
    void aBotIsStartedDrawsCrashesComesBackAndItsDrawingIsInTheReplay()
    {
        const QTemporaryDir folder;
        const QString file = test::writeFile(folder.filePath("my bot.py"),
                                             test::readFile(BEETLEDECK_SOURCES "/tests/app/console/fickle_bot.py"));
        const QString command = QString("python3 \"%1\" {host} {port} {login}").arg(file);
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        rig.key(Qt::Key_F8);
        AWAIT(rig.shows<QLineEdit>("botCommand"));
        QCOMPARE(rig.window().focusWidget(), &rig.find<QLineEdit>("botCommand"));
        QVERIFY(rig.status().driver == Driver::Bot && rig.window().minimumSizeHint().height() <= 700);
        rig.find<QAbstractButton>("holdWorld").click();
        // The path may have letters for which Qt Test has no key.
        rig.find<QLineEdit>("botCommand").insert(command);
        rig.key(Qt::Key_Return);
        AWAIT(showsMagenta(rig));
        VERIFY_CONTAINS(output(rig), QString::fromUtf8("0 │ "));
        VERIFY_CONTAINS(output(rig), "<b> ***");
        AWAIT(output(rig).contains("'nowhere' is no place"));

        const auto endTurn = [&](int next) {
            AWAIT(rig.status().idle);
            rig.clock().advance(0.501);
            AWAIT(rig.status().turn == next);
        };
        endTurn(1);
        endTurn(2);
        AWAIT(output(rig).contains("boom") && output(rig).contains("crashed with status 1. Again in 0.5 s"));
        // The world has waited through the crash, and goes on only once the bot is back.
        rig.clock().advance(100);
        AWAIT(rig.status().turn == 3);
        QCOMPARE(output(rig).count("Started"), 2);
        endTurn(4);
        AWAIT(!showsMagenta(rig));
        QCOMPARE(rig.find<Plot>("botChart").pointCount(), 2);

        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(rig.find<ReplayBar>().replay().moment().frame.status.turn == 4);
        rig.find<Timeline>().setPosition(1);
        AWAIT(showsMagenta(rig));
        QCOMPARE(rig.find<ReplayBar>().replay().outline().charts.at("mood").samples().back().score, -4);
        QVERIFY(output(rig).contains("pid") && !output(rig).contains("boom") && !rig.shows<QLineEdit>("botCommand"));
        QTest::keyClicks(&rig.find<QLineEdit>("botSearch"), "BOOM");
        AWAIT(output(rig).trimmed() == QString::fromUtf8("2 │ boom"));
        QTest::mouseDClick(rig.find<QPlainTextEdit>("botOutput").viewport(), Qt::LeftButton);
        AWAIT(rig.find<ReplayBar>().replay().moment().frame.status.turn == 2 && output(rig).contains("crashed"));
        rig.key(Qt::Key_R, Qt::ControlModifier);

        QFile edited(file);
        QVERIFY(edited.open(QIODevice::Append) &&
                edited.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        QVERIFY(test::eventually([&] {
            rig.clock().advance(0.31);
            return output(rig).contains("Its file has changed");
        }));
        AWAIT(output(rig).count("pid") == 3);
        const int process = output(rig).section("pid ", -1).section(' ', 0, 0).toInt();
        rig.find<QAbstractButton>("stopBot").click();
        AWAIT(output(rig).endsWith("Stopped"));
        QVERIFY(process > 0 && !test::isAlive(process));
        AWAIT(QFile::exists(rig.profilePath()) &&
              loadProfile(rig.profilePath(), allTasks()).server("A1").bot == command);
    }

    void aBreakpointTakesWhatIsTyped()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        rig.key(Qt::Key_F8);
        AWAIT(rig.shows<QLineEdit>("botCommand"));
        QVERIFY(rig.find<QAbstractButton>("secondOpinion").isChecked());
        QTest::keyClicks(&rig.find<QLineEdit>("botCommand"), "python3 -c \"answer = 42; breakpoint(); pass\"\r");
        QVERIFY(test::eventually([&] {
            rig.clock().advance(0.02);
            return rig.find<QLabel>("botPrompt").text() == "(Pdb) ";
        }));
        QCOMPARE(rig.window().focusWidget(), &rig.find<QLineEdit>("botInput"));
        QTest::keyClicks(rig.window().focusWidget(), "p answer + 1\r");
        AWAIT(output(rig).contains("(Pdb) p answer + 1") && output(rig).endsWith(" 43"));
    }

    void anotherGameGetsATabWithItsWire()
    {
        QTcpServer game;
        QVERIFY(game.listen(QHostAddress::LocalHost));
        test::ContestRig rig({}, {});
        const QString text =
            QString("[servers.moles]\nlike = 'other'\nport = %1\nrelay_port = 0").arg(game.serverPort());
        rig.options().profile.servers = {
            loadProfile(test::writeFile(rig.profilePath(), text.toUtf8()), allTasks()).server("moles")};
        rig.restart();
        rig.window().consoleTabs().showServer("moles");
        test::LineSocket bot(rig.status().relayPort);
        test::LineSocket server(game);
        bot.send("ants\nhush\nDIG 3\nWAIT\n");
        AWAIT(server.line() == "WAIT");
        server.send("LOGIN\nPASS\nOK\nOK\n2 worms\nOK\nWAITING 1\nOK\n");
        const QAbstractItemModel& wire = *rig.find<WireLog>().findChild<QTableView*>()->model();
        AWAIT(wire.rowCount() == 2 && rig.status().turn == 1);
        QCOMPARE(wire.index(0, 0).data().toString(), "0  DIG 3 → OK | 2 worms");
        QVERIFY(rig.shows<QLineEdit>("botCommand") && !rig.shows<QAbstractButton>("standIn"));
    }
};

BEETLEDECK_SUITE(BotPanelTest)
#include "bot_panel_test.moc"
