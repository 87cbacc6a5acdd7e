#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_marks.h"

namespace beetledeck::heist::ui {

void TruthLayer::paint(QPainter& painter, const Theme& theme)
{
    const Truth* truth = m_scene.truth();
    if (!truth)
        return;
    const TruthOverlay& truthOverlay = m_scene.canvas.truthOverlay();
    const Area visible = m_scene.visibleArea(m_scene.bankSide() + 30);
    for (const TrueBank& bank : truth->banks) {
        if (visible.contains(bank.cell))
            paintBank(painter, theme, bank);
    }
    const int radius = std::max(m_scene.teamRadius(), m_scene.canvas.scale() < 5 ? 0 : 7);
    for (int gang = 0; gang < std::ssize(truth->teams); ++gang) {
        for (const Cell cell : truth->teams[gang]) {
            if (gang == truthOverlay.ownTeam || !visible.contains(cell))
                continue;
            m_teamSprites.paint(painter, theme, m_scene.place(cell), {radius, gang}, radius + 1, [&](QPainter& into) {
                drawTeamTag(into, {}, radius, gang, truthOverlay.tags.value(gang));
            });
            m_labels.keepClear(m_scene.place(cell), radius - 1);
        }
    }
}

QString TruthLayer::tipAt(QPointF screen) const
{
    const auto cell = m_scene.truth() ? m_scene.cellAt(screen) : std::nullopt;
    if (!cell)
        return {};
    const auto bank = std::ranges::find(m_scene.truth()->banks, *cell, &TrueBank::cell);
    return bank == m_scene.truth()->banks.end()
               ? QString()
               : QObject::tr("In truth it holds %1, and its security is %2").arg(bank->money).arg(bank->security);
}

void TruthLayer::paintBank(QPainter& painter, const Theme& theme, const TrueBank& bank)
{
    const int side = m_scene.bankSide();
    const QPointF centre = m_scene.place(bank.cell);
    if (side < 6) {
        painter.fillRect(QRect(centre.toPoint() - QPoint(1, 1), QSize(side, side)), bankColour(bank.money, theme));
        return;
    }
    m_bankSprites.paint(painter, theme, centre, {side, bank.money}, side / 2 + 1,
                        [&](QPainter& into) { drawBank(into, {}, side, bank.money, theme); });
    m_labels.keepClear(centre, side / 2.0 - 1);
}

} // namespace beetledeck::heist::ui
