#include "app/cli/subcommands.h"
#include "base/bad_input.h"
#include "base/file_writing.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/solver/seams/shuffled_image.h"
#include "games/jigsaw/solver/solver.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

#include <future>

namespace beetledeck::cli {
namespace {

using namespace beetledeck::jigsaw;

/// "jpeg" or "png", by the file's name. It also checks that the folder exists, so call it before any long work.
/// This and the next two throw BadInput, naming the file.
QByteArray outputFormat(const QString& path)
{
    const QFileInfo file(path);
    if (!file.dir().exists())
        throw BadInput(QObject::tr("Cannot write %1: there is no such folder").arg(path));
    const QString suffix = file.suffix().toLower();
    if (suffix != "png" && suffix != "jpg" && suffix != "jpeg")
        throw BadInput(QObject::tr("Cannot write %1: the name must end in .jpg, .jpeg or .png").arg(path));
    return suffix == "png" ? "png" : "jpeg";
}

/// Throws if two paths name the same file, which would then be overwritten. Empty paths are ignored.
void requireDistinctFiles(const QStringList& paths)
{
    QStringList seen;
    for (const QString& path : paths) {
        if (path.isEmpty())
            continue;
        // A file that is yet to be written has no canonical path, but its folder has.
        const QFileInfo file(path);
        const QString real =
            file.exists() ? file.canonicalFilePath() : file.dir().canonicalPath() + '/' + file.fileName();
        if (seen.contains(real))
            throw BadInput(QObject::tr("%1 is named twice, and would be overwritten").arg(path));
        seen << real;
    }
}

void writePicture(const QString& path, const QImage& picture, int jpegQuality)
{
    const QByteArray format = outputFormat(path);
    QBuffer encoded;
    if (!picture.save(&encoded, format.constData(), format == "png" ? -1 : jpegQuality))
        throw BadInput(QObject::tr("Cannot write %1: the picture is too large for its format").arg(path));
    writeFile(path, encoded.data());
}

jigsaw::Grid parseGrid(const QString& text)
{
    const auto match = QRegularExpression("^([0-9]{1,9})[xX]([0-9]{1,9})$").match(text);
    if (!match.hasMatch())
        throw BadInput(QObject::tr("--grid takes COLUMNSxROWS, such as 24x18, not '%1'").arg(text));
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

jigsaw::Grid gridOf(const Arguments& arguments, const QByteArray& file, const QString& path)
{
    if (arguments.has("grid") && arguments.has("tile"))
        throw BadInput(QObject::tr("Give --grid or --tile, not both."));
    if (const auto text = arguments.text("grid"))
        return parseGrid(*text);
    const auto given = arguments.integer("tile");
    const QImage picture = decodePicture(file, path, false);
    const std::optional<int> side = given ? std::optional(static_cast<int>(*given)) : findTileSide(picture);
    if (!side)
        throw BadInput(QObject::tr("%1: the grid is in doubt, as no size of square tile stands out. If the tiles are "
                                   "square, give --grid, as in --grid 24x18, or --tile.")
                           .arg(path));
    if (!cutsIntoTiles(picture.width(), picture.height(), *side))
        throw BadInput(QObject::tr("%1: tiles of %2 pixels do not fill an image of %3x%4.")
                           .arg(path, QString::number(*side), QString::number(picture.width()),
                                QString::number(picture.height())));
    const Grid grid{picture.width() / *side, picture.height() / *side};
    printProgress(
        QObject::tr("The grid is %1x%2, with tiles of %3 pixels").arg(grid.columns).arg(grid.rows).arg(*side));
    return grid;
}

/// Runs `work(progress)`, and prints how far it has come once a second.
template <class Work>
auto withProgress(const QString& title, const Work& work)
{
    Progress progress;
    auto result = std::async(std::launch::async, [&] { return work(progress); });
    while (result.wait_for(std::chrono::seconds(1)) == std::future_status::timeout)
        printProgress(QString("%1 %2%").arg(title).arg(qRound(100 * progress.share())));
    return result.get();
}

ExitStatus solvePuzzle(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw BadInput(QObject::tr("Name one image to solve. See --help."));
    const QString path = arguments.positional().front();
    const auto seed = arguments.integer("seed").value_or(1);
    const auto out = arguments.text("out");
    if (out)
        outputFormat(*out);
    requireDistinctFiles({path, out.value_or("")});

    const QByteArray file = readPictureFile(path);
    const Grid grid = gridOf(arguments, file, path);
    Solver solver(withProgress(QObject::tr("Measuring seams"),
                               [&](Progress& progress) {
                                   try {
                                       return Seams::measure(bytesOf(file), grid, progress);
                                   } catch (const BadInput& fault) {
                                       throw BadInput(path + ": " + fault.message());
                                   }
                               }),
                  seed);
    const Solution solution =
        withProgress(QObject::tr("Assembling"), [&](Progress& progress) { return solver.solve({}, progress); });

    QStringList lines;
    std::vector<Placement> placements;
    for (const auto& [placement, confidence] : solution) {
        lines << placementText(placement, grid) + ' ' + QString::number(confidence, 'f', 3);
        placements.push_back(placement);
    }
    printResult(lines.join('\n'));
    if (out)
        writePicture(*out, unscramble(cropToGrid(decodePicture(file, path, false), grid), grid, placements), 95);
    return Done;
}

ExitStatus runSolve(const Arguments& arguments)
{
    try {
        return solvePuzzle(arguments);
    } catch (const std::bad_alloc&) {
        throw BadInput(jigsaw::lackOfMemoryText());
    }
}

ExitStatus runScramble(const Arguments& arguments)
{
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

Subcommand solveCommand()
{
    Arguments arguments(
        "beetledeck-cli solve IMAGE [options]",
        QObject::tr("Puts a JPEG or PNG of shuffled, turned, square tiles together. Prints a line a tile:\n"
                    "kp wp korg worg rot confidence. The first five are the arguments of GUESS."),
        {"beetledeck-cli solve puzzle.jpg --out solved.png", "beetledeck-cli solve puzzle.jpg --grid 24x18"});
    arguments.addOption("grid", "COLUMNSxROWS", QObject::tr("How the image is cut (default: found from the image)"));
    arguments.addInteger("tile", "PIXELS", smallestTile, largestTile,
                         QObject::tr("The side of a tile, instead of the grid"));
    arguments.addOption("out", "PICTURE", QObject::tr("Also write the solved picture, as .png or .jpg"));
    arguments.addInteger("seed", "N", 0, std::numeric_limits<qint64>::max(),
                         QObject::tr("Another seed may find another solution (default 1)"));
    arguments.addNotes(QObject::tr("Limits: %1 tiles of %2 to %3 pixels, and %4 million pixels in all.")
                           .arg(mostTiles)
                           .arg(smallestTile)
                           .arg(largestTile)
                           .arg(mostPixels / 1'000'000));
    return {arguments, runSolve};
}

Subcommand scrambleCommand()
{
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
