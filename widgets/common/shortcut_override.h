#pragma once

#include <QKeySequence>

#include <functional>

class QWidget;

namespace beetledeck {

/// While the widget has the focus, the key calls `act` instead of any shortcut of the surrounding view.
void claimKey(QWidget* widget, const QKeySequence& key, std::function<void()> act);

} // namespace beetledeck
