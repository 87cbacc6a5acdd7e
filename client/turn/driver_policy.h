#pragma once

#include "client/bots/relay.h"
#include "client/model/status.h"

namespace beetledeck {

/// Decides who gives a client's orders: the operator, the pilot, a bot, or the pilot in place of a quiet bot.
class DriverPolicy {
public:
    /// Both must outlive it.
    DriverPolicy(const ClientConfig& config, const Dispatcher& dispatcher) : m_config(config), m_dispatcher(dispatcher)
    {
    }

    /// The relay that bots drive through; null until it is open.
    Relay* relay() const { return m_relay.get(); }
    void setRelay(std::unique_ptr<Relay> relay) { m_relay = std::move(relay); }
    void beginTurn(int elapsed);

    Driver driver() const;
    /// In practice: no turn ends before the bot waits.
    bool worldWaitsForBot() const { return m_config.bot.holdsWorld && m_dispatcher.mode() == Mode::External; }
    bool allowsStandIn() const { return m_config.hasPilot && m_config.bot.pilotStandsIn && !worldWaitsForBot(); }
    /// A bot drives, and has not yet asked for the next turn. `hasTimeLeft` is false after the bots' deadline.
    bool botIsThinking(bool hasTimeLeft) const;

    /// The pilot has yet to say what it would do in this turn, before the bot acts.
    bool needsSecondOpinion() const;
    /// The pilot has said it, and is not asked again in this turn, unless a plan of the operator's needs it.
    bool keepsSecondOpinion() const;
    void noteSecondOpinion() { m_hasSecondOpinion = true; }

private:
    const ClientConfig& m_config;
    const Dispatcher& m_dispatcher;
    std::unique_ptr<Relay> m_relay;
    bool m_hasSecondOpinion = false;
};

} // namespace beetledeck
