#include "app/cli/arena/lines.h"

#include "app/output.h"
#include "base/bad_input.h"
#include "platform/terminal.h"

#include <QFile>
#include <QJsonDocument>

#include <cstdio>

namespace beetledeck::cli {

void printOrThrow(const QString& text)
{
    if (writeUnbuffered(stdout, (text + '\n').toUtf8()))
        return;
    const QString cause = qt_error_string();
    throw std::runtime_error(
        QObject::tr("The results could not be written to standard output: %1").arg(cause).toStdString());
}

void readOutcomes(const QString& path, const OutcomeSink& take)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(path, file.errorString()));
    constexpr int longestLine = 1 << 20;
    int matches = 0;
    for (int number = 1; !file.atEnd(); ++number) {
        const QByteArray text = file.readLine(longestLine);
        if (file.atEnd() && text.startsWith('{') && !text.endsWith('\n') && QJsonDocument::fromJson(text).isNull()) {
            printProgress(
                QObject::tr("%1:%2: the last line is cut short, and is left out").arg(path, QString::number(number)));
            return;
        }
        try {
            if (const QByteArray line = text.trimmed(); !line.isEmpty()) {
                take(arena::Outcome::fromJson(line));
                ++matches;
            }
        } catch (const BadInput& error) {
            throw BadInput(QString("%1:%2: %3").arg(path, QString::number(number), error.message()));
        }
    }
    if (matches == 0)
        throw BadInput(QObject::tr("%1 holds no match").arg(path));
}

} // namespace beetledeck::cli
