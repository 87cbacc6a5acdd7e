#include "games/jigsaw/solver/seams/shuffled_image.h"

#include "base/bad_input.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QtEndian>

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <ranges>

// jpeglib.h needs <cstdio> before it, and jerror.h needs jpeglib.h.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace beetledeck::jigsaw {
namespace {

struct ImageText {
    Q_DECLARE_TR_FUNCTIONS(ShuffledImage)
};

/// Padding to whole JPEG blocks may add this many pixels. Allowing more would let a wrong grid pass.
int mostSparePixels(int side)
{
    return std::min(15, side / 2);
}

void checkPixels(int width, int height)
{
    if (std::int64_t{width} * height > mostPixels)
        throw BadInput(ImageText::tr("The image has %1x%2 pixels; the limit is %3 million.")
                           .arg(width)
                           .arg(height)
                           .arg(mostPixels / 1'000'000));
    QImageReader::setAllocationLimit(mostPixels * sizeof(QRgba64) / 1'000'000);
}

BadInput lackOfMemory(QSize size)
{
    return BadInput(
        ImageText::tr("There is not enough memory for an image of %1x%2 pixels.").arg(size.width()).arg(size.height()));
}

bool isJpeg(std::span<const std::uint8_t> file)
{
    return file.size() >= 2 && file[0] == 0xff && file[1] == 0xd8;
}

class JpegReader {
public:
    explicit JpegReader(std::span<const std::uint8_t> file) : m_file(file)
    {
        m_jpeg.err = jpeg_std_error(&m_errors);
        m_jpeg.client_data = this;
        m_errors.error_exit = fail;
        m_errors.emit_message = [](j_common_ptr jpeg, int level) {
            // libjpeg paints missing data grey and only warns.
            const int code = jpeg->err->msg_code;
            if (level < 0 && (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
                              (code == JWRN_JPEG_EOF && !isInLastScan(*reinterpret_cast<j_decompress_ptr>(jpeg)))))
                fail(jpeg);
        };
    }
    ~JpegReader() { jpeg_destroy_decompress(&m_jpeg); }
    Q_DISABLE_COPY_MOVE(JpegReader)

    void check()
    {
        readHeader();
        checkPixels(m_jpeg.image_width, m_jpeg.image_height);
        guarded([&] { jpeg_read_coefficients(&m_jpeg); });
    }

    ShuffledImage read(Grid grid)
    {
        readHeader();
        ShuffledImage image{grid, tileSizeOf(m_jpeg.image_width, m_jpeg.image_height, grid)};
        if (m_jpeg.jpeg_color_space == JCS_YCbCr)
            m_jpeg.out_color_space = JCS_YCbCr;
        else if (m_jpeg.out_color_space != JCS_CMYK)
            m_jpeg.out_color_space = JCS_RGB;
        image.isRgb = m_jpeg.out_color_space != JCS_YCbCr;
        m_jpeg.do_fancy_upsampling = FALSE;
        guarded([&] { jpeg_start_decompress(&m_jpeg); });
        image.damage = damage();

        image.pixels.reserve(std::size_t{3} * image.width() * image.height());
        std::vector<std::uint8_t> line(m_jpeg.output_width * m_jpeg.output_components);
        const std::span used(line.data(), image.width() * m_jpeg.output_components);
        for (int y = 0; y < image.height(); ++y) {
            guarded([&] {
                JSAMPROW row = line.data();
                jpeg_read_scanlines(&m_jpeg, &row, 1);
            });
            if (m_jpeg.out_color_space == JCS_CMYK)
                appendInks(used, image.pixels);
            else
                image.pixels.insert(image.pixels.end(), used.begin(), used.end());
        }
        return image;
    }

private:
    /// In the last scan, an early end may be only a missing end marker. Missing data raises a separate warning.
    static bool isInLastScan(const jpeg_decompress_struct& jpeg)
    {
        const auto isWhole = [&](int component) {
            return jpeg.comp_info[component].quant_table != nullptr &&
                   (!jpeg.progressive_mode || std::ranges::count(jpeg.coef_bits[component], 0) == DCTSIZE2);
        };
        return jpeg.input_scan_number > 0 && !jpeg.arith_code &&
               std::ranges::all_of(std::views::iota(0, jpeg.num_components), isWhole);
    }

    [[noreturn]] static void fail(j_common_ptr jpeg)
    {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->m_failure, 1);
    }

    /// `calls` may own nothing with a destructor: a failure jumps out of it.
    template <class Calls>
    void guarded(const Calls& calls)
    {
        if (setjmp(m_failure) == 0)
            return calls();
        if (m_errors.msg_code == JERR_OUT_OF_MEMORY)
            throw lackOfMemory(QSize(static_cast<int>(m_jpeg.image_width), static_cast<int>(m_jpeg.image_height)));
        std::array<char, JMSG_LENGTH_MAX> reason{};
        m_errors.format_message(reinterpret_cast<j_common_ptr>(&m_jpeg), reason.data());
        throw BadInput(ImageText::tr("The JPEG is broken: %1.").arg(QString::fromLatin1(reason.data())));
    }

    void readHeader()
    {
        guarded([&] {
            jpeg_create_decompress(&m_jpeg);
            jpeg_mem_src(&m_jpeg, m_file.data(), m_file.size());
            jpeg_read_header(&m_jpeg, TRUE);
        });
    }

    Damage damage() const
    {
        const jpeg_component_info& luma = m_jpeg.comp_info[0];
        if (luma.quant_table == nullptr)
            throw BadInput(ImageText::tr("The JPEG is broken: it holds no brightness."));
        float sum = 0;
        for (int down = 0; down < 4; ++down)
            for (int across = 0; across < 4; ++across)
                sum += luma.quant_table->quantval[down * DCTSIZE + across];
        return {.quantisationStep = std::max(sum / 16, 1.F),
                .subsampled = m_jpeg.num_components > 1 && luma.h_samp_factor > m_jpeg.comp_info[1].h_samp_factor};
    }

    /// Adobe's convention, which every CMYK JPEG follows: 255 is no ink.
    static void appendInks(std::span<const std::uint8_t> inks, std::vector<std::uint8_t>& rgb)
    {
        for (std::size_t pixel = 0; pixel < inks.size(); pixel += 4)
            for (int ink = 0; ink < 3; ++ink)
                rgb.push_back((inks[pixel + ink] * inks[pixel + 3] + 127) / 255);
    }

    std::span<const std::uint8_t> m_file;
    jpeg_decompress_struct m_jpeg{};
    jpeg_error_mgr m_errors{};
    std::jmp_buf m_failure{};
};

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
        throw BadInput(ImageText::tr("The file is not a JPEG or PNG image."));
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

ShuffledImage readLossless(std::span<const std::uint8_t> file, Grid grid)
{
    const QSize size = pngSize(file);
    ShuffledImage image{.grid = grid, .tileSize = tileSizeOf(size.width(), size.height(), grid), .isRgb = true};
    const QImage rgb = readImage(file).convertToFormat(QImage::Format_RGB888);
    if (rgb.isNull())
        throw lackOfMemory(size);
    image.pixels.reserve(std::size_t{3} * image.width() * image.height());
    for (int y = 0; y < image.height(); ++y)
        image.pixels.insert(image.pixels.end(), rgb.scanLine(y), rgb.scanLine(y) + 3 * image.width());
    return image;
}

bool hasNoColour(const ShuffledImage& image)
{
    for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += 3) {
        const std::uint8_t neutral = image.isRgb ? image.pixels[pixel] : 128;
        if (image.pixels[pixel + 1] != neutral || image.pixels[pixel + 2] != neutral)
            return false;
    }
    return true;
}

} // namespace

int tileSizeOf(int width, int height, Grid grid)
{
    if (grid.columns < 1 || grid.rows < 1)
        throw BadInput(ImageText::tr("A grid needs at least one column and one row."));
    if (const auto tiles = std::int64_t{grid.columns} * grid.rows; tiles > mostTiles)
        throw BadInput(ImageText::tr("The grid has %1 tiles; the limit is %2.").arg(tiles).arg(mostTiles));
    checkPixels(width, height);
    const int size = std::min(width / grid.columns, height / grid.rows);
    const int spare = std::max(width - size * grid.columns, height - size * grid.rows);
    if (spare > mostSparePixels(size))
        throw BadInput(ImageText::tr("A grid of %1x%2 does not cut an image of %3x%4 pixels into square tiles.")
                           .arg(grid.columns)
                           .arg(grid.rows)
                           .arg(width)
                           .arg(height));
    if (size < smallestTile || size > largestTile)
        throw BadInput(ImageText::tr("The tiles are %1 pixels wide; they must be from %2 to %3.")
                           .arg(size)
                           .arg(smallestTile)
                           .arg(largestTile));
    return size;
}

bool cutsIntoTiles(int width, int height, int side)
{
    return side <= std::min(width, height) && std::min(width / (width / side), height / (height / side)) == side &&
           std::max(width % side, height % side) <= mostSparePixels(side);
}

void checkPicture(std::span<const std::uint8_t> file)
{
    if (isJpeg(file))
        return JpegReader(file).check();
    const QSize size = pngSize(file);
    checkPixels(size.width(), size.height());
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
        throw BadInput(
            (isJpeg(file) ? ImageText::tr("The JPEG is broken: %1.") : ImageText::tr("The PNG is broken: %1."))
                .arg(reader.errorString()));
    if (transparent && image.reinterpretAsFormat(QImage::Format_RGBA64)) {
        for (QRgba64& pixel :
             std::span(reinterpret_cast<QRgba64*>(image.bits()), image.sizeInBytes() / sizeof(QRgba64)))
            pixel.setAlpha(pixel == *transparent ? 0 : 0xffff);
    }
    return image;
}

ShuffledImage ShuffledImage::decode(std::span<const std::uint8_t> file, Grid grid)
{
    ShuffledImage image = isJpeg(file) ? JpegReader(file).read(grid) : readLossless(file, grid);
    image.damage.grey = hasNoColour(image);
    image.damage.subsampled &= !image.damage.grey;
    return image;
}

std::array<float, 3> ShuffledImage::colour(int x, int y) const
{
    const std::uint8_t* pixel = &pixels[3 * (static_cast<std::size_t>(y) * width() + x)];
    if (!isRgb)
        return {pixel[0] - 128.F, pixel[1] - 128.F, pixel[2] - 128.F};
    const float luma = 0.299F * pixel[0] + 0.587F * pixel[1] + 0.114F * pixel[2];
    return {luma - 128, (pixel[2] - luma) / 1.772F, (pixel[0] - luma) / 1.402F};
}

} // namespace beetledeck::jigsaw
