#include "widgets/shell/overview/trouble_line.h"

#include "widgets/common/widget_makers.h"
#include "widgets/shell/indicators.h"

namespace beetledeck {

TroubleLine::TroubleLine(ClientHandle& client, int lines)
    : m_badge(new HealthBadge), m_fix(namedButton("fix", tr("Run plan")))
{
    m_badge->setFixedHeight(lines * fontMetrics().height() + gap::normal);
    m_fix->setToolTip(tr("Accept the plans that end this loss"));
    m_fix->setFixedWidth(fontMetrics().horizontalAdvance(m_fix->text()) + 2 * gap::normal);
    makeRow(this, {{m_badge, 1}, m_fix}, {.margins = QMargins(), .spacing = gap::tight});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_fix, &QAbstractButton::clicked, &client, [this, &client] {
        if (const std::optional<Loss>& loss = health().loss)
            client.order({{&acceptPlanVerb, loss->remedy}});
    });
}

void TroubleLine::present(const ServerHealth& health)
{
    m_badge->present(health);
    m_fix->setVisible(health.loss && !health.loss->remedy.empty());
}

const ServerHealth& TroubleLine::health() const
{
    return m_badge->health();
}

} // namespace beetledeck
