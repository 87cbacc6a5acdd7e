#include "net/wire/server_protocol.h"

#include "net/wire/words.h"

namespace beetledeck::net {
namespace {

/// A client that sends more commands than this ahead of their replies is disconnected.
constexpr std::size_t mostUnsentReplies = 1000;

} // namespace

ServerProtocol::ServerProtocol(Send send, LogIn logIn) : m_send(std::move(send)), m_logIn(std::move(logIn))
{
    m_send("LOGIN\n");
}

std::optional<Reply> ServerProtocol::callLimitError(int excess)
{
    if (excess <= 0)
        return std::nullopt;
    return Reply::failure(excess == 1 ? code::limitReached : code::forcedWaiting);
}

bool ServerProtocol::processLine()
{
    if (isWaiting() || hasEnded())
        return false;
    std::optional<std::string> line;
    try {
        line = m_reader.next();
    } catch (const ProtocolError& error) {
        m_state = State::Ended;
        m_send(Reply::failure(code::badFormat, std::string("bad format: ") + error.what()).text());
    }
    if (!line)
        return false;
    if (m_state == State::AwaitsLogin) {
        m_login = *line;
        m_state = State::AwaitsPassword;
        m_send("PASS\n");
    } else if (m_state == State::AwaitsPassword) {
        checkPassword(*line);
    } else if (!line->empty()) {
        serve(*line);
    }
    return true;
}

void ServerProtocol::answerPing(std::string_view input)
{
    if (isWaiting() && input.ends_with(ping))
        m_send("\n");
}

void ServerProtocol::endWait()
{
    if (!isWaiting())
        return;
    m_state = State::Playing;
    m_unsent.push_back(std::make_shared<Call>(Call{.text = "OK\n"}));
    sendFinishedReplies();
}

void ServerProtocol::checkPassword(const std::string& password)
{
    m_backend = m_logIn(m_login, password);
    m_state = m_backend ? State::Playing : State::Ended;
    m_send(m_backend ? "OK\n" : Reply::failure(code::badLogin).text());
}

void ServerProtocol::serve(const std::string& line)
{
    const auto call = std::make_shared<Call>(Call{line});
    m_unsent.push_back(call);
    const std::optional<int> turnsLeft = upperCased(line) == turnsLeftVerb.name ? m_backend->turnsLeft() : std::nullopt;
    Reply ownReply = turnsLeft ? Reply::data({std::to_string(*turnsLeft)}) : Reply();
    try {
        call->command = turnsLeft ? Command{&turnsLeftVerb} : parseCommand(line, m_backend->vocabulary);
    } catch (const Refusal& refusal) {
        ownReply = refusal.reply;
    }

    const std::optional<Reply> limitError = callLimitError(m_backend->countCall(*call));
    const bool waits = limitError ? limitError->forcesWaiting() : call->command && call->command->is(waitVerb);
    if (waits)
        m_state = State::Waiting;
    if (limitError || waits || turnsLeft || !call->command) {
        finish(*call, limitError.value_or(ownReply));
    } else {
        call->wasExecuted = true;
        // Only this object keeps the call alive, so the pointer expires when `this` becomes invalid.
        m_backend->execute(*call->command, [this, pending = std::weak_ptr(call)](Reply reply) {
            if (const auto open = pending.lock())
                finish(*open, std::move(reply));
        });
    }
    if (m_unsent.size() > mostUnsentReplies)
        m_state = State::Ended;
}

void ServerProtocol::finish(Call& call, Reply reply)
{
    call.reply = std::move(reply);
    call.text = call.reply.text();
    if (isWaiting() && !call.wasExecuted)
        call.text +=
            (call.reply.ok() ? "WAITING " : "FORCED_WAITING ") + formatReal(m_backend->secondsLeftInTurn(), 6) + '\n';
    sendFinishedReplies();
    m_backend->answered(call);
}

void ServerProtocol::sendFinishedReplies()
{
    std::string text;
    for (; !m_unsent.empty() && !m_unsent.front()->text.empty(); m_unsent.pop_front())
        text += m_unsent.front()->text;
    if (!text.empty())
        m_send(text);
}

} // namespace beetledeck::net
