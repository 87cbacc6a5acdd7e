#include "storage/old_snapshots/raw_shape.h"

namespace beetledeck::raw {

Shape roundupState()
{
    const Shape tunnel = record({{"first", integer()}, {"second", integer()}});
    const Shape due = record({{"turn", flag()},
                              {"tunnels", flag()},
                              {"prices", flag()},
                              {"coors", flag()},
                              {"energy", flag()},
                              {"score", flag()}});
    const Shape prices = record({{"byKind", array(5, integer())}});
    const Shape counts = record({{"values", list(integer())}});
    const Shape reals = record({{"values", list(real())}});
    const Shape operations = list(record({{"kind", integer()}, {"cave", integer()}, {"other", integer()}}));
    const Shape move = record({{"operations", operations}, {"cage", optional(integer())}});
    return record({{"caves", integer()},
                   {"tunnels", list(tunnel)},
                   {"turn", integer()},
                   {"score", real()},
                   {"due", due},
                   {"reportedTurn", integer()},
                   {"prices", optional(prices)},
                   {"coors", counts},
                   {"averageCoors", reals},
                   {"forecast", reals},
                   {"rivalCageChance", reals},
                   {"refusedInTurn", counts},
                   {"observations", integer()},
                   {"energy", integer()},
                   {"cage", optional(integer())},
                   {"cageHeldFor", integer()},
                   {"operations", operations},
                   {"operatorOperations", operations},
                   {"unanswered", operations},
                   {"lastMove", counted(move)},
                   {"scoreLastTurn", optional(real(), 8)},
                   {"lastCatch", integer()},
                   {"lastExpectedCatch", real()}});
}

} // namespace beetledeck::raw
