#include "client/bots/bot_runner.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;

class BotRunnerTest : public QObject {
    Q_OBJECT

    struct Rig {
        explicit Rig(const QByteArray& script, const QString& name = "bot.py")
            : path(test::writeFile(folder.filePath(name), script))
        {
            QObject::connect(&runner, &BotRunner::lineLogged,
                             [this](BotLine::Source, const QString& text) { lines << text; });
            start();
        }
        void start()
        {
            const QString interpreter = path.endsWith(".py") ? test::python() : "sh";
            runner.start({BotCommand(interpreter + " \"" + path + '"'), {.password = "open sesame"}, {}});
        }

        QTemporaryDir folder;
        QString path;
        QStringList lines;
        test::ManualClock clock;
        BotRunner runner{clock};
    };

private slots:
    void aLongLineIsCutBetweenCharacters()
    {
        const QString line = 'x' + QString::fromUtf8("ż€🐞").repeated(500);
        Rig rig("print('" + line.toUtf8() + "')");
        AWAIT(rig.lines.contains("The bot has ended"));
        QCOMPARE(rig.lines.mid(1, rig.lines.size() - 2).join(""), line);
    }

    void aLongLineIsNotCutInsideThePassword()
    {
        for (int before = 985; before <= 1002; ++before) {
            Rig rig("print('" + QByteArray(before, '-') + "open sesame--')");
            AWAIT(rig.lines.contains("The bot has ended"));
            QCOMPARE(rig.lines.filter("open sesame").size(), 1);
        }
    }

    void aSuccessorStartsOnceTheWrappedBotHasSaved()
    {
        SKIP_ON_WINDOWS("It needs sh; windows_test has its counterpart");
        // The trap is set last. A child that inherited it would swallow a signal that came before its exec.
        Rig rig("sh -c 'sleep 600 & trap \"sleep 0.1; echo saved; exit\" TERM; echo ready; wait'; exit", "bot.sh");
        AWAIT(rig.lines.contains("ready"));
        rig.start();
        AWAIT(rig.lines.count("ready") == 2);
        QCOMPARE(rig.lines, QStringList({"Started", "ready", "saved", "Started", "ready"}));
    }

    void aBotThatIgnoresSigtermIsKilledAndHoldsNobodyUp()
    {
        Rig rig("import signal, time; signal.signal(getattr(signal, 'SIGBREAK', signal.SIGTERM), signal.SIG_IGN); "
                "print('ready'); time.sleep(600)");
        AWAIT(rig.lines.contains("ready"));
        rig.runner.stop();
        QVERIFY(rig.runner.isRunning() && !rig.runner.isStarted());
        rig.clock.advance(3.1);
        AWAIT(!rig.runner.isRunning());
        QCOMPARE(rig.lines, QStringList({"Started", "ready", "Stopped"}));
    }

    void restartsOnceForEachChangeOfItsFile()
    {
        Rig rig("print(0)");
        rig.runner.setWatching(true);
        rig.clock.advance(1);
        AWAIT(rig.lines.contains("The bot has ended"));
        // The file is replaced twice, and is missing for a while each time. Then the last replacement is edited.
        for (const int version : {1, 2, 3}) {
            const QString written = version < 3 ? rig.path + ".new" : rig.path;
            QFile file(written);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write("print(" + QByteArray::number(version) + ')') > 0 &&
                    file.flush() &&
                    file.setFileTime(QDateTime({2020, 1, version}, {12, 0}), QFile::FileModificationTime));
            file.close();
            if (written != rig.path) {
                QVERIFY(QFile::remove(rig.path));
                for (int step = 0; step < 5; ++step) {
                    QCoreApplication::processEvents();
                    rig.clock.advance(1);
                }
                QCOMPARE(rig.lines.count("Started"), version);
                QVERIFY(QFile::rename(written, rig.path));
            }
            QVERIFY(test::eventually([&] {
                rig.clock.advance(1);
                return rig.lines.contains(QString::number(version));
            }));
            QCOMPARE(rig.lines.count("Its file has changed"), version);
        }
    }

    void aCrashIsToldAsItWasAndLeavesNothingBehind()
    {
        SKIP_ON_WINDOWS("It needs sh; windows_test has its counterpart");
        Rig rig("setsid sleep 600 & echo $!; kill -USR2 $$", "bot.sh");
        AWAIT(rig.lines.size() == 3);
        VERIFY_CONTAINS(rig.lines[2], "killed by signal 12");
        QVERIFY(!QFile::exists("/proc/" + rig.lines[1]));
    }
};

BEETLEDECK_SUITE(BotRunnerTest)
#include "bot_runner_test.moc"
