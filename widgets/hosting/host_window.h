#pragma once

#include "host/contest/live/contest_host.h"
#include "widgets/common/game_view.h"

#include <QFutureWatcher>
#include <QTimer>

class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace beetledeck {

class Banner;
class ServerTable;
class TeamTable;
class ElidedLabel;

/// Runs one contest and shows the host's controls. The audience should not see this window.
class HostWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws BadInput.
    HostWindow(const QString& contestFile, Tasks tasks, net::Clock& clock, ViewMaker makeView);
    ~HostWindow() override;

    ContestHost& host() { return m_host; }
    /// Shows the scoreboard on another screen than this window's, if there is one.
    void showScoreboard();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QLayout* makeControls();
    QLayout* makeTeamButtons();
    QWidget* makeTables();
    void showSettings();
    void refresh();
    QString stateText() const;
    void logLine(const QString& line);
    void showWarning(const QString& line);
    void startOrPause();
    void endOrReplay();
    /// Shows a warning if the file cannot be changed so.
    void editFile(const ContestHost::Edit& edit);
    void editTeam(int team);
    void showFolderNews(const QString& news, const QString& folder);
    void writeJournals();
    void showReplay();

    Tasks m_tasks;
    net::Clock& m_clock;
    ViewMaker m_makeView;
    ContestHost m_host;
    Banner* m_banner;
    ElidedLabel* m_state;
    QPushButton* m_start = nullptr;
    QPushButton* m_end = nullptr;
    QPushButton* m_moveEnd = nullptr;
    QPushButton* m_addTeam = nullptr;
    QPushButton* m_editTeam = nullptr;
    QPushButton* m_journals = nullptr;
    QPushButton* m_handouts = nullptr;
    QPushButton* m_page = nullptr;
    QSpinBox* m_lag = nullptr;
    TeamTable* m_teams;
    ServerTable* m_servers;
    QPlainTextEdit* m_log;
    std::unique_ptr<QWidget> m_scoreboard;
    std::unique_ptr<QWidget> m_replay;
    Progress m_journalProgress;
    QFutureWatcher<QString> m_journalWriting; ///< its result is an error message, or empty
    QTimer m_refreshDelay;
    QTimer m_resultsTicker;
    bool m_mayClose = false;
};

} // namespace beetledeck
