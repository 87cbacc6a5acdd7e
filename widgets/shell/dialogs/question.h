#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace beetledeck {

/// Asks before something that cannot be undone. It blocks nothing, and Enter means no. A new question replaces the
/// last.
void askFirst(QWidget& parent, const QString& question, const QString& yes, std::function<void()> act);

} // namespace beetledeck
