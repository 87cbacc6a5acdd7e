#include "widgets/shell/indicators.h"

#include "widgets/common/marks.h"

#include <algorithm>

namespace beetledeck {

void LinkBadge::present(const ClientStatus& status)
{
    // Keep showing "No link" during each attempt to reconnect, so that the badge does not flicker.
    const bool retrying = status.link == net::LinkState::Connecting && !status.linkError.isEmpty();
    const net::LinkState state = retrying ? net::LinkState::Retrying : status.link;
    setToolTip(plainTip(status.linkError));
    const bool isOver = state != net::LinkState::Ready && isContestOver(status);
    if (std::exchange(m_state, state) != state || m_isOver != isOver)
        update();
    m_isOver = isOver;
}

void LinkBadge::setReplaying(bool replaying)
{
    m_replaying = replaying;
    update();
}

QString LinkBadge::text() const
{
    return m_replaying ? tr("Replay") : m_isOver ? tr("Ended") : wordFor(m_state);
}

QSize LinkBadge::sizeHint() const
{
    int widest = fontMetrics().horizontalAdvance(tr("Replay"));
    for (int state = 0; state <= static_cast<int>(net::LinkState::Rejected); ++state)
        widest = std::max(widest, fontMetrics().horizontalAdvance(wordFor(static_cast<net::LinkState>(state))));
    return {widest + 22, fontMetrics().height() + 4};
}

void LinkBadge::paintEvent(QPaintEvent* /*event*/)
{
    using enum net::LinkState;
    const Theme theme(palette());
    const bool down = !m_isOver && (m_state == Retrying || m_state == Rejected);
    const QColor colour = m_state == Ready || m_isOver ? theme.good : down ? theme.danger : theme.warning;
    const QPointF centre(8, height() / 2.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_replaying) {
        drawRing(painter, centre, 6, QPen(theme.warning, 1.5));
        painter.drawPolyline(QPolygonF({centre - QPointF(0, 4), centre, centre + QPointF(3, 1)}));
    } else if (down) {
        drawCross(painter, centre, 4, QPen(colour, 2.5));
    } else {
        drawRing(painter, centre, m_state == Ready ? 2.5 : 4, QPen(colour, m_state == Ready ? 5 : 2));
    }
    painter.setPen(m_replaying ? theme.warning : colour);
    painter.drawText(rect().adjusted(19, 0, 0, 0), Qt::AlignVCenter, text());
}

QString LinkBadge::wordFor(net::LinkState state)
{
    switch (state) {
    case net::LinkState::Closed:
    case net::LinkState::Connecting: return tr("Connecting");
    case net::LinkState::Ready: return tr("Connected");
    case net::LinkState::Silent: return tr("Silent");
    case net::LinkState::Retrying: return tr("No link");
    case net::LinkState::Rejected: return tr("Bad login");
    }
    return {};
}

HealthBadge::HealthBadge()
{
    setMinimumSize(16 * fontMetrics().averageCharWidth(), fontMetrics().height() + 4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void HealthBadge::present(const ServerHealth& health)
{
    if (const ServerHealth before = std::exchange(m_health, health);
        before.level == health.level && before.text() == health.text())
        return;
    setToolTip(plainTip(health.text()));
    setAccessibleName(health.text());
    update();
}

QColor HealthBadge::colourOf(ServerHealth::Level level, const Theme& theme)
{
    return std::array{theme.good, theme.faint, theme.warning, theme.danger}[static_cast<int>(level)];
}

void HealthBadge::paintEvent(QPaintEvent* /*event*/)
{
    using enum ServerHealth::Level;
    const Theme theme(palette());
    const ServerHealth::Level level = m_health.level;
    const QColor colour = colourOf(level, theme);
    const QPointF centre(11, height() / 2.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (level >= Slipping) {
        painter.setBrush(translucent(colour, 0.2));
        painter.drawRoundedRect(rect(), 3, 3);
    }
    painter.setBrush(colour);
    if (level == Failing)
        drawCross(painter, centre, 4, QPen(colour, 2.5));
    else if (level == Slipping)
        painter.drawPolygon(QPolygonF({{0, -6}, {6, 5}, {-6, 5}}).translated(centre));
    else
        drawRing(painter, centre, level == Earning ? 2.5 : 4, QPen(colour, level == Earning ? 5 : 2));

    const QRect room = rect().adjusted(23, 0, -3, 0);
    const int lines = std::max(height() / fontMetrics().height(), 1);
    painter.setPen(level == Resting ? theme.faint : theme.ink);
    // Wrapping wastes the end of a line, so each holds less than its width.
    painter.drawText(room, Qt::AlignVCenter | (lines > 1 ? Qt::TextWordWrap : Qt::TextSingleLine),
                     fontMetrics().elidedText(m_health.text(), Qt::ElideRight,
                                              lines > 1 ? room.width() * lines * 17 / 20 : room.width()));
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
    painter.fillRect(0, height() - 2, width(), 2, theme.line);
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
