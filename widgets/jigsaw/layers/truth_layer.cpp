#include "games/jigsaw/model/truth.h"
#include "widgets/jigsaw/layers/layers.h"

#include <QPainter>

namespace beetledeck::jigsaw::ui {

void TruthLayer::paint(QPainter& painter, const Theme& /*theme*/)
{
    constexpr double leastScaleForAllTags = 30;
    constexpr int latestTagged = 12;
    const TruthOverlay& truthOverlay = m_canvas.truthOverlay();
    const auto* truth = truthOverlay.as<Truth>();
    if (!truth || truth->round != m_canvas.shown().puzzle()->name)
        return;
    for (auto age = std::ssize(truth->placed); const auto& [placement, teams] : truth->placed) {
        const QRectF cell = m_canvas.screenRect(placement.cell);
        const bool isTagged = --age < latestTagged || m_canvas.scale() >= leastScaleForAllTags;
        if (!cell.intersects(m_canvas.rect()))
            continue;
        QRectF bar(0, 0, (cell.width() - 1) / static_cast<double>(teams.size()), std::max(cell.height() / 7, 2.0));
        bar.moveBottomLeft(cell.bottomLeft());
        for (const int team : teams) {
            painter.fillRect(bar, teamColour(team));
            bar.translate(bar.width(), 0);
        }
        const double radius = std::clamp(cell.width() / 5, 7.0, 12.0);
        if (isTagged && teams.size() == 1 && 2 * radius <= cell.width())
            drawTeamTag(painter, cell.bottomLeft() + QPointF(radius, -radius), radius, teams[0],
                        truthOverlay.tags.value(teams[0]));
    }
}

} // namespace beetledeck::jigsaw::ui
