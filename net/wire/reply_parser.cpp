#include "net/wire/reply_parser.h"

#include "net/wire/words.h"

#include <algorithm>
#include <utility>

namespace beetledeck::net {
namespace {

// Unexpected lines between replies are skipped, up to this many. The original server's DESCRIBE_TEAM may have had more
// lines than we know of, one for each thief.
constexpr int mostStrayLines = 10'000;
constexpr double longestWaitSeconds = 24 * 3600;

std::string_view firstWord(std::string_view line)
{
    return line.substr(0, line.find_first_of(" \t\r"));
}

std::string_view afterFirstWord(std::string_view line)
{
    return trimmed(line.substr(firstWord(line).size()));
}

bool isWaitNotice(std::string_view line)
{
    return firstWord(line) == "WAITING" || firstWord(line) == "FORCED_WAITING";
}

} // namespace

std::vector<ReplyParser::Event> ReplyParser::feed(std::string line)
{
    // An empty list may come as an empty line or as no line. So empty lines are ignored, and the counts decide.
    if (line.empty())
        return {};
    if (isLateWakeOk(line)) {
        m_wakeOkMayFollow = m_omitsWakeOk = false;
        return {};
    }
    switch (m_phase) {
    case Phase::Status: return readStatus(line);
    case Phase::Head:
    case Phase::Tail: return readData(std::move(line));
    case Phase::WaitNotice:
    case Phase::ForcedNotice: return readNotice(line);
    case Phase::Forced: return readEndOfForcedWait(line);
    case Phase::Waiting: break;
    }
    if (line != "OK")
        throw ProtocolError("'" + excerpt(line) + "' came instead of the OK that ends a wait");
    m_phase = Phase::Status;
    return {WaitEnded{}};
}

void ReplyParser::endWaitWithoutOk()
{
    m_phase = Phase::Status;
    m_wakeOkMayFollow = m_omitsWakeOk = true;
}

bool ReplyParser::isLateWakeOk(const std::string& line) const
{
    const bool nothingAsked = m_phase == Phase::Status && m_expected.empty();
    const bool dataDue = m_phase == Phase::Head && m_reply.lines.empty();
    return m_wakeOkMayFollow && line == "OK" && (nothingAsked || dataDue);
}

std::vector<ReplyParser::Event> ReplyParser::readEndOfForcedWait(const std::string& line)
{
    if (line == "OK" && (!m_omitsWakeOk || m_expected.empty())) {
        m_phase = Phase::Status;
        m_omitsWakeOk = false;
        return {WaitEnded{}};
    }
    if (m_expected.empty())
        throw ProtocolError("'" + excerpt(line) + "' came instead of the OK that ends a wait");
    endWaitWithoutOk();
    std::vector<Event> events{WaitEnded{}};
    for (const Event& event : readStatus(line))
        events.push_back(event);
    return events;
}

std::vector<ReplyParser::Event> ReplyParser::readStatus(const std::string& line)
{
    const bool failed = firstWord(line) == "FAILED";
    if (line != "OK" && !failed && !isWaitNotice(line)) {
        if (++m_strayLines > mostStrayLines)
            throw ProtocolError("'" + excerpt(line) + "' is no reply");
        return {};
    }
    if (m_expected.empty())
        throw ProtocolError("'" + excerpt(line) + "' came when nothing was asked");
    m_strayLines = 0;

    if (failed) {
        const std::string_view rest = afterFirstWord(line);
        m_reply = Reply::failure(readInteger(firstWord(rest), 1, 1'000'000), excerpt(afterFirstWord(rest), 200));
        return {finish(m_reply.forcesWaiting() ? Phase::ForcedNotice : Phase::Status)};
    }
    if (m_expected.front() == &waitVerb) {
        m_phase = Phase::WaitNotice;
        return line == "OK" ? std::vector<Event>() : readNotice(line);
    }
    if (line != "OK")
        throw ProtocolError("'" + excerpt(line) + "' came without a WAIT");
    m_linesLeft = m_expected.front()->shape.headLines;
    if (m_linesLeft == 0)
        return {finish(Phase::Status)};
    m_phase = Phase::Head;
    return {};
}

std::vector<ReplyParser::Event> ReplyParser::readData(std::string line)
{
    m_wakeOkMayFollow = false;
    m_replyBytes += line.size();
    if (m_replyBytes > largestReply)
        throw ProtocolError("a reply is larger than " + std::to_string(largestReply) + " bytes");
    m_reply.lines.push_back(std::move(line));

    const ReplyShape::Tail tail = m_expected.front()->shape.tail;
    if (--m_linesLeft == 0 && m_phase == Phase::Head && tail != ReplyShape::Tail::None) {
        const bool oneLine = tail == ReplyShape::Tail::OneLine;
        const auto words = splitWords(m_reply.lines.back());
        const int count =
            readInteger(words.empty() ? "" : words.back(), 0, oneLine ? int{longestReplyLine} : mostReplyLines);
        m_linesLeft = oneLine ? std::min(count, 1) : count;
        m_phase = Phase::Tail;
    }
    if (m_linesLeft > 0)
        return {};
    return {finish(Phase::Status)};
}

std::vector<ReplyParser::Event> ReplyParser::readNotice(const std::string& line)
{
    if (line != "OK" && !isWaitNotice(line))
        throw ProtocolError("'" + excerpt(line) + "' came instead of WAITING");
    std::vector<Event> events;
    const Phase held = m_phase == Phase::WaitNotice ? Phase::Waiting : Phase::Forced;
    if (m_phase == Phase::WaitNotice)
        events.emplace_back(finish(Phase::Waiting));

    std::optional<double> seconds = toReal(afterFirstWord(line));
    if (seconds)
        seconds = std::clamp(*seconds, 0.0, longestWaitSeconds);
    events.emplace_back(WaitBegan{seconds});
    m_phase = line == "OK" ? Phase::Status : held;
    if (line == "OK")
        events.emplace_back(WaitEnded{});
    return events;
}

ReplyParser::Answered ReplyParser::finish(Phase next)
{
    m_expected.pop_front();
    m_phase = next;
    m_replyBytes = 0;
    return {std::exchange(m_reply, {})};
}

} // namespace beetledeck::net
