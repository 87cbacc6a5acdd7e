#pragma once

#include "tests/support/console/console_rig.h"

namespace beetledeck::test {

/// The main window, on autopilot in a contest whose servers the test holds.
class ContestRig : public ConsoleRig {
public:
    /// `adjust` may change each server before it starts. The profile is not told of that.
    ContestRig(const QStringList& servers, const Overrides& world,
               const std::function<void(ServerConfig&)>& adjust = {});

    void stopServer(const QString& name) { m_servers.erase(name); }
    /// A new world on the same port.
    void startServer(const QString& name);

private:
    QTemporaryDir m_archives;
    std::map<QString, ServerConfig> m_configs;
    std::map<QString, GameServer> m_servers;
};

} // namespace beetledeck::test
