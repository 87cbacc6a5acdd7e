#include "games/jigsaw/pictures/scramble.h"

#include <QBuffer>
#include <QPainter>

#include <numeric>

namespace beetledeck::jigsaw {

Scrambled scramble(const QImage& picture, int tileSide, Random& random)
{
    const Grid grid{picture.width() / tileSide, picture.height() / tileSide};
    const QImage whole = picture.copy(0, 0, grid.columns * tileSide, grid.rows * tileSide);
    std::vector<int> homes(grid.size());
    std::iota(homes.begin(), homes.end(), 0);
    random.shuffle(homes);

    Scrambled puzzle{grid, QImage(whole.size(), QImage::Format_RGB32)};
    puzzle.image.fill(Qt::white);
    QPainter painter(&puzzle.image);
    for (int tile = 0; tile < grid.size(); ++tile) {
        const int turns = random.below(4);
        puzzle.truth.push_back({Tile(tile), Cell(homes[tile]), turns});
        painter.drawImage(grid.column(tile) * tileSide, grid.row(tile) * tileSide,
                          tileImage(whole, grid, Tile(homes[tile]), -turns));
    }
    painter.end();
    return puzzle;
}

QString placementText(const Placement& placement, Grid grid, Grid frame)
{
    return QString("%1 %2 %3 %4 %5")
        .arg(grid.column(placement.tile.value) + 1)
        .arg(grid.row(placement.tile.value) + 1)
        .arg(frame.column(placement.cell.value) + 1)
        .arg(frame.row(placement.cell.value) + 1)
        .arg(90 * placement.turns);
}

QImage tileImage(const QImage& shuffled, Grid grid, Tile tile, int turns)
{
    const int side = shuffled.width() / grid.columns;
    return shuffled.copy(grid.column(tile.value) * side, grid.row(tile.value) * side, side, side)
        .transformed(QTransform().rotate(90 * (turns & 3)));
}

QByteArray encodeJpeg(QImage image, int quality)
{
    // Qt would write the screen's resolution into the header, and the file would then differ between computers.
    constexpr int dotsPerMeter = 3937;
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    QBuffer file;
    image.save(&file, "JPEG", quality);
    return file.data();
}

} // namespace beetledeck::jigsaw
