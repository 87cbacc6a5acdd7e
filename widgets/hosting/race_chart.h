#pragma once

#include "host/contest/broadcast.h"

#include <QWidget>

namespace beetledeck {

/// Each team's total over the time of play, in its colour.
class RaceChart : public QWidget {
    Q_OBJECT

public:
    void present(const Broadcast& broadcast);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAxes(QPainter& painter, const QRectF& plot, double top) const;

    net::Seconds m_played{0};
    std::vector<std::vector<double>> m_totals; ///< at even steps of time, by team
};

} // namespace beetledeck
