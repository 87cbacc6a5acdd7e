#pragma once

#include "host/contest/broadcast.h"

#include <QWidget>

namespace beetledeck {

/// The teams by their total, with the points on each task, in type that grows with the screen.
class Ranking : public QWidget {
    Q_OBJECT

public:
    struct Row {
        int rank = 0; ///< shared by a tie
        int team = 0;
        QString name;
        std::vector<double> byTask;
        double total = 0;
    };

    void present(const Broadcast& broadcast);
    const std::vector<Row>& rows() const { return m_rows; }
    /// If the teams do not all fit. The leaders stay.
    void turnPage();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRow(QPainter& painter, const QRectF& area, const Row& row) const;
    /// The tasks' columns, then the total's.
    QRectF figureColumn(const QRectF& area, qsizetype index) const;

    QStringList m_tasks;
    std::vector<Row> m_rows;
    bool m_isFinal = false;
    std::size_t m_page = 0;
};

/// The number by which a team is known on the maps.
QString teamTag(int team);
/// As h:mm:ss, or m:ss.
QString formatDuration(net::Seconds time);

} // namespace beetledeck
