#include "base/bot_command.h"

#include "base/bad_input.h"
#include "base/paths.h"
#include "platform/process_tree.h"

#include <QDir>
#include <QProcess>

namespace beetledeck {

BotCommand::BotCommand(const QString& text) : m_words(QProcess::splitCommand(text))
{
    if (m_words.isEmpty())
        throw BadInput(QObject::tr("The bot's command is empty"));
    // For QProcess, three quote marks in a row stand for one literal quote mark.
    if (QString(text).remove(R"(""")").count('"') % 2 != 0)
        throw BadInput(QObject::tr("A quote is left open in the bot's command: %1").arg(text));
}

void BotCommand::start(QProcess& process, const Endpoint& server, const QString& archives, Input input) const
{
    QStringList words = m_words;
    std::ranges::transform(words, words.begin(), withHomeExpanded);
    words.replaceInStrings("{host}", server.host)
        .replaceInStrings("{port}", QString::number(server.port))
        .replaceInStrings("{login}", server.login)
        .replaceInStrings("{archives}", QDir::toNativeSeparators(QDir(archives).absolutePath()));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("BEETLEDECK_PASSWORD", server.password);
    // When Python writes to a pipe, it would otherwise buffer its lines for many turns.
    environment.insert("PYTHONUNBUFFERED", "1");
    // On Windows it would write in the system's code page, and crash at a letter that this lacks.
    environment.insert("PYTHONIOENCODING", "utf-8");
    process.setProcessEnvironment(environment);
    if (input == Input::Empty)
        process.setStandardInputFile(QProcess::nullDevice());
    startTree(process, words.front(), words.mid(1));
}

void stopBot(QProcess& process)
{
    terminateTree(process);
    process.waitForFinished(static_cast<int>(botTimeToSave.count()));
    killTree(process);
    process.waitForFinished();
}

} // namespace beetledeck
