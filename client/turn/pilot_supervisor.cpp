#include "client/turn/pilot_supervisor.h"

namespace beetledeck {
namespace {

constexpr net::Seconds graceBeforeGivingUp{1};
/// With this many stuck, another pilot would only take the processor from the other servers.
constexpr int mostStuckPilots = 2;

} // namespace

PilotSupervisor::PilotSupervisor(JournalledState& state, AlertMonitor& alerts, const net::Clock& clock)
    : m_state(state), m_alerts(alerts), m_clock(clock)
{
    m_pool->setMaxThreadCount(mostStuckPilots + 1);
}

PilotSupervisor::~PilotSupervisor()
{
    // With a pilot still stuck, the pool's destructor would wait for ever, so the pool is leaked.
    if (countStuckPilots() > 0)
        static_cast<void>(m_pool.release());
}

Dispatcher::Batch PilotSupervisor::nextBatch(Dispatcher::Allowance allowance, const std::function<net::Time()>& limit,
                                             const std::function<void()>& onLate)
{
    bool isStuck = false;
    allowance.runPilot = [&](Dispatcher::PilotJob job) -> std::optional<Dispatcher::Decision> {
        const std::size_t stuckBefore = countStuckPilots();
        if (stuckBefore >= mostStuckPilots)
            return std::nullopt;
        auto decision = run(std::move(job), limit(), onLate);
        isStuck = m_stuck.size() > stuckBefore;
        return decision;
    };
    Dispatcher& dispatcher = m_state.dispatcher();
    Dispatcher::Batch batch = dispatcher.next(allowance);
    if (isStuck) {
        m_state.replacePlayer();
        m_alerts.raise({Alert::Kind::PilotTrouble, tr("The pilot was stuck, and a new one has taken its place")});
    }
    if (const QString failure = dispatcher.takePilotFailure(); !failure.isEmpty())
        m_alerts.raise({Alert::Kind::PilotTrouble, tr("The pilot failed: %1").arg(failure)});
    m_alerts.playerReports(dispatcher.player().problem());
    return batch;
}

std::optional<Dispatcher::Decision> PilotSupervisor::run(Dispatcher::PilotJob job, net::Time limit,
                                                         const std::function<void()>& onLate)
{
    auto task = std::make_shared<std::packaged_task<Dispatcher::Decision()>>(
        [job = std::move(job)]() mutable { return std::exchange(job, {})(); });
    std::future<Dispatcher::Decision> decision = task->get_future();
    m_pool->start([task] { (*task)(); });

    const auto doneBy = [&](net::Time time) {
        while (decision.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
            if (m_clock.now() >= time)
                return false;
        }
        return true;
    };
    if (doneBy(limit) && m_clock.now() < limit)
        return decision.get();
    onLate();
    m_alerts.raise({Alert::Kind::PilotTrouble, tr("The pilot overran its deadline, so the turn went without it")});
    if (!doneBy(limit + graceBeforeGivingUp))
        m_stuck.push_back(std::move(decision));
    return std::nullopt;
}

std::size_t PilotSupervisor::countStuckPilots()
{
    std::erase_if(m_stuck, [](const auto& decision) {
        return decision.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    return m_stuck.size();
}

} // namespace beetledeck
