#pragma once

#include "games/common/task.h"

namespace beetledeck::arena {

/// Who plays a team: the task's pilot, one of its sparring rivals, or a program of the user's.
struct Entrant {
    QString name;
    QString rivalKind; ///< empty unless it is a sparring rival
    Settings settings;
    QString botCommand;                   ///< with its placeholders; empty unless it is a bot
    std::map<QString, QString> botValues; ///< what fills the placeholders, by their names in lower case
    bool hasShortName = false;

    /// Reads `pilot`, `pilot:NAME=VALUE,NAME=VALUE`, `bot:COMMAND` or a kind of rival. `SHORT_NAME=` may come first.
    /// Throws BadInput.
    static Entrant read(const QString& text, const Task& task, const Settings& pilotSettings);

    bool isBot() const { return !botCommand.isEmpty(); }
    bool isPilot() const { return rivalKind.isEmpty() && !isBot(); }

    /// True for a parameter of the pilot, and for a placeholder of a bot's own. A parameter's name is in lower case.
    bool takes(const QString& parameter) const;
    /// It must take the parameter. Throws BadInput for an unfit value.
    void set(const QString& parameter, const QString& value);
    /// Returns a copy that has the value, and shows it in its name. Throws as set() does.
    Entrant with(const QString& parameter, const QString& value) const;
    /// The bot's command, with only BotCommand's placeholders left. Throws BadInput if another has no value.
    QString filledCommand() const;
    /// What stands for the entrant in a file's name: nothing, or a dash and the safe characters of its short name.
    QString fileSuffix() const;
};

/// Splits `NAME=VALUE` at the first equals sign. The name comes back in lower case. Throws BadInput.
std::pair<QString, QString> splitAssignment(const QString& text);

/// Throws BadInput unless one of the entrants takes the parameter. `option` is the one that named it.
void requireTaker(const std::vector<Entrant>& entrants, const QString& parameter, const QString& option);

} // namespace beetledeck::arena
