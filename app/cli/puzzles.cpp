#include "app/cli/subcommands.h"
#include "base/bad_input.h"
#include "base/file_writing.h"
#include "games/jigsaw/pictures/loose_tiles.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"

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

/// Two numbers with an x between them.
std::optional<std::pair<int, int>> parsePair(const QString& text)
{
    const auto match = QRegularExpression("^([0-9]{1,9})[xX]([0-9]{1,9})$").match(text);
    return match.hasMatch() ? std::optional(std::pair(match.captured(1).toInt(), match.captured(2).toInt()))
                            : std::nullopt;
}

std::optional<jigsaw::Grid> givenFrame(const Arguments& arguments)
{
    const auto text = arguments.text("grid");
    if (!text)
        return std::nullopt;
    const auto pair = parsePair(*text);
    if (!pair)
        throw BadInput(QObject::tr("--grid takes COLUMNSxROWS, such as 24x18, not '%1'").arg(*text));
    checkTileCount(std::int64_t{pair->first} * pair->second);
    return jigsaw::Grid{pair->first, pair->second};
}

std::optional<TileSize> givenTile(const Arguments& arguments)
{
    const auto text = arguments.text("tile");
    if (!text)
        return std::nullopt;
    const auto pair = parsePair(text->contains('x', Qt::CaseInsensitive) ? *text : *text + 'x' + *text);
    if (!pair)
        throw BadInput(QObject::tr("--tile takes PIXELS or WIDTHxHEIGHT, such as 64 or 80x40, not '%1'").arg(*text));
    checkTiles(1, {pair->first, pair->second});
    return TileSize{pair->first, pair->second};
}

QString textOf(jigsaw::Grid grid)
{
    return QString("%1x%2").arg(grid.columns).arg(grid.rows);
}

QString textOf(TileSize tile)
{
    return tile.isSquare() ? QString::number(tile.width) : QString("%1x%2").arg(tile.width).arg(tile.height);
}

/// The tiles that give an image as many as the frame has cells: square ones in any grid, or else oblong ones.
std::optional<TileSize> tileForFrame(QSize image, jigsaw::Grid frame)
{
    const auto side = static_cast<int>(std::sqrt(std::int64_t{image.width()} * image.height() / frame.size()));
    for (const TileSize tile : {TileSize{side, side}, {image.width() / frame.columns, image.height() / frame.rows}}) {
        if (std::min(tile.width, tile.height) > 0 && cutsIntoTiles(image.width(), image.height(), tile) &&
            (image.width() / tile.width) * (image.height() / tile.height) == frame.size())
            return tile;
    }
    return std::nullopt;
}

void requireCellForEachTile(std::optional<jigsaw::Grid> frame, int count, TileSize tile)
{
    if (frame && frame->size() != count)
        throw BadInput(QObject::tr("A grid of %1 has %2 cells, but there are %3 tiles of %4 pixels.")
                           .arg(textOf(*frame), QString::number(frame->size()), QString::number(count), textOf(tile)));
}

/// The picture is decoded only if its tiles must be found.
LooseTiles cutImage(const QByteArray& file, std::optional<jigsaw::Grid> frame, std::optional<TileSize> tile,
                    Progress& progress)
{
    const QSize size = pictureSize(bytesOf(file));
    if (frame && !tile && squareSideOf(size.width(), size.height(), *frame))
        return {ShuffledImage::decode(bytesOf(file), *frame, squareTileOf(bytesOf(file), *frame), {progress})};

    LooseTiles tiles;
    if (!tile) {
        checkPicture(bytesOf(file));
        tile = findTileSize(readImage(bytesOf(file)));
    }
    if (!tile && frame)
        tile = tileForFrame(size, *frame);
    if (!tile)
        throw BadInput(QObject::tr("the grid is in doubt, as no size of tile stands out. Give --grid, as in --grid "
                                   "24x18, or --tile, as in --tile 80x40."));
    if (!cutsIntoTiles(size.width(), size.height(), *tile))
        throw BadInput(QObject::tr("tiles of %1 pixels do not fill an image of %2x%3.")
                           .arg(textOf(*tile), QString::number(size.width()), QString::number(size.height())));
    const jigsaw::Grid grid{size.width() / tile->width, size.height() / tile->height};
    requireCellForEachTile(frame, grid.size(), *tile);
    printProgress(QObject::tr("The grid is %1, with tiles of %2 pixels").arg(textOf(grid), textOf(*tile)));
    tiles.image = ShuffledImage::decode(bytesOf(file), grid, *tile, {progress});
    return tiles;
}

LooseTiles readFolder(const QString& path, std::optional<jigsaw::Grid> frame, std::optional<TileSize> tile,
                      const QString& out, Progress& progress)
{
    if (tile)
        throw BadInput(QObject::tr("--tile is for an image. In a folder, each file is a tile."));
    LooseTiles tiles = readTileFolder(path, out, progress);
    requireCellForEachTile(frame, tiles.image.grid.size(), tiles.image.tile);
    return tiles;
}

QString linesOf(const LooseTiles& tiles, const Assembly& assembly)
{
    QStringList lines;
    for (auto [placement, confidence] : assembly.solution) {
        QString name;
        if (!tiles.names.isEmpty()) {
            placement.turns = (placement.turns + tiles.turns[placement.tile.value]) % 4;
            name = ' ' + QString(tiles.names[placement.tile.value]).replace('\n', '?').replace('\r', '?');
        }
        lines << placementText(placement, tiles.image.grid, assembly.frame) + ' ' +
                     QString::number(confidence, 'f', 3) + name;
    }
    return lines.join('\n');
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
        throw BadInput(QObject::tr("Name one image, or one folder of tiles, to solve. See --help."));
    const QString path = arguments.positional().front();
    const auto seed = arguments.integer("seed").value_or(1);
    const auto out = arguments.text("out");
    if (out)
        outputFormat(*out);
    requireDistinctFiles({path, out.value_or("")});

    const auto frame = givenFrame(arguments);
    const auto tile = givenTile(arguments);

    const bool isFolder = QFileInfo(path).isDir();
    const QByteArray file = isFolder ? QByteArray() : readPictureFile(path);
    LooseTiles tiles = withProgress(QObject::tr("Reading"), [&](Progress& progress) {
        return isFolder ? readFolder(path, frame, tile, out.value_or(""), progress)
                        : namingFile(path, [&] { return cutImage(file, frame, tile, progress); });
    });
    const auto seams = withProgress(QObject::tr("Measuring seams"), [&](Progress& progress) {
        return namingFile(path, [&] { return measureTiles(tiles, frame, seed, progress); });
    });
    const Assembly assembly = withProgress(QObject::tr("Assembling"), [&](Progress& progress) {
        return assembleTiles(tiles, seams, frame, seed, progress);
    });
    if (!frame && (isFolder || assembly.frame != tiles.image.grid))
        printProgress(QObject::tr("The frame is %1").arg(textOf(assembly.frame)));
    if (!seams->hasClues())
        printProgress(
            QObject::tr("There is nothing to go on: the tiles are blank or unrelated, so this order is a guess."));

    printResult(linesOf(tiles, assembly));
    if (out && tiles.picture.isNull())
        tiles.picture = decodePicture(file, path, false);
    if (out)
        writePicture(*out, drawAssembly(tiles, assembly), 95);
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
            lines += placementText(placement, grid, grid) + '\n';
        writeFile(*answer, lines.toUtf8());
    }
    writePicture(*out, puzzle.image, quality);
    printResult(textOf(grid));
    return Done;
}

} // namespace

Subcommand solveCommand()
{
    Arguments arguments(
        "beetledeck-cli solve IMAGE|FOLDER [options]",
        QObject::tr("Puts shuffled, turned tiles together: squares, oblongs or strips, in one JPEG or PNG or in a\n"
                    "folder with a file for each. Prints a line a tile: kp wp korg worg rot confidence, and then\n"
                    "its file if it has one. The first five are the arguments of GUESS."),
        {"beetledeck-cli solve puzzle.jpg --out solved.png", "beetledeck-cli solve tiles/ --out solved.png",
         "beetledeck-cli solve strips.png --tile 32x504", "beetledeck-cli solve row.png --tile 64 --grid 24x18"});
    arguments.addOption("grid", "COLUMNSxROWS", QObject::tr("The solved picture's frame, in tiles (default: found)"));
    arguments.addOption("tile", "WIDTHxHEIGHT",
                        QObject::tr("A tile's pixels, or one number for a square (default: found)"));
    arguments.addOption("out", "PICTURE", QObject::tr("Also write the solved picture, as .png or .jpg"));
    arguments.addInteger("seed", "N", 0, std::numeric_limits<qint64>::max(),
                         QObject::tr("Another seed may find another solution (default 1)"));
    arguments.addNotes(
        QObject::tr(
            "Limits: %1 tiles of one size, %2 to %3 pixels wide and up to %4 long, and %5 million pixels in all.")
            .arg(mostTiles)
            .arg(smallestTile)
            .arg(largestTile)
            .arg(longestStrip)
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
