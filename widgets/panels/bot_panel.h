#pragma once

#include "client/client_handle.h"
#include "client/replay/replay.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace beetledeck {

class BotLog;
class Plot;

/// A launched bot: its command and switches, its output with a search, its input, and its charts.
class BotPanel : public QWidget {
    Q_OBJECT

public:
    /// If `client` is null, the panel only shows the journal.
    BotPanel(ClientHandle* client, const QString& journal, const Task& task);

    /// Adds the switch that makes the world wait.
    void showWorldWaitsSwitch();
    void hidePilotSwitches();
    /// Gives the focus to the command field, if it is empty.
    void focusEmptyCommand();
    void presentLive();
    void presentPast(const Replay& replay);

signals:
    void replayRequested(int turn);
    /// A search has ended, so the output must be presented again.
    void emptied();

private:
    QWidget* makeCommandRow();
    QWidget* makeSwitches();
    QWidget* makeInputRow();
    QWidget* makeChart();
    QCheckBox* makeSwitch(const char* name, const QString& text, const QString& help, bool BotChoices::* choice);
    void start();
    /// `marker` is the replayed turn.
    void presentCharts(const Charts& charts, std::optional<int> marker);
    void redrawChart();

    ClientHandle* m_client;
    QLineEdit* m_command = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_stop = nullptr;
    std::vector<QCheckBox*> m_pilotSwitches;
    QCheckBox* m_hold = nullptr;
    QLabel* m_prompt = nullptr;
    QLineEdit* m_input = nullptr;
    std::vector<QWidget*> m_liveParts; ///< a replay has no use for them
    BotLog* m_log;
    QWidget* m_chartBox = nullptr;
    QComboBox* m_chartNames = nullptr;
    Plot* m_plot = nullptr;
    Charts m_charts;
};

} // namespace beetledeck
