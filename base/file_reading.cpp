#include "base/file_reading.h"

#include "base/bad_input.h"

#include <QFile>

namespace beetledeck {

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(path, file.errorString()));
    QByteArray contents = file.read(mostBytes + 1);
    if (contents.size() > mostBytes)
        throw BadInput(QObject::tr("%1 is larger than %2 MiB").arg(path, QString::number(mostBytes >> 20)));
    contents.squeeze();
    return contents;
}

} // namespace beetledeck
