#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/scenery/scenery.h"
#include "tests/support/suite.h"

#include <QPainter>

namespace beetledeck::jigsaw {

class TileFinderTest : public QObject {
    Q_OBJECT

    static QSize sizeFoundIn(const QImage& puzzle)
    {
        const TileSize tile = findTileSize(puzzle).value_or(TileSize());
        return {tile.width, tile.height};
    }

private slots:
    void findsTilesOfAnySizeThroughJpeg()
    {
        Random random(1);
        const QImage scene = paintScenery({448, 336}, 1);
        for (const int side : {8, 13, 16, 28, 32, 56, 64, 112}) {
            for (const int quality : {60, 95}) {
                const QImage puzzle = QImage::fromData(encodeJpeg(scramble(scene, side, random).image, quality));
                QCOMPARE(sizeFoundIn(puzzle), QSize(side, side));
                QCOMPARE(sizeFoundIn(puzzle.copy(0, 0, puzzle.width(), side)), QSize(side, side));
            }
        }
    }

    void findsOblongTilesAndStrips()
    {
        Random random(1);
        const auto shuffled = [&](QSize size, QSize tile) {
            const QImage scene = paintScenery(size, 2);
            std::vector<QPoint> corners;
            for (int y = 0; y < size.height(); y += tile.height())
                for (int x = 0; x < size.width(); x += tile.width())
                    corners.emplace_back(x, y);
            std::vector<QPoint> homes = corners;
            random.shuffle(homes);
            QImage puzzle(size, QImage::Format_RGB32);
            QPainter painter(&puzzle);
            for (std::size_t index = 0; index < corners.size(); ++index)
                painter.drawImage(corners[index], scene, QRect(homes[index], tile));
            return QImage::fromData(encodeJpeg(puzzle, 90));
        };
        for (const QSize tile :
             {QSize(80, 40), QSize(40, 80), QSize(60, 40), QSize(20, 120), QSize(40, 480), QSize(720, 24)})
            QCOMPARE(sizeFoundIn(shuffled({720, 480}, tile)), tile);
        // So few lines are false that the smaller side stands out.
        QCOMPARE(sizeFoundIn(shuffled({160, 800}, {80, 40})), QSize(80, 40));
        QCOMPARE(sizeFoundIn(shuffled({720, 480}, {80, 80})), QSize(80, 80));
    }

    void findsFourStripsOfWhichTwoAreStillNeighbours()
    {
        const QImage scene = paintScenery({720, 480}, 2);
        QImage puzzle(scene.size(), QImage::Format_RGB32);
        for (int place = 0; const int home : {3, 1, 2, 0})
            QPainter(&puzzle).drawImage(QPoint(180 * place++, 0), scene, QRect(180 * home, 0, 180, 480));
        QCOMPARE(sizeFoundIn(QImage::fromData(encodeJpeg(puzzle, 90))), QSize(180, 480));
    }

    void findsNoneInAPictureThatIsNotShuffled()
    {
        for (int seed = 1; seed <= 3; ++seed)
            QVERIFY(!findTileSize(QImage::fromData(encodeJpeg(paintScenery({448, 336}, seed), 90))));
        QVERIFY(!findTileSize(paintScenery({448, 336}, 1).copy(0, 0, 3, 3)));
    }
};

BEETLEDECK_SUITE(TileFinderTest)

} // namespace beetledeck::jigsaw

#include "tile_finder_test.moc"
