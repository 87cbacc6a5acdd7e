#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::roundup::ui {

bool OrderTool::click(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton)
        return false;
    Scene& scene = m_canvas.scene();
    scene.setCursor(std::nullopt);
    if (const auto operation = scene.aimAt(m_canvas.spotAt(event.position())))
        scene.useTool(*operation);
    return true;
}

void OrderTool::hover(std::optional<QPointF> screen)
{
    m_canvas.scene().pointAt(screen ? m_canvas.spotAt(*screen) : Scene::Spot());
}

void OrderTool::paint(QPainter& painter, const Theme& theme)
{
    const Scene& scene = m_canvas.scene();
    const auto aimed = scene.aim();
    if (!aimed || !m_canvas.shows(*aimed))
        return;
    // No preview is drawn over the cage or funnel that is already there, since it would hide that mark.
    if (aimed->kind == Operation::Kind::Cage &&
        aimed->cave == (scene.tool().funnels ? scene.state().funnel() : scene.state().cage()))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    drawOperation(painter, m_canvas, *aimed, QPen(theme.ink, 1.5));
    if (scene.tool().funnels)
        drawFunnel(painter, m_canvas.screenPlace(aimed->cave), m_canvas.caveRadius(), theme.ink);
}

} // namespace beetledeck::roundup::ui
