#pragma once

#include "host/contest/broadcast.h"

#include <QWidget>

namespace beetledeck {

/// Lists the teams by their total, with their points on each task, in a font that grows with the widget.
class Ranking : public QWidget {
    Q_OBJECT

public:
    using Row = Broadcast::Row;

    void present(const Broadcast& broadcast);
    const std::vector<Row>& rows() const { return m_rows; }
    /// Shows the next page, if the teams do not all fit. The leaders are on every page.
    void turnPage();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRow(QPainter& painter, const QRectF& area, const Row& row) const;
    /// `index` counts the tasks' columns first, and the total's column last.
    QRectF figureColumn(const QRectF& area, qsizetype index) const;

    QStringList m_tasks;
    std::vector<Row> m_rows;
    bool m_isFinal = false;
    std::size_t m_page = 0;
};

/// The number by which a team is known on the maps.
QString teamTag(int team);
/// Formats as h:mm:ss, or as m:ss if it is under an hour.
QString formatDuration(net::Seconds time);

} // namespace beetledeck
