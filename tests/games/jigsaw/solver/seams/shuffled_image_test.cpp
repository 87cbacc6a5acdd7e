#include "base/bad_input.h"
#include "tests/games/jigsaw/solver/puzzles.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageWriter>
#include <QPainter>

#include <jpeglib.h>
#include <rapidcheck.h>

using namespace beetledeck;
using namespace beetledeck::jigsaw;
using jigsaw::samples::encode;

namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr Grid fourByThree{4, 3};

QImage sample()
{
    return jigsaw::samples::paintWaves(128, 96, 1);
}

Bytes progressiveJpeg(const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpeg");
    writer.setQuality(90);
    writer.setProgressiveScanWrite(true);
    writer.write(image);
    return {buffer.data().begin(), buffer.data().end()};
}

/// Qt writes no CMYK.
Bytes inkJpeg(const QImage& image, J_COLOR_SPACE stored)
{
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    Bytes file(1 << 20);
    unsigned char* start = file.data();
    unsigned long size = file.size();
    jpeg_mem_dest(&jpeg, &start, &size);
    jpeg.image_width = image.width();
    jpeg.image_height = image.height();
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, stored);
    jpeg_set_quality(&jpeg, 95, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < image.height(); ++y) {
        Bytes line;
        for (int x = 0; x < image.width(); ++x) {
            const QColor ink = image.pixelColor(x, y).toCmyk();
            for (const int amount : {ink.cyan(), ink.magenta(), ink.yellow(), ink.black()})
                line.push_back(255 - amount);
        }
        JSAMPROW row = line.data();
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    file.resize(size);
    return file;
}

double meanDifference(const ShuffledImage& first, const ShuffledImage& second)
{
    double sum = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            for (int plane = 0; plane < 3; ++plane)
                sum += std::abs(first.colour(x, y)[plane] - second.colour(x, y)[plane]);
    return sum / (3 * first.width() * first.height());
}

QString refusalOf(const Bytes& file, Grid grid)
{
    try {
        ShuffledImage::decode(file, grid);
    } catch (const BadInput& fault) {
        return fault.message();
    }
    return {};
}

} // namespace

class ShuffledImageTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryKindOfFileAlike()
    {
        const ShuffledImage exact = ShuffledImage::decode(encode(sample(), 0), fourByThree);
        QCOMPARE(exact.tile.width, 32);
        for (const Bytes& file :
             {encode(sample(), 90), progressiveJpeg(sample()), inkJpeg(sample(), JCS_CMYK), inkJpeg(sample(), JCS_YCCK),
              encode(sample().convertToFormat(QImage::Format_RGBA64), 0)})
            QVERIFY(meanDifference(ShuffledImage::decode(file, fourByThree), exact) < 2.5);
    }

    void tilesLoseTheRingingThatTheirNeighboursCaused()
    {
        for (const int side : {20, 28, 36}) {
            Random random(side);
            QImage picture(4 * side, 3 * side, QImage::Format_RGB32);
            QPainter painter(&picture);
            for (int tile = 0; tile < 12; ++tile)
                painter.fillRect(tile % 4 * side, tile / 4 * side, side, side,
                                 QColor(random.between(90, 150), random.between(90, 150), random.between(90, 150)));
            painter.end();
            const Bytes file = encode(picture, 90);
            const ShuffledImage exact = ShuffledImage::decode(encode(picture, 0), fourByThree);
            const ShuffledImage plain = ShuffledImage::decode(encode(readImage(file), 0), fourByThree);
            QCOMPARE_LT(meanDifference(ShuffledImage::decode(file, fourByThree), exact),
                        meanDifference(plain, exact) / 2);
        }
    }

    void readsSixteenBitColourWithATransparentKey()
    {
        QImage picture = sample();
        picture.setPixelColor(5, 7, Qt::white);
        const Bytes plain = encode(picture.convertToFormat(QImage::Format_RGBX64), 0);
        // The chunk makes white transparent, and follows the signature and the header.
        const QByteArray key = QByteArray::fromHex("0000000674524e53ffffffffffff9ebd4b32");
        Bytes keyed = plain;
        keyed.insert(keyed.begin() + 33, key.begin(), key.end());
        QCOMPARE(ShuffledImage::decode(keyed, fourByThree).pixels, ShuffledImage::decode(plain, fourByThree).pixels);
        QCOMPARE(readImage(keyed).pixelColor(5, 7).alpha(), 0);
        QCOMPARE(readImage(keyed).pixel(6, 7), picture.pixel(6, 7));
    }

    void theFileTellsTheDamage()
    {
        const auto damageOf = [](const QImage& image, int quality) {
            return ShuffledImage::decode(encode(image, quality), fourByThree).damage;
        };
        QCOMPARE(damageOf(sample(), 0).quantisationStep, 0.F);
        QVERIFY(damageOf(sample(), 60).quantisationStep > 3 * damageOf(sample(), 90).quantisationStep);
        QVERIFY(damageOf(sample(), 75).subsampled);
        QVERIFY(!damageOf(sample(), 75).grey);
        const QImage grey = sample().convertToFormat(QImage::Format_Grayscale8);
        QVERIFY(damageOf(grey, 75).grey);
        QVERIFY(damageOf(grey, 0).grey);
        QVERIFY(damageOf(grey.convertToFormat(QImage::Format_RGB32), 75).grey);
    }

    void refusesUnfitGrids()
    {
        for (const int quality : {0, 90}) {
            const Bytes file = encode(sample(), quality);
            QVERIFY(refusalOf(file, {3, 4}).contains("square tiles"));
            QVERIFY(refusalOf(file, {5, 3}).contains("square tiles"));
            QVERIFY(refusalOf(file, {0, 3}).contains("at least one column"));
            QVERIFY(refusalOf(file, {32, 24}).contains("4 pixels wide"));
            QVERIFY(refusalOf(file, {2'000'000'000, 2'000'000'000}).contains("the limit is 25000"));
        }
    }

    void refusesAHugeImageByItsHeader()
    {
        Bytes file = encode(sample(), 90);
        const Bytes startOfFrame{0xff, 0xc0};
        std::fill_n(std::ranges::search(file, startOfFrame).begin() + 5, 4, 0xf0);
        QVERIFY(refusalOf(file, {150, 150}).contains("61680x61680 pixels"));
        QVERIFY_THROWS_EXCEPTION(BadInput, checkPicture(file));
    }

    void refusesBrokenFiles()
    {
        QVERIFY(refusalOf({}, fourByThree).contains("not a JPEG or PNG"));
        QVERIFY(refusalOf(Bytes(100, 'x'), fourByThree).contains("not a JPEG or PNG"));
        for (Bytes file : {encode(sample(), 90), progressiveJpeg(sample()), encode(sample(), 0)}) {
            checkPicture(file);
            file.resize(file.size() * 2 / 3);
            QVERIFY(refusalOf(file, fourByThree).contains("is broken"));
        }
    }

    void onlyTheEndMarkerMayBeMissing()
    {
        for (const Bytes& file : {encode(sample(), 90), progressiveJpeg(sample())}) {
            const Bytes unended(file.begin(), file.end() - 2);
            checkPicture(unended);
            QCOMPARE(ShuffledImage::decode(unended, fourByThree).pixels,
                     ShuffledImage::decode(file, fourByThree).pixels);
            for (auto end = file.begin() + 2; end < file.end() - 3; end += 3)
                QVERIFY(!refusalOf(Bytes(file.begin(), end), fourByThree).isEmpty());
        }
    }

    void sparePixelsBeyondTheGridAreLeftOut()
    {
        const ShuffledImage exact = ShuffledImage::decode(encode(sample(), 0), fourByThree);
        const QImage wide = sample().copy(0, 0, 128 + 3, 96 + 5);
        QCOMPARE(ShuffledImage::decode(encode(wide, 0), fourByThree).pixels, exact.pixels);
        QVERIFY(meanDifference(ShuffledImage::decode(encode(wide, 90), fourByThree), exact) < 2.5);
    }

    void aDamagedFileIsReadWholeOrRefused()
    {
        const std::vector<Bytes> files{encode(sample(), 90), progressiveJpeg(sample()), inkJpeg(sample(), JCS_YCCK)};
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            Bytes file = random.pick(files);
            for (int hit = 0; hit < 3; ++hit)
                file[random.below(700)] = random.below(256);
            if (refusalOf(file, fourByThree).isEmpty())
                RC_ASSERT(ShuffledImage::decode(file, fourByThree).pixels.size() == std::size_t{128} * 96);
        }));
    }
};

BEETLEDECK_SUITE(ShuffledImageTest)
#include "shuffled_image_test.moc"
