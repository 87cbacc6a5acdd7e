#include "widgets/common/guide.h"

namespace beetledeck {

bool LessonScene::ordered(const Verb& verb) const
{
    const int lastBefore = atStart.status.tickets.empty() ? 0 : atStart.status.tickets.back().id;
    return std::ranges::any_of(now.status.tickets, [&](const Ticket& ticket) {
        return ticket.id > lastBefore && ticket.command.is(verb) && ticket.status == Ticket::Status::Accepted;
    });
}

} // namespace beetledeck
