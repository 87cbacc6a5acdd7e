#include "widgets/roundup/layers/glow_image.h"

#include "widgets/common/marks.h"
#include "widgets/roundup/canvas/cave_canvas.h"

#include <QtMath>

#include <array>

namespace beetledeck::roundup::ui {
namespace {

/// How far a cave's glow reaches, in spreads. A spread is the standard deviation of one cave's glow.
constexpr double glowReach = 2.8;
constexpr double pixelsInSpread = 3;
constexpr double longestGlowSide = 400;

class GlowField {
public:
    GlowField(QSize size, double spread) : m_size(size), m_spread(spread), m_sums(size.width() * size.height()) {}

    void add(QPointF centre, double level)
    {
        const int left = weigh(centre.x(), m_size.width(), m_across);
        const int top = weigh(centre.y(), m_size.height(), m_down);
        // The level is squared, so that the few hot caves stand out from the many average ones.
        const auto heat = static_cast<float>(level * level);
        for (int row = 0; row < std::ssize(m_down); ++row) {
            Sum* sums = m_sums.data() + (top + row) * m_size.width() + left;
            const float down = m_down[row];
            for (const float across : m_across) {
                sums->weight += down * across;
                sums->heat += down * across * heat;
                ++sums;
            }
        }
    }

    QImage picture(const Theme& theme, double opacity) const
    {
        constexpr int shades = 256;
        std::array<QRgb, shades> colours{};
        for (int shade = 0; shade < shades; ++shade) {
            const double level = std::pow(shade / (shades - 1.0), 0.7);
            const double strength = opacity * (theme.dark ? 0.62 : 0.5) * std::min(1.8 * level, 1.0);
            colours[shade] = mixed(theme.ground, theme.heat(level), strength).rgb();
        }
        QImage image(m_size, QImage::Format_RGB32);
        const Sum* sum = m_sums.data();
        for (int row = 0; row < m_size.height(); ++row) {
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), m_size.width())) {
                // This is close to a weighted mean, so that caves do not glow merely for lying close together.
                const float heat = 1.7F * sum->heat / (sum->weight + 0.9F);
                pixel = colours[static_cast<int>(std::min(heat, 1.0F) * (shades - 1))];
                ++sum;
            }
        }
        return image;
    }

private:
    struct Sum {
        float heat = 0;
        float weight = 0;
    };

    /// Computes Gaussian weights along one axis, clipped to 0..limit. Returns the pixel of the first weight.
    int weigh(double centre, int limit, std::vector<float>& weights) const
    {
        static const double rim = std::exp(-glowReach * glowReach / 2);
        const int first = std::max(qFloor(centre - glowReach * m_spread), 0);
        weights.clear();
        for (int pixel = first; pixel < std::min(qCeil(centre + glowReach * m_spread), limit); ++pixel) {
            const double offset = (pixel + 0.5 - centre) / m_spread;
            weights.push_back(static_cast<float>(std::max(std::exp(-offset * offset / 2) - rim, 0.0)));
        }
        return first;
    }

    QSize m_size;
    double m_spread;
    std::vector<Sum> m_sums;
    std::vector<float> m_across;
    std::vector<float> m_down;
};

} // namespace

void GlowImage::follow(const CaveCanvas& canvas, const Theme& theme)
{
    const std::tuple wanted(canvas.scene().heat().revision(), canvas.placementRevision(), theme.ground.rgb());
    if (std::exchange(m_renderedFor, wanted) == wanted)
        return;
    const Placement& placement = canvas.placement();
    QPolygonF points;
    for (const Cave cave : placement.caves)
        points << *placement.places[cave];
    // With many caves each one is tiny, so the glow is widened to show whole regions.
    const double spread = std::clamp(std::sqrt(static_cast<double>(points.size())) / 40, 0.8, 3.0);
    const QRectF bounds = points.boundingRect();
    const double density =
        std::min(pixelsInSpread / spread, longestGlowSide / std::max({bounds.width(), bounds.height(), 1.0}));
    const double spreadInPixels = std::max(spread * density, 0.5);
    const double margin = (spreadInPixels * glowReach + 1) / density;
    m_world = bounds.adjusted(-margin, -margin, margin, margin);
    const QSize size(qCeil(m_world.width() * density), qCeil(m_world.height() * density));
    m_world.setSize(QSizeF(size) / density);

    GlowField field(size, spreadInPixels);
    for (int index = 0; index < points.size(); ++index)
        field.add((points[index] - m_world.topLeft()) * density, canvas.scene().heat().level(placement.caves[index]));
    // With few caves the glow is fainter: they are easy to read without it, and it would hide their tunnels.
    m_picture = field.picture(theme, std::clamp(static_cast<double>(points.size()) / 150, 0.55, 1.0));
}

} // namespace beetledeck::roundup::ui
