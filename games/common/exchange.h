#pragma once

#include "net/wire/command.h"
#include "net/wire/reply.h"

#include <QString>

namespace beetledeck {

using net::Command;
using net::Reply;
using net::Verb;

/// Who wanted a command sent. The numbers are stored in journals.
enum class Origin {
    Routine = 0, ///< the queries that keep the state fresh in every mode
    Pilot = 1,
    Operator = 2,
    Standing = 3, ///< on the operator's behalf, to carry out a directive
    Bot = 4,      ///< through the relay
};

struct Order {
    Command command;
    QString reason; ///< a few words for the operator
    int plan = 0;   ///< the id of the running plan that it serves; 0 if it serves none
};
using Orders = std::vector<Order>;

/// What came of an order that the server accepted, in plain words.
struct OrderResult {
    bool succeeded = true;
    QString text;
};

/// A command and its reply: the only way in which knowledge arrives.
struct Exchange {
    int turn = 0;
    Origin origin = Origin::Routine;
    Command command;
    Reply reply;
    QString reason;
    int plan = 0;
};

/// Hands back to the pilot whatever the operator has taken over and has no further orders for.
inline constexpr Verb handOverVerb{.name = "HAND_OVER", .kind = Verb::Kind::Directive};

constexpr Verb queryVerb(std::string_view name, int lines = 1, net::ReplyShape::Tail tail = {})
{
    return {.name = name, .shape = {lines, tail}};
}

/// Takes one argument for each word of `usage`.
constexpr Verb fixedVerb(Verb::Kind kind, std::string_view name, std::string_view usage, int replyLines = 0)
{
    int arguments = usage.empty() ? 0 : 1;
    for (const char letter : usage)
        arguments += letter == ' ';
    return {name, usage, kind, arguments, arguments, {replyLines}};
}

} // namespace beetledeck
