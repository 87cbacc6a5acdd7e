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

BadInput lackOfMemory(QSize size)
{
    return BadInput(
        ImageText::tr("There is not enough memory for an image of %1x%2 pixels.").arg(size.width()).arg(size.height()));
}

bool isJpeg(std::span<const std::uint8_t> file)
{
    return file.size() >= 2 && file[0] == 0xff && file[1] == 0xd8;
}

using Colour = std::array<float, 3>;

/// Red, green and blue run from -128 to 127 too.
ShuffledImage::Pixel pixelOf(Colour rgb)
{
    const float luma = 0.299F * rgb[0] + 0.587F * rgb[1] + 0.114F * rgb[2];
    return {toUnits(luma), toUnits((rgb[2] - luma) / 1.772F), toUnits((rgb[0] - luma) / 1.402F)};
}

/// The colour of a JPEG's samples in one of its rare colour spaces.
ShuffledImage::Pixel pixelOf(std::span<const std::int16_t, 4> samples, J_COLOR_SPACE space)
{
    Colour rgb{};
    std::ranges::transform(samples.first<3>(), rgb.begin(), [](float sample) { return sample / unitsPerLevel; });
    if (const auto [luma, blue, red] = rgb; space == JCS_YCCK)
        rgb = {-1 - luma - 1.402F * red, -1 - luma + 0.344136F * blue + 0.714136F * red, -1 - luma - 1.772F * blue};
    // Adobe's convention, which every CMYK JPEG follows: the highest value is no ink.
    const float paper = space == JCS_RGB ? 1 : (samples[3] / unitsPerLevel + 128) / 255;
    for (float& value : rgb)
        value = std::clamp(value + 128, 0.F, 255.F) * paper - 128;
    return pixelOf(rgb);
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

    QSize size()
    {
        readHeader();
        return {static_cast<int>(m_jpeg.image_width), static_cast<int>(m_jpeg.image_height)};
    }

    void check()
    {
        readHeader();
        guarded([&] { jpeg_read_coefficients(&m_jpeg); });
    }

    /// The image has its grid and its tile already.
    void read(ShuffledImage& image, Stage stage)
    {
        readHeader();
        const J_COLOR_SPACE space = m_jpeg.jpeg_color_space;
        if (space == JCS_UNKNOWN)
            guarded([&] { ERREXIT(&m_jpeg, JERR_BAD_J_COLORSPACE); });
        jvirt_barray_ptr* coefficients = nullptr;
        guarded([&] { coefficients = jpeg_read_coefficients(&m_jpeg); });
        std::vector<JpegPlane> planes(m_jpeg.num_components);
        for (int index = 0; index < m_jpeg.num_components; ++index)
            planes[index] = planeOf(index, coefficients[index], image);
        jpeg_abort_decompress(&m_jpeg);

        image.damage = damageOf(planes);
        for (double done = 0; JpegPlane & plane : planes) {
            restore(plane, stage.part(done, done + 1.0 / std::ssize(planes)));
            done += 1.0 / std::ssize(planes);
        }
        merge(planes, space, image);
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

    JpegPlane planeOf(int index, jvirt_barray_ptr coefficients, const ShuffledImage& image)
    {
        const jpeg_component_info& component = m_jpeg.comp_info[index];
        guarded([&] {
            if (component.quant_table == nullptr)
                ERREXIT(&m_jpeg, JERR_MISSING_DATA);
            if (m_jpeg.max_h_samp_factor % component.h_samp_factor != 0 ||
                m_jpeg.max_v_samp_factor % component.v_samp_factor != 0)
                ERREXIT(&m_jpeg, JERR_FRACT_SAMPLE_NOTIMPL);
        });
        JpegPlane plane{
            .across = {static_cast<int>(component.width_in_blocks * DCTSIZE),
                       m_jpeg.max_h_samp_factor / component.h_samp_factor, image.tile.width, image.grid.columns},
            .down = {static_cast<int>(component.height_in_blocks * DCTSIZE),
                     m_jpeg.max_v_samp_factor / component.v_samp_factor, image.tile.height, image.grid.rows},
            .isChroma = index > 0 && m_jpeg.jpeg_color_space == JCS_YCbCr};
        std::ranges::transform(component.quant_table->quantval, plane.steps.begin(),
                               [](float step) { return std::max(step, 1.F); });
        plane.values.resize(static_cast<std::size_t>(plane.across.samples) * plane.down.samples);
        guarded([&] {
            std::int16_t* next = plane.values.data();
            for (JDIMENSION row = 0; row < component.height_in_blocks; ++row) {
                const JBLOCK* blocks = *m_jpeg.mem->access_virt_barray(reinterpret_cast<j_common_ptr>(&m_jpeg),
                                                                       coefficients, row, 1, FALSE);
                for (int first = 0; first < DCTSIZE2; first += DCTSIZE)
                    for (JDIMENSION column = 0; column < component.width_in_blocks; ++column)
                        next = std::copy_n(&blocks[column][first], DCTSIZE, next);
            }
        });
        return plane;
    }

    static Damage damageOf(const std::vector<JpegPlane>& planes)
    {
        float sum = 0;
        for (int down = 0; down < 4; ++down)
            for (int across = 0; across < 4; ++across)
                sum += planes[0].steps[down * DCTSIZE + across];
        return {.quantisationStep = sum / 16,
                .subsampled = planes.size() > 1 && planes[1].across.subsampling > planes[0].across.subsampling};
    }

    static void merge(const std::vector<JpegPlane>& planes, J_COLOR_SPACE space, ShuffledImage& image)
    {
        image.pixels.reserve(static_cast<std::size_t>(image.width()) * image.height());
        std::vector<std::array<std::int16_t, 4>> line(image.width());
        for (int y = 0; y < image.height(); ++y) {
            for (std::size_t index = 0; index < planes.size(); ++index) {
                const JpegPlane& plane = planes[index];
                const std::int16_t* samples =
                    &plane.values[static_cast<std::size_t>(y / plane.down.subsampling) * plane.across.samples];
                for (int phase = 0; phase < plane.across.subsampling; ++phase)
                    for (int x = phase, sample = 0; x < std::ssize(line); x += plane.across.subsampling)
                        line[x][index] = samples[sample++];
            }
            for (const auto& samples : line)
                image.pixels.push_back(space == JCS_YCbCr || space == JCS_GRAYSCALE
                                           ? ShuffledImage::Pixel{samples[0], samples[1], samples[2]}
                                           : pixelOf(samples, space));
        }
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

void readLossless(std::span<const std::uint8_t> file, ShuffledImage& image)
{
    const QImage rgb = readImage(file).convertToFormat(QImage::Format_RGB32);
    if (rgb.isNull())
        throw lackOfMemory(pngSize(file));
    image.pixels.reserve(static_cast<std::size_t>(image.width()) * image.height());
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(rgb.scanLine(y)), image.width()))
            image.pixels.push_back(pixelOf({qRed(pixel) - 128.F, qGreen(pixel) - 128.F, qBlue(pixel) - 128.F}));
}

} // namespace

bool isPicture(std::span<const std::uint8_t> file)
{
    return isJpeg(file) || viewOf(file).startsWith("\x89PNG");
}

QSize pictureSize(std::span<const std::uint8_t> file)
{
    const QSize size = isJpeg(file) ? JpegReader(file).size() : pngSize(file);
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
        JpegReader(file).check();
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
        JpegReader(file).read(image, stage);
    else
        readLossless(file, image);
    image.damage.grey = std::ranges::all_of(image.pixels, [](Pixel pixel) { return pixel[1] == 0 && pixel[2] == 0; });
    image.damage.subsampled &= !image.damage.grey;
    return image;
}

} // namespace beetledeck::jigsaw
