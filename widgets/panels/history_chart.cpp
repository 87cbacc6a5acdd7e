#include "widgets/panels/history_chart.h"

#include "client/model/server_health.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/panels/plot.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QGridLayout>
#include <QSettings>

namespace beetledeck {
namespace {

constexpr int gaugeFigure = 2;

/// Makes a band for each run of turns with one driver. The pilot drives most turns, so its bands are not shaded.
std::vector<Plot::Band> driverBands(const std::vector<Sample>& samples, int firstTurn)
{
    constexpr std::array<QColor Theme::*, 4> shades = {&Theme::faint, nullptr, &Theme::ghost, &Theme::warning};
    std::vector<Plot::Band> bands;
    std::optional<Driver> driver;
    for (const Sample& sample : samples) {
        if (sample.turn < firstTurn)
            continue;
        if (std::exchange(driver, sample.driver) != sample.driver)
            bands.push_back({bands.empty() ? sample.turn : bands.back().to, 0, driverName(sample.driver),
                             shades[static_cast<int>(sample.driver)]});
        bands.back().to = sample.turn;
    }
    return bands;
}

} // namespace

HistoryChart::HistoryChart(const QString& gaugeTitle)
    : m_figure(new SegmentedButtons({tr("Score"), tr("Rate"), gaugeTitle})), m_span(new QComboBox),
      m_plot(new Plot(tr("Turn")))
{
    m_figure->setObjectName("figure");
    m_figure->button(1)->setToolTip(tr("Points a turn"));
    m_span->setToolTip(tr("The turns to show"));
    m_span->addItem(tr("All"), std::numeric_limits<int>::max());
    for (const int turns : {3600, 600, 100})
        m_span->addItem(QString::number(turns), turns);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(m_figure, 0, 0, Qt::AlignLeft);
    grid->addWidget(m_span, 0, 1, Qt::AlignRight);
    grid->addWidget(m_plot, 1, 0, 1, 2);
    grid->setRowStretch(1, 1);
    connect(m_figure, &SegmentedButtons::chosen, this, &HistoryChart::redraw);
    connect(m_span, &QComboBox::activated, this, &HistoryChart::redraw);
}

void HistoryChart::saveView(QSettings& settings) const
{
    settings.setValue("chartFigure", m_figure->current());
    settings.setValue("chartSpan", m_span->currentIndex());
}

void HistoryChart::restoreView(const QSettings& settings)
{
    m_figure->setCurrent(settings.value("chartFigure").toInt());
    m_span->setCurrentIndex(std::clamp(settings.value("chartSpan").toInt(), 0, m_span->count() - 1));
}

void HistoryChart::present(const History& history, const Charts& rivals)
{
    if (history.samples().empty() || (m_plot->pointCount() > 0 && history.lastTurn() == m_history.lastTurn()))
        return;
    m_history = history;
    m_rivals = rivals;
    redraw();
}

void HistoryChart::redraw()
{
    const int firstTurn = m_history.lastTurn() - m_span->currentData().toInt();
    const auto curveOf = [&](const History& history, const QString& name) {
        const std::vector<Sample> samples = history.samples();
        const std::vector<double> rates = history.rates();
        Plot::Curve curve{name};
        for (std::size_t index = 0; index < samples.size(); ++index) {
            if (const Sample& sample = samples[index]; sample.turn >= firstTurn) {
                curve.xs << sample.turn;
                curve.ys << std::array{sample.score, rates[index], sample.gauge}[m_figure->current()];
            }
        }
        return curve;
    };
    std::vector<Plot::Curve> rivals;
    for (const auto& [tag, history] : m_rivals) {
        if (m_figure->current() != gaugeFigure)
            rivals.push_back(curveOf(history, tag));
    }
    const Plot::Curve own = curveOf(m_history, {});
    m_plot->setCurve(own.xs, own.ys, rivals);
    m_plot->setBands(driverBands(m_history.samples(), firstTurn));
}

} // namespace beetledeck
