#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace beetledeck::net {

/// The error codes that every task shares.
namespace code {
inline constexpr int badLogin = 1;
inline constexpr int unknownCommand = 2;
inline constexpr int badFormat = 3;
inline constexpr int tooManyArguments = 4;
inline constexpr int internalError = 5;
inline constexpr int limitReached = 6;
inline constexpr int forcedWaiting = 7;
/// Our own code, which is never sent. It means that the link was lost before the reply came.
inline constexpr int replyLost = 1000;
/// Our own too. A directive names a plan that is over, or that was never offered.
inline constexpr int noSuchPlan = 1001;
} // namespace code

/// `OK` and its data lines, or `FAILED code message`.
struct Reply {
    int code = 0;
    std::string message;
    std::vector<std::string> lines;

    static Reply data(std::vector<std::string> lines) { return {.lines = std::move(lines)}; }
    static Reply failure(int code, std::string message) { return {.code = code, .message = std::move(message)}; }
    /// One of the shared errors, with its usual message.
    static Reply failure(int code);

    bool ok() const { return code == 0; }
    bool forcesWaiting() const;
    bool hitsLimit() const { return code == code::limitReached || code == code::forcedWaiting; }
    /// The reply as it is sent, including the last line end.
    std::string text() const;

    friend bool operator==(const Reply&, const Reply&) = default;
};

/// Thrown while a command is read or carried out, to answer it with FAILED.
struct Refusal {
    Reply reply;
};

/// The other side broke the protocol or sent an impossible value.
struct ProtocolError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Readers of data lines. Each throws ProtocolError.
const std::string& lineAt(const Reply& reply, std::size_t index);
int readInteger(std::string_view word, int least, int most);
double readReal(std::string_view word);
std::vector<std::string_view> readWords(std::string_view line, std::size_t count);
/// For a reply that is one number from 0 up.
int readCount(const Reply& reply);
/// A whole number from 0 up, of any size: a score, a price, a stock.
double readAmount(std::string_view word);

} // namespace beetledeck::net
