#include "widgets/hosting/race_chart.h"

#include "widgets/common/marks.h"
#include "widgets/common/truth_overlay.h"
#include "widgets/hosting/ranking.h"

#include <numeric>
#include <ranges>

namespace beetledeck {

void RaceChart::present(const Broadcast& broadcast)
{
    constexpr int steps = 100;
    m_played = broadcast.played();
    m_totals.clear();
    for (int step = 0; step < steps; ++step)
        m_totals.push_back(broadcast.pointsAt(m_played * step / steps));
    m_totals.push_back(broadcast.points());
    update();
}

void RaceChart::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int leadersHighlighted = 8;
    QPainter painter(this);
    painter.fillRect(rect(), Theme(palette()).ground);
    if (m_totals.empty())
        return;
    const double fontSize = std::clamp(height() / 16.0, 10.0, 20.0);
    QFont small = font();
    small.setPixelSize(qRound(fontSize));
    painter.setFont(small);
    const QRectF plot = QRectF(rect()).adjusted(3.4 * fontSize, fontSize, -3.5 * fontSize, -1.8 * fontSize);
    // The first team to score briefly gets three times the usual ranking points. The scale ignores the first tenth of
    // the contest, so that this peak does not flatten the rest.
    double top = 1;
    for (const std::vector<double>& totals : m_totals | std::views::drop(m_totals.size() / 10))
        top = std::max(top, std::ranges::max(totals));
    paintAxes(painter, plot, top);

    const auto place = [&](std::size_t step, int team) {
        return QPointF(plot.left() +
                           plot.width() * static_cast<double>(step) / static_cast<double>(m_totals.size() - 1),
                       std::max(plot.bottom() - plot.height() * m_totals[step][team] / top, 1.0));
    };
    std::vector<int> teams(m_totals.back().size());
    std::iota(teams.begin(), teams.end(), 0);
    std::ranges::stable_sort(teams, {}, [&](int team) { return m_totals.back()[team]; });
    painter.setRenderHint(QPainter::Antialiasing);
    for (auto ahead = std::ssize(teams); const int team : teams) {
        QPolygonF line;
        for (std::size_t step = 0; step < m_totals.size(); ++step)
            line << place(step, team);
        const bool leads = --ahead < leadersHighlighted;
        // Only the leaders get wide lines, which are slow to draw and hard to follow when there are many.
        painter.setPen(QPen(translucent(teamColour(team), leads ? 1 : 0.5), leads ? fontSize / 7 : 0));
        painter.drawPolyline(line);
        if (leads)
            drawTeamTag(painter, line.back() + QPointF((ahead % 2 == 0 ? 1 : 2.4) * fontSize, 0), 0.7 * fontSize, team,
                        teamTag(team));
    }
}

void RaceChart::paintAxes(QPainter& painter, const QRectF& plot, double top) const
{
    const Theme theme(palette());
    const double fontSize = painter.font().pixelSize();
    const int pointStep = top > 600 ? 200 : top > 250 ? 100 : 50;
    for (int points = 0; points <= top; points += pointStep) {
        const double y = plot.bottom() - plot.height() * points / top;
        painter.setPen(translucent(theme.line, 0.6));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme.faint);
        painter.drawText(QRectF(0, y - fontSize, plot.left() - fontSize / 2, 2 * fontSize),
                         Qt::AlignRight | Qt::AlignVCenter, formatNumber(points));
    }
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.drawText(
            QRectF(plot.left() + share * plot.width() - 4 * fontSize, plot.bottom(), 8 * fontSize, 1.8 * fontSize),
            Qt::AlignCenter, formatDuration(m_played * share));
    }
}

} // namespace beetledeck
