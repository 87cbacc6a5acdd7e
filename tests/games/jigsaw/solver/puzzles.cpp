#include "tests/games/jigsaw/solver/puzzles.h"

#include "games/jigsaw/pictures/scramble.h"

#include <QBuffer>
#include <QPainter>

#include <set>

namespace beetledeck::jigsaw::samples {
namespace {

std::vector<std::pair<Side, Side>> seamsOf(const std::vector<Placement>& placements, Grid grid)
{
    std::vector<Placement> byCell(grid.size());
    for (const Placement& placement : placements)
        byCell[placement.cell.value] = placement;
    std::vector<std::pair<Side, Side>> seams;
    for (const Placement& placement : placements)
        for (const Direction direction : {Direction::Right, Direction::Down})
            if (const auto next = grid.neighbour(placement.cell, direction))
                seams.emplace_back(sideFacing(grid.laid(placement), direction),
                                   sideFacing(grid.laid(byCell[next->value]), turned(direction, 2)));
    return seams;
}

} // namespace

QImage paintWaves(int width, int height, std::uint64_t seed)
{
    Random random(seed);
    QImage picture(width, height, QImage::Format_RGB32);
    picture.fill(Qt::gray);
    QPainter painter(&picture);
    for (int octave = 0; octave < 5; ++octave) {
        const int length = 96 >> octave;
        QImage noise(width / length + 3, height / length + 3, QImage::Format_RGB32);
        for (int y = 0; y < noise.height(); ++y)
            for (int x = 0; x < noise.width(); ++x)
                noise.setPixel(x, y, static_cast<QRgb>(random.next()) | 0xff000000U);
        painter.setOpacity(1.0 / (1 + octave * 1.5));
        painter.drawImage(-random.between(length / 2, length), -random.between(length / 2, length),
                          noise.scaled(noise.size() * length, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return picture;
}

std::vector<std::uint8_t> encode(const QImage& image, int quality)
{
    QBuffer buffer;
    image.save(&buffer, quality > 0 ? "jpg" : "png", quality > 0 ? quality : 90);
    return {buffer.data().begin(), buffer.data().end()};
}

KnownPuzzle::KnownPuzzle(const QImage& picture, int tileSize, int quality, std::uint64_t seed)
{
    Random random(seed);
    Scrambled scrambled = scramble(picture, tileSize, random);
    grid = scrambled.grid;
    truth = std::move(scrambled.truth);
    file = encode(scrambled.image.convertToFormat(picture.format()), quality);
}

KnownPuzzle::KnownPuzzle(Grid size, int tileSize, int quality, std::uint64_t seed)
    : KnownPuzzle(paintWaves(size.columns * tileSize, size.rows * tileSize, seed), tileSize, quality, seed)
{
}

std::shared_ptr<const Seams> KnownPuzzle::measure() const
{
    Progress progress;
    return Seams::measure(file, grid, progress);
}

std::vector<std::pair<Side, Side>> KnownPuzzle::trueSeams() const
{
    return seamsOf(truth, grid);
}

double KnownPuzzle::neighbourAccuracy(const Solution& solution) const
{
    std::vector<Placement> placements;
    for (const Proposal& proposal : solution)
        placements.push_back(proposal.placement);
    std::set<std::pair<int, int>> found;
    for (const auto& [first, second] : seamsOf(placements, grid))
        found.insert(std::minmax({Seams::number(first), Seams::number(second)}));
    double right = 0;
    for (const auto& [first, second] : trueSeams())
        right += found.contains(std::minmax({Seams::number(first), Seams::number(second)})) ? 1 : 0;
    return right / found.size();
}

int KnownPuzzle::rightPlacements(const Solution& solution) const
{
    return std::ranges::count_if(
        solution, [&](const Proposal& proposal) { return proposal.placement == truth[proposal.placement.tile.value]; });
}

} // namespace beetledeck::jigsaw::samples
