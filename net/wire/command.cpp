#include "net/wire/command.h"

#include "net/wire/reply.h"
#include "net/wire/words.h"

#include <algorithm>

namespace beetledeck::net {
namespace {

const Verb& findVerb(const std::string& name, Vocabulary vocabulary, Directives directives)
{
    if (name == waitVerb.name)
        return waitVerb;
    const auto found = std::ranges::find(vocabulary, name, &Verb::name);
    if (found == vocabulary.end() || ((*found)->kind == Verb::Kind::Directive && directives == Directives::Refused))
        throw Refusal{Reply::failure(code::unknownCommand)};
    return **found;
}

int readArgument(std::string_view word)
{
    // An argument has at most nine digits, so that the rules can add and subtract arguments without overflow.
    constexpr int largest = 999'999'999;
    const auto number = toInteger(word);
    if (!number || *number > largest || *number < -largest)
        throw Refusal{Reply::failure(code::badFormat)};
    return *number;
}

} // namespace

std::string Command::text() const
{
    return arguments.empty() ? std::string(verb->name) : std::string(verb->name) + ' ' + joinNumbers(arguments);
}

Command parseCommand(std::string_view line, Vocabulary vocabulary, Directives directives)
{
    const auto words = splitWords(line);
    const Verb& verb = findVerb(words.empty() ? "" : upperCased(words[0]), vocabulary, directives);
    const int given = static_cast<int>(words.size()) - 1;
    int least = verb.least;
    int most = verb.most;
    if (most == Verb::counted) {
        const int count = given > 0 ? readArgument(words[1]) : 0;
        if (count < 1)
            throw Refusal{Reply::failure(code::badFormat)};
        least = most = count + 1;
    }
    if (given > most)
        throw Refusal{Reply::failure(code::tooManyArguments)};
    if (given < least)
        throw Refusal{Reply::failure(code::badFormat)};

    Command command{&verb};
    std::transform(words.begin() + 1, words.end(), std::back_inserter(command.arguments), readArgument);
    return command;
}

} // namespace beetledeck::net
