#include "widgets/panels/history_chart.h"

#include "widgets/common/segmented.h"
#include "widgets/panels/plot.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QGridLayout>

namespace beetledeck {

HistoryChart::HistoryChart(const QString& gaugeTitle)
    : m_figure(new Segmented({tr("Score"), tr("Rate"), gaugeTitle})), m_span(new QComboBox),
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
    connect(m_figure, &Segmented::chosen, this, &HistoryChart::redraw);
    connect(m_span, &QComboBox::activated, this, &HistoryChart::redraw);
}

void HistoryChart::present(const History& history)
{
    std::vector<Sample> samples = history.samples();
    if (samples.empty() || (!m_samples.empty() && samples.back().turn == m_samples.back().turn))
        return;
    m_samples = std::move(samples);
    redraw();
}

void HistoryChart::redraw()
{
    const std::vector<double> rates = scoreRates(m_samples, 20);
    const int span = m_span->currentData().toInt();
    QList<double> turns;
    QList<double> values;
    for (std::size_t index = 0; index < m_samples.size(); ++index) {
        const Sample& sample = m_samples[index];
        if (m_samples.back().turn - sample.turn > span)
            continue;
        turns << sample.turn;
        values << std::array{sample.score, rates[index], sample.gauge}[m_figure->current()];
    }
    m_plot->setCurve(turns, values);
}

} // namespace beetledeck
