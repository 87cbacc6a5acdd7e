#include "games/jigsaw/model/plans.h"
#include "widgets/jigsaw/editing/edits.h"
#include "widgets/jigsaw/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::jigsaw::ui {

void DraftTool::choose(const Plan* plan)
{
    m_spots.reset();
    if (!plan)
        return;
    const Grid grid = m_editModel.shown().grid();
    m_spots.emplace();
    for (const Cell cell : cellsOf(*plan, grid))
        m_spots->insert(grid.spot(cell));
}

bool DraftTool::click(const QMouseEvent& event)
{
    if (!m_spots || event.button() != Qt::LeftButton)
        return false;
    const auto spot = m_canvas.spotAt(event.position());
    if (!spot || !m_editModel.shown().grid().cellAt(*spot) || m_editModel.shown().isSettled(*spot))
        return false;
    if (m_spots->erase(*spot) == 0)
        m_spots->insert(*spot);
    if (const auto directives = draftDirectives(m_editModel.shown(), *m_spots); !directives.empty())
        m_editModel.editor().send(directives);
    return true;
}

} // namespace beetledeck::jigsaw::ui
