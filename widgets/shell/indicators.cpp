#include "widgets/shell/indicators.h"

#include "client/client_handle.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/widget_makers.h"

#include <QMenu>

#include <algorithm>

namespace beetledeck {

ModeButton::ModeButton(ClientHandle& client)
{
    const std::pair<Mode, QString> modes[] = {
        {Mode::Manual, tr("Nothing starts but the plans that you accept (F5)")},
        {Mode::Assist, tr("The pilot does the chores, and Space accepts its plans (F6)")},
        {Mode::Autopilot, tr("The pilot accepts its own plans; you can still reject them (F7)")},
        {Mode::External, tr("Your own bot plays through the relay; the pilot stands in while it is quiet (F8)")}};
    const bool hasPilot = client.frame().status.hasPilot;
    setObjectName("mode-" + client.name());
    setToolTip(tr("Who plays this server"));
    setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    menu()->setToolTipsVisible(true);
    for (const auto& [mode, help] : modes) {
        const QString text = QString("%1\tF%2").arg(nameOf(mode)).arg(5 + static_cast<int>(mode));
        QAction* choice = menu()->addAction(text, &client, [&client, chosen = mode] { client.setMode(chosen); });
        choice->setToolTip(hasPilot ? help : tr("This contest is played without pilots"));
        choice->setVisible(hasPilot || !needsPilot(mode));
        setMinimumWidth(std::max(minimumWidth(), fontMetrics().horizontalAdvance(nameOf(mode)) + 5 * gap::normal));
    }
    if (!client.kind().task->hasRules())
        hide();
}

QString ModeButton::nameOf(Mode mode)
{
    return std::array{tr("Manual"), tr("Assist"), tr("Autopilot"), tr("External")}[static_cast<int>(mode)];
}

TroubleLine::TroubleLine(ClientHandle& client) : m_text(new ElidedLabel), m_fix(namedButton("fix", tr("Accept plan")))
{
    m_fix->setDefault(true);
    m_fix->setToolTip(tr("Accept the plans that end this loss"));
    makeRow(this, {{m_text, 1}, m_fix}, {.margins = QMargins(gap::normal, 2, 2, 2)});
    setFixedHeight(m_fix->sizeHint().height() + gap::tight);
    hide();
    connect(m_fix, &QAbstractButton::clicked, &client, [this, &client] {
        if (m_health.loss)
            client.order({{&acceptPlanVerb, m_health.loss->remedy}});
    });
}

void TroubleLine::present(const ServerHealth& health)
{
    m_health = health;
    m_text->setLine((health.level == ServerHealth::Level::Failing ? "✕ " : "⚠ ") + health.text());
    m_fix->setVisible(health.loss && !health.loss->remedy.empty());
    setVisible(health.level >= ServerHealth::Level::Slipping);
    update();
}

void TroubleLine::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const bool fails = m_health.level == ServerHealth::Level::Failing;
    QPainter(this).fillRect(rect(), fails ? mixed(theme.ground, theme.danger, 0.25) : theme.warningGround);
}

Meter::Meter(const QString& longestText)
{
    setFixedSize(fontMetrics().size(0, longestText) + QSize(4, 8));
}

void Meter::present(double share, const QString& text)
{
    share = std::clamp(share, 0.0, 1.0);
    if (share == m_share && text == m_text)
        return;
    m_share = share;
    m_text = text;
    update();
}

void Meter::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(QRectF(0, height() - 2, width() * m_share, 2), theme.ours);
    painter.drawText(rect().adjusted(0, 0, 0, -2), Qt::AlignCenter, m_text);
}

Sparkline::Sparkline()
{
    setFixedHeight(fontMetrics().height());
    setToolTip(tr("The rate in each of the last 300 turns"));
}

void Sparkline::present(const History& history)
{
    constexpr std::ptrdiff_t shown = 300;
    m_rates = history.rates();
    m_rates.erase(m_rates.begin(), m_rates.end() - std::min(shown, std::ssize(m_rates)));
    update();
}

void Sparkline::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rates.size() < 2)
        return;
    const Theme theme(palette());
    const QRectF area = rect();
    const double highest = std::max(std::ranges::max(m_rates), 1e-9);
    QPainter painter(this);
    QPolygonF curve;
    for (int index = 0; index < std::ssize(m_rates); ++index) {
        curve << QPointF(area.width() * index / static_cast<double>(m_rates.size() - 1),
                         height() - 1 - (height() - 2) * m_rates[index] / highest);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(theme.ours, 0.18));
    painter.drawPolygon(QPolygonF(curve) << area.bottomRight() << area.bottomLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.ours, 0));
    painter.drawPolyline(curve);
}

} // namespace beetledeck
