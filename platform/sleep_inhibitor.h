#pragma once

#include <QString>

#include <memory>

class QDBusPendingCallWatcher;

namespace beetledeck {

/// Keeps the computer from sleeping for as long as it lives, through logind on the system bus. It does not wait for the
/// answer, and where there is no logind it does nothing.
class SleepInhibitor {
public:
    /// The desktop shows the reason to a user who asks for sleep.
    explicit SleepInhibitor(const QString& reason);
    ~SleepInhibitor();
    Q_DISABLE_COPY_MOVE(SleepInhibitor)

private:
    std::unique_ptr<QDBusPendingCallWatcher> m_watcher;
};

} // namespace beetledeck
