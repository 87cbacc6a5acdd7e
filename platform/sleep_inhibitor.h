#pragma once

#include <QString>

#include <memory>

namespace beetledeck {

/// Keeps the computer from sleeping for as long as it lives. On Linux it asks logind on the system bus. It does not
/// wait for the answer, and where there is no logind it does nothing.
class SleepInhibitor {
public:
    /// The desktop shows the reason to a user who asks for sleep.
    explicit SleepInhibitor(const QString& reason);

private:
    std::shared_ptr<void> m_lock;
};

} // namespace beetledeck
