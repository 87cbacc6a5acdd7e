#include "tests/games/jigsaw/solver/puzzles.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

using namespace beetledeck;
using namespace beetledeck::jigsaw;
using jigsaw::samples::KnownPuzzle;

class SeamsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void ranksTrueNeighboursFirst_data()
    {
        QTest::addColumn<int>("tileSize");
        QTest::addColumn<int>("quality");
        QTest::addColumn<bool>("grey");
        QTest::addColumn<double>("leastShare");
        QTest::newRow("lossless") << 28 << 0 << false << 0.99;
        QTest::newRow("tiles on JPEG's blocks") << 32 << 90 << false << 0.97;
        QTest::newRow("tiles across JPEG's blocks") << 28 << 75 << false << 0.95;
        QTest::newRow("full chroma") << 28 << 100 << false << 0.97;
        QTest::newRow("grey") << 28 << 90 << true << 0.85;
    }
    void ranksTrueNeighboursFirst()
    {
        QFETCH(int, tileSize);
        QFETCH(int, quality);
        QFETCH(bool, grey);
        QFETCH(double, leastShare);
        const QImage picture = jigsaw::samples::paintWaves(10 * tileSize, 8 * tileSize, 1);
        const KnownPuzzle puzzle(grey ? picture.convertToFormat(QImage::Format_Grayscale8) : picture, tileSize, quality,
                                 1);
        const auto seams = puzzle.measure();
        const auto truth = puzzle.trueSeams();
        const double share =
            std::ranges::count_if(truth,
                                  [&](const auto& seam) {
                                      return seams->candidates(Seams::number(seam.first)).front().side ==
                                             Seams::number(seam.second);
                                  }) /
            static_cast<double>(truth.size());
        QVERIFY2(share >= leastShare, qPrintable(QString::number(share)));
    }

    void loopsFindPartnersThatTheEdgesAloneDoNot()
    {
        const KnownPuzzle puzzle({14, 10}, 16, 60, 1);
        Progress progress;
        const Profiles profiles(ShuffledImage::decode(puzzle.file, puzzle.grid), vectorKernels(), {progress});
        const std::vector<Shortlist> lists = shortlistSides(profiles, vectorKernels(), {progress});
        const auto seams = puzzle.measure();
        int missedAlone = 0;
        int missed = 0;
        for (const auto& [side, partner] : puzzle.trueSeams()) {
            missedAlone += lists[Seams::number(side)].candidates.front().side != Seams::number(partner);
            missed += seams->candidates(Seams::number(side)).front().side != Seams::number(partner);
        }
        QCOMPARE_GT(missedAlone, 30);
        QCOMPARE_LT(missed, missedAlone / 5);
    }

    void fitsAreSymmetricLogProbabilities()
    {
        const KnownPuzzle puzzle({10, 7}, 16, 70, 2);
        // Two of them, since each remembers a fit for both orders.
        const auto forwards = puzzle.measure();
        const auto backwards = puzzle.measure();
        const int sides = 4 * puzzle.grid.size();
        for (int side = 0; side < sides; ++side) {
            double total = std::exp(forwards->frameFit(side));
            for (int other = 0; other < sides; ++other) {
                const float fit = forwards->fit(side, other);
                QVERIFY(fit <= 0 && fit >= Seams::worstFit);
                QCOMPARE(backwards->fit(other, side), fit);
                total += std::exp(fit);
            }
            QVERIFY2(total > 0.8 && total < 1.25, qPrintable(QString::number(total)));
        }
    }

    void shortlistsHoldTheBestOfAllPairs()
    {
        // More sides than one block of the score matrix, and not a whole number of panels.
        const KnownPuzzle puzzle({15, 9}, 9, 80, 3);
        Progress progress;
        const Profiles profiles(ShuffledImage::decode(puzzle.file, puzzle.grid), vectorKernels(), {progress});
        const std::vector<Shortlist> lists = shortlistSides(profiles, vectorKernels(), {progress});
        for (int side = 0; side < profiles.sides(); side += 7) {
            std::vector<float> scores;
            for (int other = 0; other < profiles.sides(); ++other)
                if (other / 4 != side / 4)
                    scores.push_back(profiles.score(side, other));
            std::ranges::sort(scores, std::greater());
            QCOMPARE(std::ssize(lists[side].candidates), Shortlist::longest);
            for (int rank = 0; rank < Shortlist::longest; ++rank) {
                const auto [partner, score] = lists[side].candidates[rank];
                QVERIFY(std::abs(score - scores[rank]) < 0.01F);
                QVERIFY(std::abs(score - profiles.score(side, partner)) < 0.01F);
            }
        }
    }

    void everyInstructionSetAgreesWithPlainLoops()
    {
        const KnownPuzzle puzzle({3, 2}, 19, 80, 4);
        const ShuffledImage image = ShuffledImage::decode(puzzle.file, puzzle.grid);
        Progress progress;
        const Seams plain(image, scalarKernels(), {progress});
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const Seams vector(image, vectorKernels(), {progress});
            for (int side = 0; side < 24; ++side)
                for (int other = 0; other < side; ++other)
                    QVERIFY2(std::abs(vector.fit(side, other) - plain.fit(side, other)) < 0.02F,
                             hwy::TargetName(target));
        }
    }

    void identicalTilesShareTheOdds()
    {
        QImage white(12 * 16, 10 * 16, QImage::Format_RGB32);
        white.fill(Qt::white);
        const auto seams = KnownPuzzle(white, 16, 0, 5).measure();
        for (int side = 0; side < 480; ++side) {
            QCOMPARE_LT(seams->candidates(side).front().score, -5);
            QCOMPARE_GT(seams->candidates(side).front().score, -8);
        }
    }

    void reportsProgressAndCanBeCancelled()
    {
        const KnownPuzzle puzzle({4, 4}, 16, 90, 6);
        Progress progress;
        Seams::measure(puzzle.file, puzzle.grid, progress);
        QCOMPARE(progress.share(), 1.0);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, Seams::measure(puzzle.file, puzzle.grid, progress));
    }
};

BEETLEDECK_SUITE(SeamsTest)
#include "seams_test.moc"
