#pragma once

#include "client/alerts/alert_monitor.h"
#include "client/turn/journalled_state.h"
#include "client/turn/pilot_thread.h"

namespace beetledeck {

/// Runs the pilot under a time limit. It raises an alert when the pilot is late or throws, and replaces one that is
/// stuck.
class PilotSupervisor {
    Q_DECLARE_TR_FUNCTIONS(PilotSupervisor)

public:
    /// The state and the alerts must outlive it.
    PilotSupervisor(JournalledState& state, AlertMonitor& alerts, const net::Clock& clock)
        : m_state(state), m_alerts(alerts), m_thread(clock)
    {
    }

    /// The dispatcher's next batch. `onLate` is called if the pilot still runs at `limit()`. The pilot is reading the
    /// state then, so `onLate` must not change it.
    Dispatcher::Batch nextBatch(Dispatcher::Allowance allowance, const std::function<net::Time()>& limit,
                                const std::function<void()>& onLate);

private:
    JournalledState& m_state;
    AlertMonitor& m_alerts;
    PilotThread m_thread;
};

} // namespace beetledeck
