#pragma once

#include <QString>

#include <vector>

class QAction;
class QWidget;

namespace beetledeck {

/// One thing that the user can do, as the key list and the palette show it.
struct ListedAction {
    QAction* action;
    QString name;
    QString keys;
    QString help; ///< may be empty
};

/// The named actions that work in that window as it looks now, with those of the whole application.
std::vector<ListedAction> actionsAtHand(const QWidget& window);

} // namespace beetledeck
