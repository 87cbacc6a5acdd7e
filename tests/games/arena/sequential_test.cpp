#include "games/arena/statistics.h"
#include "games/common/random.h"
#include "tests/support/suite.h"

namespace beetledeck::arena {

class SequentialVerdictTest : public QObject {
    Q_OBJECT

    using Score = std::function<double(Random&)>;
    static constexpr int runs = 2000;

    static double bell(Random& random) { return random.real() + random.real() + random.real(); }

    /// The share of runs that end in that verdict, when the test is asked after every seed.
    static double shareOf(Verdict verdict, const Score& score, double lead)
    {
        Random random(1);
        int count = 0;
        for (int run = 0; run < runs; ++run) {
            SequentialTest test;
            for (int seed = 0; seed < 200 && test.verdict() == Verdict::Undecided; ++seed) {
                const double baseline = score(random);
                test.add(score(random) + lead - baseline);
            }
            count += test.verdict() == verdict ? 1 : 0;
        }
        return static_cast<double>(count) / runs;
    }

private slots:
    void equalPlayersGetAVerdictNoMoreOftenThanStated()
    {
        const Score longTailed = [](Random& random) { return 1 / random.real(0.001, 1); };
        const Score allOrNothing = [](Random& random) { return random.below(2); };
        for (const Score& score : {Score(bell), longTailed, allOrNothing}) {
            const double wrong = 1 - shareOf(Verdict::Undecided, score, 0);
            qInfo("%.2f%% of equal pairs got a verdict", 100 * wrong);
            QVERIFY(wrong <= SequentialTest::risk);
        }
    }

    void findsARealGap()
    {
        // Half the standard deviation of a difference.
        QVERIFY(shareOf(Verdict::Better, bell, 0.35) > 0.98);
        QVERIFY(shareOf(Verdict::Worse, bell, -0.35) > 0.98);
    }

    void aVerdictStands()
    {
        SequentialTest test;
        for (const double difference : {1, -1}) {
            for (int seed = 0; seed < 50; ++seed)
                test.add(difference);
            QCOMPARE(test.verdict(), Verdict::Better);
        }
    }
};

BEETLEDECK_SUITE(SequentialVerdictTest)

} // namespace beetledeck::arena

#include "sequential_test.moc"
