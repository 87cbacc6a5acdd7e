#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

SelectionLayer::SelectionLayer(BoardViewport& canvas) : m_canvas(canvas)
{
    QObject::connect(&canvas.editModel(), &BoardEditModel::selectionChanged, &canvas,
                     [this] { m_rim = rimOf(m_canvas.editModel().selection()); });
}

void SelectionLayer::paint(QPainter& painter, const Theme& theme)
{
    const BoardEditModel& editModel = m_canvas.editModel();
    // While selected tiles are being moved, the selection still marks their old spots, so it is hidden.
    if (!editModel.held().empty() && editModel.held().source() != HeldTiles::Source::Tray)
        return;
    if (editModel.selection().size() > 1) {
        m_canvas.drawRim(painter, m_rim, theme.ground, 4);
        m_canvas.drawRim(painter, m_rim, theme.ink, 2);
    }
    if (editModel.cursor()) {
        const QRectF area = m_canvas.screenRect(*editModel.cursor());
        drawBrackets(painter, area, theme.ground);
        drawBrackets(painter, area.adjusted(-2, -2, 2, 2), theme.ink);
    }
}

} // namespace beetledeck::jigsaw::ui
