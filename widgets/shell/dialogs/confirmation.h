#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace beetledeck {

/// Asks for confirmation of something that cannot be undone, and calls `act` if it is given. The box is not modal, and
/// Enter cancels. A new question replaces the previous one.
void askToConfirm(QWidget& parent, const QString& question, const QString& yes, std::function<void()> act);

} // namespace beetledeck
