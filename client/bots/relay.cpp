#include "client/bots/relay.h"

#include "base/bad_input.h"
#include "net/wire/words.h"

#include <QPointer>

#include <algorithm>

namespace beetledeck {
namespace {

constexpr std::size_t mostOpenReplies = 1000;

/// The parser drops empty lines, but a bot may count on the one that stands for an empty list.
std::string relayedText(const Command& command, Reply reply)
{
    // It is our connection that is forced to wait, not the bot's.
    if (reply.hitsLimit())
        reply = Reply::failure(net::code::limitReached);
    if (reply.code == net::code::replyLost)
        reply = Reply::failure(net::code::internalError, "the reply was lost; it may have been carried out");
    const net::ReplyShape shape = command.verb->shape;
    if (reply.ok() && shape.tail == net::ReplyShape::Tail::OneLine && std::ssize(reply.lines) == shape.headLines)
        reply.lines.emplace_back();
    return reply.text();
}

} // namespace

Relay::Relay(const ClientConfig& config, Upstream upstream, net::Clock& clock)
    : m_vocabulary(config.kind.task->vocabulary), m_upstream(std::move(upstream)),
      m_takeoverTurns(config.relay.takeoverTurns), m_quietTurns(m_takeoverTurns),
      m_listener(
          [own = config.endpoint](const QString& login, const QString& password) {
              return login == own.login && password == own.password ? std::optional(0) : std::nullopt;
          },
          clock)
{
    if (!m_listener.listen(config.relay.address, config.relay.port)) {
        throw BadInput(tr("%1 cannot listen on %2:%3: %4")
                           .arg(config.kind.preset.name, config.relay.address, QString::number(config.relay.port),
                                m_listener.errorString()));
    }
    connect(&m_listener, &net::Listener::admitted, this, [this](net::Peer* peer) {
        m_bots[peer] = {};
        connect(peer, &net::Peer::lineRead, this, [this, peer](const std::string& line) { serve(*peer, line); });
        connect(peer, &net::Peer::closed, this, [this, peer] {
            if (!m_bots.extract(peer).mapped().hasPlayed && m_bots.empty())
                m_distrustsQueries = true;
            QMetaObject::invokeMethod(this, &Relay::botsChanged, Qt::QueuedConnection);
        });
    });
}

void Relay::beginTurn(int elapsed)
{
    m_quietTurns = std::exchange(m_played, false) ? 0 : std::min(m_quietTurns + elapsed, m_takeoverTurns);
    m_silentTurns = std::exchange(m_heard, false) ? 0 : m_silentTurns + elapsed;
    m_warned = m_acted = false;
    m_freshQueries.clear();
    for (net::Peer* peer : m_listener.peers()) {
        if (std::exchange(m_bots.at(peer).waits, false)) {
            peer->resume();
            promise (*peer)("OK\n");
        }
    }
}

void Relay::overhear(const Exchange& exchange)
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
           (m_distrustsQueries || !hasBot() || !m_everHeard || m_silentTurns >= m_takeoverTurns);
}

bool Relay::botIsThinking() const
{
    return std::ranges::any_of(m_bots, [](const auto& entry) { return !entry.second.waits; });
}

void Relay::serve(net::Peer& peer, const std::string& line)
{
    m_heard = m_everHeard = true;
    m_silentTurns = 0;
    const auto seconds = [this] { return net::formatReal(m_upstream.timeLeft().count(), 6) + '\n'; };
    try {
        const Command command = net::parseCommand(line, m_vocabulary);
        if (!command.isQuery()) {
            m_played = m_bots.at(&peer).hasPlayed = true;
            m_distrustsQueries = false;
            m_quietTurns = 0;
        }
        if (command.is(net::waitVerb))
            park(peer, line, "OK\nWAITING " + seconds());
        else if (m_upstream.callsLeft() > 0)
            forward(peer, command);
        else if (std::exchange(m_warned, true))
            park(peer, line, Reply::failure(net::code::forcedWaiting).text() + "FORCED_WAITING " + seconds());
        else
            answer(peer, line, Reply::failure(net::code::limitReached).text());
    } catch (const net::Refusal& refusal) {
        answer(peer, line, refusal.reply.text());
    }
    if (const auto bot = m_bots.find(&peer); bot != m_bots.end() && bot->second.replies.size() > mostOpenReplies)
        peer.close();
}

void Relay::forward(net::Peer& peer, const Command& command)
{
    m_acted |= !command.isQuery();
    const auto known = std::ranges::find(m_freshQueries, command, &Exchange::command);
    if (m_acted || known == m_freshQueries.end()) {
        m_upstream.forward(command,
                           [command, keep = promise(peer)](const Reply& reply) { keep(relayedText(command, reply)); });
        return;
    }
    const std::string text = relayedText(command, std::move(known->reply));
    m_freshQueries.erase(known);
    // The reply itself is in the log already, with any password blanked out.
    emit answered(QString::fromStdString(command.text()), "OK\n" + tr("(the seat's own reply of this turn)"));
    promise(peer)(text);
    emit botsChanged();
}

void Relay::answer(net::Peer& peer, const std::string& line, const std::string& text)
{
    emit answered(QString::fromStdString(line), QString::fromStdString(text).trimmed());
    promise(peer)(text);
}

void Relay::park(net::Peer& peer, const std::string& line, const std::string& notice)
{
    m_bots.at(&peer).waits = true;
    peer.hold();
    answer(peer, line, notice);
    emit botsChanged();
}

std::function<void(std::string)> Relay::promise(net::Peer& peer)
{
    auto slot = m_bots.at(&peer).replies.emplace_back(std::make_shared<std::optional<std::string>>());
    peer.setOwesReplies(true);
    return [this, slot, peer = QPointer(&peer)](std::string text) {
        *slot = std::move(text);
        if (peer)
            flush(*peer);
    };
}

void Relay::flush(net::Peer& peer)
{
    const auto bot = m_bots.find(&peer);
    if (bot == m_bots.end())
        return;
    std::string ready;
    for (auto& replies = bot->second.replies; !replies.empty() && replies.front()->has_value(); replies.pop_front())
        ready += **replies.front();
    peer.setOwesReplies(!bot->second.replies.empty());
    peer.write(ready);
}

} // namespace beetledeck
