#include "engine/seat/config.h"

#include <QDir>

namespace beetledeck {

QString journalPath(const QString& stateDir, const QString& server)
{
    return stateDir.isEmpty() ? QString() : QDir(stateDir).filePath(server + ".journal");
}

} // namespace beetledeck
