#include "widgets/shell/replay_bar.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/panels/timeline.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/moment_list.h"

#include <QMenu>
#include <QPushButton>
#include <QtConcurrentRun>

namespace beetledeck {

ReplayBar::ReplayBar(QString journal, const Task& task, const QString& closeText)
    : m_journal(std::move(journal)), m_task(task), m_replay(m_journal, task),
      m_timeline(new Timeline({tr("Top markers: rounds"), tr("Middle markers: outages, and crashes of your bot"),
                               tr("Bottom markers: your orders")})),
      m_title(headingLabel({}, text_size::heading)), m_note(new ElidedLabel)
{
    m_title->setObjectName("replayTitle");
    m_note->setObjectName("replayNote");
    m_note->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* row = makeRow(nullptr, {m_title, {m_note, 1}}, {.spacing = gap::normal});
    auto* moments = new MomentList;
    moments->setContentsMargins(0, gap::normal, 0, 0);
    QPushButton* debrief = addButton(row, "replayDebrief", tr("What cost most"), this, [this, moments](bool shown) {
        moments->setVisible(shown);
        if (shown)
            moments->search(m_journal, m_task);
    });
    debrief->setCheckable(true);
    // On a small screen the list and the map do not both have room.
    connect(moments, &MomentList::replayRequested, this, [this, debrief](int turn) {
        debrief->click();
        goTo(turn);
    });
    auto* exports = new QMenu(this);
    exports->addAction(tr("Save a copy…"), this, [this] { chooseExport(ExportKind::Copy, "journal"); });
    exports->addAction(tr("Export figures…"), this, [this] { chooseExport(ExportKind::Figures, "csv"); });
    exports->addAction(tr("Export wire log…"), this, [this] { chooseExport(ExportKind::Wire, "txt"); });
    QPushButton* exportButton = namedButton("export", tr("Export"));
    exportButton->setMenu(exports);
    row->addWidget(exportButton);
    addButton(row, "closeReplay", closeText, this, &ReplayBar::closed)->setDefault(true);
    makeColumn(this, {row, moments, m_timeline},
               {.margins = QMargins(gap::normal, gap::normal, gap::normal, gap::tight), .spacing = 0});
    moments->hide();
    debrief->setVisible(task.hasRules());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(m_timeline, &Timeline::moved, &m_replay, &Replay::seek);
    connect(&m_replay, &Replay::moved, this, &ReplayBar::showReplayedTurn);
    connect(&m_replay, &Replay::failed, m_note, &ElidedLabel::setLine);
    connect(&m_export, &QFutureWatcherBase::finished, this, [this] { m_note->setLine(m_export.result()); });
    m_replay.seek(std::numeric_limits<int>::max());
}

void ReplayBar::goTo(int turn)
{
    m_timeline->setPlaying(false);
    m_timeline->setPosition(turn);
}

void ReplayBar::exportTo(ExportKind kind, const QString& path)
{
    m_note->setLine(tr("Writing %1…").arg(path));
    m_export.setFuture(QtConcurrent::run([journal = m_journal, task = &m_task, kind, path] {
        try {
            exportJournal(journal, *task, kind, path);
            return tr("Wrote %1").arg(path);
        } catch (const BadInput& error) {
            return error.message();
        }
    }));
}

void ReplayBar::paintEvent(QPaintEvent* /*event*/)
{
    // The edge is there so that nobody mistakes a replay for the live game.
    QPainter(this).fillRect(0, 0, width(), 2, Theme(palette()).ours);
}

void ReplayBar::showReplayedTurn()
{
    const ReplayCursor::Outline& outline = m_replay.outline();
    const ReplayCursor::Moment& moment = m_replay.moment();
    m_timeline->setRange(outline.firstTurn, outline.lastTurn);
    m_timeline->setMarks(outline.marks);
    m_timeline->setGaps(outline.gaps);
    if (!std::exchange(m_started, true))
        m_timeline->setPosition(outline.lastTurn);
    m_title->setText(tr("Replay · turn %L1 of %L2").arg(moment.frame.status.turn).arg(outline.lastTurn));
    m_note->setLine(tr("Score %1").arg(formatNumber(moment.frame.status.score)) + " · " +
                    QDateTime::fromMSecsSinceEpoch(moment.time).toString("HH:mm:ss"));
    emit moved();
}

void ReplayBar::chooseExport(ExportKind kind, const QString& suffix)
{
    auto* chooser = new QFileDialog(this, tr("Export"), QFileInfo(m_journal).completeBaseName() + '.' + suffix);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    connect(chooser, &QFileDialog::fileSelected, this, [this, kind](const QString& path) { exportTo(kind, path); });
    chooser->show();
}

} // namespace beetledeck
