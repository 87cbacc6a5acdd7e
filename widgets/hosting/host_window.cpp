#include "widgets/hosting/host_window.h"

#include "base/bad_input.h"
#include "host/contest/contest_edits.h"
#include "host/contest/handouts/sheet.h"
#include "host/contest/handouts/team_journals.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/number_box.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"
#include "widgets/hosting/change_dialogs.h"
#include "widgets/hosting/host_tables.h"
#include "widgets/hosting/ranking.h"
#include "widgets/hosting/replay_window.h"
#include "widgets/hosting/scoreboard.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QtConcurrentRun>

namespace beetledeck {
namespace {

void openOnDesktop(const QString& path)
{
    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
}

/// How many teams have logged in to some server during the warm-up, and how many have scored on one.
QString warmUpText(const ContestHost& host)
{
    const std::vector<ServerConfig>& servers = host.contest().servers;
    std::set<qsizetype> loggedIn;
    std::set<qsizetype> scored;
    for (int server = 0; server < std::ssize(servers); ++server) {
        for (qsizetype team = 0; const TeamActivity& own : host.report(server).activity) {
            if (own.hasLoggedIn)
                loggedIn.insert(team);
            if (own.warmUpScore > 0)
                scored.insert(team);
            ++team;
        }
    }
    return HostWindow::tr("Warm-up · got in: %1 of %2 · scored: %3")
        .arg(loggedIn.size())
        .arg(servers.front().accounts.size())
        .arg(scored.size());
}

} // namespace

HostWindow::HostWindow(const QString& contestFile, Tasks tasks, net::Clock& clock, ViewMaker makeView)
    : m_tasks(std::move(tasks)), m_clock(clock), m_makeView(std::move(makeView)),
      m_host(loadContest(contestFile, m_tasks, clock), m_tasks, clock, ContestHost::Frontend::Window),
      m_banner(new Banner), m_state(new ElidedLabel), m_teams(new TeamTable(m_host)),
      m_servers(new ServerTable(m_host)), m_log(new QPlainTextEdit)
{
    makeColumn(this, {makeControls(), m_banner, {makeTables(), 1}});
    placeWindow(*this, {1120, 700});
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.callOnTimeout(this, &HostWindow::refresh);
    connect(&m_host, &ContestHost::changed, this, [this] {
        if (!m_refreshDelay.isActive())
            m_refreshDelay.start(200);
    });
    connect(&m_host, &ContestHost::logged, this, &HostWindow::logLine);
    connect(&m_host, &ContestHost::troubled, this, &HostWindow::showWarning);
    connect(&m_host, &ContestHost::ended, this,
            [this] { logLine(tr("The contest is over. Its results are in %1").arg(m_host.contest().results)); });
    m_resultsTicker.callOnTimeout(&m_host, &ContestHost::writeResults);
    connect(&m_host, &ContestHost::handoutsReady, this, [this](const QStringList& zips) {
        if (zips.size() == 1)
            showFolderNews(tr("%1 is ready. Give it to its team.").arg(QFileInfo(zips[0]).fileName()),
                           m_host.contest().sheets);
        else if (!zips.isEmpty() && m_host.hasBegun())
            logLine(tr("The handouts are up to date"));
        else if (!zips.isEmpty())
            showFolderNews(tr("The handouts are ready. Give each team its own zip."), m_host.contest().sheets);
    });
    connect(&m_host, &ContestHost::fileFollowed, this, &HostWindow::showSettings);
    connect(&m_host, &ContestHost::fileFollowed, m_banner, &Banner::clear);
    connect(m_teams, &TeamTable::keyActivated, this, &HostWindow::editTeam);
    connect(m_teams, &TeamTable::keysSelected, this, &HostWindow::refresh);

    for (const QString& line : m_host.notes())
        logLine(line);
    if (!m_host.isOver())
        m_host.updateHandouts();
    showSettings();
    refresh();
}

HostWindow::~HostWindow()
{
    m_journalProgress.cancel();
    m_journalWriting.waitForFinished();
    m_host.pause();
    m_host.writeResults();
}

void HostWindow::showScoreboard()
{
    if (!m_scoreboard) {
        m_scoreboard = std::make_unique<Scoreboard>(m_host, m_clock, m_makeView);
        m_scoreboard->setAttribute(Qt::WA_QuitOnClose, false);
    }
    const QList<QScreen*> screens = QApplication::screens();
    const auto other = std::ranges::find_if(screens, [this](const QScreen* each) { return each != screen(); });
    if (!m_scoreboard->isVisible())
        m_scoreboard->setGeometry((other == screens.end() ? screen() : *other)->availableGeometry() -
                                  (QMargins() + 60));
    m_scoreboard->showFullScreen();
    m_scoreboard->activateWindow();
}

void HostWindow::closeEvent(QCloseEvent* event)
{
    const QStringList losses = m_host.saveRemainingTurns();
    const bool isIdle =
        m_host.isOver() || (m_host.broadcast().phase == Broadcast::Phase::Waiting && !m_host.broadcast().isWarmUp);
    if (m_mayClose || (isIdle && losses.isEmpty()))
        return;
    event->ignore();
    askToConfirm(*this,
                 !losses.isEmpty()
                     ? tr("%1. Stop serving, and lose those turns?").arg(losses.join("; "))
                     : tr("Stop serving? The contest is saved, and goes on when you open its file again."),
                 tr("Stop"), [this] {
                     m_mayClose = true;
                     close();
                 });
}

QLayout* HostWindow::makeControls()
{
    auto* row = new QHBoxLayout;
    const auto addControl = [&](const char* name, const QString& text, const QString& help, void (HostWindow::*act)()) {
        QPushButton* button = addButton(row, name, text, this, act);
        button->setToolTip(help);
        return button;
    };
    m_start =
        addControl("start", {}, tr("In a pause the teams stay connected, and no turn ends"), &HostWindow::startOrPause);
    m_end = addControl("end", {}, {}, &HostWindow::endOrReplay);
    m_moveEnd = addButton(row, "moveEnd", tr("Move the end…"), this, [this] { showEndDialog(m_host, this); });
    m_state->setFont(boldFont(font(), 1.2));
    m_state->setObjectName("state");
    m_state->setIndent(8);
    row->addWidget(m_state, 1);
    m_lag = new IntegerBox;
    m_lag->setObjectName("lag");
    m_lag->setRange(0, longestScoreboardLag);
    m_lag->setKeyboardTracking(false);
    m_lag->setPrefix(tr("Lag") + ' ');
    m_lag->setToolTip(tr("The turns by which the scoreboard is behind, so that the room gives no team an edge"));
    connect(m_lag, &QSpinBox::valueChanged, this, [this](int turns) {
        if (turns != m_host.contest().scoreboardLag)
            editFile([turns](const Contest& contest) { return withScoreboardLag(contest, turns); });
        showSettings();
    });
    addControl("scoreboard", tr("Scoreboard"), tr("Full screen, on the other screen if there is one. Esc leaves it"),
               &HostWindow::showScoreboard);
    row->addWidget(m_lag);
    return row;
}

QLayout* HostWindow::makeTeamButtons()
{
    auto* row = new QHBoxLayout;
    m_addTeam = addButton(row, "addTeam", tr("Add a team…"), this, [this] { showTeamDialog(m_host, {}, this); });
    m_editTeam = addButton(row, "editTeam", tr("Name and password…"), this, [this] {
        for (const int team : m_teams->selectedKeys())
            editTeam(team);
    });
    m_editTeam->setToolTip(tr("Shows and changes those of the selected team"));
    row->addStretch();
    m_journals = addButton(row, "journals", tr("Write the teams' games"), this, &HostWindow::writeJournals);
    m_journals->setToolTip(tr("Each team's own game, as journals that the console replays"));
    m_handouts = addButton(row, "handouts", tr("Handouts"), this, [this] {
        m_host.updateHandouts();
        openOnDesktop(m_host.contest().sheets);
    });
    m_handouts->setToolTip(tr("Shows the folder with a zip for each team"));
    m_page = addButton(row, "page", tr("Standings page"), this,
                       [this] { openOnDesktop(QDir(m_host.contest().publicFolder).filePath("index.html")); });
    m_page->setToolTip(tr("Opens the page for phones. Any web server can serve its folder"));
    return row;
}

QWidget* HostWindow::makeTables()
{
    constexpr int logLinesKept = 5000;
    m_log->setObjectName("log");
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(logLinesKept);
    auto* lower = new QSplitter;
    lower->addWidget(m_servers);
    lower->addWidget(m_log);
    lower->setSizes({480, 620});
    auto* parts = new QSplitter(Qt::Vertical);
    auto* upper = new QWidget;
    makeColumn(upper, {{m_teams, 1}, makeTeamButtons()}, {.margins = QMargins(0, 0, 0, 4)});
    parts->addWidget(upper);
    parts->addWidget(lower);
    parts->setSizes({380, 240});
    setFocusProxy(m_teams);
    setFocus();
    return parts;
}

void HostWindow::showSettings()
{
    const Contest& contest = m_host.contest();
    setWindowTitle(tr("Beetledeck: hosting %1 at %2").arg(m_host.broadcast().title, publicHostOf(contest)));
    m_resultsTicker.start(std::chrono::seconds(contest.standingsSeconds));
    m_lag->setValue(contest.scoreboardLag);
    m_handouts->setVisible(!contest.sheets.isEmpty());
    m_page->setVisible(!contest.publicFolder.isEmpty());
}

void HostWindow::refresh()
{
    using enum Broadcast::Phase;
    const Broadcast::Phase phase = m_host.broadcast().phase;
    m_start->setText(!m_host.hasBegun() ? tr("Start") : phase == Paused ? tr("Resume") : tr("Pause"));
    m_start->setVisible(phase != Over);
    m_end->setText(phase == Over ? tr("Replay") : tr("End…"));
    m_end->setEnabled(phase != Waiting);
    m_moveEnd->setVisible(phase != Over);
    m_addTeam->setVisible(phase != Over);
    m_editTeam->setEnabled(!m_teams->selectedKeys().empty());
    m_journals->setVisible(phase == Over);
    m_state->setLine(stateText());
    m_teams->updateRows();
    m_servers->updateRows();
    if (m_journalWriting.isRunning())
        m_banner->present(Banner::Tone::News,
                          tr("Writing the teams' games: %L1%").arg(qRound(100 * m_journalProgress.share())), {});
    if (m_host.broadcast().opens || m_journalWriting.isRunning())
        m_refreshDelay.start(500);
}

QString HostWindow::stateText() const
{
    using enum Broadcast::Phase;
    const Broadcast& now = m_host.broadcast();
    if (now.phase == Over)
        return tr("The contest is over");
    if (now.phase == Waiting)
        return now.isWarmUp ? warmUpText(m_host) : tr("Ready. Teams can connect once you press Start");
    if (now.opens > m_clock.now()) {
        const QString start = tr("Starts in %1").arg(formatDuration(*now.opens - m_clock.now()));
        return now.isWarmUp ? warmUpText(m_host) + " · " + start : start;
    }
    const QString state = now.phase == Paused ? tr("Paused") : tr("Playing");
    return state + " · " + (now.left ? tr("%1 left").arg(formatDuration(*now.left)) : tr("until you end it"));
}

void HostWindow::logLine(const QString& line)
{
    m_log->appendPlainText(QTime::currentTime().toString("HH:mm:ss ") + line);
}

void HostWindow::showWarning(const QString& line)
{
    logLine("⚠ " + line);
    m_banner->present(Banner::Tone::Alarm, "⚠ " + line, {{"dismiss", tr("Dismiss"), [this] { m_banner->clear(); }}});
    QApplication::alert(this);
}

void HostWindow::startOrPause()
{
    if (m_host.broadcast().phase != Broadcast::Phase::Running)
        m_host.start();
    else if (m_host.hasBegun())
        m_host.pause();
    else
        askToConfirm(*this, tr("Start now, ahead of the schedule? The end stays where it is."), tr("Start"),
                     [this] { editFile(withStartNow); });
    refresh();
}

void HostWindow::endOrReplay()
{
    if (m_host.isOver())
        showReplay();
    else
        askToConfirm(*this, tr("End the contest now, for good? The standings become final."), tr("End it"),
                     [this] { m_host.end(); });
}

void HostWindow::editFile(const ContestHost::Edit& edit)
{
    try {
        m_host.editFile(edit);
    } catch (const BadInput& error) {
        showWarning(error.message());
    }
}

void HostWindow::editTeam(int team)
{
    const ServerConfig& server = m_host.contest().servers.front();
    if (const Account* account = server.accountOf(server.teams().value(team)))
        showTeamDialog(m_host, *account, this);
}

void HostWindow::showFolderNews(const QString& news, const QString& folder)
{
    logLine(news + ' ' + folder);
    m_banner->present(Banner::Tone::News, news,
                      {{"showFolder", tr("Show the folder"), [folder] { openOnDesktop(folder); }},
                       {"dismiss", tr("Dismiss"), [this] { m_banner->clear(); }}});
}

void HostWindow::writeJournals()
{
    const QString folder = QFileInfo(m_host.contest().path).dir().filePath("journals");
    m_journals->setEnabled(false);
    m_journalWriting.disconnect(this);
    connect(&m_journalWriting, &QFutureWatcherBase::finished, this, [this, folder] {
        m_journals->setEnabled(true);
        if (m_journalWriting.result().isEmpty())
            showFolderNews(tr("The games are ready. Give each team its own folder of journals."), folder);
        else
            showWarning(m_journalWriting.result());
    });
    m_journalWriting.setFuture(QtConcurrent::run([this, contest = m_host.contest(), folder] {
        try {
            writeTeamJournals(contest, folder, m_tasks, m_journalProgress);
            return QString();
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    }));
    refresh();
}

void HostWindow::showReplay()
{
    try {
        m_replay = std::make_unique<ContestReplayWindow>(m_host.contest().state, m_tasks, m_clock, m_makeView);
        m_replay->show();
    } catch (const BadInput& error) {
        showWarning(error.message());
    }
}

} // namespace beetledeck
