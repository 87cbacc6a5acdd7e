#include "widgets/common/guide.h"

#include "client/model/frame.h"

namespace beetledeck {

int LessonScene::turnsPassed() const
{
    return now.status.turn - atStart.status.turn;
}

bool LessonScene::scored() const
{
    return now.status.score > atStart.status.score;
}

const Snapshot& LessonScene::snapshot() const
{
    return *now.snapshot;
}

bool LessonScene::ordered(const net::Verb& verb) const
{
    const int lastBefore = atStart.status.tickets.empty() ? 0 : atStart.status.tickets.back().id;
    return std::ranges::any_of(now.status.tickets, [&](const Ticket& ticket) {
        return ticket.id > lastBefore && ticket.command.is(verb) && ticket.status == Ticket::Status::Accepted;
    });
}

} // namespace beetledeck
