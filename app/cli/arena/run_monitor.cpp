#include "app/cli/arena/run_monitor.h"

#include "app/output.h"
#include "base/progress.h"
#include "platform/process_signals.h"

#include <QObject>

namespace beetledeck::cli {

RunMonitor::RunMonitor(int matches, int endedEarlier)
    : m_matches(matches), m_ended(endedEarlier), m_shareAtStart(static_cast<double>(endedEarlier) / matches)
{
    quitOnSignals();
    m_timer.start();
}

void RunMonitor::matchEnded(const arena::Outcome& outcome)
{
    ++m_ended;
    constexpr int mostPrinted = 3;
    for (const auto* teams : {&outcome.entrants, &outcome.field}) {
        for (const auto& [name, score, fault] : *teams) {
            const QString player = teams == &outcome.field || m_onlyEntrant.isEmpty() ? name : m_onlyEntrant;
            if (!fault || ++m_faultCounts[player] > mostPrinted)
                continue;
            printProgress(QObject::tr("%1, seed %2, turn %3: %4 %5")
                              .arg(outcome.world, QString::number(outcome.seed),
                                   QString::number(outcome.turns - fault->turnsLost), name, fault->description));
            if (m_faultCounts[player] == mostPrinted)
                printProgress(QObject::tr("Further failures of %1 are only counted").arg(player));
        }
    }
}

void RunMonitor::advanced(double share)
{
    if (stopSignalled())
        throw Cancelled();
    if (m_timer.elapsed() < m_nextLineMs || share <= m_shareAtStart || share >= 1)
        return;
    m_nextLineMs += std::min<qint64>(m_nextLineMs, 30'000);
    const double seconds = static_cast<double>(m_timer.elapsed()) / 1000;
    printProgress(QObject::tr("%1% done, %2 of %3 matches, about %4 s left")
                      .arg(static_cast<int>(100 * share))
                      .arg(m_ended)
                      .arg(m_matches)
                      .arg(seconds * (1 - share) / (share - m_shareAtStart), 0, 'f', 0));
}

void RunMonitor::printStop() const
{
    printProgress(QObject::tr("Stopped after %1 of %2 matches").arg(m_ended).arg(m_matches));
}

void RunMonitor::printFaultCounts() const
{
    for (const auto& [player, count] : m_faultCounts)
        printProgress(QObject::tr("Failures of %1: %2").arg(player, QString::number(count)));
}

} // namespace beetledeck::cli
