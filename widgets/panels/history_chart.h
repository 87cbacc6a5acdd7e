#pragma once

#include "client/model/history.h"

#include <QWidget>

class QComboBox;
class QSettings;

namespace beetledeck {

class Plot;
class SegmentedButtons;

/// A client's score, score rate or gauge over the turns, shaded by who was driving.
class HistoryChart : public QWidget {
    Q_OBJECT

public:
    explicit HistoryChart(const QString& gaugeTitle);

    void present(const History& history, const Charts& rivals);
    Plot* plot() const { return m_plot; }
    void saveView(QSettings& settings) const;
    void restoreView(const QSettings& settings);

private:
    void redraw();

    SegmentedButtons* m_figure;
    QComboBox* m_span;
    Plot* m_plot;
    History m_history;
    Charts m_rivals;
};

} // namespace beetledeck
