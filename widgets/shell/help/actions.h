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

/// Returns the named actions that currently work in that window, including the application-wide ones.
std::vector<ListedAction> availableActions(const QWidget& window);

} // namespace beetledeck
