#include "games/jigsaw/solver/seams/shuffled_image.h"

#include "games/jigsaw/solver/seams/image_faults.h"
#include "games/jigsaw/solver/seams/jpeg_reader.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>

namespace beetledeck::jigsaw {
namespace {

QByteArray viewOf(std::span<const std::uint8_t> file)
{
    return QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
}

QSize pngSize(std::span<const std::uint8_t> file)
{
    QByteArray bytes = viewOf(file);
    QBuffer buffer(&bytes);
    const QSize size = bytes.startsWith("\x89PNG") ? QImageReader(&buffer, "png").size() : QSize();
    if (!size.isValid())
        throw notAPicture();
    return size;
}

/// Removes the tRNS chunk of a 16-bit RGB PNG, and returns the colour that it makes transparent. With that chunk,
/// Qt 6.4 takes the file's three channels for four.
std::optional<QRgba64> takeDeepColourKey(QByteArray& file)
{
    constexpr qsizetype firstChunk = 8;
    constexpr qsizetype depthAndColourType = 24;
    constexpr qsizetype chunkFrame = 12; // the length, the type and the checksum
    constexpr qsizetype keyLength = 6;
    if (!file.startsWith("\x89PNG") || file.mid(depthAndColourType, 2) != "\x10\x02")
        return std::nullopt;
    for (qsizetype chunk = firstChunk; chunk + chunkFrame + keyLength <= file.size();) {
        const char* start = file.constData() + chunk;
        const qsizetype length = qFromBigEndian<quint32>(start);
        if (length == keyLength && file.mid(chunk + 4, 4) == "tRNS") {
            const auto channel = [&](int index) { return qFromBigEndian<quint16>(start + 8 + 2 * index); };
            const QRgba64 key = qRgba64(channel(0), channel(1), channel(2), 0xffff);
            file.remove(chunk, chunkFrame + length);
            return key;
        }
        chunk += chunkFrame + length;
    }
    return std::nullopt;
}

void readLossless(std::span<const std::uint8_t> file, ShuffledImage& image)
{
    const QImage rgb = readImage(file).convertToFormat(QImage::Format_RGB32);
    if (rgb.isNull())
        throw lackOfMemory(pngSize(file));
    image.pixels.reserve(static_cast<std::size_t>(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(rgb.scanLine(y)), image.width()))
            image.pixels.push_back(
                ShuffledImage::pixelOf({qRed(pixel) - 128.F, qGreen(pixel) - 128.F, qBlue(pixel) - 128.F}));
}

} // namespace

bool isPicture(std::span<const std::uint8_t> file)
{
    return isJpeg(file) || viewOf(file).startsWith("\x89PNG");
}

QSize pictureSize(std::span<const std::uint8_t> file)
{
    const QSize size = isJpeg(file) ? jpegSize(file) : pngSize(file);
    checkPixels(size.width(), size.height());
    QImageReader::setAllocationLimit(mostPixels * sizeof(QRgba64) / 1'000'000);
    return size;
}

TileSize squareTileOf(std::span<const std::uint8_t> file, Grid grid)
{
    const QSize size = pictureSize(file);
    const int side = tileSizeOf(size.width(), size.height(), grid);
    return {side, side};
}

void checkPicture(std::span<const std::uint8_t> file)
{
    pictureSize(file);
    if (isJpeg(file))
        checkJpeg(file);
}

QImage readImage(std::span<const std::uint8_t> file, bool upright)
{
    QByteArray bytes = viewOf(file);
    const std::optional<QRgba64> transparent = takeDeepColourKey(bytes);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(upright);
    const QSize size = reader.size();
    const QImage::Format format = reader.imageFormat();
    QImage image = reader.read();
    // Qt gives the same error for a failed allocation as for bad data.
    if (image.isNull() && !size.isEmpty() && format != QImage::Format_Invalid && QImage(size, format).isNull())
        throw lackOfMemory(size);
    if (image.isNull())
        throw isJpeg(file) ? brokenJpeg(reader.errorString()) : brokenPng(reader.errorString());
    if (transparent && image.reinterpretAsFormat(QImage::Format_RGBA64)) {
        for (QRgba64& pixel :
             std::span(reinterpret_cast<QRgba64*>(image.bits()), image.sizeInBytes() / sizeof(QRgba64)))
            pixel.setAlpha(pixel == *transparent ? 0 : 0xffff);
    }
    return image;
}

ShuffledImage::Pixel ShuffledImage::pixelOf(std::array<float, 3> rgb)
{
    const float luma = 0.299F * rgb[0] + 0.587F * rgb[1] + 0.114F * rgb[2];
    return {toUnits(luma), toUnits((rgb[2] - luma) / 1.772F), toUnits((rgb[0] - luma) / 1.402F)};
}

ShuffledImage ShuffledImage::decode(std::span<const std::uint8_t> file, Grid grid)
{
    Progress progress;
    return decode(file, grid, squareTileOf(file, grid), {progress});
}

ShuffledImage ShuffledImage::decode(std::span<const std::uint8_t> file, Grid grid, TileSize tile, Stage stage)
{
    const QSize size = pictureSize(file);
    checkTiles(std::int64_t{grid.columns} * grid.rows, tile);
    ShuffledImage image{grid, tile};
    if (image.width() > size.width() || image.height() > size.height())
        throw std::logic_error("the tiles reach beyond the image");
    if (isJpeg(file))
        readJpeg(file, image, stage);
    else
        readLossless(file, image);
    image.damage.grey = std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel[1] == 0 && pixel[2] == 0; });
    image.damage.subsampled &= !image.damage.grey;
    return image;
}

} // namespace beetledeck::jigsaw
