#pragma once

#include <QLoggingCategory>

namespace beetledeck {

/// The category of our diagnostics, for qCWarning(). QT_LOGGING_RULES="beetledeck=false" turns them off.
inline const QLoggingCategory& lcBeetledeck()
{
    static const QLoggingCategory category("beetledeck");
    return category;
}

} // namespace beetledeck
