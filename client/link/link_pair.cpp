#include "client/link/link_pair.h"

#include <algorithm>

namespace beetledeck {
namespace {

bool isWait(const Call& call)
{
    return call.order.command.is(net::waitVerb);
}

} // namespace

LinkPair::LinkPair(Endpoint endpoint, net::CallBudget budget, net::Clock& clock)
    : m_endpoint(std::move(endpoint)), m_clock(clock), m_budget(budget)
{
    makeConnection(m_main);
    connect(&main(), &net::ReconnectingConnection::lost, this, [this](const QString& reason) {
        m_granted.reset();
        forgetOpenCalls(m_main);
        closeSide();
        emit lost(reason);
    });
}

bool LinkPair::awaitsReplies(Lane lane) const
{
    const std::deque<Call>& open = link(lane).open;
    return !open.empty() && !isWait(open.front()) && !link(lane).connection->isWaiting();
}

bool LinkPair::awaitsReplyFor(Origin origin) const
{
    const auto has = [&](const Link& each) { return std::ranges::count(each.open, origin, &Call::origin) > 0; };
    return has(m_main) || has(m_side);
}

bool LinkPair::awaitsQueries() const
{
    return std::ranges::any_of(m_main.open,
                               [](const Call& call) { return call.origin == Origin::Routine && !isWait(call); });
}

bool LinkPair::awaitsWait() const
{
    return std::ranges::any_of(m_main.open, isWait);
}

void LinkPair::openSide()
{
    if (m_side.connection || m_sideFailed)
        return;
    makeConnection(m_side);
    connect(m_side.connection.get(), &net::ReconnectingConnection::ready, this, &LinkPair::freed);
    connect(m_side.connection.get(), &net::ReconnectingConnection::lost, this, [this](const QString& reason) {
        emit sideLost(reason);
        closeSide();
        emit freed();
    });
    m_side.connection->open();
}

void LinkPair::closeSide()
{
    if (!m_side.connection)
        return;
    const bool hadOpenCalls = !m_side.open.empty();
    forgetOpenCalls(m_side);
    m_side.connection->disconnect(this);
    m_side.connection.release()->deleteLater();
    m_sideFailed = true;
    if (hadOpenCalls)
        emit sideDropped();
}

void LinkPair::send(Lane lane, Call call)
{
    Link& chosen = lane == Lane::Main ? m_main : m_side;
    m_budget.spend();
    chosen.connection->send(call.order.command);
    chosen.open.push_back(std::move(call));
}

void LinkPair::sendForNextTurn(Call call)
{
    main().send(call.order.command);
    m_main.open.push_back(std::move(call));
}

void LinkPair::beginTurn(bool exact)
{
    std::erase_if(m_sideAnswers, [&](net::Time answered) { return m_clock.now() - answered > linkSkew; });
    m_budget.beginTurn(static_cast<int>(m_main.open.size() + m_side.open.size() + m_sideAnswers.size()));
    m_sideAnswers.clear();
    m_granted = exact ? std::optional(0) : std::nullopt;
    m_sideFailed = false;
}

void LinkPair::resumeTurn(int calls)
{
    m_budget.beginTurn(std::min(calls, m_budget.pilotShare()));
}

void LinkPair::makeConnection(Link& link)
{
    link.connection = std::make_unique<net::ReconnectingConnection>(m_endpoint, m_clock);
    connect(link.connection.get(), &net::ReconnectingConnection::answered, this,
            [this, &link](const Reply& reply) { takeReply(link, reply); });
}

void LinkPair::takeReply(Link& link, const Reply& reply)
{
    const Call call = std::move(link.open.front());
    link.open.pop_front();
    if (&link == &m_side)
        m_sideAnswers.push_back(m_clock.now());
    if (reply.hitsLimit()) {
        if (const auto granted = std::exchange(m_granted, std::nullopt))
            m_budget.learnLimit(*granted);
        m_budget.exhaust();
    } else if (m_granted) {
        ++*m_granted;
    }
    emit answered(call, reply);
    if (link.open.empty() || isWait(link.open.front()))
        emit freed();
}

void LinkPair::forgetOpenCalls(Link& link)
{
    for (const Call& call : std::exchange(link.open, {})) {
        if (!isWait(call))
            emit answered(call, Reply::failure(net::code::replyLost, "no reply"));
    }
}

} // namespace beetledeck
