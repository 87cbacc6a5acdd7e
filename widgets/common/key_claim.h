#pragma once

#include <QKeySequence>

#include <functional>

class QWidget;

namespace beetledeck {

/// While the widget has the focus, the key does this and not what the view around it has bound to it.
void claimKey(QWidget* widget, const QKeySequence& key, std::function<void()> act);

} // namespace beetledeck
