#include "widgets/jigsaw/tools/hand_tool.h"

#include "widgets/jigsaw/fragment_picture.h"
#include "widgets/jigsaw/tile_marks.h"

#include <QMouseEvent>

namespace beetledeck::jigsaw::ui {

bool HandTool::click(const QMouseEvent& event)
{
    const auto spot = m_canvas.spotAt(event.position());
    if (event.button() == Qt::RightButton) {
        if (!m_editModel.hand().empty() || (spot && liftAt(*spot)))
            m_editModel.turnHand(1);
        return true;
    }
    if (m_editModel.hand().empty())
        return false;
    m_editModel.moveHand(spot);
    m_editModel.dropHand();
    return true;
}

bool HandTool::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (!m_editModel.hand().empty())
        return true;
    const auto spot = m_canvas.spotAt(start);
    if (spot && modifiers.testFlag(Qt::ControlModifier) && m_editModel.layout().isMovable(*spot))
        m_editModel.select({*spot}, spot);
    return spot && canDragFrom(*spot) && liftAt(*spot);
}

void HandTool::dragTo(QPointF screen, bool released)
{
    m_editModel.moveHand(m_canvas.spotAt(screen));
    if (released) {
        m_editModel.dropHand();
        m_editModel.emptyHand();
    }
}

void HandTool::hover(std::optional<QPointF> screen)
{
    const auto spot = screen ? m_canvas.spotAt(*screen) : std::nullopt;
    const bool holding = !m_editModel.hand().empty();
    m_canvas.setCursor(!holding && spot && canDragFrom(*spot) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (holding)
        m_editModel.moveHand(spot ? spot : m_editModel.cursor());
}

void HandTool::paint(QPainter& painter, const Theme& theme)
{
    if (!m_editModel.landing())
        return;
    const Layout& layout = m_editModel.layout();
    const Hand& hand = m_editModel.hand();
    const auto [place, grip] = *m_editModel.landing();
    const bool lands = place != Hand::Landing::Place::Nowhere;
    if (std::pair held(layout.puzzle()->image.cacheKey(), hand.tiles()); held != m_pictured) {
        m_picture = fragmentPicture(*layout.puzzle(), hand.tiles());
        m_pictured = std::move(held);
    }
    const Extent extent = Extent::of(hand.tiles());
    painter.setOpacity(lands ? 1 : 0.55);
    m_canvas.drawPicture(painter, {extent.low + grip, extent.high + grip}, m_picture);
    painter.setOpacity(1);
    m_canvas.drawRim(painter, hand.rim(), lands ? theme.ink : theme.danger, lands ? 1 : 2, grip);

    for (const auto& [held, direction] : hand.rim()) {
        const LaidTile laid{held.tile, held.spot + grip, held.turns};
        if (const auto quality = lands && m_canvas.overlays().seams ? layout.seam(laid, direction) : std::nullopt)
            drawSeam(painter, m_canvas.screenRect(laid.spot), direction, *quality);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LaidTile& laid : m_editModel.hovering()) {
        if (layout.isRuledOut(laid))
            drawRefuted(painter, m_canvas.screenRect(laid.spot).center(), m_canvas.scale() / 4, theme);
    }
}

bool HandTool::wheel(const QWheelEvent& event)
{
    if (m_editModel.hand().empty() || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    m_editModel.turnHand(quarterTurnsOf(event, m_wheelAngle));
    return true;
}

bool HandTool::liftAt(Spot spot)
{
    if (!m_editModel.selection().contains(spot))
        m_editModel.selectAt(spot);
    return m_editModel.liftSelection(spot);
}

bool HandTool::canDragFrom(Spot spot) const
{
    // A proposal can be dragged only once it is selected. Proposals cover the board, so a plain drag there must pan.
    const Layout& layout = m_editModel.layout();
    return layout.isMovable(spot) && (layout.isSettled(spot) || m_editModel.selection().contains(spot));
}

int quarterTurnsOf(const QWheelEvent& event, int& angle)
{
    angle -= event.angleDelta().y();
    return std::exchange(angle, angle % QWheelEvent::DefaultDeltasPerStep) / QWheelEvent::DefaultDeltasPerStep;
}

} // namespace beetledeck::jigsaw::ui
