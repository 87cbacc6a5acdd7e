#pragma once

#include <atomic>
#include <exception>

namespace beetledeck {

struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared by a long job and whoever waits for it, on any threads.
class Progress {
public:
    /// The job calls this to record the share done, from 0 to 1. Throws Cancelled once the job should stop.
    void report(double share)
    {
        m_share = share;
        if (m_cancelled)
            throw Cancelled();
    }

    double share() const { return m_share; }
    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled; }

private:
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace beetledeck
