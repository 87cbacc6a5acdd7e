#include "widgets/roundup/guide.h"

namespace beetledeck::roundup::ui {

Guide guide()
{
    return {.goal = QObject::tr("Creatures called **coors** wander through caves joined by tunnels: each turn, every "
                                "coor takes a random tunnel. You have one **cage**. Put it where many coors pass, and "
                                "spend energy on blocks, grenades and grain to herd more of them into it."),
            .scoring = QObject::tr("Each coor in your cage's cave at the end of a turn is a point. Energy comes each "
                                   "turn and can be saved. Rivals' cages and blocks cannot be seen.")};
}

} // namespace beetledeck::roundup::ui
