#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_marks.h"

namespace beetledeck::heist::ui {

void YieldLayer::paint(QPainter& painter, const Theme& theme)
{
    constexpr int mostFigures = 3;
    if (!m_scene.showsYield || m_scene.canvas.isMiniature())
        return;
    if (m_rankedSnapshot != m_scene.snapshot || m_rankedTeam != m_scene.firstTeam()) {
        m_rankedSnapshot = m_scene.snapshot;
        m_rankedTeam = m_scene.firstTeam();
        m_raids = bestRaids(m_scene.state(), m_rankedTeam);
    }
    const double widest = std::clamp(2.6 * m_scene.canvas.scale(), 18.0, 64.0);
    const Area visible = m_scene.visibleArea(qRound(widest));
    // Only the best quarter of the banks in sight glow, since a glow on every bank would tell nothing.
    const auto inSight =
        std::ranges::count_if(m_raids, [&](const RaidOption& option) { return visible.contains(option.bank); });
    const int mostGlows = std::clamp<int>(inSight / 4, mostFigures, 16);
    int shown = 0;
    for (const auto& [cell, yield] : m_raids) {
        if (!visible.contains(cell))
            continue;
        const int radius = 2 * qRound(widest / 2 * std::sqrt(yield / m_raids.front().yield));
        const QPointF centre = m_scene.place(cell);
        m_sprites.paint(painter, theme, centre, {radius}, radius,
                        [&](QPainter& into) { drawGlow(into, {}, radius, theme); });
        if (shown < mostFigures && m_scene.bankSide() >= 16) {
            m_labels.labels.push_back({Label::Rank::Yield, Label::Side::Above, centre, m_scene.bankSide() / 2.0 + 1,
                                       QObject::tr("%L1/turn").arg(yield, 0, 'f', 1), theme.good,
                                       translucent(theme.ground, 0.7)});
        }
        if (++shown == mostGlows)
            break;
    }
}

} // namespace beetledeck::heist::ui
