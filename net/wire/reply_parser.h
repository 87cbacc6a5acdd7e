#pragma once

#include "net/wire/command.h"
#include "net/wire/reply.h"

#include <deque>
#include <optional>
#include <variant>

namespace beetledeck::net {

inline constexpr std::size_t longestReplyLine = 8U << 20U;
inline constexpr std::size_t largestReply = 32U << 20U;
inline constexpr int mostReplyLines = 1'000'000;

/// Matches a server's lines to the commands that were pipelined to it.
class ReplyParser {
public:
    /// The reply to the oldest open command is complete. For WAIT, that is when the server has said WAITING.
    struct Answered {
        Reply reply;
    };
    /// The server holds the connection until the turn ends: after WAIT, or by force.
    struct WaitBegan {
        std::optional<double> seconds;
    };
    /// The wait is over: a new turn has begun.
    struct WaitEnded {};
    using Event = std::variant<Answered, WaitBegan, WaitEnded>;

    /// The rules do not promise an OK at the end of a forced wait. Set `omitsWakeOk` for a server that sends none.
    explicit ReplyParser(bool omitsWakeOk) : m_omitsWakeOk(omitsWakeOk) {}
    ReplyParser() = default;

    void expect(const Verb& verb) { m_expected.push_back(&verb); }
    /// Takes a trimmed line. Throws ProtocolError; the connection is then out of step and must be dropped.
    std::vector<Event> feed(std::string line);

    bool expectsLines() const { return !m_expected.empty() || m_phase != Phase::Status; }
    /// The server holds the connection, or has said that it will.
    bool isWaiting() const
    {
        return m_phase == Phase::ForcedNotice || m_phase == Phase::Forced || m_phase == Phase::Waiting;
    }
    /// We are in a forced wait and no command is open, so no reply will show that the wait has ended.
    bool isInForcedWaitWithNothingAsked() const { return m_phase == Phase::Forced && m_expected.empty(); }
    bool omitsWakeOk() const { return m_omitsWakeOk; }
    /// Ends a forced wait although its OK has not come. If the OK comes after all, it is ignored.
    void endWaitWithoutOk();

private:
    enum class Phase { Status, Head, Tail, WaitNotice, ForcedNotice, Waiting, Forced };

    std::vector<Event> readStatus(const std::string& line);
    std::vector<Event> readData(std::string line);
    std::vector<Event> readNotice(const std::string& line);
    std::vector<Event> readEndOfForcedWait(const std::string& line);
    bool isLateWakeOk(const std::string& line) const;
    Answered finish(Phase next);

    std::deque<const Verb*> m_expected;
    Phase m_phase = Phase::Status;
    Reply m_reply;
    std::size_t m_replyBytes = 0;
    int m_linesLeft = 0;
    int m_strayLines = 0;
    bool m_omitsWakeOk = false;
    bool m_wakeOkMayFollow = false;
};

} // namespace beetledeck::net
