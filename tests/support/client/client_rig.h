#pragma once

#include "client/game_client.h"
#include "host/server/game_server.h"
#include "tests/support/checks.h"
#include "tests/support/client/faulty_proxy.h"
#include "tests/support/manual_clock.h"

#include <QTemporaryDir>

namespace beetledeck::test {

/// A client, a proxy and a practice server with small worlds, joined by real sockets. Nothing runs until it is started.
struct ClientRig {
    static constexpr double turnSeconds = 100;

    explicit ClientRig(const QString& preset, const Overrides& world = {});

    void startServer();
    void startClient();
    /// Starts both, and settles.
    bool start();
    /// Waits until the client has sent all it has to send, letting time pass for any back-off.
    bool settle();
    bool playTurns(int turns = 1);
    /// In steps of a hundredth of a second, after each of which everything that is due happens.
    void pass(double seconds);

    ClientStatus status() const { return client->status(); }
    double trueScore() const { return server->match().scores()[0]; }
    template <class Picture>
    auto state() const
    {
        return static_cast<const Picture&>(*client->snapshot()).state;
    }
    QString alertsOf(Alert::Kind kind) const;
    QStringList journals() const;
    void order(const std::string& line);

    QTemporaryDir folder;
    ManualClock clock;
    ServerConfig serverConfig;
    ClientConfig clientConfig;
    std::vector<Alert> alerts;
    std::vector<Exchange> exchanges;
    std::optional<GameServer> server;
    FaultyProxy proxy{clock};
    std::unique_ptr<Client> client;
};

} // namespace beetledeck::test
