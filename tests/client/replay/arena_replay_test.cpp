#include "client/replay/replay.h"
#include "games/roundup/task.h"
#include "host/arena/team_runners.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;

class ArenaReplayTest : public QObject {
    Q_OBJECT

private slots:
    void showsABotsOutputItsRivalsAndTheSecondOpinion()
    {
        const QTemporaryDir folder;
        const Task& task = roundup::task();
        arena::Tournament tournament{.kind = {&task, task.presets.front()}, .turns = 12};
        tournament.worlds = {{"small", tournament.kind.worldSettings()}};
        tournament.worlds.front().settings.apply({{"caves", 20}, {"coors", 100}});
        const QString bot =
            "bot:" + test::python() + QString(R"( -B "%1/tests/app/cli/arena_bot.py" {port} {login} draw)");
        tournament.entrants = {arena::Entrant::read(bot.arg(QString(BEETLEDECK_SOURCES)), task, {})};
        tournament.field = {2, arena::Entrant::read("chaser", task, {})};
        tournament.makeRunner = arena::teamRunnerFactory({.journals = folder.path()});
        Progress progress;
        const arena::Outcome outcome = tournament.play(0, progress);

        const QString path = folder.filePath("A1-seed1-entrant1.journal");
        ReplayCursor cursor(path, task);
        const ReplayCursor::Moment drawn = cursor.seek(2);
        QCOMPARE(std::ssize(drawn.frame.status.drawings), 1);
        QCOMPARE(drawn.frame.status.drawings[0].text, "turn 2");
        QCOMPARE(drawn.botLines.back().turn, 2);
        QCOMPARE(drawn.botLines.back().text, "2: my password is ***");
        QVERIFY(!drawn.frame.status.plans->all().empty());

        const ReplayCursor::Moment crashed = cursor.seek(3);
        QVERIFY(crashed.frame.status.drawings.empty());
        QCOMPARE(crashed.botLines.back().source, BotLine::Source::Crash);
        QCOMPARE(crashed.botLines.back().text, "The bot ended with status 1");
        const BotLine& error = crashed.botLines.end()[-2];
        QCOMPARE(error.turn, 3);
        VERIFY_CONTAINS(error.text, "ZeroDivisionError");

        std::map<QString, double> lastPoints;
        Journal(path).readChartPoints(0, [&](const ChartPoint& point) { lastPoints[point.chart] = point.value; });
        const std::map<QString, double> expected{{"third", 3},
                                                 {rivalChartMark + QString("R1"), outcome.field[0].score},
                                                 {rivalChartMark + QString("R2"), outcome.field[1].score}};
        QVERIFY(outcome.field[0].score > 0);
        QCOMPARE(lastPoints, expected);
    }
};

BEETLEDECK_SUITE(ArenaReplayTest)
#include "arena_replay_test.moc"
#include "tests/support/system.h"
