#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace beetledeck::net {

/// Replies have no end marker, so each command declares which lines follow its OK.
struct ReplyShape {
    /// What follows the head lines. The last word of the head is a count: of the items in the one line, or of the
    /// lines. If it is 0, nothing follows.
    enum class Tail { None, OneLine, CountedLines };

    int headLines = 0;
    Tail tail = Tail::None;
};

/// The name and form of a command. Verbs are constants, told apart by address.
struct Verb {
    enum class Kind {
        Query,     ///< only reads
        Action,    ///< changes the world
        Directive, ///< an instruction from the operator to the client itself; never sent
    };
    /// For `most`: the first argument says how many follow.
    static constexpr int counted = -1;

    std::string_view name;
    std::string_view usage;
    Kind kind = Kind::Query;
    int least = 0;
    int most = 0;
    ReplyShape shape;
};

using Vocabulary = std::span<const Verb* const>;

inline constexpr Verb waitVerb{.name = "WAIT", .kind = Verb::Kind::Action};
/// Not in the contest's protocol. Our own server answers it when the game has a set number of turns.
inline constexpr Verb turnsLeftVerb{.name = "TURNS_LEFT", .shape = {.headLines = 1}};

/// A client sends this when an answer is overdue. To any server it is white space before the next command, so it costs
/// no call. Our server answers a waiting client with an empty line, which lets it tell a pause from a dead link.
inline constexpr char ping[] = " \t";

/// Every argument in the three tasks is an integer.
struct Command {
    const Verb* verb = &waitVerb;
    std::vector<int> arguments;

    bool is(const Verb& wanted) const { return verb == &wanted; }
    bool isQuery() const { return verb->kind == Verb::Kind::Query; }
    bool isDirective() const { return verb->kind == Verb::Kind::Directive; }
    /// Without the line end.
    std::string text() const;

    friend bool operator==(const Command&, const Command&) = default;
};

enum class Directives { Refused, Allowed };

/// Reads WAIT or a command of the vocabulary. Throws a Refusal with code 2, 3 or 4.
Command parseCommand(std::string_view line, Vocabulary vocabulary, Directives directives = Directives::Refused);

} // namespace beetledeck::net
