#include "client/turn/pilot_supervisor.h"

namespace beetledeck {

Dispatcher::Batch PilotSupervisor::nextBatch(Dispatcher::Allowance allowance, const std::function<net::Time()>& limit,
                                             const std::function<void()>& onLate)
{
    const auto goOnWithoutPilot = [&] {
        onLate();
        m_alerts.raise({Alert::Kind::PilotTrouble, tr("The pilot overran its deadline, so the turn went without it")});
    };
    allowance.runPilot = [&](std::function<Orders()> plan) {
        return m_thread.hasRoom() ? m_thread.run(std::move(plan), limit(), goOnWithoutPilot).value_or(Orders())
                                  : Orders();
    };
    Dispatcher& dispatcher = m_state.dispatcher();
    Dispatcher::Batch batch = dispatcher.next(allowance);
    if (m_thread.takeAbandonment()) {
        m_state.replacePlayer();
        m_alerts.raise({Alert::Kind::PilotTrouble, tr("The pilot was stuck, and a new one has taken its place")});
    }
    if (const QString failure = dispatcher.takePilotFailure(); !failure.isEmpty())
        m_alerts.raise({Alert::Kind::PilotTrouble, tr("The pilot failed: %1").arg(failure)});
    m_alerts.playerReports(dispatcher.player().problem());
    return batch;
}

} // namespace beetledeck
