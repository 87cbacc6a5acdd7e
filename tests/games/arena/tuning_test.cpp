#include "games/arena/tuning.h"
#include "games/roundup/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <cmath>
#include <numeric>

namespace beetledeck::arena {
namespace {

/// A bot's mean score, given its values of a, b and c.
using Landscape = std::function<double(double, double, double)>;

Tournament tournamentToTune(const QString& entrant, std::uint64_t firstSeed = 1)
{
    const Task& task = roundup::task();
    Tournament tournament{.kind = {&task, task.presets.front()}, .firstSeed = firstSeed, .seeds = 100};
    tournament.worlds = {{"made up", {}}};
    tournament.entrants = {Entrant::read(entrant, task, tournament.kind.pilotSettings())};
    return tournament;
}

/// Scores instead of playing. A seed's luck changes a score by up to 50%, and a match's own luck by up to `noise`.
Tuning::Play playOn(const Landscape& landscape, double noise)
{
    return [=](const Tournament& tournament) {
        tournament.check();
        std::vector<Outcome> outcomes;
        for (std::uint64_t seed = tournament.firstSeed; seed < tournament.firstSeed + tournament.seeds; ++seed) {
            Random random(seed);
            const double luck = random.real(0.5, 1.5);
            for (const Entrant& entrant : tournament.entrants) {
                const QStringList words = entrant.filledCommand().split(' ');
                const double mean = landscape(words[1].toDouble(), words[2].toDouble(), words[3].toDouble());
                const double score = mean * luck * random.real(1 - noise, 1 + noise);
                outcomes.push_back({"made up", seed, 1, {{entrant.name, score}}});
            }
        }
        return outcomes;
    };
}

Tuning::Result tuneThreeNumbers(const Tuning::Play& play, std::uint64_t firstSeed = 1)
{
    const Tuning tuning(tournamentToTune("bot:go {a} {b} {c}", firstSeed), {"a=1..12", "B = 0.0..1", "c=-500..500"});
    return tuning.run(play, [](int, const QString&) {});
}

double valueIn(const QString& values, int index)
{
    return values.section(',', index, index).section('=', 1).toDouble();
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void findsAKnownOptimumThroughNoise()
    {
        // The effects of a and b are entangled, and c has a fifth of the effect of a.
        const Landscape hill = [](double a, double b, double c) {
            const double x = (a - 3) / 11;
            const double y = b - 0.8;
            const double z = (c + 300) / 1000;
            return 1000 * std::exp(-(5 * x * x + 2 * x * y + 2 * y * y + z * z));
        };
        for (std::uint64_t run = 0; run < 20; ++run) {
            const Tuning::Result result = tuneThreeNumbers(playOn(hill, 0.1), 1000 * run);
            QCOMPARE(result.start, "a=7,b=0.5,c=0");
            QVERIFY(result.hasGained);
            QVERIFY2(valueIn(result.found, 0) == 3 && std::abs(valueIn(result.found, 1) - 0.8) < 0.05 &&
                         std::abs(valueIn(result.found, 2) + 300) < 70,
                     qPrintable(result.found));
        }
    }

    void leavesAPlateauAndReachesTheEndsOfTheRanges()
    {
        const Landscape corner = [](double a, double b, double c) { return a > 10 ? a * (2 - b) * (1000 + c) : 0; };
        const QString found = tuneThreeNumbers(playOn(corner, 0.05)).found;
        QVERIFY2(valueIn(found, 0) == 12 && valueIn(found, 1) < 0.05 && valueIn(found, 2) > 450, qPrintable(found));
    }

    void seldomClaimsAGainWhereThereIsNone()
    {
        const Landscape flat = [](double, double, double) { return 1000; };
        int claims = 0;
        for (std::uint64_t run = 0; run < 40; ++run)
            claims += tuneThreeNumbers(playOn(flat, 0.1), 1000 * run).hasGained ? 1 : 0;
        // One run in 40 is expected to, by chance.
        QVERIFY2(claims <= 3, qPrintable(QString::number(claims)));

        const Tuning::Result noiseless = tuneThreeNumbers(playOn(flat, 0));
        QCOMPARE(noiseless.found, noiseless.start);
        QVERIFY(noiseless.tables.empty() && !noiseless.hasGained);
    }

    void playsEachSeedInOneTournamentOnly()
    {
        std::vector<std::uint64_t> seeds;
        int matches = 0;
        Tournament tournament = tournamentToTune("bot:go {a} 0 0", 5);
        tournament.seeds = 61;
        const Tuning tuning(tournament, {"a=1..9"});
        const auto play = [&](const Tournament& part) {
            matches += part.matches();
            for (int seed = 0; seed < part.seeds; ++seed)
                seeds.push_back(part.firstSeed + seed);
            return playOn([](double a, double, double) { return a; }, 0)(part);
        };
        QCOMPARE(tuning.run(play, [](int, const QString&) {}).found, "a=9");
        QCOMPARE(matches, tuning.matches());
        std::vector<std::uint64_t> expected(61 + 30);
        std::iota(expected.begin(), expected.end(), 5);
        QCOMPARE(seeds, expected);
    }

    void takesTheKindOfNumberAndTheStartFromThePilot()
    {
        const std::vector<Parameter> parameters = roundup::task().pilotParameters();
        const Parameter& real = *std::ranges::find(parameters, Parameter::Type::Real, &Parameter::type);
        const Tuning tuning(tournamentToTune("pilot:" + real.name + "=0.25"), {real.name + "=0..1"});
        QCOMPARE(tuning.describe(), QStringList(real.name + ": real numbers from 0 to 1, starting at 0.25"));
        VERIFY_CONTAINS(test::complaintOf([&] { Tuning(tournamentToTune("pilot"), {real.name + "=0..999999"}); }),
                        real.name + " must be a number from");
    }

    void namesTheMistakeInARange_data()
    {
        QTest::addColumn<QString>("complaint");
        for (const char* ranges : {"a", "a=1", "a=1-5", "a=5..1", "a=1..1", "a=1...5", "a=0,5..1,5", "a=0..inf"})
            QTest::newRow(ranges) << "takes a rising range";
        QTest::newRow("a=1..2 A=1..3") << "a is named twice";
        QTest::newRow("z=1..2") << "--tune z: no entrant has this parameter";
        QTest::newRow("a=1..2") << "Nothing fills {b}";
    }

    void namesTheMistakeInARange()
    {
        QFETCH(QString, complaint);
        const QStringList ranges = QString::fromUtf8(QTest::currentDataTag()).split(' ');
        VERIFY_CONTAINS(test::complaintOf([&] { Tuning(tournamentToTune("bot:go {a} {b}"), ranges); }), complaint);
    }
};

BEETLEDECK_SUITE(TuningTest)

} // namespace beetledeck::arena

#include "tuning_test.moc"
