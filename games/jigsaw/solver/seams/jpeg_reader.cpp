#include "games/jigsaw/solver/seams/jpeg_reader.h"

#include "games/jigsaw/solver/seams/image_faults.h"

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

/// The colour of a JPEG's samples in one of its rare colour spaces.
ShuffledImage::Pixel pixelOf(std::span<const std::int16_t, 4> samples, J_COLOR_SPACE space)
{
    std::array<float, 3> rgb{};
    std::ranges::transform(samples.first<3>(), rgb.begin(), [](float sample) { return sample / unitsPerLevel; });
    if (const auto [luma, blue, red] = rgb; space == JCS_YCCK)
        rgb = {-1 - luma - 1.402F * red, -1 - luma + 0.344136F * blue + 0.714136F * red, -1 - luma - 1.772F * blue};
    // Adobe's convention, which every CMYK JPEG follows: the highest value is no ink.
    const float paper = space == JCS_RGB ? 1 : (samples[3] / unitsPerLevel + 128) / 255;
    for (float& value : rgb)
        value = std::clamp(value + 128, 0.F, 255.F) * paper - 128;
    return ShuffledImage::pixelOf(rgb);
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
        throw brokenJpeg(QString::fromLatin1(reason.data()));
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

} // namespace

bool isJpeg(std::span<const std::uint8_t> file)
{
    return file.size() >= 2 && file[0] == 0xff && file[1] == 0xd8;
}

QSize jpegSize(std::span<const std::uint8_t> file)
{
    return JpegReader(file).size();
}

void checkJpeg(std::span<const std::uint8_t> file)
{
    JpegReader(file).check();
}

void readJpeg(std::span<const std::uint8_t> file, ShuffledImage& image, Stage stage)
{
    JpegReader(file).read(image, stage);
}

} // namespace beetledeck::jigsaw
