#include "games/jigsaw/solver/seams/original_blocks.h"
#include "tests/games/jigsaw/solver/puzzles.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace beetledeck;
using namespace beetledeck::jigsaw;
using jigsaw::samples::KnownPuzzle;

namespace {

/// A grey picture with so little contrast that many seams are in doubt. With a quality above 0, it has been a JPEG.
QImage paintHaze(int tileSize, int quality)
{
    QImage picture = samples::paintWaves(14 * tileSize, 10 * tileSize, 1);
    QPainter(&picture).fillRect(picture.rect(), QColor(170, 170, 170, 210));
    const std::vector<std::uint8_t> file = samples::encode(picture.convertToFormat(QImage::Format_Grayscale8), quality);
    return readImage(file).convertToFormat(QImage::Format_RGB32);
}

std::optional<OriginalBlocks> blocksOf(const KnownPuzzle& puzzle)
{
    Progress progress;
    const ShuffledImage image = ShuffledImage::decode(puzzle.file, puzzle.grid);
    const Profiles profiles(image, vectorKernels(), {progress});
    return OriginalBlocks::find(image, shortlistSides(profiles, vectorKernels(), {progress}), {progress});
}

} // namespace

class OriginalBlocksTest : public QObject {
    Q_OBJECT

private slots:
    void phasesContinueAcrossSeams()
    {
        for (const TileSize tile : {TileSize{28, 28}, TileSize{30, 20}, TileSize{21, 40}}) {
            const BlockPhases phases(tile);
            const auto phaseAt = [&](int column, int row) {
                return phases.at({7 * column * tile.width, 7 * row * tile.height}); // 7 is -1, apart from whole blocks
            };
            for (int cell = 0; cell < 64; ++cell) {
                const auto [row, column] = std::div(cell, 8);
                QCOMPARE(phases.continuing(phaseAt(column, row), 1, 3), phaseAt(column + 1, row));
                QCOMPARE(phases.continuing(phaseAt(column + 1, row), 3, 1), phaseAt(column, row));
                QCOMPARE(phases.continuing(phaseAt(column, row), 2, 0), phaseAt(column, row + 1));
            }
        }
    }

    void favourTrueSeams_data()
    {
        QTest::addColumn<int>("tileSize");
        QTest::addColumn<int>("earlierQuality");
        QTest::newRow("4 phases") << 28 << 75;
        QTest::newRow("other steps") << 28 << 55;
        QTest::newRow("16 phases") << 30 << 75;
        QTest::newRow("64 phases") << 31 << 75;
    }
    void favourTrueSeams()
    {
        QFETCH(int, tileSize);
        QFETCH(int, earlierQuality);
        const KnownPuzzle puzzle(paintHaze(tileSize, earlierQuality), tileSize, 90, 1);
        const std::optional<OriginalBlocks> blocks = blocksOf(puzzle);
        QVERIFY(blocks);
        const auto seams = puzzle.trueSeams();
        double right = 0;
        double wrong = 0;
        for (std::size_t index = 0; index < seams.size(); ++index) {
            const int side = Seams::number(seams[index].first);
            const int partner = Seams::number(seams[index].second);
            QCOMPARE(blocks->score(side, partner), blocks->score(partner, side));
            right += blocks->score(side, partner) / seams.size();
            wrong += blocks->score(side, static_cast<int>(index)) / seams.size();
        }
        QCOMPARE_GT(right, 0.7);
        QCOMPARE_LT(wrong, -0.7);
    }

    void tellTrueSeamsFromOthersOfTheRightPhase()
    {
        const KnownPuzzle puzzle(paintHaze(28, 75), 28, 90, 1);
        const std::optional<OriginalBlocks> blocks = blocksOf(puzzle);
        QVERIFY(blocks);
        // One of four phases gives no more than this, so a higher score comes from the blocks that the seam cut.
        const float mostByPhase = std::log(4.F);
        const auto seams = puzzle.trueSeams();
        double right = 0;
        double wrong = 0;
        for (int other = 0; const auto& [side, partner] : seams) {
            right += blocks->score(Seams::number(side), Seams::number(partner)) > mostByPhase ? 1 : 0;
            wrong += blocks->score(Seams::number(side), other++) > mostByPhase ? 1 : 0;
        }
        QCOMPARE_GT(right / seams.size(), 0.45); // half of the seams cut through blocks
        QCOMPARE_LT(wrong / seams.size(), 0.06); // one pair in eight cuts through blocks of the right phase
    }

    void areNotFoundWhereThereAreNone()
    {
        QVERIFY(!blocksOf(KnownPuzzle(paintHaze(28, 0), 28, 90, 1)));
        const QImage resized =
            paintHaze(37, 75).scaled(14 * 28, 10 * 28, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QVERIFY(!blocksOf(KnownPuzzle(resized, 28, 90, 1)));
        // No whole block fits into these tiles at every phase.
        QVERIFY(!blocksOf(KnownPuzzle(paintHaze(9, 75), 9, 90, 1)));
    }

    void solveAHazeThatWasAJpeg()
    {
        const KnownPuzzle puzzle(paintHaze(28, 75), 28, 90, 1);
        Progress progress;
        QCOMPARE_GT(puzzle.neighbourAccuracy(Solver(puzzle.measure(), 1).solve({}, progress)), 0.99);
    }
};

BEETLEDECK_SUITE(OriginalBlocksTest)
#include "original_blocks_test.moc"
