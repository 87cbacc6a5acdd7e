#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::jigsaw::ui {

bool MoveTool::click(const QMouseEvent& event)
{
    const auto spot = m_canvas.spotAt(event.position());
    if (event.button() == Qt::RightButton) {
        if (!m_editModel.held().empty() || (spot && liftAt(*spot)))
            m_editModel.turnHeld(1);
        return true;
    }
    if (m_editModel.held().empty())
        return false;
    m_editModel.moveHeld(spot);
    m_editModel.dropHeld();
    return true;
}

bool MoveTool::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    if (!m_editModel.held().empty())
        return true;
    const auto spot = m_canvas.spotAt(start);
    if (spot && modifiers.testFlag(Qt::ControlModifier) && m_editModel.shown().isMovable(*spot))
        m_editModel.select({*spot}, spot);
    return spot && canDragFrom(*spot) && liftAt(*spot);
}

void MoveTool::dragTo(QPointF screen, bool released)
{
    m_editModel.moveHeld(m_canvas.spotAt(screen));
    if (released) {
        m_editModel.dropHeld();
        m_editModel.cancelHold();
    }
}

void MoveTool::hover(std::optional<QPointF> screen)
{
    const auto spot = screen ? m_canvas.spotAt(*screen) : std::nullopt;
    const bool holding = !m_editModel.held().empty();
    m_canvas.setCursor(!holding && spot && canDragFrom(*spot) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (holding)
        m_editModel.moveHeld(spot ? spot : m_editModel.cursor());
}

void MoveTool::paint(QPainter& painter, const Theme& theme)
{
    if (!m_editModel.dropTarget())
        return;
    const ShownBoard& shown = m_editModel.shown();
    const HeldTiles& held = m_editModel.held();
    const auto [place, grip] = *m_editModel.dropTarget();
    const bool lands = place != HeldTiles::DropTarget::Place::Nowhere;
    if (std::pair key(shown.puzzle()->image.cacheKey(), held.tiles()); key != m_pictured) {
        m_picture = fragmentPicture(*shown.puzzle(), held.tiles());
        m_pictured = std::move(key);
    }
    const Extent extent = Extent::of(held.tiles());
    painter.setOpacity(lands ? 1 : 0.55);
    m_canvas.drawPicture(painter, {extent.low + grip, extent.high + grip}, m_picture);
    painter.setOpacity(1);
    m_canvas.drawRim(painter, held.rim(), lands ? theme.ink : theme.danger, lands ? 1 : 2, grip);

    for (const auto& [member, direction] : held.rim()) {
        const LaidTile laid{member.tile, member.spot + grip, member.turns};
        if (const auto quality = lands && m_canvas.overlays().seams ? shown.seam(laid, direction) : std::nullopt)
            drawSeam(painter, m_canvas.screenRect(laid.spot), direction, *quality);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LaidTile& laid : m_editModel.hovering()) {
        if (shown.isRuledOut(laid))
            drawRefuted(painter, m_canvas.screenRect(laid.spot).center(), m_canvas.scale() / 4, theme);
    }
}

bool MoveTool::wheel(const QWheelEvent& event)
{
    if (m_editModel.held().empty() || event.modifiers().testFlag(Qt::ControlModifier))
        return false;
    m_editModel.turnHeld(quarterTurnsOf(event, m_wheelAngle));
    return true;
}

bool MoveTool::liftAt(Spot spot)
{
    if (!m_editModel.selection().contains(spot))
        m_editModel.selectAt(spot);
    return m_editModel.liftSelection(spot);
}

bool MoveTool::canDragFrom(Spot spot) const
{
    // A proposal can be dragged only once it is selected. Proposals cover the board, so a plain drag there must pan.
    const ShownBoard& shown = m_editModel.shown();
    return shown.isMovable(spot) && (shown.isSettled(spot) || m_editModel.selection().contains(spot));
}

int quarterTurnsOf(const QWheelEvent& event, int& angle)
{
    angle -= event.angleDelta().y();
    return std::exchange(angle, angle % QWheelEvent::DefaultDeltasPerStep) / QWheelEvent::DefaultDeltasPerStep;
}

} // namespace beetledeck::jigsaw::ui
