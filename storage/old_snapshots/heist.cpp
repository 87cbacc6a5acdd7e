#include "storage/old_snapshots/raw_shape.h"

namespace beetledeck::raw {

Shape heistState()
{
    const Shape due =
        record({{"city", flag()}, {"teams", flag()}, {"thieves", flag()}, {"recruits", flag()}, {"score", flag()}});
    const Shape cell = record({{"row", integer()}, {"column", integer()}});
    const Shape area = record({{"first", cell}, {"last", cell}});
    const Shape city = record({{"rows", integer()}, {"columns", integer()}, {"nest", cell}});
    const Shape explored =
        record({{"blocks", integer()}, {"filled", map(bytes(512))}, {"blocksAcross", integer()}, {"count", integer()}});
    const Shape refill = record({{"gain", single()},
                                 {"limit", single()},
                                 {"rivalRate", single()},
                                 {"barren", single()},
                                 {"barrenRivalRate", single()}});
    const Shape security = record({{"needed", array(21, single())}});
    const Shape money = record({{"odds", array(84, single())}, {"mostSeen", integer()}, {"summary", refill}});
    const Shape bank = record({{"cell", cell},
                               {"leastSecurity", integer()},
                               {"mostSecurity", integer()},
                               {"lastVisit", integer()},
                               {"attempts", integer()},
                               {"takings", integer()},
                               {"lastRobbed", optional(integer())},
                               {"moneyLeft", integer()},
                               {"security", security},
                               {"money", money}});
    const Shape thief = record({{"dexterity", integer()}, {"team", optional(integer())}, {"held", paddedFlag()}});
    const Shape errand = record({{"kind", integer()}, {"target", cell}, {"area", area}, {"thenRelease", paddedFlag()}});
    const Shape team = record({{"id", integer()},
                               {"cell", cell},
                               {"loot", integer()},
                               {"members", integer()},
                               {"dexterity", integer()},
                               {"capacity", integer()},
                               {"step", optional(cell)},
                               {"triedRobbing", flag()},
                               {"trail", list(cell)},
                               {"held", flag()},
                               {"errand", optional(errand)}});
    return record({{"turn", integer()},
                   {"score", real()},
                   {"due", due},
                   {"city", optional(city)},
                   {"explored", explored},
                   {"banks", list(bank)},
                   {"recruits", integer()},
                   {"thieves", map(thief)},
                   {"teams", map(team)},
                   {"teamLimit", optional(integer())},
                   {"scoreTurn", optional(integer())},
                   {"income", real()}});
}

} // namespace beetledeck::raw
