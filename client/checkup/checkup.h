#pragma once

#include "base/thread_bound.h"
#include "client/checkup/server_probe.h"

namespace beetledeck {

/// The contest-day checklist: every server, the archives and the disk. It sends no action and writes no journal.
class Checkup : public QObject {
    Q_OBJECT

public:
    /// It begins from the event loop. The servers named in `inPlay` are left alone, since a probe would spend the calls
    /// that their clients count on.
    Checkup(const std::vector<ClientConfig>& clients, const QStringList& inPlay, net::Clock& clock);

    /// Those of this machine first, then server by server.
    std::vector<Finding> findings() const;
    bool isFinished() const { return m_pending == 0; }
    bool foundFault() const;

signals:
    void changed();

private:
    FindingSink sinkFor(std::size_t part);
    void endPart();

    std::vector<std::vector<Finding>> m_findings;
    int m_pending = 0;
    // These come last, so that their threads end first. Each probe has a thread, as opening an archive takes a while.
    std::vector<std::unique_ptr<ThreadBound<ServerProbe>>> m_probes;
    ThreadBound<QObject> m_machine;
};

} // namespace beetledeck
