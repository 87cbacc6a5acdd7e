#include "widgets/jigsaw/tools/tools.h"

#include <QMouseEvent>

namespace beetledeck::jigsaw::ui {

bool SelectTool::click(const QMouseEvent& event)
{
    const ShownBoard& shown = m_editModel.shown();
    const auto spot = m_canvas.spotAt(event.position());
    const auto touchesTile = [&](Direction direction) { return shown.table().at(spot->step(direction)) != nullptr; };
    const bool isBare = !spot || (!shown.grid().cellAt(*spot) && !shown.isSettled(*spot) &&
                                  !(shown.isOpen(*spot) && std::ranges::any_of(allDirections, touchesTile)));
    if (isBare) {
        m_editModel.select({}, std::nullopt);
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        std::set<Spot> spots = m_editModel.selection();
        if (spots.erase(*spot) == 0)
            spots.insert(*spot);
        m_editModel.select(std::move(spots), spot);
    } else {
        m_editModel.selectAt(*spot);
    }
    return true;
}

bool SelectTool::doubleClick(const QMouseEvent& event)
{
    const auto spot = m_canvas.spotAt(event.position());
    if (!spot || event.button() != Qt::LeftButton || !m_editModel.held().empty())
        return false;
    m_editModel.select(m_editModel.shown().groupAround(*spot), spot);
    return true;
}

} // namespace beetledeck::jigsaw::ui
