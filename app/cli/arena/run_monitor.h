#pragma once

#include "games/arena/outcome.h"

#include <QElapsedTimer>

#include <map>

namespace beetledeck::cli {

/// Prints a run's progress and its bots' failures to standard error, and stops the run on a signal.
class RunMonitor {
public:
    /// `endedEarlier` of the matches were played before the run was resumed.
    explicit RunMonitor(int matches, int endedEarlier = 0);

    /// From now on, the faults of all entrants count as those of one player.
    void countEntrantsAs(const QString& name) { m_onlyEntrant = name; }
    /// Prints only each player's first few faults, so that a bot that always fails does not flood the terminal.
    void matchEnded(const arena::Outcome& outcome);
    /// Takes the share of the run that is done. Throws Cancelled after a signal.
    void advanced(double share);
    void printStop() const;
    void printFaultCounts() const;

private:
    int m_matches;
    int m_ended;
    double m_shareAtStart;
    QString m_onlyEntrant;
    std::map<QString, int> m_faultCounts;
    QElapsedTimer m_timer;
    qint64 m_nextLineMs = 2000;
};

} // namespace beetledeck::cli
