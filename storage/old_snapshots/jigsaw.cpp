#include "storage/old_snapshots/raw_shape.h"

namespace beetledeck::raw {

Shape jigsawState()
{
    const Shape due = record({{"turn", flag()}, {"info", flag()}, {"points", flag()}});
    const Shape grid = record({{"columns", integer()}, {"rows", integer()}});
    const Shape placement = record({{"tile", integer()}, {"cell", integer()}, {"turns", integer()}});
    const Shape confirmation =
        record({{"placement", placement}, {"turn", integer()}, {"teams", integer()}, {"ours", paddedFlag()}});
    const Shape pin = record({{"placement", placement}, {"group", integer()}});
    const Shape guess = record({{"placement", placement}, {"origin", integer()}});
    const Shape board = record({{"confirmed", list(confirmation)},
                                {"tileIndex", list(integer())},
                                {"cellIndex", list(integer())},
                                {"refuted", list(placement)},
                                {"rejected", list(placement)},
                                {"pins", list(pin)},
                                {"revision", integer()}});
    return record({{"turn", integer()},
                   {"score", real()},
                   {"due", due},
                   {"reportedTurn", integer()},
                   {"countsTurns", flag()},
                   {"phase", integer()},
                   {"roundName", text()},
                   {"grid", grid},
                   {"nextRoundName", text()},
                   {"board", board},
                   {"tilesLeft", integer()},
                   {"guesses", map(guess)},
                   {"readTurns", list(integer())},
                   {"oldestTurn", integer()},
                   {"verdicts", integer()},
                   {"hitRate", real()}});
}

} // namespace beetledeck::raw
