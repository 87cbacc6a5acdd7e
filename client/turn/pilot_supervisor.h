#pragma once

#include "client/alerts/alert_monitor.h"
#include "client/turn/journalled_state.h"

#include <QThreadPool>

#include <future>

namespace beetledeck {

/// Runs the pilot under a time limit. It raises an alert when the pilot is late or throws, and replaces one that is
/// stuck. The client's own thread stands still while the pilot runs, so the two never touch the state at once.
class PilotSupervisor {
    Q_DECLARE_TR_FUNCTIONS(PilotSupervisor)

public:
    /// The state and the alerts must outlive it.
    PilotSupervisor(JournalledState& state, AlertMonitor& alerts, const net::Clock& clock);
    ~PilotSupervisor();

    /// The dispatcher's next batch. `onLate` is called if the pilot still runs at `limit()`. The pilot is reading the
    /// state then, so `onLate` must not change it.
    Dispatcher::Batch nextBatch(Dispatcher::Allowance allowance, const std::function<net::Time()>& limit,
                                const std::function<void()>& onLate);

private:
    /// Returns or throws what the job does. If that is not done by `limit`, calls `onLate` and waits a little longer;
    /// a late decision is dropped. If the pilot is still running then, it is counted as stuck.
    std::optional<Dispatcher::Decision> run(Dispatcher::PilotJob job, net::Time limit,
                                            const std::function<void()>& onLate);
    /// How many of the pilots that were given up on are still running.
    std::size_t countStuckPilots();

    JournalledState& m_state;
    AlertMonitor& m_alerts;
    const net::Clock& m_clock;
    std::unique_ptr<QThreadPool> m_pool = std::make_unique<QThreadPool>();
    std::vector<std::future<Dispatcher::Decision>> m_stuck;
};

} // namespace beetledeck
