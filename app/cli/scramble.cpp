#include "games/jigsaw/pictures/scramble.h"

#include "app/cli/picture_files.h"
#include "app/cli/subcommands.h"
#include "base/bad_input.h"
#include "base/file_writing.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"

namespace beetledeck::cli {
namespace {

ExitStatus runScramble(const Arguments& arguments)
{
    using namespace jigsaw;
    if (arguments.positional().size() != 1)
        throw BadInput(QObject::tr("Name one picture to scramble. See --help."));
    const auto out = arguments.text("out");
    if (!out)
        throw BadInput(QObject::tr("Say where the puzzle goes, as in --out puzzle.jpg."));
    outputFormat(*out);
    const auto chosenTile = arguments.integer("tile");
    const int quality = arguments.integer("quality").value_or(90);
    Random random(arguments.integer("seed").value_or(1));

    const QString path = arguments.positional().front();
    requireDistinctFiles({path, *out, arguments.text("answer").value_or("")});
    const QImage picture = decodePicture(readPictureFile(path), path, true);
    constexpr double usualTiles = 500;
    const int tile = chosenTile.value_or(
        std::clamp(4 * qRound(std::sqrt(picture.width() / usualTiles * picture.height()) / 4), 16, largestTile));
    const Grid grid{picture.width() / tile, picture.height() / tile};
    if (grid.size() == 0)
        throw BadInput(QObject::tr("A tile of %1 pixels does not fit into a picture of %2x%3.")
                           .arg(tile)
                           .arg(picture.width())
                           .arg(picture.height()));
    // This throws if the solver could not take a puzzle of this size.
    tileSizeOf(grid.columns * tile, grid.rows * tile, grid);

    const Scrambled puzzle = scramble(picture, tile, random);
    if (const auto answer = arguments.text("answer")) {
        QString lines;
        for (const Placement& placement : puzzle.truth)
            lines += placementText(placement, grid) + '\n';
        writeFile(*answer, lines.toUtf8());
    }
    writePicture(*out, puzzle.image, quality);
    printResult(QString("%1x%2").arg(grid.columns).arg(grid.rows));
    return Done;
}

} // namespace

Subcommand scrambleCommand()
{
    using namespace jigsaw;
    Arguments arguments(
        "beetledeck-cli scramble PICTURE --out PUZZLE [options]",
        QObject::tr("Cuts a JPEG or PNG into square tiles, shuffles and turns them, and prints the grid as\n"
                    "COLUMNSxROWS. What is left over at the right and the bottom is dropped."),
        {"beetledeck-cli scramble holiday.jpg --tile 64 --out puzzle.jpg --answer answer.txt"});
    arguments.addOption("out", "PUZZLE",
                        QObject::tr("The image to write: .jpg as in the contest, or .png without loss"));
    arguments.addInteger("tile", "PIXELS", smallestTile, largestTile,
                         QObject::tr("The side of a tile (default: what makes about 500 tiles)"));
    arguments.addInteger("quality", "N", 1, 100, QObject::tr("The quality of a JPEG (default 90)"));
    arguments.addInteger("seed", "N", 0, std::numeric_limits<qint64>::max(),
                         QObject::tr("Decides the shuffle (default 1)"));
    arguments.addOption("answer", "FILE", QObject::tr("Also write kp wp korg worg rot, a line a tile"));
    return {arguments, runScramble};
}

} // namespace beetledeck::cli
