#include "client/model/history.h"
#include "games/common/match.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void coversADayInBoundedMemory()
    {
        History history;
        for (int turn = 1; turn <= 86'400; ++turn)
            history.add({turn, 3.0 * turn, turn % 2 == 0 ? 10.0 : 0.0});
        const std::vector<Sample> samples = history.samples();
        QVERIFY(samples.size() <= 4 * History::samplesInTier);
        QVERIFY(samples.front().turn <= 512);
        QCOMPARE(samples.back().turn, 86'400);
        QVERIFY(std::ranges::is_sorted(samples, {}, &Sample::turn));
        QCOMPARE(samples.front().gauge, 5);
        QCOMPARE(history.rate(60), 3);
        QCOMPARE(history.rates()[100], 3);
    }

    void aTurnsRateNeverChanges()
    {
        History history;
        std::map<int, double> rateThen;
        double score = 0;
        for (int turn = 1; turn <= 50'000; ++turn) {
            history.add({turn, score += turn / 150 % 2 * 10});
            rateThen[turn] = history.rate(History::turnsInRate);
        }
        const std::vector<Sample> samples = history.samples();
        const std::vector<double> rates = history.rates();
        QCOMPARE(rates.size(), samples.size());
        for (std::size_t index = 0; index < samples.size(); ++index)
            QCOMPARE(rates[index], rateThen.at(samples[index].turn));
    }

    void rankingPointsFollowTheContestsFormula()
    {
        QCOMPARE(rankingPoints({10, 300, 100, 200}), std::vector<double>({5, 150, 50, 100}));
        QCOMPARE(rankingPoints({7}), std::vector<double>({100}));
        QCOMPARE(rankingPoints({0, 0}), std::vector<double>({0, 0}));
    }
};

BEETLEDECK_SUITE(HistoryTest)
#include "history_test.moc"
