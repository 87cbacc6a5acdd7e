#include "engine/config/private_file.h"

#include "games/common/bad_input.h"

#include <QDir>
#include <QSaveFile>

namespace beetledeck {

void writePrivately(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(content) < 0 || !file.commit())
        throw BadInput(QObject::tr("Cannot write %1: %2").arg(path, file.errorString()));
}

} // namespace beetledeck
