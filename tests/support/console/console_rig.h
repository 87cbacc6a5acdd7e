#pragma once

#include "app/console/main_window.h"
#include "tests/support/console/window_rig.h"

#include <QTemporaryDir>

namespace beetledeck::test {

/// The main window, in practice.
class ConsoleRig : public WindowRig {
public:
    /// Only the named servers are enabled. The first is shown, in `mode`, before its first turn has ended.
    ConsoleRig(const QStringList& servers, const Overrides& world, Mode mode = Mode::Manual, int rivals = 0);

    MainWindow& window() override { return *m_window; }
    ClientManager& manager() override { return m_window->manager(); }
    QString profilePath() const { return m_folder.filePath("profile.toml"); }
    /// What the next restart() starts with.
    ConsoleOptions& options() { return m_options; }

    /// Closes the window and opens another on the same files.
    void restart();

private:
    QTemporaryDir m_folder;
    ConsoleOptions m_options;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace beetledeck::test
