#include "widgets/jigsaw/tools/tools.h"

#include <QPainter>

namespace beetledeck::jigsaw::ui {

bool RubberBandTool::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ShiftModifier) && m_editModel.held().empty())
        m_band = QLineF(start, start);
    return m_band.has_value();
}

void RubberBandTool::dragTo(QPointF screen, bool released)
{
    m_band->setP2(screen);
    const QRectF band = QRectF(m_band->p1(), screen).normalized().adjusted(0, 0, 1, 1);
    const ShownBoard& shown = m_editModel.shown();
    std::set<Spot> spots;
    const auto consider = [&](Spot spot) {
        if (shown.isMovable(spot) && band.intersects(m_canvas.screenRect(spot)))
            spots.insert(spot);
    };
    for (int index = 0; index < shown.grid().size(); ++index)
        consider(shown.grid().spot(Cell(index)));
    for (const auto& [tile, laid] : shown.table().tiles())
        consider(laid.spot);
    if (released)
        m_band.reset();
    const auto cursor = spots.size() == 1 ? std::optional(*spots.begin()) : std::nullopt;
    m_editModel.select(std::move(spots), cursor);
}

void RubberBandTool::paint(QPainter& painter, const Theme& theme)
{
    if (!m_band)
        return;
    painter.setPen(QPen(theme.ours, 1));
    painter.setBrush(translucent(theme.ours, 0.15));
    painter.drawRect(QRectF(m_band->p1(), m_band->p2()));
}

} // namespace beetledeck::jigsaw::ui
