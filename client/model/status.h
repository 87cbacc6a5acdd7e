#pragma once

#include "games/common/dispatcher.h"
#include "net/client/reconnecting_connection.h"
#include "storage/journal/bot_output.h"

#include <deque>

namespace beetledeck {

struct Alert {
    enum class Kind {
        LinkLost,
        ServerSilent,
        LoginRefused,
        LimitHit,
        ScoreStalled,
        BadReply,
        PilotTrouble,
        Problem,
        Journal,
        Bot,
        TurnLength,
        ProfileNotSaved,
        LayoutNotSaved
    };

    Kind kind = Kind::Problem;
    QString text;
    /// It is among ClientStatus::alerts until its cause has gone. Any other alert stands until it is dismissed.
    bool endsWithCause = false;
};

constexpr bool needsPilot(Mode mode)
{
    return mode == Mode::Assist || mode == Mode::Autopilot;
}

/// Whose orders are going out.
enum class Driver { Operator, Pilot, Bot, StandIn };

constexpr Driver driverOf(Mode mode, bool pilotStandsIn)
{
    if (mode == Mode::External)
        return pilotStandsIn ? Driver::StandIn : Driver::Bot;
    return mode == Mode::Autopilot ? Driver::Pilot : Driver::Operator;
}

/// One order, and what became of it.
struct Ticket {
    /// A fruitless order was lawful and carried out, but failed.
    enum class Status { Pending, Accepted, Refused, Fruitless };

    int id = 0;
    int turn = 0;
    Command command;
    Status status = Status::Pending;
    QString note; ///< why it waits or was refused, in plain words
    Origin origin = Origin::Operator;
    QString reason;
    std::optional<OrderResult> result; ///< of an accepted order, once a later turn has shown it
    int plan = 0;
};

struct ClientStatus {
    net::LinkState link = net::LinkState::Closed;
    QString linkError; ///< why the link was last lost, until it is back
    Mode mode = Mode::Manual;
    int turn = 0;
    double score = 0;
    double gauge = 0;
    int callsUsed = 0;
    int callLimit = 0;
    net::Time turnEnd;
    net::Seconds turnLength{1};
    bool paused = false;
    bool idle = false;    ///< waiting for the next turn, with nothing left to send
    int relayPort = 0;    ///< 0 until the relay listens
    bool hasPilot = true; ///< see ClientConfig::hasPilot
    QString problem;
    std::shared_ptr<const PlanBook> plans = std::make_shared<PlanBook>();
    Orders
        replayedOrders; ///< in a replay: the turn's orders that serve no plan, for the map to draw with their reasons
    std::deque<Ticket> tickets;      ///< the operator's latest, oldest first
    std::deque<Ticket> otherTickets; ///< the same of the pilot's, the bots' and the standing orders
    Driver driver = Driver::Operator;
    net::Seconds roundTrip{0};
    ScoringPhase scoringPhase = ScoringPhase::Open;
    bool turnedAway = false;        ///< the server hangs up without a greeting
    std::optional<bool> pastTheEnd; ///< empty if the profile gives no end
    std::optional<int> turnsLeft;   ///< empty if no end is known
    int stallTurns = 0;             ///< see GameState::stallTurns
    int botQuietTurns = 0;
    bool botConnected = false;
    bool botStarted = false; ///< our own launch of it, which runs or will again
    bool botRunning = false;
    QString botPrompt;       ///< the launched bot has stopped, and asks this
    bool onlyRelays = false; ///< it is another game, of which no score is known
    std::vector<Drawing> drawings;
    std::vector<Alert> alerts; ///< those whose cause lasts, the latest first
};

/// A client's figures at the end of one turn.
struct Sample {
    int turn = 0;
    double score = 0;
    double gauge = 0;
    Driver driver = Driver::Operator;
    bool resting = false; ///< no points could be had
};

} // namespace beetledeck
