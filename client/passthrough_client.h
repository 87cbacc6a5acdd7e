#pragma once

#include "client/bots/bot_gateway.h"
#include "client/bots/passthrough_proxy.h"
#include "client/client.h"

namespace beetledeck {

/// The client for a game whose rules we do not know. Only bots play: it passes their bytes on, counts the turns, and
/// journals the lines.
class PassthroughClient : public Client {
    Q_OBJECT

public:
    /// Throws BadInput if another process has the journal.
    PassthroughClient(ClientConfig config, net::Clock& clock);
    ~PassthroughClient() override;

    void start() override;
    void openRelay() override { listen(); }
    void setBotChoices(const BotChoices& choices) override;
    void runBot(bool runs) override { m_bots.runBot(runs); }
    void typeToBot(const std::optional<QString>& line) override { m_bots.type(line); }
    int flushJournal() override;
    ClientStatus status() const override;
    std::shared_ptr<const Snapshot> snapshot() const override { return std::make_shared<Snapshot>(); }

private:
    quint16 listen();
    void onAnswered(const QString& line, const QString& answer);
    void onTurnEnded();
    void writeJournal();

    Recorder m_journal;
    int m_turn = 0;
    int m_turnsPlayed = 0;
    net::Time m_turnStart;
    std::unique_ptr<PassthroughProxy> m_proxy;
    BotGateway m_bots;
};

} // namespace beetledeck
