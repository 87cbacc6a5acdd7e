#include "games/common/random.h"
#include "tests/support/suite.h"
#include "widgets/roundup/layers/raster.h"

namespace beetledeck::roundup::ui {

class RasterTest : public QObject {
    Q_OBJECT

    static QImage blackImage(int width, int height)
    {
        QImage image(width, height, QImage::Format_RGB32);
        image.fill(Qt::black);
        return image;
    }

private slots:
    void aLineSharesItsInkBetweenThePixelsThatItPasses()
    {
        QImage target = blackImage(40, 40);
        const QLineF lines[] = {{-1e6, 110.5, 1e6, 110.5}, {20, 135, 20, 115}};
        drawHairlines(target, {0, 100}, lines, Qt::white);
        QVERIFY(qGray(target.pixel(5, 10)) > 250 && qGray(target.pixel(5, 11)) == 0);
        for (const int x : {19, 20})
            QVERIFY(std::abs(qGray(target.pixel(x, 25)) - 127) <= 2);
        QCOMPARE(target.pixel(20, 37), qRgb(0, 0, 0));
    }

    void noLineWritesOutsideItsImage()
    {
        Random random(1);
        std::vector<QLineF> lines(5000);
        const auto place = [&] { return random.between(-40, 100) / 2.0; };
        for (QLineF& line : lines)
            line = {{place(), place()}, {place(), place()}};
        for (const int side : {1, 2, 30}) {
            QImage framed = blackImage(side + 2, side + 2);
            QImage inner(framed.scanLine(1) + sizeof(QRgb), side, side, framed.bytesPerLine(), QImage::Format_RGB32);
            drawHairlines(inner, {}, lines, Qt::white);
            QVERIFY(side < 30 || qGray(inner.pixel(15, 15)) > 0);
            inner.fill(Qt::black);
            QCOMPARE(framed, blackImage(side + 2, side + 2));
        }
    }
};

BEETLEDECK_SUITE(RasterTest)

} // namespace beetledeck::roundup::ui

#include "raster_test.moc"
