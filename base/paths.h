#pragma once

#include <QDir>

namespace beetledeck {

/// Replaces a leading "~/", or on Windows "~\", by the home folder, as a shell would.
inline QString withHomeExpanded(const QString& path)
{
    return QDir::fromNativeSeparators(path).startsWith("~/") ? QDir::home().filePath(path.mid(2)) : path;
}

} // namespace beetledeck
