#include "widgets/heist/layers/layers.h"

namespace beetledeck::heist::ui {
namespace {

/// Occupied space is tracked in squares of this many pixels, so testing a place is as fast for any number of marks.
constexpr int patchSide = 3;

/// The offsets from the mark's centre at which the label's centre may go, the best first.
std::array<QPointF, 8> placesFor(const Label& label, QSizeF size)
{
    const double x = label.reach + size.width() / 2 + 1;
    const double y = label.reach + size.height() / 2 + 1;
    return {{{x, 0}, {-x, 0}, {0, -y}, {0, y}, {x, -y}, {-x, -y}, {x, y}, {-x, y}}};
}

} // namespace

void LabelLayer::paint(QPainter& painter, const Theme& theme)
{
    auto [labels, marks] = std::exchange(m_requests, {});
    if (m_scene.canvas.isMiniature())
        return;
    m_patches = m_scene.canvas.size() / patchSide;
    m_taken.fill(false, qsizetype{m_patches.width()} * m_patches.height());
    for (const QRectF& mark : marks)
        take(mark);
    std::ranges::stable_sort(labels, {}, &Label::rank);
    for (const Label& label : labels) {
        const QPixmap& tag = m_sprites.tag(painter, theme, label.text, label.ink, label.background);
        const QSizeF size = tag.deviceIndependentSize();
        const auto boxAt = [&](QPointF offset) {
            return QRectF(label.centre + offset - QPointF(size.width(), size.height()) / 2, size);
        };
        const auto places = placesFor(label, size);
        const auto place = std::ranges::find_if(places, [&](QPointF offset) { return isFree(boxAt(offset)); });
        if (place == places.end())
            continue;
        take(boxAt(*place));
        painter.drawPixmap(boxAt(*place).topLeft().toPoint(), tag);
    }
}

bool LabelLayer::isFree(const QRectF& box) const
{
    const QRect patches = patchesOf(box);
    for (int y = patches.top(); y <= patches.bottom(); ++y) {
        for (int x = patches.left(); x <= patches.right(); ++x) {
            if (m_taken.testBit(y * m_patches.width() + x))
                return false;
        }
    }
    return true;
}

void LabelLayer::take(const QRectF& box)
{
    const QRect patches = patchesOf(box);
    for (int y = patches.top(); y <= patches.bottom(); ++y) {
        for (int x = patches.left(); x <= patches.right(); ++x)
            m_taken.setBit(y * m_patches.width() + x);
    }
}

QRect LabelLayer::patchesOf(const QRectF& box) const
{
    // The corners are rounded to the nearest patch, so that boxes which only touch share no patch.
    const QRect patches((box.topLeft() / patchSide).toPoint(),
                        (box.bottomRight() / patchSide).toPoint() - QPoint(1, 1));
    return patches & QRect({}, m_patches);
}

} // namespace beetledeck::heist::ui
