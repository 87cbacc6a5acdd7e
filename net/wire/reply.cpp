#include "net/wire/reply.h"

#include "net/wire/words.h"

#include <array>
#include <limits>

namespace beetledeck::net {

Reply Reply::failure(int code)
{
    static constexpr std::array messages = {"bad login or password",
                                            "unknown command",
                                            "bad format",
                                            "too many arguments",
                                            "internal error, sorry...",
                                            "commands limit reached, next call will force waiting",
                                            "commands limit reached, forced waiting activated"};
    return failure(code, messages.at(code - 1));
}

bool Reply::forcesWaiting() const
{
    // Later contests sent this message with code 6.
    return code == code::forcedWaiting || upperCased(message).find("FORCED WAITING") != std::string::npos;
}

std::string Reply::text() const
{
    if (!ok())
        return "FAILED " + std::to_string(code) + ' ' + message + '\n';
    std::string sent = "OK\n";
    for (const std::string& line : lines)
        sent.append(line).push_back('\n');
    return sent;
}

const std::string& lineAt(const Reply& reply, std::size_t index)
{
    if (index >= reply.lines.size())
        throw ProtocolError("a line is missing");
    return reply.lines[index];
}

int readInteger(std::string_view word, int least, int most)
{
    const auto number = toInteger(trimmed(word));
    if (!number || *number < least || *number > most) {
        throw ProtocolError("'" + excerpt(word) + "' is not a whole number from " + std::to_string(least) + " to " +
                            std::to_string(most));
    }
    return *number;
}

double readReal(std::string_view word)
{
    const auto number = toReal(trimmed(word));
    if (!number)
        throw ProtocolError("'" + excerpt(word) + "' is not a number");
    return *number;
}

std::vector<std::string_view> readWords(std::string_view line, std::size_t count)
{
    auto words = splitWords(line);
    if (words.size() != count)
        throw ProtocolError("'" + excerpt(line) + "' should have " + std::to_string(count) + " items");
    return words;
}

double readAmount(std::string_view word)
{
    const std::string_view digits = trimmed(word);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
        throw ProtocolError("'" + excerpt(word) + "' is not a whole number from 0 up");
    return readReal(digits);
}

int readCount(const Reply& reply)
{
    // A count may use only half the range of int, so that adding to it cannot overflow.
    return readInteger(lineAt(reply, 0), 0, std::numeric_limits<int>::max() / 2);
}

} // namespace beetledeck::net
