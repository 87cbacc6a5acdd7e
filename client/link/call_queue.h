#pragma once

#include "games/common/exchange.h"

#include <deque>
#include <functional>
#include <optional>

namespace beetledeck {

/// An order on its way to the server, with whoever waits for its reply.
struct Call {
    Order order;
    Origin origin = Origin::Routine;
    int ticket = 0;                           ///< the operator's
    std::function<void(const Reply&)> answer; ///< a bot's
};

/// The one place where an order waits between a click, or a bot's line, and the socket. The operator's go first.
class CallQueue {
public:
    /// False if so many of the operator's are waiting that this one is refused.
    bool add(Call call);
    /// The next call, if it is of this origin.
    std::optional<Call> take(Origin origin);

    int count(Origin origin) const;
    const std::deque<Call>& calls() const { return m_calls; }

private:
    std::deque<Call> m_calls;
    int m_operators = 0; ///< at the front
};

} // namespace beetledeck
