#include "tests/support/console/contest_rig.h"

#include "tests/support/worlds.h"

namespace beetledeck::test {

ContestRig::ContestRig(const QStringList& servers, const Overrides& world,
                       const std::function<void(ServerConfig&)>& adjust)
    : ConsoleRig({}, {})
{
    Profile& profile = options().profile;
    profile.practice = false;
    profile.login = "ants";
    profile.password = "hush";
    profile.archives = m_archives.path();
    for (const QString& name : servers) {
        ServerProfile& server = profile.server(name);
        Overrides own = world;
        std::erase_if(own, [&](const auto& entry) { return !server.kind.worldSettings().has(entry.first); });
        ServerConfig config{server.kind, worldOf(server.kind, own, 1, 1, profile.archives), {{"ants", "hush"}}};
        if (adjust)
            adjust(config);
        m_configs.emplace(name, config);
        startServer(name);
        server.enabled = true;
        server.port = m_configs.at(name).port = m_servers.at(name).port();
        server.relayPort = 0;
    }
    restart();
}

void ContestRig::startServer(const QString& name)
{
    m_servers.try_emplace(name, m_configs.at(name), clock());
}

} // namespace beetledeck::test
