// Feeds a server's lines through the reply parser into a state. A line that starts with '>' is a command of ours.

#include "fuzz/fuzzed_task.h"
#include "net/wire/line_reader.h"
#include "net/wire/reply_parser.h"

namespace beetledeck {
namespace {

void applyFuzzed(GameState& state, const Command& command, const Reply& reply)
{
    const Exchange exchange{state.turn(), Origin::Operator, command, reply};
    try {
        if (command.isQuery() && reply.ok())
            state.isContradictedBy(exchange);
        if (!command.is(net::waitVerb))
            state.apply(exchange);
    } catch (const net::ProtocolError&) {
        state.invalidate();
    }
    state.pendingQueries(10);
    state.standingOrders();
    state.overrules(command);
}

} // namespace
} // namespace beetledeck

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace beetledeck;
    if (size == 0)
        return 0;
    const Task& task = fuzzedTask(data[0]);
    const auto player = task.clientSide->makeSpectator({});
    GameState& state = player->state();
    net::LineReader reader(1000);
    net::ReplyParser parser;
    std::deque<Command> open;
    reader.append({reinterpret_cast<const char*>(data) + 1, size - 1});
    for (;;) {
        try {
            const auto line = reader.next();
            if (!line)
                return 0;
            if (line->starts_with('>')) {
                const Command command = net::parseCommand(line->substr(1), task.vocabulary, net::Directives::Allowed);
                if (command.isDirective())
                    applyFuzzed(state, command, {});
                else
                    parser.expect(*open.emplace_back(command).verb);
                continue;
            }
            for (const net::ReplyParser::Event& event : parser.feed(*line)) {
                if (const auto* answer = std::get_if<net::ReplyParser::Answered>(&event)) {
                    applyFuzzed(state, open.front(), answer->reply);
                    open.pop_front();
                } else if (std::holds_alternative<net::ReplyParser::WaitEnded>(event)) {
                    state.beginTurn(1);
                }
            }
        } catch (const net::Refusal&) {
            continue;
        } catch (const net::ProtocolError&) {
            return 0;
        }
    }
}
