#pragma once

#include "engine/bots/passage.h"
#include "engine/bots/relay.h"
#include "engine/bots/workbench.h"
#include "engine/seat/status.h"

namespace beetledeck {

/// All that a seat has to do with bots: the port that they come in by, and the one that it launches.
class BotDoor : public QObject {
    Q_OBJECT

public:
    /// The config must outlive it. `turn` tells the seat's.
    BotDoor(const SeatConfig& config, Relay::Upstream upstream, const std::function<int()>& turn, net::Clock& clock);

    /// Listens, unless it does already. Throws BadInput.
    void open();
    /// Null until it is open, and for another game.
    Relay* relay() const { return m_relay.get(); }
    Workbench& workbench() { return m_workbench; }
    /// Opens the door, and starts the config's command anew. Throws BadInput.
    void launch();
    /// In External, the pilot plays for want of a bot.
    bool pilotStandsIn() const;
    int callsPassed() const { return m_passage ? m_passage->calls() : 0; }
    /// Fills in what is known here.
    void describe(SeatStatus& status) const;

    /// Reports a line that was answered without an exchange.
    void setAside(const QString& line, const QString& answer);

signals:
    /// A bot has spoken, begun to wait, or gone.
    void stirred();
    void answered(const beetledeck::Aside& aside);
    /// Only for another game, whose turns nothing else counts.
    void turnEnded();
    /// Only for another game too: why its server cannot be reached; empty once it can.
    void linkChanged(const QString& trouble);
    void alerted(const beetledeck::Alert& alert);

private:
    quint16 port() const;

    const SeatConfig& m_config;
    Relay::Upstream m_upstream;
    std::function<int()> m_turn;
    net::Clock& m_clock;
    std::unique_ptr<Relay> m_relay;
    std::unique_ptr<Passage> m_passage;
    Workbench m_workbench;
    std::pair<int, int> m_asidesInTurn; ///< the turn, and how many
};

} // namespace beetledeck
