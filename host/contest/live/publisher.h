#pragma once

#include "base/progress.h"
#include "host/contest/broadcast.h"
#include "host/contest/contest_file.h"

#include <QThreadPool>
#include <QTimer>

namespace beetledeck {

/// Keeps a running contest's handouts and its public folder up to date. It writes in the background, so that a slow
/// disk holds up neither the window nor a change.
class Publisher : public QObject {
    Q_OBJECT

public:
    /// The contest, the broadcast and the clock must outlive it.
    Publisher(const Contest& contest, const Broadcast& broadcast, Tasks tasks, const net::Clock& clock);
    /// Gives up the handouts, and finishes the standings.
    ~Publisher() override;

    void updateHandouts();
    /// Writes the standings now or, if they were written a moment ago, soon.
    void updateStandings();
    /// Writes the standings, and waits. False if that failed.
    bool finishStandings();

signals:
    /// `zips` are those that had to be written.
    void handoutsReady(const QStringList& zips);
    /// Emitted once for a trouble that lasts. The writing is tried again.
    void troubled(const QString& line);

private:
    /// One thread, on which a new job replaces the one that waits.
    struct Writer {
        QString trouble;  ///< for that thread alone, while it has work
        QThreadPool pool; // last, so that its job ends before the rest is destroyed
    };

    void submit(Writer& writer, std::function<void()> job);
    void writeStandings();

    const Contest& m_contest;
    const Broadcast& m_broadcast;
    Tasks m_tasks;
    const net::Clock& m_clock;
    Progress m_progress;
    QTimer m_standingsDelay;
    QTimer m_handoutsRetry;
    bool m_areStandingsStale = false;
    /// These two are for the handouts' thread alone.
    QString m_leftOut;
    QByteArray m_lastText;
    Writer m_handouts;
    Writer m_standings;
};

} // namespace beetledeck
