#pragma once

#include "net/wire/command.h"
#include "net/wire/line_reader.h"
#include "net/wire/reply.h"

#include <deque>
#include <functional>
#include <memory>

namespace beetledeck::net {

inline constexpr std::size_t longestCommandLine = 1U << 20U;

/// The server's side of one connection, without a socket: login, the call limit, WAIT and TURNS_LEFT. Replies are sent
/// in the order of the commands, even if the backend gives them late or out of order.
class ServerProtocol {
public:
    /// One line from a logged-in client, and its answer.
    struct Call {
        std::string line;
        std::optional<Command> command; ///< empty if the line is malformed
        Reply reply;
        std::string text;         ///< the reply as sent, including any WAITING line
        bool wasExecuted = false; ///< true if the backend gave the reply, false if the protocol did
    };
    using Respond = std::function<void(Reply)>;

    /// The game, as one logged-in client plays it.
    struct Backend {
        Vocabulary vocabulary;
        /// Called first for every line. Returns by how many calls it exceeds the turn's limit: 0 or less allows it.
        std::function<int(const Call&)> countCall;
        /// Carries out a command of the vocabulary. It must respond once, now or later, and may do so after the
        /// protocol is destroyed.
        std::function<void(const Command&, Respond)> execute;
        /// If it returns nothing, TURNS_LEFT is an unknown command.
        std::function<std::optional<int>()> turnsLeft;
        std::function<double()> secondsLeftInTurn;
        /// Called last for every line.
        std::function<void(const Call&)> answered;
    };
    /// Returns nothing if the login or the password is wrong.
    using LogIn = std::function<std::optional<Backend>(const std::string& login, const std::string& password)>;
    using Send = std::function<void(const std::string& text)>;

    /// Sends the greeting at once.
    ServerProtocol(Send send, LogIn logIn);
    ServerProtocol(const ServerProtocol&) = delete;
    ServerProtocol& operator=(const ServerProtocol&) = delete;

    /// The error for a call that exceeds the limit by `excess` calls; nothing if that is 0 or less.
    static std::optional<Reply> callLimitError(int excess);

    /// Stores the client's bytes for processLine().
    void receive(std::string_view bytes) { m_reader.append(bytes); }
    /// Handles the next stored line. Returns false if there is none, or the client is waiting, or the session has
    /// ended.
    bool processLine();
    /// Answers a waiting client whose unprocessed input ends in a ping.
    void answerPing(std::string_view input);
    /// Tells a waiting client that the next turn has begun. Does nothing for any other client.
    void endWait();

    /// The client is held until the next turn, by its own WAIT or by the call limit.
    bool isWaiting() const { return m_state == State::Waiting; }
    /// The connection must be closed, after what was sent has been written.
    bool hasEnded() const { return m_state == State::Ended; }
    bool owesReplies() const { return !m_unsent.empty(); }

private:
    enum class State { AwaitsLogin, AwaitsPassword, Playing, Waiting, Ended };

    void checkPassword(const std::string& password);
    void serve(const std::string& line);
    void finish(Call& call, Reply reply);
    void sendFinishedReplies();

    Send m_send;
    LogIn m_logIn;
    LineReader m_reader{longestCommandLine};
    State m_state = State::AwaitsLogin;
    std::string m_login;
    std::optional<Backend> m_backend;
    std::deque<std::shared_ptr<Call>> m_unsent;
};

} // namespace beetledeck::net
