#include "tests/support/checks.h"

#include "base/bad_input.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QThread>

namespace beetledeck::test {

bool eventually(const std::function<bool()>& condition)
{
    for (const QDeadlineTimer limit(std::chrono::seconds(45)); !limit.hasExpired(); QThread::usleep(200)) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (condition())
            return true;
    }
    return false;
}

QString complaintOf(const std::function<void()>& act)
{
    try {
        act();
    } catch (const BadInput& error) {
        return error.message();
    }
    return {};
}

QString writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString inQuotes(QString text)
{
    return '"' + text.replace('"', QString(3, '"')) + '"';
}

} // namespace beetledeck::test
