#include "widgets/shell/help/actions.h"

#include <QApplication>
#include <QMenu>

namespace beetledeck {
namespace {

bool worksIn(const QAction& action, const QWidget& window)
{
    return std::ranges::any_of(action.associatedObjects(), [&](QObject* holder) {
        const auto* widget = qobject_cast<QWidget*>(holder);
        while (qobject_cast<const QMenu*>(widget))
            widget = widget->parentWidget();
        return widget && widget->isVisible() &&
               (widget->window() == &window || action.shortcutContext() == Qt::ApplicationShortcut);
    });
}

ListedAction describe(QAction* action)
{
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts())
        keys << key.toString(QKeySequence::NativeText);
    QString name = action->iconText();
    const QString help = action->toolTip().remove(QString(" (%1)").arg(keys.value(0))).remove(name + ": ");
    name.remove(QString(" (%1)").arg(keys.value(0)));
    const bool helps = help != name;
    if (const auto* menu = qobject_cast<QMenu*>(action->parent()); menu && qobject_cast<QMenu*>(menu->parent()))
        name.prepend(menu->title() + ": ");
    return {action, name, keys.join(", "), helps ? help : QString()};
}

} // namespace

std::vector<ListedAction> availableActions(const QWidget& window)
{
    std::vector<ListedAction> listed;
    for (const QWidget* top : QApplication::topLevelWidgets()) {
        if (top->parentWidget())
            continue;
        for (QAction* action : top->findChildren<QAction*>()) {
            if (action->isVisible() && !action->text().isEmpty() && !action->menu() && worksIn(*action, window))
                listed.push_back(describe(action));
        }
    }
    return listed;
}

} // namespace beetledeck
