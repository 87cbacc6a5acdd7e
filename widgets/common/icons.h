#pragma once

#include <QIcon>

namespace beetledeck {

/// `resources/icons/tools/NAME.svg`, in the colour of the text beside it. Null if there is no such file.
QIcon toolIcon(const QString& name);

} // namespace beetledeck
