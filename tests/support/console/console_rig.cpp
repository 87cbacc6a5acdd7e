#include "tests/support/console/console_rig.h"

#include "app/product.h"

namespace beetledeck::test {

ConsoleRig::ConsoleRig(const QStringList& servers, const Overrides& world, Mode mode, int rivals)
    : m_options{Profile::standard(allTasks()), profilePath(), m_folder.path(), {.seed = 1, .rivals = rivals}}
{
    m_options.profile.practice = true;
    for (ServerProfile& server : m_options.profile.servers) {
        server.enabled = servers.contains(server.name());
        server.relayPort = 0;
        m_options.practice.modes[server.name()] = mode;
        for (const auto& [name, value] : world) {
            if (server.kind.worldSettings().has(name))
                server.kind.preset.world[name] = value;
        }
    }
    restart();
}

void ConsoleRig::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_options, clock());
    m_window->resize(1366, 768);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()) || !settle())
        qFatal("The console did not start");
}

} // namespace beetledeck::test
