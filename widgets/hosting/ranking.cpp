#include "widgets/hosting/ranking.h"

#include "widgets/common/marks.h"
#include "widgets/common/truth_overlay.h"

namespace beetledeck {
namespace {

constexpr double leastRowHeight = 20;
constexpr std::size_t leaders = 3;

void sizeFont(QPainter& painter, double pixels, bool bold)
{
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(pixels), 8));
    font.setBold(bold);
    painter.setFont(font);
}

/// The font size for a row, in pixels.
double rowFontSize(const QRectF& row)
{
    return std::min(0.62 * row.height(), row.width() / 27);
}

} // namespace

void Ranking::present(const Broadcast& broadcast)
{
    m_isFinal = broadcast.phase == Broadcast::Phase::Over;
    m_tasks.clear();
    for (const Task* task : broadcast.tasks())
        m_tasks << task->title();
    m_rows = broadcast.ranking();
    update();
}

void Ranking::turnPage()
{
    ++m_page;
    update();
}

void Ranking::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const std::size_t room = std::max(static_cast<std::size_t>(height() / leastRowHeight), leaders + 2) - 1;
    const std::size_t shown = std::min(m_rows.size(), room);
    QRectF area(0, 0, width(), height() / std::max(static_cast<double>(shown) + 1, 9.0));
    QPainter painter(this);
    sizeFont(painter, std::min(0.7 * rowFontSize(area), area.width() / 42), false);
    painter.setPen(theme.faint);
    const QStringList titles = m_tasks + QStringList{tr("Total")};
    for (qsizetype index = 0; index < titles.size(); ++index) {
        const QRectF column = figureColumn(area, index).adjusted(4, 0, 0, -4);
        painter.drawText(column, Qt::AlignRight | Qt::AlignBottom | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(titles[index], Qt::ElideRight, qFloor(column.width())));
    }

    const std::size_t pages = m_rows.size() <= room ? 1 : (m_rows.size() - leaders - 1) / (room - leaders) + 1;
    const std::size_t skipped = m_page % pages * (room - leaders);
    for (std::size_t line = 0; line < shown; ++line) {
        area.translate(0, area.height());
        if (const std::size_t index = line < leaders ? line : line + skipped; index < m_rows.size())
            paintRow(painter, area, m_rows[index]);
    }
}

void Ranking::paintRow(QPainter& painter, const QRectF& area, const Row& row) const
{
    const Theme theme(palette());
    const double fontSize = rowFontSize(area);
    const bool wins = m_isFinal && row.rank == 1 && row.total > 0;
    QRectF bar = area.adjusted(0, 1 + area.height() / 25, 0, -1 - area.height() / 25);
    painter.fillRect(bar, theme.ground);
    if (wins) {
        painter.setPen(QPen(theme.warning, 2));
        painter.drawRect(bar.adjusted(1, 0, -1, 0));
    }
    bar.setWidth(row.total > 0 ? bar.width() * row.total / m_rows.front().total : 0);
    painter.fillRect(bar, translucent(teamColour(row.team), 0.2));
    drawTeamTag(painter, {2.9 * fontSize, area.center().y()}, 0.68 * fontSize, row.team, teamTag(row.team));

    constexpr int right = Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip;
    sizeFont(painter, 0.85 * fontSize, false);
    painter.setPen(mixed(theme.ink, theme.ground, 0.15));
    for (qsizetype index = 0; index < m_tasks.size(); ++index)
        painter.drawText(figureColumn(area, index), right, formatNumber(row.byTask[index], 0));
    sizeFont(painter, fontSize, true);
    painter.setPen(wins ? theme.warning : theme.ink);
    painter.drawText(QRectF(0, area.top(), 1.8 * fontSize, area.height()), right, QString::number(row.rank) + '.');
    painter.drawText(figureColumn(area, m_tasks.size()), right, QLocale().toString(row.total, 'f', 1));
    const QRectF name(QPointF(4 * fontSize, area.top()), figureColumn(area, 0).bottomLeft() + QPointF(fontSize, 0));
    painter.drawText(name, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(row.name, Qt::ElideRight, qRound(name.width())));
}

QRectF Ranking::figureColumn(const QRectF& area, qsizetype index) const
{
    const double column = 0.125 * area.width();
    const double right = 0.985 * area.width() - static_cast<double>(m_tasks.size() - index) * column -
                         (index < m_tasks.size() ? 0.45 * column : 0);
    return {right - column, area.top(), column, area.height()};
}

QString teamTag(int team)
{
    return QString::number(team + 1);
}

QString formatDuration(net::Seconds time)
{
    const qint64 seconds = qRound64(std::max(time.count(), 0.0));
    const QTime rest = QTime(0, 0).addSecs(static_cast<int>(seconds % 3600));
    return seconds < 3600 ? rest.toString("m:ss") : QString::number(seconds / 3600) + rest.toString(":mm:ss");
}

} // namespace beetledeck
