#include "base/bad_input.h"
#include "games/arena/tournament.h"
#include "games/heist/task.h"
#include "games/jigsaw/task.h"
#include "games/roundup/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QDir>

namespace beetledeck::arena {
namespace {

Tournament smallTournament(const Task& task, const Overrides& world, const QStringList& entrants)
{
    Tournament tournament{.kind = {&task, task.presets.front()}, .seeds = 2, .turns = 40};
    tournament.worlds = {{"small", tournament.kind.worldSettings()}};
    tournament.worlds.front().settings.apply(world);
    for (const QString& text : entrants)
        tournament.entrants.push_back(Entrant::read(text, task, tournament.kind.pilotSettings()));
    tournament.field = {Entrant::read(task.rivalsIn(Settings(task.worldParameters())).front(), task, {})};
    return tournament;
}

Tournament smallRoundup(const QStringList& entrants)
{
    return smallTournament(roundup::task(), {{"caves", 30}, {"coors", 120}}, entrants);
}

std::vector<Outcome> outcomesOf(const Tournament& tournament, int jobs)
{
    std::vector<Outcome> outcomes;
    run(tournament, jobs, {[&](const Outcome& outcome) { outcomes.push_back(outcome); }});
    return outcomes;
}

class ThrowingPlayer : public Player {
public:
    GameState& state() override { return m_real->state(); }
    Orders plan(const PlanContext& /*context*/) override { throw std::logic_error("out of ideas"); }
    std::shared_ptr<const Snapshot> snapshot() const override { return {}; }

private:
    std::unique_ptr<Player> m_real =
        roundup::task().clientSide->makePlayer({.settings = Settings(roundup::task().pilotParameters())});
};

/// Empty if it ran to its end.
QString failureOf(const Tournament& tournament)
{
    try {
        outcomesOf(tournament, 1);
    } catch (const std::runtime_error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace

class TournamentTest : public QObject {
    Q_OBJECT

private slots:
    void resultsDependOnNeitherJobsNorSplitting()
    {
        Tournament tournament = smallRoundup({"pilot", "chaser"});
        const std::vector<Outcome> whole = outcomesOf(tournament, 1);
        QCOMPARE(std::ssize(whole), 4);
        QVERIFY(whole[0].entrants != whole[2].entrants);
        QVERIFY(outcomesOf(tournament, 3) == whole);

        tournament.firstSeed = 2;
        tournament.seeds = 1;
        QVERIFY(outcomesOf(tournament, 2) == std::vector(whole.begin() + 2, whole.end()));
    }

    void equalEntrantsScoreAlikeOnPairedSeeds()
    {
        const std::vector<Outcome> outcomes = outcomesOf(smallRoundup({"pilot", "PILOT"}), 2);
        QVERIFY(outcomes[0].entrants[0].score > 0);
        QCOMPARE(outcomes[0].entrants[0].score, outcomes[1].entrants[0].score);
    }

    void entrantsMayShareAMatch()
    {
        Tournament tournament = smallRoundup({"pilot", "chaser"});
        tournament.together = true;
        const std::vector<Outcome> outcomes = outcomesOf(tournament, 1);
        QCOMPARE(std::ssize(outcomes), 2);
        QCOMPARE(outcomes[1].entrants.at(1).name, "chaser");
        QCOMPARE(std::ssize(outcomes[1].field), 1);
    }

    void callLimitBinds()
    {
        Tournament tournament = smallRoundup({"chaser"});
        tournament.kind.preset.calls = 5; // the routine queries and WAIT take them all
        QCOMPARE(outcomesOf(tournament, 1)[0].entrants[0].score, 0);
    }

    void playsJigsaw()
    {
        const Tournament tournament =
            smallTournament(jigsaw::task(), {{"columns", 3}, {"rows", 3}, {"tile", 16}, {"rounds", 1}}, {"pilot"});
        const Outcome outcome = outcomesOf(tournament, 1).front();
        QCOMPARE(outcome.entrants[0].score + outcome.field[0].score, 9);
        QVERIFY(outcome.entrants[0].score > 0);
        QVERIFY(outcome.turns < tournament.turns);
    }

    void playsHeist()
    {
        Tournament tournament = smallTournament(
            heist::task(), {{"rows", 12}, {"columns", 12}, {"bank_density", 0.3}, {"recruit_chance", 3}}, {"pilot"});
        tournament.turns = 150;
        const Outcome outcome = outcomesOf(tournament, 1).front();
        QVERIFY(outcome.field[0].score > 0);
        QVERIFY(outcome.entrants[0].score > outcome.field[0].score);
    }

    void variesWorldsAndSweepsPilots()
    {
        const Tournament tournament = smallRoundup({"chaser", "pilot"});
        const std::vector<World> worlds = vary(vary(tournament.worlds, "caves=10,20"), "shape=tree,random");
        QCOMPARE(std::ssize(worlds), 4);
        QCOMPARE(worlds[2].name, "small caves=20 shape=tree");
        QCOMPARE(worlds[2].settings.integer("caves"), 20);

        const Parameter parameter = roundup::task().pilotParameters().front();
        const auto entrants = sweep(tournament.entrants,
                                    QString("%1=%2,%3").arg(parameter.name).arg(parameter.least).arg(parameter.most));
        QCOMPARE(std::ssize(entrants), 3);
        QCOMPARE(entrants[0].name, "chaser");
        QCOMPARE(entrants[2].settings.real(parameter.name), parameter.most);
        QCOMPARE(Entrant::read(entrants[2].name, roundup::task(), entrants[0].settings).settings.real(parameter.name),
                 parameter.most);
    }

    void sweepsABotsPlaceholders()
    {
        const Tournament tournament =
            smallRoundup({"pilot", "bot:go {port} -d{Depth} ${depth}", "mine=bot:go {depth} {depth}"});
        const std::vector<Entrant> entrants = sweep(tournament.entrants, "DEPTH=1, deep");
        QCOMPARE(std::ssize(entrants), 5);
        QCOMPARE(entrants[0].name, "pilot");
        QCOMPARE(entrants[2].name, "bot:go {port} -ddeep ${depth}");
        QCOMPARE(entrants[2].filledCommand(), "go {port} -ddeep ${depth}");
        QCOMPARE(entrants[3].name, "mine:depth=1");
        QCOMPARE(entrants[3].filledCommand(), "go 1 1");
    }

    void namesTheMistakeInASweep_data()
    {
        QTest::addColumn<QString>("complaint");
        QTest::newRow("width=1,2") << "--sweep width: no entrant has this parameter";
        QTest::newRow("port=1,2") << "Known: depth, seed";
        QTest::newRow("depth=1,2") << "Nothing fills {seed}";
        QTest::newRow("depth=1,,2") << "{depth} takes one word";
        QTest::newRow("depth=1 --fast") << "{depth} takes one word";
        QTest::newRow("depth={seed}") << "{depth} takes one word";
        QTest::newRow("depth") << "is not NAME=VALUE";
    }

    void namesTheMistakeInASweep()
    {
        QFETCH(QString, complaint);
        Tournament tournament = smallRoundup({"chaser", "bot:go {port} {depth} {seed}"});
        const QString told = test::complaintOf([&] {
            tournament.entrants = sweep(tournament.entrants, QString::fromUtf8(QTest::currentDataTag()));
            tournament.check();
        });
        VERIFY_CONTAINS(told, complaint);
    }

    void aShortNameIsSafeInAPath()
    {
        const Entrant entrant = smallRoundup({"../my *bot = bot:go {a}"}).entrants.front().with("a", "x/y");
        QCOMPARE(entrant.name, "../my *bot:a=x/y");
        QCOMPARE(entrant.fileSuffix(), "-.._my__bot_a=x_y");
    }

    void refusesWhatIsUnfit()
    {
        for (const char* text :
             {"nobody", "pilot:nothing=1", "pilot:fast", "chaser:speed=1", "=pilot", "mine=", "a=b=pilot"})
            QVERIFY_THROWS_EXCEPTION(BadInput, smallRoundup({QString::fromUtf8(text)}));
        QVERIFY_THROWS_EXCEPTION(BadInput, outcomesOf(smallRoundup({"pilot", "pilot"}), 1));

        Tournament tournament = smallRoundup({"chaser"});
        QVERIFY_THROWS_EXCEPTION(BadInput, vary(tournament.worlds, "caves=1"));
        QVERIFY_THROWS_EXCEPTION(BadInput, sweep(tournament.entrants, "speed=1,2"));
        tournament.worlds[0].settings.set("least_income", 99);
        QVERIFY_THROWS_EXCEPTION(BadInput, outcomesOf(tournament, 2));
    }

    void aPilotThatThrowsEndsTheRun()
    {
        Tournament tournament = smallRoundup({"bot:stand-in"});
        tournament.makeRunner = [](const TeamRunner::Context& context) {
            if (!context.botCommand.isEmpty())
                context.match.addPlayer(context.team, std::make_unique<ThrowingPlayer>(), context.kind.pilotSettings());
            return nullptr;
        };
        VERIFY_CONTAINS(failureOf(tournament), "The pilot of team 1 failed: out of ideas");
    }

    void aPilotThatCannotOpenItsPuzzleEndsTheRun()
    {
        Tournament tournament =
            smallTournament(jigsaw::task(), {{"columns", 3}, {"rows", 3}, {"tile", 16}, {"rounds", 1}}, {"pilot"});
        tournament.makeRunner = [](const TeamRunner::Context& context) {
            QDir(context.archives).removeRecursively();
            return nullptr;
        };
        VERIFY_CONTAINS(failureOf(tournament), "the match of pilot cannot be played");
    }

    void aRoundThatCannotBeWrittenEndsTheRun()
    {
        Tournament tournament =
            smallTournament(jigsaw::task(), {{"columns", 3}, {"rows", 3}, {"tile", 16}, {"rounds", 4}}, {"reader"});
        tournament.turns = 1000;
        QString archives;
        tournament.makeRunner = [&](const TeamRunner::Context& context) {
            // A file takes the place of the folder.
            QDir(context.archives).removeRecursively();
            archives = test::writeFile(context.archives, {});
            return nullptr;
        };
        const QString failure = failureOf(tournament);
        QFile::remove(archives);
        VERIFY_CONTAINS(failure, "the match of reader cannot be played");
    }

    void aRecalledMatchIsNotPlayedAgain()
    {
        Tournament tournament = smallRoundup({"chaser"});
        std::vector<Outcome> expected = outcomesOf(tournament, 1);
        expected[1].entrants[0].score = -1;
        tournament.recall = [&](const QString& world, std::uint64_t seed, const QString& entrant) {
            return world == "small" && seed == 2 && entrant == "chaser" ? std::optional(expected[1]) : std::nullopt;
        };
        QVERIFY(outcomesOf(tournament, 2) == expected);
    }

    void anObserverCanStopIt()
    {
        Tournament tournament = smallRoundup({"chaser"});
        tournament.turns = 1'000'000'000;
        QVERIFY_THROWS_EXCEPTION(Cancelled, run(tournament, 2, {{}, [](double) { throw Cancelled(); }}));
    }
};

BEETLEDECK_SUITE(TournamentTest)

} // namespace beetledeck::arena

#include "tournament_test.moc"
