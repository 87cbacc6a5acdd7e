#pragma once

#include "games/common/dispatcher.h"
#include "net/client/session.h"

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
        Bot
    };

    Kind kind = Kind::Problem;
    QString text;
};

/// The fate of one order of the operator's.
struct Ticket {
    /// A fruitless order was lawful and carried out, but failed.
    enum class Status { Pending, Accepted, Refused, Fruitless };

    int id = 0;
    int turn = 0;
    Command command;
    Status status = Status::Pending;
    QString note; ///< why it waits or was refused, in plain words
};

struct SeatStatus {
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
    bool idle = false;          ///< waiting for the next turn, with nothing left to send
    int relayPort = 0;          ///< 0 until the relay listens
    bool pilotStandsIn = false; ///< in External, for a bot that is quiet
    QString problem;
    Orders proposals;
    std::deque<Ticket> tickets; ///< the latest, oldest first
};

/// A seat's figures at the end of one turn.
struct Sample {
    int turn = 0;
    double score = 0;
    double gauge = 0;
};

} // namespace beetledeck
