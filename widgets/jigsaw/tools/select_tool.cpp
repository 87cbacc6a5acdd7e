#include "widgets/jigsaw/tools/select_tool.h"

#include <QMouseEvent>

namespace beetledeck::jigsaw::ui {

bool SelectTool::click(const QMouseEvent& event)
{
    const Layout& layout = m_bench.layout();
    const auto spot = m_canvas.spotAt(event.position());
    if (!spot || (!layout.isOpen(*spot) && !layout.isSettled(*spot))) {
        m_bench.select({}, std::nullopt);
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        std::set<Spot> spots = m_bench.selection();
        if (spots.erase(*spot) == 0)
            spots.insert(*spot);
        m_bench.select(std::move(spots), spot);
    } else {
        m_bench.selectAt(*spot);
    }
    return true;
}

bool SelectTool::doubleClick(const QMouseEvent& event)
{
    const auto spot = m_canvas.spotAt(event.position());
    if (!spot || event.button() != Qt::LeftButton || !m_bench.hand().empty())
        return false;
    m_bench.select(m_bench.layout().groupAround(*spot), spot);
    return true;
}

} // namespace beetledeck::jigsaw::ui
