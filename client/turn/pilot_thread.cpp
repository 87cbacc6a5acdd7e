#include "client/turn/pilot_thread.h"

#include <algorithm>
#include <future>

namespace beetledeck {
namespace {

constexpr net::Seconds graceBeforeGivingUp{1};
constexpr int mostStuckPilots = 2;

} // namespace

PilotThread::PilotThread(const net::Clock& clock) : m_clock(clock), m_pool(std::make_unique<QThreadPool>())
{
    m_pool->setMaxThreadCount(mostStuckPilots + 1);
}

PilotThread::~PilotThread()
{
    // With a pilot still stuck, the pool's destructor would wait for ever, so the pool is leaked.
    if (std::ranges::any_of(m_stuck, [](const auto& isRunning) { return isRunning(); }))
        static_cast<void>(m_pool.release());
}

std::optional<Orders> PilotThread::run(std::function<Orders()> plan, net::Time limit,
                                       const std::function<void()>& onLate)
{
    auto task = std::make_shared<std::packaged_task<Orders()>>(
        [plan = std::move(plan)]() mutable { return std::exchange(plan, {})(); });
    const std::shared_future<Orders> orders = task->get_future();
    m_pool->start([task] { (*task)(); });

    const auto doneBy = [&](net::Time time) {
        while (orders.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
            if (m_clock.now() >= time)
                return false;
        }
        return true;
    };
    if (doneBy(limit) && m_clock.now() < limit)
        return orders.get();
    onLate();
    if (doneBy(limit + graceBeforeGivingUp))
        return Orders();
    std::erase_if(m_stuck, [](const auto& isRunning) { return !isRunning(); });
    m_stuck.emplace_back([orders] { return orders.wait_for(std::chrono::seconds(0)) != std::future_status::ready; });
    m_abandoned = true;
    return std::nullopt;
}

bool PilotThread::hasRoom() const
{
    return std::ranges::count_if(m_stuck, [](const auto& isRunning) { return isRunning(); }) < mostStuckPilots;
}

} // namespace beetledeck
