#pragma once

#include "base/thread_bound.h"
#include "host/contest/broadcast.h"
#include "host/contest/saved_contest.h"

namespace beetledeck {

/// A saved contest as its audience saw it, at any time of play. It writes nothing.
class ContestReplay : public Broadcaster {
    Q_OBJECT

public:
    /// Starts at the end. Throws BadInput.
    ContestReplay(const QString& folder, const Tasks& tasks);
    ~ContestReplay() override;

    net::Seconds length() const { return m_length; }
    /// Seeks in the background. A server that is still seeking goes on to the time that was asked for last.
    void goTo(net::Seconds time);

signals:
    void failed(const QString& reason);

private:
    struct World;
    struct Playback {
        int lastTurn = 0;
        int wanted = 0;
        bool busy = false;
        std::unique_ptr<ThreadBound<World>> world;
    };

    void wind(std::size_t index);
    void review();

    net::Seconds m_length{0};
    net::Seconds m_time{0};
    bool m_isFinal = false;
    std::vector<Playback> m_playbacks;
};

} // namespace beetledeck
