#include "client/bots/relay.h"

#include <algorithm>

namespace beetledeck {
namespace {

Reply replyForBot(const Command& command, Reply reply)
{
    // It is our connection that is forced to wait, not the bot's.
    if (reply.hitsLimit())
        reply = Reply::failure(net::code::limitReached);
    if (reply.code == net::code::replyLost)
        reply = Reply::failure(net::code::internalError, "the reply was lost; it may have been carried out");
    // Our parser drops empty lines, but a bot may count on the one that stands for an empty list.
    const net::ReplyShape shape = command.verb->shape;
    if (reply.ok() && shape.tail == net::ReplyShape::Tail::OneLine && std::ssize(reply.lines) == shape.headLines)
        reply.lines.emplace_back();
    return reply;
}

} // namespace

Relay::Relay(const ClientConfig& config, Upstream upstream, net::Clock& clock)
    : m_vocabulary(config.kind.task->vocabulary), m_upstream(std::move(upstream)),
      m_takeoverTurns(config.relay.takeoverTurns), m_quietTurns(m_takeoverTurns),
      m_listener(
          [own = config.endpoint](const QString& login, const QString& password) {
              return login == own.login && password == own.password ? std::optional(0) : std::nullopt;
          },
          std::bind_front(&Relay::addBot, this), clock)
{
    m_listener.listen(config.kind.preset.name, config.relay.address, config.relay.port);
}

void Relay::beginTurn(int elapsed)
{
    m_quietTurns = std::exchange(m_played, false) ? 0 : std::min(m_quietTurns + elapsed, m_takeoverTurns);
    m_silentTurns = std::exchange(m_gotLine, false) ? 0 : m_silentTurns + elapsed;
    m_excessCalls = 0;
    m_acted = false;
    m_freshQueries.clear();
    m_listener.endWaits();
}

void Relay::noteExchange(const Exchange& exchange)
{
    if (exchange.command.is(net::waitVerb))
        return;
    m_acted |= !exchange.command.isQuery();
    if (!m_acted && exchange.origin == Origin::Routine && exchange.reply.ok())
        m_freshQueries.push_back(exchange);
}

bool Relay::botsAreQuiet() const
{
    return m_quietTurns >= m_takeoverTurns &&
           (m_ignoresQueries || !hasBot() || !m_everGotLine || m_silentTurns >= m_takeoverTurns);
}

void Relay::notePlay()
{
    m_played = true;
    m_quietTurns = 0;
}

void Relay::dropBots()
{
    m_listener.setOpen(false);
    m_listener.setOpen(true);
}

bool Relay::botIsThinking() const
{
    return !std::ranges::all_of(m_listener.peers(), &net::Peer::isWaiting);
}

net::ServerProtocol::Backend Relay::addBot(net::Peer& peer)
{
    connect(&peer, &net::Peer::closed, this, [this, &peer] {
        if (m_botsThatPlayed.erase(&peer) == 0 && !hasBot())
            m_ignoresQueries = true;
        QMetaObject::invokeMethod(this, &Relay::botsChanged, Qt::QueuedConnection);
    });
    const auto report = [this, &peer](const net::ServerProtocol::Call& call) {
        if (call.wasExecuted)
            return;
        emit answered(QString::fromStdString(call.line), QString::fromStdString(call.text).trimmed());
        if (peer.isWaiting())
            emit botsChanged();
    };
    return {.vocabulary = m_vocabulary,
            .countCall = [this, &peer](const net::ServerProtocol::Call& call) { return countCall(peer, call.command); },
            .execute = std::bind_front(&Relay::forward, this),
            .turnsLeft = m_upstream.turnsLeft,
            .secondsLeftInTurn = [this] { return m_upstream.timeLeft().count(); },
            .answered = report};
}

int Relay::countCall(const net::Peer& peer, const std::optional<Command>& command)
{
    m_gotLine = m_everGotLine = true;
    m_silentTurns = 0;
    if (command && !command->isQuery()) {
        m_botsThatPlayed.insert(&peer);
        m_ignoresQueries = false;
        notePlay();
    }
    const bool isFree = !command || command->is(net::waitVerb) || command->is(net::turnsLeftVerb);
    return isFree || m_upstream.callsLeft() > 0 ? 0 : ++m_excessCalls;
}

void Relay::forward(const Command& command, const net::ServerProtocol::Respond& respond)
{
    m_acted |= !command.isQuery();
    const auto known = std::ranges::find(m_freshQueries, command, &Exchange::command);
    if (m_acted || known == m_freshQueries.end()) {
        m_upstream.forward(command, [command, respond](const Reply& reply) { respond(replyForBot(command, reply)); });
        return;
    }
    const Reply reply = replyForBot(command, std::move(known->reply));
    m_freshQueries.erase(known);
    // The reply itself is in the log already, with any password blanked out.
    emit answered(QString::fromStdString(command.text()), "OK\n" + tr("(the client's own reply of this turn)"));
    respond(reply);
    emit botsChanged();
}

} // namespace beetledeck
