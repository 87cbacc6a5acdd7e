// A client's bytes, through the line reader and the command parser into a referee. WAIT ends the turn.

#include "fuzz/fuzzed_task.h"
#include "games/common/match.h"
#include "net/wire/line_reader.h"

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

    net::LineReader reader(1000);
    reader.append({reinterpret_cast<const char*>(data) + 1, size - 1});
    try {
        while (const auto line = reader.next()) {
            bool waits = false;
            if (match.call(static_cast<int>(line->size() % 2), *line, waits).code == net::code::internalError)
                std::abort();
            if (waits)
                match.endTurn();
        }
    } catch (const net::ProtocolError&) {
        return 0;
    }
    return 0;
}
