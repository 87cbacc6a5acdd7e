#include "widgets/drills/swarm_canvas.h"

#include "widgets/common/marks.h"

#include <QtMath>

#include <algorithm>

namespace beetledeck::drills::ui {

SwarmCanvas::SwarmCanvas() : Canvas(80)
{
    setMessage(tr("Open or paste a swarm, one robot a line as p=X,Y v=DX,DY, or generate one."));
}

void SwarmCanvas::present(QSize field, std::vector<QPoint> places)
{
    m_field = field;
    m_places = std::move(places);
    setMessage({});
    setWorld(QString("%1 %2").arg(field.width()).arg(field.height()), QRectF({}, field), QRectF({}, field));
}

void SwarmCanvas::paintWorld(QPainter& painter, const Theme& theme)
{
    if (m_places.empty())
        return;
    const auto fill = [&](const QRectF& cells, const QColor& colour) {
        const QRectF area = toScreen(cells);
        painter.fillRect(QRectF(area.topLeft(), area.size().expandedTo({1, 1})), colour);
    };
    const QPoint middle(m_field.width() / 2, m_field.height() / 2);
    fill(QRectF({}, m_field), mixed(theme.ground, theme.ink, 0.06));
    fill(QRectF(middle.x(), 0, 1, m_field.height()), theme.line);
    fill(QRectF(0, middle.y(), m_field.width(), 1), theme.line);
    for (const QPoint place : m_places)
        fill(QRectF(place, QSize(1, 1)), theme.ours);

    const std::array<int, 4> counts = quadrantCounts(m_places, m_field);
    const QRectF shown = (toScreen(QRectF({}, m_field)) & rect()).adjusted(4, 4, -4, -4);
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const Qt::Alignment corner =
            (quadrant % 2 == 0 ? Qt::AlignLeft : Qt::AlignRight) | (quadrant < 2 ? Qt::AlignTop : Qt::AlignBottom);
        const QString text = ' ' + formatNumber(counts[quadrant]) + ' ';
        const QRectF label = painter.boundingRect(shown, static_cast<int>(corner), text);
        painter.fillRect(label, translucent(theme.ground, 0.85));
        painter.setPen(theme.ink);
        painter.drawText(label, text);
    }
}

QString SwarmCanvas::tipAt(QPointF screen) const
{
    const QPoint cell(qFloor(toWorld(screen).x()), qFloor(toWorld(screen).y()));
    if (m_places.empty() || !QRect({}, m_field).contains(cell))
        return {};
    return tr("Robots at %1,%2: %3").arg(cell.x()).arg(cell.y()).arg(std::ranges::count(m_places, cell));
}

} // namespace beetledeck::drills::ui
