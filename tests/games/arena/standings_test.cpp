#include "base/bad_input.h"
#include "games/arena/standings.h"
#include "games/common/random.h"
#include "tests/support/suite.h"

#include <cmath>

namespace beetledeck::arena {

class StandingsTest : public QObject {
    Q_OBJECT

    static Estimate estimateOf(const std::vector<double>& samples)
    {
        RunningMean mean;
        for (const double sample : samples)
            mean.add(sample);
        return mean.estimate();
    }

private slots:
    void intervalFollowsStudent()
    {
        const Estimate few = estimateOf({1, 2, 3});
        QCOMPARE(few.mean, 2);
        QVERIFY(std::abs(few.margin - 4.303 / std::sqrt(3)) < 1e-3);
        const Estimate more = estimateOf({-1, 1, -1, 1, -1, 1});
        QVERIFY(std::abs(more.margin - 2.571 / std::sqrt(5)) < 2e-3);
        QCOMPARE(estimateOf({5}).verdict(), Verdict::Undecided);
    }

    void equalsAreSeldomToldApart()
    {
        Random random(7);
        int decided = 0;
        for (int trial = 0; trial < 4000; ++trial) {
            std::vector<double> differences(random.between(3, 20));
            for (double& difference : differences)
                difference = random.real() + random.real() - random.real() - random.real();
            decided += estimateOf(differences).verdict() != Verdict::Undecided;
        }
        QVERIFY2(decided > 150 && decided < 260, qPrintable(QString::number(decided)));
    }

    void pairingFindsASmallLeadInUnevenWorlds()
    {
        Standings standings;
        for (const int seed : {1, 2, 3, 4}) {
            const double usual = 1000 * seed;
            const double wobble = seed % 2 == 0 ? 1 : -1;
            for (const TeamScore& team : {TeamScore{"old", usual}, TeamScore{"new", usual + 25 + wobble},
                                          TeamScore{"bad", usual - 25 + wobble}, TeamScore{"same", usual + wobble}})
                standings.add({"A1", static_cast<std::uint64_t>(seed), 10, {team}, {{"rival", usual / 2}}});
        }
        const Standings::Table table = standings.tables().at(0);
        QVERIFY(!table.rows[0].lead);
        QCOMPARE(table.rows[0].overBestRival->mean, 2);
        QCOMPARE(table.rows[0].points.mean, 400 / 3.0);
        QCOMPARE(table.rows[1].lead->mean, 0.01);

        const QStringList lines = formatTable(table).split('\n');
        QCOMPARE(lines[0], "A1, against old");
        QVERIFY(lines[3].endsWith(" better") && lines[3].contains("+1.0 ± 0.1"));
        QVERIFY(lines[4].endsWith(" worse"));
        QVERIFY(lines[5].endsWith(" undecided"));
    }

    void noVerdictRestsOnAMatchThatWasNotPlayed()
    {
        for (const QString& absentee : QStringList{"old", "new", "rival"}) {
            Standings standings;
            for (const std::uint64_t seed : {1, 2, 3, 4}) {
                const auto team = [&](const QString& name, double score) {
                    return name == absentee && seed == 4 ? TeamScore{name, 0, Fault{Fault::Kind::Absent, 10}}
                                                         : TeamScore{name, score};
                };
                standings.add({"A1", seed, 10, {team("old", 100)}, {team("rival", 50)}});
                standings.add({"A1", seed, 10, {team("new", 200)}, {team("rival", 50)}});
            }
            const Standings::Table table = standings.tables().at(0);
            QCOMPARE(table.rows[1].matches, absentee == "old" ? 4 : 3);
            QCOMPARE(table.rows[1].score.mean, 200);
            QVERIFY(!table.rows[1].lead && table.rows[1].verdict == Verdict::Undecided);
            QVERIFY(formatTable(table).split('\n').at(3).endsWith(" not played"));
        }
    }

    void loneEntrantIsHeldAgainstTheBestRival()
    {
        Standings standings;
        standings.add({"A1", 1, 10, {{"pilot", 150}}, {{"weak", 10}, {"strong", 100}}});
        QCOMPARE(standings.tables().at(0).rows.at(0).lead->mean, 0.5);
        QVERIFY_THROWS_EXCEPTION(BadInput, standings.add({"A1", 1, 10, {{"pilot", 150}}}));
    }

    void outcomeSurvivesJson()
    {
        const Outcome outcome{"B1 rows=3", 999'999'999'999'999, 12, {{"pilot", 27.5}}, {{"novice", 1 / 3.0}}};
        QVERIFY(!outcome.toJson().contains('\n'));
        QVERIFY(Outcome::fromJson(outcome.toJson().toUtf8()) == outcome);
        for (const char* line : {"", "[1]", R"({"world":"A1"})", "{\"world\""})
            QVERIFY_THROWS_EXCEPTION(BadInput, Outcome::fromJson(line));
    }
};

BEETLEDECK_SUITE(StandingsTest)

} // namespace beetledeck::arena

#include "standings_test.moc"
