#pragma once

#include "games/common/exchange.h"
#include "net/clock.h"

#include <QThreadPool>

namespace beetledeck {

/// Lets a client give up on a pilot. The client's own thread stands still meanwhile, so the two never touch the state
/// at once.
class PilotThread {
public:
    explicit PilotThread(const net::Clock& clock);
    ~PilotThread();

    /// Returns or throws what `plan` does. If that is not done by `limit`, calls `onLate` and waits a little longer;
    /// late orders are dropped. Empty if the pilot is still running then: it keeps whatever `plan` holds.
    std::optional<Orders> run(std::function<Orders()> plan, net::Time limit, const std::function<void()>& onLate);
    /// True once after a pilot was left running.
    bool takeAbandonment() { return std::exchange(m_abandoned, false); }
    /// False while so many pilots are stuck that another would only take the processor from the other servers.
    bool hasRoom() const;

private:
    const net::Clock& m_clock;
    std::unique_ptr<QThreadPool> m_pool;
    std::vector<std::function<bool()>> m_stuck;
    bool m_abandoned = false;
};

} // namespace beetledeck
