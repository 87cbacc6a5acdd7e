#include "widgets/panels/plot.h"

#include "widgets/common/marks.h"

#include <qcustomplot.h>

namespace beetledeck {

Plot::Plot(QString xName, QWidget* parent) : QWidget(parent), m_xName(std::move(xName)), m_plot(new QCustomPlot(this))
{
    auto* box = new QVBoxLayout(this);
    box->setContentsMargins({});
    box->addWidget(m_plot);
    setMinimumHeight(80);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    m_plot->addGraph()->setAntialiasedFill(false);
    m_plot->axisRect()->setMinimumMargins({4, 8, 16, 4});
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->ticker()->setTickCount(3);
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
        axis->setNumberPrecision(9);
    }
    (new QCPItemStraightLine(m_plot))->setVisible(false);
    applyTheme();

    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { emit picked(m_plot->xAxis->pixelToCoord(event->position().x())); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        const auto points = m_plot->graph()->data();
        const auto point = points->findBegin(m_plot->xAxis->pixelToCoord(event->position().x()));
        if (point != points->constEnd())
            m_plot->setToolTip(
                QString("%1 %2: %3").arg(m_xName, formatNumber(point->key), formatNumber(point->value, 2)));
    });
}

void Plot::setCurve(const QList<double>& xs, const QList<double>& ys)
{
    m_plot->graph()->setData(xs, ys, true);
    if (!xs.isEmpty()) {
        m_plot->xAxis->setRange(xs.front(), std::max(xs.back(), xs.front() + 10));
        m_plot->yAxis->setRange(0, std::max(*std::ranges::max_element(ys), 1.0) * 1.08);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setMarker(std::optional<double> x)
{
    auto* marker = static_cast<QCPItemStraightLine*>(m_plot->item());
    marker->point1->setCoords(x.value_or(0), 0);
    marker->point2->setCoords(x.value_or(0), 1);
    marker->setVisible(x.has_value());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

int Plot::pointCount() const
{
    return m_plot->graph()->dataCount();
}

void Plot::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        applyTheme();
}

void Plot::applyTheme()
{
    const Theme theme(palette());
    m_plot->setBackground(theme.ground);
    // Any pen wider than a pixel is many times slower.
    m_plot->graph()->setPen(QPen(theme.ours, 0));
    m_plot->graph()->setBrush(translucent(theme.ours, 0.18));
    static_cast<QCPItemStraightLine*>(m_plot->item())->setPen(QPen(theme.warning, 0));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(theme.line);
        axis->setTickPen(theme.line);
        axis->setTickLabelColor(theme.faint);
        axis->grid()->setPen(translucent(theme.line, 0.4));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace beetledeck
