#pragma once

#include "host/contest/results.h"

namespace beetledeck {

/// All that an audience may know of a contest, live or replayed.
struct Broadcast {
    enum class Phase { Waiting, Running, Paused, Over };

    struct Server {
        ServerKind kind;
        int turn = 0;
        std::vector<double> scores;
        std::shared_ptr<const Truth> truth; ///< null until one is old enough to be shown
        std::vector<ScoreMark> marks;       ///< may reach beyond `turn`
    };

    struct Row {
        int rank = 0; ///< shared by a tie
        int team = 0;
        QString name;
        std::vector<double> byTask; ///< in the order of tasks()
        double total = 0;
    };

    QString title;
    QStringList teams; ///< by name, or by login for a team without one
    std::vector<Server> servers;
    Phase phase = Phase::Waiting;
    std::optional<net::Time> opens;   ///< while a scheduled start lies ahead
    std::optional<net::Seconds> left; ///< until the end, as of the last turn; empty if there is none
    int lag = 0;                      ///< in turns
    bool isReplay = false;
    bool isWarmUp = false; ///< the teams are playing other worlds, for no points

    /// How long the server that is furthest has played.
    net::Seconds played() const;
    /// By team: the ranking points on one task's servers, or on all.
    std::vector<double> points(const Task* onlyOf = nullptr) const;
    /// The same on all servers, at an earlier time of play.
    std::vector<double> pointsAt(net::Seconds time) const;
    /// The servers' tasks, each once.
    Tasks tasks() const;
    /// A row for each team, the best first.
    std::vector<Row> ranking() const;
};

class Broadcaster : public QObject {
    Q_OBJECT

public:
    const Broadcast& broadcast() const { return m_broadcast; }

signals:
    void changed();

protected:
    Broadcast m_broadcast;
};

} // namespace beetledeck
