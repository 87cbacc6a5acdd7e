#include "app/cli/picture_files.h"
#include "app/cli/subcommands.h"
#include "base/bad_input.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/pictures/tile_finder.h"
#include "games/jigsaw/solver/solver.h"

#include <QRegularExpression>

#include <future>

namespace beetledeck::cli {
namespace {

jigsaw::Grid parseGrid(const QString& text)
{
    const auto match = QRegularExpression("^([0-9]{1,9})[xX]([0-9]{1,9})$").match(text);
    if (!match.hasMatch())
        throw BadInput(QObject::tr("--grid takes COLUMNSxROWS, such as 24x18, not '%1'").arg(text));
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

jigsaw::Grid gridOf(const Arguments& arguments, const QByteArray& file, const QString& path)
{
    using namespace jigsaw;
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
    using namespace jigsaw;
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

} // namespace

Subcommand solveCommand()
{
    using namespace jigsaw;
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

} // namespace beetledeck::cli
