#pragma once

#include "client/replay/replay.h"
#include "storage/journal/export.h"

#include <QFutureWatcher>
#include <QWidget>

class QLabel;

namespace beetledeck {

class ElidedLabel;
class Timeline;

/// A journal's timeline, with its exports. It starts at the journal's end.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    /// Throws BadInput.
    ReplayBar(QString journal, const Task& task, const QString& closeText);

    const Replay& replay() const { return m_replay; }
    void goTo(int turn);
    /// Exports in the background, and shows the result in the bar.
    void exportTo(ExportKind kind, const QString& path);

signals:
    void moved();
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showReplayedTurn();
    void chooseExport(ExportKind kind, const QString& suffix);

    QString m_journal;
    const Task& m_task;
    Replay m_replay;
    Timeline* m_timeline;
    QLabel* m_title;
    ElidedLabel* m_note;
    QFutureWatcher<QString> m_export;
    bool m_started = false;
};

} // namespace beetledeck
