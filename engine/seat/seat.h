#pragma once

#include "engine/bots/relay.h"
#include "engine/seat/memory.h"
#include "engine/seat/pilot_thread.h"
#include "engine/seat/ticket_book.h"
#include "engine/seat/turn_clock.h"
#include "net/client/call_budget.h"

namespace beetledeck {

/// Our place at one server. It owns the turn: look, send the operator's orders, then the pilot's, then WAIT.
///
/// A connection parked in WAIT cannot send, so whatever the operator or a bot wants after that goes over a second one.
class Seat : public QObject {
    Q_OBJECT

public:
    /// Throws BadInput if another process has the journal.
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
    /// Listens for bots, as External mode does by itself. Throws BadInput.
    void openRelay();

    SeatStatus status() const;
    std::shared_ptr<const Snapshot> snapshot() const { return m_memory.dispatcher().player().snapshot(); }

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
        Relay::Answer answer;
    };
    struct Link {
        std::unique_ptr<net::Session> session;
        std::deque<Call> open;

        bool usable() const { return session && session->usable(); }
    };

    const GameState& state() const { return m_memory.state(); }
    Dispatcher& dispatcher() { return m_memory.dispatcher(); }
    Mode mode() const { return m_memory.dispatcher().mode(); }
    bool pilotStandsIn() const { return mode() == Mode::External && (!m_relay || m_relay->botsAreQuiet()); }
    bool overdue() const { return !m_paused && m_clock.now() >= m_deadline; }
    void alert(Alert::Kind kind, const QString& text);

    // seat.cpp: what the operator and the bots ask for
    void takeOrder(const Command& command, int ticket);
    void takeBotCall(const Command& command, Relay::Answer answer);
    void openRelayIfExternal();
    void watchBots();
    void runJob(std::function<void()> job);
    void onJobDone();

    // seat_links.cpp: the two connections
    void connectMainLink();
    std::unique_ptr<net::Session> makeSession(Link& link);
    void onReady();
    void onLost(const QString& reason);
    void onAnswered(Link& link, const Reply& reply);
    void onParked(std::optional<double> seconds);
    void onReleased();
    void openSideLink();
    void closeSideLink();
    void forgetOpenCalls(Link& link);
    void send(Link& link, Call call);
    void record(Exchange exchange, int ticket);

    // seat_turn.cpp: what to send next
    void join();
    void beginTurn(int elapsed);
    void watchScore();
    void reopenTurn();
    void pump();
    void pumpSideLink();
    void sendQueuedCalls(Link& link);
    bool sendNextBatch(Link& link);
    Orders runPilot(std::function<Orders()> plan);
    void sendWait();
    std::optional<int> turnsLeft() const;

    SeatConfig m_config;
    net::Clock& m_clock;
    std::optional<std::vector<Alert>> m_earlyAlerts{std::in_place}; ///< raised before anyone could listen
    QThreadPool m_workers;
    SeatMemory m_memory;
    PilotThread m_pilotThread;
    net::CallBudget m_budget;
    TurnClock m_turnClock;
    TicketBook m_tickets;
    std::unique_ptr<net::Alarm> m_alarm;
    std::unique_ptr<Relay> m_relay;
    Link m_main;
    Link m_side;
    std::deque<Call> m_operatorCalls;
    std::deque<Call> m_botCalls;
    std::vector<net::Time> m_sideAnswers;
    net::Time m_deadline;
    QString m_linkError;
    QString m_problem;
    bool m_joined = false;
    bool m_justLinked = false;
    bool m_waiting = false;
    bool m_reopened = false;
    bool m_sideFailed = false;
    bool m_countIsExact = false;
    bool m_paused = false;
    bool m_pilotIsStuck = false;
    bool m_botDrove = false;
    bool m_toldOfWrongTask = false;
    int m_grantedCalls = 0;
    int m_refusedWaits = 0;
    int m_turnsPlayed = 0;
    int m_turnsWithoutScore = 0;
    double m_lastScore = 0;
};

} // namespace beetledeck
