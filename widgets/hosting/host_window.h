#pragma once

#include "host/contest/contest_host.h"
#include "widgets/common/game_view.h"

#include <QFutureWatcher>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace beetledeck {

class Banner;
class ServerTable;
class TeamTable;
class TextLine;

/// Runs one contest: the host's own screen, which the audience should not see.
class HostWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws BadInput.
    HostWindow(const QString& contestFile, Tasks tasks, net::Clock& clock, ViewMaker makeView);
    ~HostWindow() override;

    ContestHost& host() { return m_host; }
    /// On another screen than this window's, if there is one.
    void showScoreboard();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QLayout* makeControls();
    QWidget* makeTables();
    void refresh();
    QString stateText() const;
    void note(const QString& line);
    void warn(const QString& line);
    void startOrPause();
    void askToEnd();
    void writeHandouts();
    void showReplay();

    Tasks m_tasks;
    net::Clock& m_clock;
    ViewMaker m_makeView;
    ContestHost m_host;
    Banner* m_banner;
    TextLine* m_state;
    QPushButton* m_start = nullptr;
    QPushButton* m_end = nullptr;
    QPushButton* m_handouts = nullptr;
    TeamTable* m_teams;
    ServerTable* m_servers;
    QPlainTextEdit* m_log;
    std::unique_ptr<QWidget> m_scoreboard;
    std::unique_ptr<QWidget> m_replay;
    QFutureWatcher<QString> m_writing; ///< its result is a complaint, or empty
    QTimer m_delay;
    QTimer m_resultsTicker;
    bool m_mayClose = false;
};

} // namespace beetledeck
