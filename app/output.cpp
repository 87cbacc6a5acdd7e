#include "app/output.h"

#include "app/background_writer.h"
#include "base/log.h"
#include "platform/process_signals.h"
#include "platform/terminal.h"

#include <atomic>
#include <cstdio>
#include <mutex>

namespace beetledeck {
namespace {

// They are never deleted, because their threads may be blocked until the process ends.
BackgroundWriter* resultWriter = nullptr;
BackgroundWriter* progressWriter = nullptr;
std::atomic<bool> hasLostResults = false;

std::mutex promptMutex;
QString openPrompt;

void printLine(std::FILE* stream, BackgroundWriter* writer, const QString& line, const char* end = "\n")
{
    const QByteArray bytes = line.toUtf8() + end;
    if (writer)
        writer->write(bytes, stream == stdout);
    else if (!writeUnbuffered(stream, bytes) && stream == stdout)
        hasLostResults = true;
}

void waitUntilWritten(BackgroundWriter& writer)
{
    while (!writer.waitUntilIdle(std::chrono::seconds(1))) {
        if (stopSignalled())
            return;
    }
}

} // namespace

void printResult(const QString& line)
{
    printLine(stdout, resultWriter, line);
}

void printProgress(const QString& line)
{
    const std::scoped_lock lock(promptMutex);
    if (openPrompt.isEmpty())
        printLine(stderr, progressWriter, line);
    else
        printLine(stderr, progressWriter, '\n' + line + '\n' + openPrompt, "");
}

void printPrompt(const QString& text)
{
    const std::scoped_lock lock(promptMutex);
    openPrompt = text;
    if (!text.isEmpty())
        printLine(stderr, progressWriter, text, "");
}

void setUpOutput()
{
    prepareOutput();
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
        // Qt starts a line with the name of its category, unless that is "default".
        const bool isOurs = qstrcmp(context.category, lcBeetledeck().categoryName()) == 0;
        const QMessageLogContext shown(context.file, context.line, context.function,
                                       isOurs ? "default" : context.category);
        printLine(stderr, type == QtFatalMsg ? nullptr : progressWriter, qFormatLogMessage(type, shown, message));
    });
}

void printInBackground()
{
    resultWriter = new BackgroundWriter(stdout);
    // If both streams go to the same place, they share a writer, so that their lines stay in order.
    progressWriter = areOneFile(stdout, stderr) ? resultWriter : new BackgroundWriter(stderr);
}

bool finishPrinting()
{
    if (!resultWriter)
        return !hasLostResults;
    waitUntilWritten(*resultWriter);
    if (const qint64 dropped = progressWriter->takeDropCount(); dropped > 0)
        printProgress(QObject::tr("Lines that were dropped while the output was blocked: %1").arg(dropped));
    waitUntilWritten(*progressWriter);
    return resultWriter->wroteAllResults();
}

} // namespace beetledeck
