#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/pictures/tile_finder.h"
#include "games/jigsaw/scenery/scenery.h"
#include "tests/support/suite.h"

namespace beetledeck::jigsaw {

class TileFinderTest : public QObject {
    Q_OBJECT

private slots:
    void findsTilesOfAnySizeThroughJpeg()
    {
        Random random(1);
        const QImage scene = paintScenery({448, 336}, 1);
        for (const int side : {8, 13, 16, 28, 32, 56, 64, 112}) {
            for (const int quality : {60, 95}) {
                const QImage puzzle = QImage::fromData(encodeJpeg(scramble(scene, side, random).image, quality));
                QCOMPARE(findTileSide(puzzle).value_or(0), side);
                QCOMPARE(findTileSide(puzzle.copy(0, 0, puzzle.width(), side)).value_or(0), side);
            }
        }
    }

    void findsNoneInAPictureThatIsNotShuffled()
    {
        for (int seed = 1; seed <= 3; ++seed)
            QVERIFY(!findTileSide(QImage::fromData(encodeJpeg(paintScenery({448, 336}, seed), 90))));
        QVERIFY(!findTileSide(paintScenery({448, 336}, 1).copy(0, 0, 3, 3)));
    }
};

BEETLEDECK_SUITE(TileFinderTest)

} // namespace beetledeck::jigsaw

#include "tile_finder_test.moc"
