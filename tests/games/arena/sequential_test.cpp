#include "games/arena/standings.h"
#include "games/common/random.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace beetledeck::arena {

class SequentialVerdictTest : public QObject {
    Q_OBJECT

    using Score = std::function<double(Random&)>;
    static constexpr int runs = 2000;

    static double bell(Random& random) { return random.real() + random.real() + random.real(); }
    static double longTailed(Random& random) { return 1 / random.real(0.001, 1); }
    static double allOrNothing(Random& random) { return random.below(2); }

    /// The share of runs in which the interval is `wanted` after any of 200 seeds.
    static double shareThatEver(const std::function<bool(const Estimate&)>& wanted, const Score& difference)
    {
        Random random(1);
        int count = 0;
        for (int run = 0; run < runs; ++run) {
            RunningMean lead;
            bool found = false;
            while (!found && lead.count() < 200) {
                lead.add(difference(random));
                found = wanted(lead.estimate({.sequential = true}));
            }
            count += found ? 1 : 0;
        }
        return static_cast<double>(count) / runs;
    }

    /// Entrant N scores N times `step` more than the first, on average.
    static void addSeed(Standings& standings, const QString& world, int seed, int entrants, double step, Random& random)
    {
        for (int entrant = 0; entrant < entrants; ++entrant) {
            standings.add({world,
                           static_cast<std::uint64_t>(seed),
                           1,
                           {{QString::number(entrant), 10 + entrant * step + bell(random)}}});
        }
    }

private slots:
    void theIntervalHoldsAfterEverySeedAtOnce()
    {
        for (const auto score : {bell, longTailed, allOrNothing}) {
            const double missed =
                shareThatEver([](const Estimate& lead) { return std::abs(lead.mean - 0.25) > lead.margin; },
                              [&](Random& random) {
                                  const double baseline = score(random);
                                  return score(random) + 0.25 - baseline;
                              });
            qInfo("%.2f%% of the runs ever missed the true lead", 100 * missed);
            QVERIFY(missed <= Confidence::risk);
        }
    }

    void findsARealGap()
    {
        // Half the standard deviation of a difference.
        for (const double gap : {0.35, -0.35}) {
            const Verdict right = gap > 0 ? Verdict::Better : Verdict::Worse;
            QVERIFY(shareThatEver([&](const Estimate& lead) { return lead.verdict() == right; },
                                  [&](Random& random) {
                                      const double baseline = bell(random);
                                      return bell(random) + gap - baseline;
                                  }) > 0.98);
        }
    }

    void thePrintedIntervalHoldsAtAnEarlyStop()
    {
        constexpr double gap = 0.15;
        constexpr int stoppedRuns = 500;
        Random random(2);
        int missed = 0;
        for (int run = 0; run < stoppedRuns; ++run) {
            Standings standings(true);
            std::vector<Standings::Row> rows;
            for (int seed = 1; seed <= 200 && (rows.empty() || rows[1].verdict == Verdict::Undecided); ++seed) {
                addSeed(standings, "A1", seed, 2, gap, random);
                rows = standings.tables().at(0).rows;
            }
            missed += std::abs(rows[1].lead->mean - gap / rows[0].score.mean) > rows[1].lead->margin ? 1 : 0;
        }
        qInfo("%.2f%% of the printed intervals missed the true lead", 100.0 * missed / stoppedRuns);
        QVERIFY(missed <= Confidence::risk * stoppedRuns);
    }

    void aWideSweepOfEqualsSeldomGetsAnyVerdict_data()
    {
        QTest::addColumn<int>("worlds");
        QTest::addColumn<int>("entrants");
        QTest::newRow("entrants") << 1 << 21;
        QTest::newRow("both") << 4 << 6;
    }

    void aWideSweepOfEqualsSeldomGetsAnyVerdict()
    {
        QFETCH(int, worlds);
        QFETCH(int, entrants);
        Random random(3);
        int wrong = 0;
        for (int run = 0; run < runs; ++run) {
            Standings standings;
            for (int world = 0; world < worlds; ++world) {
                for (int seed = 1; seed <= 10; ++seed)
                    addSeed(standings, QString::number(world), seed, entrants, 0, random);
            }
            wrong += std::ranges::any_of(standings.tables(), [](const Standings::Table& table) {
                return std::ranges::count(table.rows, Verdict::Undecided, &Standings::Row::verdict) <
                       std::ssize(table.rows);
            });
        }
        qInfo("%.2f%% of the sweeps had a verdict", 100.0 * wrong / runs);
        // The correction leaves little slack, so this allows for two standard errors of the simulation itself.
        QVERIFY(wrong <= (Confidence::risk + 0.01) * runs);
    }
};

BEETLEDECK_SUITE(SequentialVerdictTest)

} // namespace beetledeck::arena

#include "sequential_test.moc"
