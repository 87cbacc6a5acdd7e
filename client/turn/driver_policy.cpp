#include "client/turn/driver_policy.h"

namespace beetledeck {

void DriverPolicy::beginTurn(int elapsed)
{
    m_hasSecondOpinion = false;
    if (m_relay)
        m_relay->beginTurn(elapsed);
}

Driver DriverPolicy::driver() const
{
    return driverOf(m_dispatcher.mode(), allowsStandIn() && (!m_relay || m_relay->botsAreQuiet()));
}

bool DriverPolicy::botIsThinking(bool hasTimeLeft) const
{
    if (driver() != Driver::Bot || !m_relay)
        return false;
    return worldWaitsForBot() ? !m_relay->hasBot() || m_relay->botIsThinking()
                              : m_relay->botIsThinking() && hasTimeLeft;
}

bool DriverPolicy::needsSecondOpinion() const
{
    return m_config.hasPilot && m_config.bot.secondOpinion && !m_hasSecondOpinion && driver() == Driver::Bot;
}

bool DriverPolicy::keepsSecondOpinion() const
{
    const auto needsPilot = [](const Plan& plan) {
        return !plan.isOver() && (plan.byOperator || plan.source == Plan::Source::Draft);
    };
    return m_hasSecondOpinion && driver() == Driver::Bot &&
           std::ranges::none_of(m_dispatcher.player().state().plans().all(), needsPilot);
}

} // namespace beetledeck
