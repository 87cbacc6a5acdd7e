#include "widgets/panels/plot.h"

#include "widgets/common/marks.h"
#include "widgets/common/widget_makers.h"

#include <qcustomplot.h>

namespace beetledeck {

/// Paints the bands, and the name of each fainter curve at its end.
class Plot::Annotations : public QCPLayerable {
public:
    explicit Annotations(const Plot& owner) : QCPLayerable(owner.m_plot, "grid"), m_owner(owner) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override
    {
        const Theme theme(m_owner.palette());
        const QCustomPlot& plot = *parentPlot();
        const QRect area = plot.axisRect()->rect();
        QFont small = m_owner.font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter->setFont(small);
        for (const Band& band : m_owner.m_bands) {
            QRectF shade = area;
            shade.setLeft(plot.xAxis->coordToPixel(band.from));
            shade.setRight(plot.xAxis->coordToPixel(band.to));
            if (band.colour)
                painter->fillRect(shade, translucent(theme.*band.colour, 0.22));
            painter->setPen(band.colour ? theme.*band.colour : theme.faint);
            if (band.colour && painter->fontMetrics().horizontalAdvance(band.name) + 6 < shade.width())
                painter->drawText(shade.adjusted(3, 0, 0, 0), Qt::AlignTop, band.name);
        }
        std::vector<int> taken;
        for (int index = 0; index < plot.graphCount() && plot.graphCount() > 1; ++index) {
            painter->setPen(index == 0 ? theme.ours : theme.faint);
            const QCPGraph& graph = *plot.graph(index);
            const int y = graph.dataCount() == 0 ? -1 : qRound(graph.dataPixelPosition(graph.dataCount() - 1).y());
            if (y < 0 || std::ranges::any_of(
                             taken, [&](int other) { return std::abs(other - y) < painter->fontMetrics().ascent(); }))
                continue;
            taken.push_back(y);
            painter->drawText(area.right() + 3, y + painter->fontMetrics().ascent() / 2,
                              index == 0 ? Plot::tr("We") : graph.name());
        }
    }

private:
    const Plot& m_owner;
};

Plot::Plot(QString xName) : m_xName(std::move(xName)), m_plot(new QCustomPlot(this))
{
    makeColumn(this, {m_plot}, {.margins = QMargins()});
    setMinimumHeight(80);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    m_plot->addGraph();
    m_plot->axisRect()->setMinimumMargins({4, 8, 22, 4});
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    m_plot->xAxis->setTicker(wholeNumbers);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->ticker()->setTickCount(3);
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
        axis->setNumberPrecision(9);
    }
    (new QCPItemStraightLine(m_plot))->setVisible(false);
    new Annotations(*this);
    applyTheme();

    connect(m_plot, &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { emit picked(m_plot->xAxis->pixelToCoord(event->position().x())); });
    connect(m_plot, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        const auto points = m_plot->graph(0)->data();
        const auto point = points->findBegin(m_plot->xAxis->pixelToCoord(event->position().x()));
        if (point != points->constEnd()) {
            const auto band = std::ranges::lower_bound(m_bands, point->key, {}, &Band::to);
            m_plot->setToolTip(
                QString("%1 %2: %3").arg(m_xName, formatNumber(point->key), formatNumber(point->value, 2)) +
                (band == m_bands.end() ? QString() : " · " + band->name));
        }
    });
}

void Plot::setCurve(const QList<double>& xs, const QList<double>& ys, const std::vector<Curve>& others)
{
    if (curveCount() != 1 + std::ssize(others)) {
        while (curveCount() > 1)
            m_plot->removeGraph(1);
        while (curveCount() <= std::ssize(others))
            m_plot->addGraph();
        applyTheme();
    }
    const auto highest = [](const QList<double>& values) {
        return values.isEmpty() ? 1 : std::max(std::ranges::max(values), 1.0);
    };
    double top = highest(ys);
    m_plot->graph(0)->setData(xs, ys, true);
    for (int index = 0; index < std::ssize(others); ++index) {
        m_plot->graph(index + 1)->setData(others[index].xs, others[index].ys, true);
        m_plot->graph(index + 1)->setName(others[index].name);
        top = std::max(top, highest(others[index].ys));
    }
    if (!xs.isEmpty()) {
        m_plot->xAxis->setRange(xs.front(), std::max(xs.back(), xs.front() + 10));
        // Only a bot's chart goes below zero.
        m_plot->yAxis->setRange(std::min(std::ranges::min(ys), 0.0) * 1.08, top * 1.08);
    }
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::setBands(std::vector<Band> bands)
{
    m_bands = std::move(bands);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

int Plot::curveCount() const
{
    return m_plot->graphCount();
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
    return m_plot->graph(0)->dataCount();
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
    m_plot->graph(0)->setPen(QPen(theme.ours, 0));
    for (int index = 1; index < curveCount(); ++index)
        m_plot->graph(index)->setPen(QPen(theme.faint, 0));
    static_cast<QCPItemStraightLine*>(m_plot->item())->setPen(QPen(theme.ink, 0, Qt::DashLine));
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
