#include "games/jigsaw/model/plans.h"
#include "widgets/common/marks.h"
#include "widgets/jigsaw/layers/layers.h"

#include <numeric>

namespace beetledeck::jigsaw::ui {

void PlanLayer::show(const Plan* plan)
{
    if (const auto shown = plan ? std::optional(*plan) : std::nullopt; std::exchange(m_shown, shown) != shown)
        m_canvas.update();
}

void PlanLayer::paint(QPainter& painter, const Theme& theme)
{
    if (!m_book || m_canvas.isMiniature())
        return;
    const auto tint = [&](const Plan& plan, double opacity) {
        QRectF extent;
        for (const QRectF& cell : openCellsOf(plan)) {
            painter.fillRect(cell.toRect().adjusted(1, 1, -1, -1), translucent(theme.ours, opacity));
            extent |= cell;
        }
        return extent;
    };
    for (const Plan& plan : m_book->all()) {
        if (plan.byOperator && plan.source != Plan::Source::Directive && !plan.isOver() &&
            plan.stage != Plan::Stage::Rejected)
            tint(plan, 0.16);
    }
    const QRectF extent = m_shown ? tint(*m_shown, 0.3) : QRectF();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(boldFont(painter.font()));
    if (!extent.isEmpty()) {
        painter.setPen(QPen(theme.ours, 3));
        painter.drawRect(extent);
    }
    int number = 0;
    for (const Plan& plan : m_book->in(Plan::Stage::Offered)) {
        if (plan.source == Plan::Source::Draft)
            continue;
        ++number;
        const std::vector<QRectF> cells = openCellsOf(plan);
        const QPointF middle = std::accumulate(cells.begin(), cells.end(), QRectF(), std::bit_or()).center();
        const auto offCentre = [&](const QRectF& cell) { return QLineF(cell.center(), middle).length(); };
        if (!cells.empty())
            drawNumberBadge(painter, std::ranges::min(cells, {}, offCentre).center(), QString::number(number), theme);
    }
}

std::vector<QRectF> PlanLayer::openCellsOf(const Plan& plan) const
{
    std::vector<QRectF> cells;
    for (const Cell cell : cellsOf(plan, m_canvas.shown().grid())) {
        if (m_canvas.shown().at(cell).kind != ShownCell::Kind::Confirmed)
            cells.push_back(m_canvas.screenRect(cell));
    }
    return cells;
}

} // namespace beetledeck::jigsaw::ui
