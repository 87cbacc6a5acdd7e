#include "games/jigsaw/scenery/scenery.h"

#include "games/common/random.h"
#include "games/jigsaw/scenery/props.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <span>

namespace beetledeck::jigsaw {
namespace {

struct Light {
    QColor zenith;
    QColor horizon;
    QColor sun;
    QColor rock;
    QColor grass;
};

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](float first, float second) { return std::lerp(first, second, static_cast<float>(share)); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

/// Paints in units of a thousandth of the height, back to front.
class Landscape {
public:
    Landscape(QImage& image, std::uint64_t seed)
        : m_image(image), m_painter(&image), m_random(seed), m_width(1000.0 * image.width() / image.height()),
          m_shore(m_random.real(480, 560))
    {
        const std::vector<Light> lights = {{0x2a6fd0, 0xcfe9f7, 0xfff6c8, 0x56627f, 0x5fa63c},
                                           {0x35307e, 0xffb066, 0xffe9a0, 0x59406b, 0x6d8f35},
                                           {0x3f86a8, 0xffd9c2, 0xfffbe0, 0x6b5a62, 0xb39a35},
                                           {0x1d4f91, 0xf7a8b8, 0xffffff, 0x3c4a70, 0x3f9360}};
        m_light = m_random.pick(lights);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.scale(image.height() / 1000.0, image.height() / 1000.0);
        m_painter.setPen(Qt::NoPen);
    }

    void paint()
    {
        paintSky();
        for (int range = 0; range < 3; ++range)
            paintMountains(range);
        paintLake();
        scatter(paintBalloon, m_random.between(3, 5), {70, 330}, {55, 105});
        scatter(paintBird, 14, {30, 380}, {12, 26});
        scatter(paintBoat, m_random.between(3, 5), {m_shore + 60, m_shore + 160}, {70, 125});
        paintMeadow(m_shore + 195, 0);
        scatter(paintTree, 14, {m_shore + 225, m_shore + 260}, {70, 120});
        scatter(m_random.chance(0.5) ? paintLighthouse : paintWindmill, 1, {m_shore + 250, m_shore + 280}, {300, 380});
        scatter(paintHouse, m_random.between(5, 7), {m_shore + 270, m_shore + 340}, {85, 135});
        paintMeadow(m_shore + 370, 1);
        scatter(paintTree, 2, {930, 990}, {230, 330});
        scatter(paintFlower, 70, {m_shore + 400, 1030}, {28, 60});
        m_painter.end();
        addGrain();
    }

private:
    using Range = std::pair<double, double>;

    /// A line across the picture, rough at every scale.
    QPainterPath ridge(double level, double roughness, double ruggedness)
    {
        std::vector<double> heights(129, level);
        heights.front() += m_random.real(-roughness, roughness) / 2;
        heights.back() += m_random.real(-roughness, roughness) / 2;
        for (int step = 64; step > 0; step /= 2, roughness *= ruggedness) {
            for (int index = step; index < 128; index += 2 * step)
                heights[index] =
                    (heights[index - step] + heights[index + step]) / 2 + m_random.real(-roughness, roughness);
        }
        QPainterPath path(QPointF(0, 1000));
        for (int index = 0; index <= 128; ++index)
            path.lineTo(m_width * index / 128, heights[index]);
        path.lineTo(m_width, 1000);
        return path;
    }

    static QBrush fade(double top, const QColor& upper, double bottom, const QColor& lower)
    {
        QLinearGradient gradient(0, top, 0, bottom);
        gradient.setStops({{0, upper}, {1, lower}});
        return gradient;
    }

    void glow(QPointF centre, double across, double down, QColor colour, int alpha)
    {
        QRadialGradient gradient({0, 0}, 1);
        colour.setAlpha(alpha);
        gradient.setColorAt(0.35, colour);
        colour.setAlpha(0);
        gradient.setColorAt(1, colour);
        m_painter.save();
        m_painter.translate(centre);
        m_painter.scale(across, down);
        m_painter.fillRect(QRectF(-1, -1, 2, 2), gradient);
        m_painter.restore();
    }

    /// Strokes of lighter and darker colour inside a shape.
    void streak(const QPainterPath& shape, const QColor& base, Range levels, int count, QPointF stroke, double width)
    {
        m_painter.save();
        m_painter.setClipPath(shape);
        for (; count > 0; --count) {
            QColor colour = base.lighter(m_random.between(60, 165));
            colour.setAlpha(110);
            const QPointF start(m_random.real(0, m_width), m_random.real(levels.first, levels.second));
            const QPointF lean(m_random.real(-0.7, 0.7) * stroke.y(), 0);
            m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawLine(start, start + (stroke + lean) * m_random.real(0.4, 1.4));
        }
        m_painter.restore();
    }

    void paintSky()
    {
        m_painter.fillRect(QRectF(0, 0, m_width + 1, 1001), fade(0, m_light.zenith, m_shore - 80, m_light.horizon));
        const QPointF sun(m_random.real(0.15, 0.85) * m_width, m_random.real(100, 220));
        glow(sun, 420, 420, m_light.sun, 90);
        glow(sun, 95, 95, m_light.sun, 255);
        for (int cloud = 0; cloud < 16; ++cloud) {
            const QPointF centre((cloud + m_random.real()) * m_width / 16, m_random.real(0, 330));
            for (int puff = 0; puff < 16; ++puff) {
                const QPointF offset(m_random.real(-120, 120), m_random.real(-28, 28));
                const QColor colour = blend(Qt::white, m_light.zenith, std::max(offset.y(), 0.0) / 70);
                glow(centre + offset, m_random.real(30, 75), m_random.real(14, 34), colour, 120);
            }
        }
    }

    void paintMountains(int range)
    {
        const double level = m_shore - 190 + 65 * range;
        const QColor rock =
            blend(range == 2 ? m_light.grass.darker(190) : m_light.rock, m_light.horizon, 0.4 - 0.2 * range);
        const QPainterPath shape = ridge(level, 105 - 30 * range, 0.6);
        m_painter.fillPath(shape, fade(level - 110, range == 0 ? Qt::white : rock.lighter(130), level + 30, rock));
        streak(shape, rock, {level - 140, m_shore}, 500, {0, 38}, 5);
    }

    void paintLake()
    {
        const QRect above(0, 0, m_image.width(), static_cast<int>(m_shore * m_image.height() / 1000));
        m_painter.drawImage(QRectF(0, m_shore, m_width, m_shore * 0.6), m_image.copy(above).mirrored());
        QPainterPath water;
        water.addRect(0, m_shore, m_width, 1000 - m_shore);
        m_painter.fillPath(water, QColor(15, 75, 130, 125));
        streak(water, blend(m_light.zenith, m_light.horizon, 0.5), {m_shore, m_shore + 270}, 420, {55, 0}, 3);
    }

    void paintMeadow(double level, int nearness)
    {
        const QColor grass = m_light.grass.lighter(100 + 15 * nearness);
        const QPainterPath shape = ridge(level, 35, 0.45);
        m_painter.fillPath(shape, fade(level - 40, grass.lighter(125), level + 170, grass.darker(135)));
        streak(shape, grass, {level - 50, 1020}, 1500, {0, -14.0 - 12 * nearness}, 3.5);
    }

    /// Spreads props evenly across the picture, the nearer ones larger.
    void scatter(PropPainter prop, int count, Range levels, Range sizes)
    {
        std::vector<std::pair<double, double>> places;
        places.reserve(count);
        for (int index = 0; index < count; ++index) {
            const double nearness = m_random.real();
            places.emplace_back(nearness, (index + m_random.real(0.15, 0.85)) * m_width / count);
        }
        std::ranges::sort(places);
        for (const auto& [nearness, x] : places) {
            const double size = std::lerp(sizes.first, sizes.second, nearness) / 100;
            m_painter.save();
            m_painter.translate(x, std::lerp(levels.first, levels.second, nearness));
            m_painter.scale(m_random.chance(0.5) ? size : -size, size);
            prop(m_painter, m_random);
            m_painter.restore();
        }
    }

    void addGrain()
    {
        for (int y = 0; y < m_image.height(); ++y) {
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(m_image.scanLine(y)), m_image.width())) {
                const auto shade = [change = m_random.between(-2, 2)](int value) {
                    return std::clamp(value + change, 0, 255);
                };
                pixel = qRgb(shade(qRed(pixel)), shade(qGreen(pixel)), shade(qBlue(pixel)));
            }
        }
    }

    QImage& m_image;
    QPainter m_painter;
    Random m_random;
    double m_width;
    double m_shore;
    Light m_light;
};

} // namespace

QImage paintScenery(QSize size, std::uint64_t seed)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::black);
    Landscape(image, seed).paint();
    return image;
}

} // namespace beetledeck::jigsaw
