#pragma once

#include "engine/hosting/practice_server.h"
#include "engine/seat/seat.h"
#include "tests/engine/faulty_proxy.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"

#include <QTemporaryDir>

namespace beetledeck::test {

/// A seat, a proxy and a practice server with small worlds, joined by real sockets. Nothing runs until it is started.
struct SeatRig {
    static constexpr double turnSeconds = 100;

    explicit SeatRig(const QString& preset, const Overrides& world = {});

    void startServer();
    void startSeat();
    /// Starts both, and settles.
    bool start();
    /// Waits until the seat has sent all it has to send, letting time pass for any back-off.
    bool settle();
    bool playTurns(int turns = 1);
    /// In steps of a hundredth of a second, after each of which everything that is due happens.
    void pass(double seconds);

    SeatStatus status() const { return seat->status(); }
    double trueScore() const { return server->match().scores()[0]; }
    template <class Picture>
    auto state() const
    {
        return static_cast<const Picture&>(*seat->snapshot()).state;
    }
    QString alertsOf(Alert::Kind kind) const;
    QStringList journals() const;
    void order(const std::string& line);

    QTemporaryDir folder;
    ManualClock clock;
    ServerConfig serverConfig;
    SeatConfig seatConfig;
    std::vector<Alert> alerts;
    std::vector<Exchange> exchanges;
    std::optional<PracticeServer> server;
    FaultyProxy proxy{clock};
    std::optional<Seat> seat;
};

} // namespace beetledeck::test
