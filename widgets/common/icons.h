#pragma once

#include <QIcon>

namespace beetledeck {

/// Loads `resources/icons/tools/NAME.svg`, tinted like the button's text. The icon is null if there is no such file.
QIcon toolIcon(const QString& name);

} // namespace beetledeck
