#include "widgets/common/marks.h"
#include "widgets/roundup/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::roundup::ui {

bool FocusTool::click(const QMouseEvent& event)
{
    if (event.button() != Qt::RightButton)
        return false;
    m_canvas.scene().focusOn(m_canvas.spotAt(event.position()).cave);
    return true;
}

void FocusTool::paint(QPainter& painter, const Theme& theme)
{
    const Scene& scene = m_canvas.scene();
    const double reach = m_canvas.markRadius() + 9;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [cave, colour] : {std::pair(scene.chosen(), theme.faint), std::pair(scene.cursor(), theme.ink)}) {
        if (cave && m_canvas.shows(*cave))
            drawBrackets(painter, QRectF(-reach, -reach, 2 * reach, 2 * reach).translated(m_canvas.screenPlace(*cave)),
                         colour);
    }
}

} // namespace beetledeck::roundup::ui
