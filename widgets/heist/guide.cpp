#include "widgets/heist/guide.h"

namespace beetledeck::heist::ui {

Guide guide()
{
    return {.goal = QObject::tr("Banks are hidden in a huge city. Train **thieves**, make **teams** of them in the "
                                "**nest**, explore, rob the banks that you find and bring the loot home."),
            .scoring = QObject::tr(
                "Each coin that reaches the nest is a point. A team opens a bank if its **dexterity** reaches the "
                "bank's security, and carries as much as its **capacity**. Banks fill up again.")};
}

} // namespace beetledeck::heist::ui
