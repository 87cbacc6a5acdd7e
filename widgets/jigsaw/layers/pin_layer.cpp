#include "widgets/jigsaw/layers/pin_layer.h"

#include "widgets/jigsaw/tile_marks.h"
#include "widgets/jigsaw/tuning.h"

namespace beetledeck::jigsaw::ui {

PinLayer::PinLayer(BoardCanvas& canvas) : m_canvas(canvas)
{
    QObject::connect(&canvas.editModel(), &BoardEditModel::layoutChanged, &canvas, [this] { m_rim.reset(); });
}

void PinLayer::paint(QPainter& painter, const Theme& theme)
{
    const Layout& layout = m_canvas.shown();
    if (!m_rim) {
        std::set<Spot> pinned;
        for (const Pin& pin : layout.board().pins()) {
            if (layout.at(pin.placement.cell).kind == Slot::Kind::Pinned)
                pinned.insert(layout.grid().spot(pin.placement.cell));
        }
        m_rim = rimOf(pinned);
    }
    m_canvas.drawRim(painter, *m_rim, theme.ours, 2);
    if (m_canvas.isMiniature())
        return;

    const double reach = std::clamp(m_canvas.scale() / 9, 2.0, 6.0);
    for (int index = 0; index < layout.grid().size(); ++index) {
        const Cell cell(index);
        const Slot& slot = layout.at(cell);
        if (slot.kind == Slot::Kind::Pinned && slot.queuePlace <= viewTuning.numberedPins)
            drawBadge(painter, m_canvas.screenRect(cell), QString::number(slot.queuePlace), theme.ours);
        if (slot.refutations > 0 && (!slot.filled() || m_canvas.overlays().doubt))
            drawRefuted(painter, m_canvas.screenRect(cell).topRight() + QPointF(-reach - 3, reach + 3), reach, theme);
    }
}

} // namespace beetledeck::jigsaw::ui
