#include "widgets/jigsaw/layers/selection_layer.h"

#include "widgets/common/marks.h"

namespace beetledeck::jigsaw::ui {

SelectionLayer::SelectionLayer(BoardCanvas& canvas) : m_canvas(canvas)
{
    QObject::connect(&canvas.bench(), &Bench::selectionChanged, &canvas,
                     [this] { m_rim = rimOf(m_canvas.bench().selection()); });
}

void SelectionLayer::paint(QPainter& painter, const Theme& theme)
{
    const Bench& bench = m_canvas.bench();
    // Lifted tiles have left their selection behind.
    if (!bench.hand().empty() && bench.hand().source() != Hand::Source::Tray)
        return;
    if (bench.selection().size() > 1) {
        m_canvas.drawRim(painter, m_rim, theme.ground, 4);
        m_canvas.drawRim(painter, m_rim, theme.ink, 2);
    }
    if (bench.cursor()) {
        const QRectF area = m_canvas.screenRect(*bench.cursor());
        drawBrackets(painter, area, theme.ground);
        drawBrackets(painter, area.adjusted(-2, -2, 2, 2), theme.ink);
    }
}

} // namespace beetledeck::jigsaw::ui
