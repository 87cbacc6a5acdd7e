#include "games/common/raw_shape.h"
#include "games/jigsaw/model/state.h"

namespace beetledeck::jigsaw {

QByteArray State::upgrade(qint64 layout, const QByteArray& bytes) const
{
    constexpr qint64 rawLayout = 1'488'500'613'425;
    if (layout != rawLayout)
        return {};
    using namespace raw;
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
    const Shape state = record({{"turn", integer()},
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
    return toFields(state, bytes);
}

} // namespace beetledeck::jigsaw
