#include "widgets/jigsaw/guide.h"

namespace beetledeck::jigsaw::ui {

Guide guide()
{
    return {
        .goal = QObject::tr("A picture was cut into square **tiles**, which were shuffled and turned. Put them back. "
                            "All teams work on the same puzzle, and a tile that anyone places is shown to all."),
        .scoring =
            QObject::tr("One guess a turn counts. The right tile in the right place, turned the right way, is a point, "
                        "shared with the teams that guessed it in the same turn. A wrong guess costs only the turn.")};
}

} // namespace beetledeck::jigsaw::ui
