#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"
#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

PinLayer::PinLayer(BoardViewport& canvas) : m_canvas(canvas)
{
    QObject::connect(&canvas.editModel(), &BoardEditModel::shownChanged, &canvas, [this] { m_rim.reset(); });
}

void PinLayer::paint(QPainter& painter, const Theme& theme)
{
    const ShownBoard& shown = m_canvas.shown();
    if (!m_rim) {
        std::set<Spot> pinned;
        for (const Pin& pin : shown.board().pins()) {
            if (shown.at(pin.placement.cell).kind == ShownCell::Kind::Pinned)
                pinned.insert(shown.grid().spot(pin.placement.cell));
        }
        m_rim = rimOf(pinned);
    }
    m_canvas.drawRim(painter, *m_rim, theme.ours, 2);
    if (m_canvas.isMiniature())
        return;

    const double reach = std::clamp(m_canvas.scale() / 9, 2.0, 6.0);
    for (int index = 0; index < shown.grid().size(); ++index) {
        const Cell cell(index);
        const ShownCell& content = shown.at(cell);
        if (content.kind == ShownCell::Kind::Pinned && content.queuePlace <= viewTuning.numberedPins)
            drawBadge(painter, m_canvas.screenRect(cell), QString::number(content.queuePlace), theme.ours);
        if (content.refutations > 0 && (!content.filled() || m_canvas.overlays().doubt))
            drawRefuted(painter, m_canvas.screenRect(cell).topRight() + QPointF(-reach - 3, reach + 3), reach, theme);
    }
}

} // namespace beetledeck::jigsaw::ui
