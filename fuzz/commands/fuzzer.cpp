// Feeds a client's bytes through the server protocol into a referee. WAIT ends the turn.

#include "fuzz/fuzzed_task.h"
#include "games/common/match.h"

#include <QTemporaryDir>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace beetledeck;
    static const QTemporaryDir archives;
    if (size == 0)
        return 0;
    const Task& task = fuzzedTask(data[0]);
    const ServerKind kind{&task, task.presets.front()};
    WorldSetup world{"X", kind.worldSettings(), 1, 2, {}, archives.path()};
    for (const auto& [name, value] : Overrides{{"caves", 5},
                                               {"coors", 20},
                                               {"rows", 2},
                                               {"columns", 2},
                                               {"tile", 16},
                                               {"bank_density", 0.5},
                                               {"first_round_turn", 0}}) {
        if (world.settings.has(name))
            world.settings.set(name, value);
    }
    Match match(kind, world);

    // The lines are shared between two teams.
    std::deque<net::ServerProtocol> teams;
    for (const int team : {0, 1}) {
        net::ServerProtocol::Backend backend = match.backend(team);
        backend.secondsLeftInTurn = [] { return 1.0; };
        backend.answered = [](const net::ServerProtocol::Call& call) {
            if (call.reply.code == net::code::internalError)
                std::abort();
        };
        teams.emplace_back([](const std::string&) {}, [backend](const auto&, const auto&) { return backend; });
        teams.back().receive("login\npassword\n");
    }
    for (const QByteArray& line : QByteArray(reinterpret_cast<const char*>(data) + 1, size - 1).split('\n')) {
        net::ServerProtocol& protocol = teams[line.size() % 2];
        protocol.receive(line.toStdString() + '\n');
        while (protocol.processLine()) {
            if (protocol.isWaiting())
                match.endTurn();
            protocol.endWait();
        }
    }
    return 0;
}
