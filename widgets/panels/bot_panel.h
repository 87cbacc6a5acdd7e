#pragma once

#include "client/client_handle.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace beetledeck {

class Plot;

/// A launched bot: its command and switches, its output by turn, and its charts.
class BotPanel : public QWidget {
    Q_OBJECT

public:
    /// If `client` is null, the panel has only the charts.
    explicit BotPanel(ClientHandle* client);

    /// Adds the switch that makes the world wait.
    void showWorldWaitsSwitch();
    void hidePilotSwitches();
    /// Gives the focus to the command field, if it is empty.
    void focusEmptyCommand();
    void presentLive();
    /// `marker` is the replayed turn.
    void presentCharts(const Charts& charts, std::optional<int> marker);

private:
    QWidget* makeControls();
    QWidget* makeChart();
    QCheckBox* makeSwitch(const char* name, const QString& text, const QString& help, bool BotChoices::* choice);
    void start();
    void appendOutput();
    void redrawChart();

    ClientHandle* m_client;
    QLineEdit* m_command = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_stop = nullptr;
    std::vector<QCheckBox*> m_pilotSwitches;
    QCheckBox* m_hold = nullptr;
    QPlainTextEdit* m_output = nullptr;
    qint64 m_linesShown = 0;
    QWidget* m_chartBox = nullptr;
    QComboBox* m_chartNames = nullptr;
    Plot* m_plot = nullptr;
    Charts m_charts;
};

} // namespace beetledeck
