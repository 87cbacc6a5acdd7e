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
    /// The oldest open command has its reply. A WAIT has it once the server is waiting.
    struct Answered {
        Reply reply;
    };
    /// The server holds the connection until the turn ends: after WAIT, or by force.
    struct Parked {
        std::optional<double> seconds;
    };
    /// The wait is over: a new turn has begun.
    struct Released {};
    using Event = std::variant<Answered, Parked, Released>;

    /// The rules promise no OK at the end of a forced wait. `wakesSilently` if this server is known to send none.
    explicit ReplyParser(bool wakesSilently) : m_wakesSilently(wakesSilently) {}
    ReplyParser() = default;

    void expect(const Verb& verb) { m_expected.push_back(&verb); }
    /// Takes a trimmed line. Throws ProtocolError; the connection is then out of step and must be dropped.
    std::vector<Event> feed(std::string line);

    bool expectsLines() const { return !m_expected.empty() || m_phase != Phase::Status; }
    /// The server holds the connection, or has said that it will.
    bool isHeld() const
    {
        return m_phase == Phase::ForcedNotice || m_phase == Phase::Forced || m_phase == Phase::Parked;
    }
    /// In a forced wait with nothing sent behind it, so that no reply will show its end.
    bool isForcedAndMute() const { return m_phase == Phase::Forced && m_expected.empty(); }
    bool wakesSilently() const { return m_wakesSilently; }
    /// Ends a forced wait without its OK. Should that come after all, it is passed over.
    void wakeSilently();

private:
    enum class Phase { Status, Head, Tail, WaitNotice, ForcedNotice, Parked, Forced };

    std::vector<Event> readStatus(const std::string& line);
    std::vector<Event> readData(std::string line);
    std::vector<Event> readNotice(const std::string& line);
    std::vector<Event> readWaking(const std::string& line);
    bool isBelatedWaking(const std::string& line) const;
    Answered finish(Phase next);

    std::deque<const Verb*> m_expected;
    Phase m_phase = Phase::Status;
    Reply m_reply;
    std::size_t m_replyBytes = 0;
    int m_linesLeft = 0;
    int m_strayLines = 0;
    bool m_wakesSilently = false;
    bool m_mayOweWaking = false;
};

} // namespace beetledeck::net
