#include "games/arena/entrant.h"

#include "base/bad_input.h"
#include "base/text.h"

#include <QObject>
#include <QRegularExpression>

#include <algorithm>

namespace beetledeck::arena {
namespace {

constexpr int longestShortName = 40;
constexpr int longestNameInFile = 50;

/// Finds a name in braces, but neither a shell's `${NAME}` nor the placeholders that BotCommand fills.
const QRegularExpression& ownPlaceholder()
{
    static const QRegularExpression form(R"((?<!\$)\{(?!(?:host|port|login|archives)\})([A-Za-z_]\w*)\})");
    return form;
}

QStringList ownPlaceholders(const QString& command)
{
    QStringList names;
    for (const QRegularExpressionMatch& match : ownPlaceholder().globalMatch(command))
        names << match.captured(1);
    return names;
}

QString fillPlaceholder(const QString& command, const QString& parameter, const QString& value)
{
    QString filled = command;
    for (const QRegularExpressionMatch& match : ownPlaceholder().globalMatch(command)) {
        if (match.captured(1).toLower() == parameter)
            filled.replace(match.capturedStart() + filled.size() - command.size(), match.capturedLength(), value);
    }
    return filled;
}

Entrant readUnnamed(const QString& text, const Task& task, const Settings& pilotSettings)
{
    Entrant entrant{text.trimmed(), {}, pilotSettings};
    const QString kind = entrant.name.section(':', 0, 0).toLower();
    if (kind == "pilot") {
        for (const QString& assignment : entrant.name.section(':', 1).split(',', Qt::SkipEmptyParts)) {
            const auto [name, value] = splitAssignment(assignment);
            entrant.set(name, value);
        }
        return entrant;
    }
    if (kind == "bot") {
        entrant.botCommand = entrant.name.section(':', 1).trimmed();
        if (!entrant.isBot())
            throw BadInput(QObject::tr("The bot's command is empty"));
        return entrant;
    }
    const QStringList kinds = task.rivalNames();
    if (!kinds.contains(kind))
        throw BadInput(QObject::tr("There is no player called '%1'. Known: pilot, %2")
                           .arg(kind, kinds.join(", ") + ", bot:COMMAND"));
    if (entrant.name.contains(':'))
        throw BadInput(QObject::tr("Only the pilot has parameters, not %1").arg(kind));
    entrant.rivalKind = kind;
    return entrant;
}

} // namespace

Entrant Entrant::read(const QString& text, const Task& task, const Settings& pilotSettings)
{
    if (!text.section(':', 0, 0).contains('='))
        return readUnnamed(text, task, pilotSettings);
    Entrant entrant = readUnnamed(text.section('=', 1), task, pilotSettings);
    entrant.name = text.section('=', 0, 0).simplified();
    entrant.hasShortName = true;
    if (entrant.name.isEmpty() || entrant.name.size() > longestShortName)
        throw BadInput(QObject::tr("A short name has 1 to %1 characters: %2").arg(longestShortName).arg(text));
    return entrant;
}

bool Entrant::takes(const QString& parameter) const
{
    return isPilot() ? settings.has(parameter) : ownPlaceholders(botCommand).contains(parameter, Qt::CaseInsensitive);
}

void Entrant::set(const QString& parameter, const QString& value)
{
    if (!isBot()) {
        settings.setFromText(parameter, value);
        return;
    }
    // Such a value cannot change how the command is split into words, or bring in another placeholder.
    static const QRegularExpression oneWord(R"(\A[^\s"{}\\]+\z)", QRegularExpression::UseUnicodePropertiesOption);
    if (!oneWord.match(value).hasMatch()) {
        throw BadInput(
            QObject::tr("{%1} takes one word without quotes, braces or backslashes, not '%2'").arg(parameter, value));
    }
    botValues[parameter] = value;
}

Entrant Entrant::with(const QString& parameter, const QString& value) const
{
    Entrant variant = *this;
    variant.set(parameter, value);
    if (isBot() && !hasShortName)
        variant.name = fillPlaceholder(name, parameter, value);
    else
        variant.name += (name.contains(':') ? ',' : ':') + parameter + '=' + value;
    return variant;
}

QString Entrant::filledCommand() const
{
    QString command = botCommand;
    for (const auto& [parameter, value] : botValues)
        command = fillPlaceholder(command, parameter, value);
    if (const QStringList unfilled = ownPlaceholders(command); !unfilled.isEmpty()) {
        throw BadInput(QObject::tr("Nothing fills {%1} in '%2'. Give it a value with --set %1=VALUE, or with --sweep "
                                   "for an entrant. Only {host}, {port}, {login} and {archives} need none.")
                           .arg(unfilled.front(), botCommand));
    }
    return command;
}

QString Entrant::fileSuffix() const
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}=,.+-])");
    return hasShortName ? '-' + leftWhole(name, longestNameInFile).replace(unsafe, "_") : QString();
}

std::pair<QString, QString> splitAssignment(const QString& text)
{
    if (!text.contains('='))
        throw BadInput(QObject::tr("'%1' is not NAME=VALUE").arg(text));
    return {text.section('=', 0, 0).trimmed().toLower(), text.section('=', 1).trimmed()};
}

void requireTaker(const std::vector<Entrant>& entrants, const QString& parameter, const QString& option)
{
    if (std::ranges::any_of(entrants, [&](const Entrant& entrant) { return entrant.takes(parameter); }))
        return;
    QStringList known;
    for (const Entrant& entrant : entrants) {
        known << ownPlaceholders(entrant.botCommand);
        for (const Parameter& declared : entrant.settings.parameters()) {
            if (entrant.isPilot())
                known << declared.name;
        }
    }
    known.removeDuplicates();
    QString message =
        QObject::tr("%1 %2: no entrant has this parameter, or {%2} in its command.").arg(option, parameter);
    if (!known.isEmpty())
        message += ' ' + QObject::tr("Known: %1").arg(known.join(", "));
    throw BadInput(message);
}

} // namespace beetledeck::arena
