#include "widgets/shell/indicators.h"

#include "widgets/common/marks.h"

#include <algorithm>

namespace beetledeck {

void LinkBadge::present(const SeatStatus& status)
{
    // Each attempt to end an outage is not worth a flicker.
    const bool retrying = status.link == net::LinkState::Connecting && !status.linkError.isEmpty();
    const net::LinkState state = retrying ? net::LinkState::Retrying : status.link;
    setToolTip(plainTip(status.linkError));
    if (std::exchange(m_state, state) != state)
        update();
}

QString LinkBadge::text() const
{
    return wordFor(m_state);
}

QSize LinkBadge::sizeHint() const
{
    int widest = 0;
    for (int state = 0; state <= static_cast<int>(net::LinkState::Rejected); ++state)
        widest = std::max(widest, fontMetrics().horizontalAdvance(wordFor(static_cast<net::LinkState>(state))));
    return {widest + 22, fontMetrics().height() + 4};
}

void LinkBadge::paintEvent(QPaintEvent* /*event*/)
{
    using enum net::LinkState;
    const Theme theme(palette());
    const bool down = m_state == Retrying || m_state == Rejected;
    const QColor colour = m_state == Ready ? theme.good : down ? theme.danger : theme.warning;
    const QPointF centre(8, height() / 2.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (down)
        drawCross(painter, centre, 4, QPen(colour, 2.5));
    else
        drawRing(painter, centre, m_state == Ready ? 2.5 : 4, QPen(colour, m_state == Ready ? 5 : 2));
    painter.drawText(rect().adjusted(19, 0, 0, 0), Qt::AlignVCenter, text());
}

QString LinkBadge::wordFor(net::LinkState state)
{
    switch (state) {
    case net::LinkState::Closed:
    case net::LinkState::Connecting: return tr("Connecting");
    case net::LinkState::Ready: return tr("Live");
    case net::LinkState::Silent: return tr("Silent");
    case net::LinkState::Retrying: return tr("No link");
    case net::LinkState::Rejected: return tr("Bad login");
    }
    return {};
}

Meter::Meter(const QString& longestText)
{
    setFixedSize(fontMetrics().size(0, longestText) + QSize(14, 8));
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
    painter.fillRect(rect(), theme.ground);
    painter.fillRect(QRectF(0, 0, width() * m_share, height()), translucent(theme.ours, 0.3));
    painter.drawText(rect(), Qt::AlignCenter, m_text);
}

Sparkline::Sparkline()
{
    setMinimumSize(120, 24);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setToolTip(tr("Points a turn, over the last 300 turns"));
}

void Sparkline::present(const History& history)
{
    constexpr std::ptrdiff_t shown = 300;
    m_rates = scoreRates(history.samples(), 20);
    m_rates.erase(m_rates.begin(), m_rates.end() - std::min(shown, std::ssize(m_rates)));
    update();
}

void Sparkline::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.ground);
    if (m_rates.size() < 2)
        return;
    const double top = std::max(*std::ranges::max_element(m_rates), 1e-9);
    QPolygonF curve;
    for (int index = 0; index < std::ssize(m_rates); ++index) {
        curve << QPointF(width() * index / static_cast<double>(m_rates.size() - 1),
                         height() - 1 - (height() - 4) * m_rates[index] / top);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(theme.ours, 0.18));
    painter.drawPolygon(QPolygonF(curve) << QPointF(width(), height()) << QPointF(0, height()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.ours, 0));
    painter.drawPolyline(curve);
}

} // namespace beetledeck
