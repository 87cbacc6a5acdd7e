#pragma once

#include "engine/ticket_book.h"
#include "engine/turn_clock.h"
#include "games/common/task.h"
#include "net/call_budget.h"

#include <QThreadPool>

namespace beetledeck {

struct SeatConfig {
    ServerKind kind;
    net::Endpoint endpoint;
    Settings settings; ///< the pilot's
    QString archives;
    Mode mode = Mode::Autopilot;
    int operatorReserve = 0; ///< calls a turn that the pilot may not use
    std::optional<int> turns;
    std::optional<net::Time> contestEnd;
    std::uint64_t seed = 1;
};

/// Our place at one server. It owns the turn: look, send the operator's orders, then the pilot's, then WAIT.
///
/// A connection parked in WAIT cannot send, so whatever the operator wants after that goes over a second one.
class Seat : public QObject {
    Q_OBJECT

public:
    Seat(SeatConfig config, net::Clock& clock);
    ~Seat() override;

    void start();
    /// Orders and directives of the operator's, from one gesture.
    void order(const std::vector<Command>& commands);
    void setMode(Mode mode);
    void acceptProposals();
    void setSettings(const Settings& settings);
    /// For practice, where we know what the server does: its turns last this long, or it is paused.
    void setPace(net::Seconds turnLength, bool paused);

    SeatStatus status() const;
    std::shared_ptr<const Snapshot> snapshot() const { return m_dispatcher.player().snapshot(); }

signals:
    void changed();
    /// Logged in, for the first time or after an outage.
    void linked();
    /// With passwords concealed.
    void exchanged(const beetledeck::Exchange& exchange);
    void turnEnded(const beetledeck::Sample& sample);
    void alerted(const beetledeck::Alert& alert);
    /// The set number of turns has been played.
    void finished();

private:
    struct Call {
        Order order;
        Origin origin = Origin::Routine;
        int ticket = 0;
    };
    struct Link {
        std::unique_ptr<net::Session> session;
        std::deque<Call> open;

        bool usable() const { return session && session->usable(); }
    };

    GameState& state() const { return m_dispatcher.player().state(); }
    void runJob(std::function<void()> job);
    std::unique_ptr<net::Session> makeSession(Link& link);
    void onReady();
    void onLost(const QString& reason);
    void onAnswered(Link& link, const Reply& reply);
    void onParked(std::optional<double> seconds);
    void onReleased();
    void onJobDone();
    void closeSideLink();
    void forgetOpenCalls(Link& link);

    void takeOrder(const Command& command, int ticket);
    void beginTurn(int elapsed);
    void pump();
    void pumpSideLink();
    void sendOperatorOrders(Link& link);
    bool sendNextBatch(Link& link);
    void sendWait();
    void send(Link& link, Call call);
    void reopenTurn();
    void record(Exchange exchange, int ticket);

    std::optional<int> turnsLeft() const;
    bool overdue() const { return !m_paused && m_clock.now() >= m_deadline; }
    void alert(Alert::Kind kind, const QString& text) { emit alerted({kind, text}); }

    SeatConfig m_config;
    net::Clock& m_clock;
    QThreadPool m_workers; // before the dispatcher, whose player cancels its jobs on the way out
    Dispatcher m_dispatcher;
    net::CallBudget m_budget;
    TurnClock m_turnClock;
    TicketBook m_tickets;
    std::unique_ptr<net::Alarm> m_alarm;
    Link m_main;
    Link m_side;
    std::deque<Call> m_operatorCalls;
    std::vector<net::Time> m_sideAnswers;
    net::Time m_deadline;
    QString m_linkError;
    QString m_problem;
    bool m_joined = false;
    bool m_waiting = false;
    bool m_reopened = false;
    bool m_sideFailed = false;
    bool m_countIsExact = false;
    bool m_paused = false;
    int m_grantedCalls = 0;
    int m_refusedWaits = 0;
    int m_turnsPlayed = 0;
    int m_turnsWithoutScore = 0;
    double m_lastScore = 0;
};

} // namespace beetledeck
