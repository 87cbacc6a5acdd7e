#include "widgets/hosting/host_window.h"

#include "base/bad_input.h"
#include "base/progress.h"
#include "host/contest/handouts.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/number_box.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"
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

HostWindow::HostWindow(const QString& contestFile, Tasks tasks, net::Clock& clock, ViewMaker makeView)
    : m_tasks(std::move(tasks)), m_clock(clock), m_makeView(std::move(makeView)),
      m_host(loadContest(contestFile, m_tasks, clock), m_tasks, clock, ContestHost::Frontend::Window),
      m_banner(new Banner), m_state(new ElidedLabel), m_teams(new TeamTable(m_host)),
      m_servers(new ServerTable(m_host)), m_log(new QPlainTextEdit)
{
    setWindowTitle(tr("Beetledeck: hosting %1 at %2").arg(m_host.broadcast().title, publicHostOf(m_host.contest())));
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
    m_resultsTicker.start(std::chrono::seconds(m_host.contest().standingsSeconds));

    for (const QString& line : m_host.notes())
        logLine(line);
    if (m_host.broadcast().played() == net::Seconds(0) && !QFile::exists(m_host.contest().sheets))
        writeHandouts();
    refresh();
}

HostWindow::~HostWindow()
{
    m_writing.cancel();
    m_writing.waitForFinished();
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
    const bool isIdle = m_host.isOver() || m_host.broadcast().phase == Broadcast::Phase::Waiting;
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
    m_state->setFont(boldFont(font(), 1.2));
    m_state->setObjectName("state");
    m_state->setIndent(8);
    row->addWidget(m_state, 1);
    m_handouts =
        addControl("handouts", tr("Write the handouts"),
                   tr("The puzzle archives, and a sheet and a profile for each team"), &HostWindow::writeHandouts);
    auto* lag = new IntegerBox;
    lag->setObjectName("lag");
    lag->setRange(0, longestScoreboardLag);
    lag->setValue(m_host.broadcast().lag);
    lag->setKeyboardTracking(false);
    lag->setPrefix(tr("Lag") + ' ');
    lag->setToolTip(tr("The turns by which the scoreboard is behind, so that the room gives no team an edge"));
    connect(lag, &QSpinBox::valueChanged, &m_host, &ContestHost::setLag);
    addControl("scoreboard", tr("Scoreboard"), tr("Full screen, on the other screen if there is one. Esc leaves it"),
               &HostWindow::showScoreboard);
    row->addWidget(lag);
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
    parts->addWidget(m_teams);
    parts->addWidget(lower);
    parts->setSizes({380, 240});
    setFocusProxy(m_teams);
    setFocus();
    return parts;
}

void HostWindow::refresh()
{
    using enum Broadcast::Phase;
    const Broadcast::Phase phase = m_host.broadcast().phase;
    m_start->setText(phase == Running ? tr("Pause") : phase == Paused ? tr("Resume") : tr("Start"));
    m_start->setVisible(phase != Over);
    m_end->setText(phase == Over ? tr("Replay") : tr("End…"));
    m_end->setEnabled(phase != Waiting);
    m_state->setLine(stateText());
    m_teams->updateRows();
    m_servers->updateRows();
    if (m_host.broadcast().opens)
        m_refreshDelay.start(500);
}

QString HostWindow::stateText() const
{
    using enum Broadcast::Phase;
    const Broadcast& now = m_host.broadcast();
    if (now.phase == Over)
        return tr("The contest is over");
    if (now.phase == Waiting)
        return tr("Ready. Teams can connect once you press Start");
    if (now.opens > m_clock.now())
        return tr("Starts in %1").arg(formatDuration(*now.opens - m_clock.now()));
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
    if (m_host.broadcast().phase == Broadcast::Phase::Running)
        m_host.pause();
    else
        m_host.start();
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

void HostWindow::writeHandouts()
{
    Contest contest = m_host.contest();
    for (int server = 0; server < std::ssize(contest.servers); ++server)
        contest.servers[server].port = m_host.report(server).port;
    m_handouts->setEnabled(false);
    m_writing.disconnect(this);
    connect(&m_writing, &QFutureWatcherBase::progressTextChanged, this, [this](const QString& file) {
        m_banner->present(Banner::Tone::News, tr("Writing the handouts: %1").arg(file), {});
    });
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this, contest] {
        m_handouts->setEnabled(true);
        if (!m_writing.result().isEmpty()) {
            showWarning(m_writing.result());
            return;
        }
        logLine(tr("Each team's sheet and profile: %1").arg(contest.sheets));
        const auto showFolder = [contest] {
            QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(contest.sheets).path()));
        };
        m_banner->present(Banner::Tone::News,
                          tr("The handouts are ready. Give each team its own folder of sheets, and all the archives."),
                          {{"showFolder", tr("Show the folder"), showFolder},
                           {"dismiss", tr("Dismiss"), [this] { m_banner->clear(); }}});
    });
    m_writing.setFuture(QtConcurrent::run([contest, tasks = m_tasks, &clock = m_clock](QPromise<QString>& promise) {
        int written = 0;
        const auto report = [&](const QString& path) {
            promise.setProgressValueAndText(++written, QFileInfo(path).fileName());
            if (promise.isCanceled())
                throw Cancelled();
        };
        try {
            writeArchives(contest, report);
            writeSheets(contest, tasks, clock, report);
            promise.addResult(QString());
        } catch (const std::exception& error) {
            promise.addResult(QString::fromUtf8(error.what()));
        }
    }));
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
