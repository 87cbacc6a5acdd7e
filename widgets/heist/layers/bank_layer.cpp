#include "widgets/heist/layers/layers.h"
#include "widgets/heist/scene/city_marks.h"
#include "widgets/heist/scene/city_texts.h"

namespace beetledeck::heist::ui {

void BankLayer::paint(QPainter& painter, const Theme& theme)
{
    const State& state = m_scene.state();
    if (std::exchange(m_estimated, m_scene.snapshot) != m_scene.snapshot)
        m_money.assign(state.banks().size(), std::nullopt);
    const int side = m_scene.bankSide();
    const Area visible = m_scene.visibleArea(side + 30);
    for (std::size_t index = 0; index < m_money.size(); ++index) {
        const Bank& bank = state.banks()[index];
        if (!visible.contains(bank.cell) || (m_scene.canvas.isMiniature() && !bank.lastRobbed) ||
            (m_scene.truth() && bank.attempts > 0))
            continue;
        if (!m_money[index] && bank.lastRobbed)
            m_money[index] = qRound(bank.moneyAt(state.turn()));
        paintBank(painter, theme, bank, m_money[index]);
    }
}

void BankLayer::paintBank(QPainter& painter, const Theme& theme, const Bank& bank, std::optional<int> money)
{
    const int side = m_scene.bankSide();
    const QPointF centre = m_scene.place(bank.cell);
    if (side < 6) {
        painter.fillRect(QRect(centre.toPoint() - QPoint(1, 1), QSize(side, side)),
                         money ? bankColour(*money, theme) : theme.faint);
        return;
    }
    const Team* team = m_scene.firstTeam();
    Access access =
        team && side >= 16 ? accessFor(bank.chanceFor(team->dexterity, m_scene.state().turn())) : Access::Opens;
    // A bank that we have never opened has a question mark already.
    if (!money && access == Access::Unsure)
        access = Access::Opens;
    // Where the number is not written, one sprite serves for all rich banks.
    if (money && side < 16)
        money = std::min(*money, richBank);
    const double badge = std::max(side * 0.2, 5.5);
    const int reach = side / 2 + (access == Access::Opens ? 1 : qRound(badge) + 3);
    m_sprites.paint(painter, theme, centre, {side, money.value_or(-1), static_cast<int>(access)}, reach,
                    [&](QPainter& into) {
                        into.setOpacity(access == Access::Locked ? 0.5 : 1);
                        drawBank(into, {}, side, money, theme);
                        into.setOpacity(1);
                        drawAccess(into, QPointF(side / 2.0 + 1, -side / 2.0 + 2), badge, access, theme);
                    });

    m_labels.keepClear(centre, side / 2.0 - 1);
    if (m_scene.showsSecurity && bank.attempts > 0 && side >= 16)
        m_labels.labels.push_back(
            {Label::Rank::Bank, centre, side / 2.0, securityText(bank), theme.ink, translucent(theme.ground, 0.65)});
}

} // namespace beetledeck::heist::ui
