#include "client/link/call_queue.h"

namespace beetledeck {
namespace {

constexpr int mostQueuedOrders = 2000;

} // namespace

bool CallQueue::add(Call call)
{
    if (call.origin != Origin::Operator)
        m_calls.push_back(std::move(call));
    else if (m_operators < mostQueuedOrders)
        m_calls.insert(m_calls.begin() + m_operators++, std::move(call));
    else
        return false;
    return true;
}

std::optional<Call> CallQueue::take(Origin origin)
{
    if (m_calls.empty() || m_calls.front().origin != origin)
        return std::nullopt;
    Call call = std::move(m_calls.front());
    m_calls.pop_front();
    m_operators -= origin == Origin::Operator ? 1 : 0;
    return call;
}

int CallQueue::count(Origin origin) const
{
    return origin == Origin::Operator ? m_operators : static_cast<int>(m_calls.size()) - m_operators;
}

} // namespace beetledeck
