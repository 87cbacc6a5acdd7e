#pragma once

#include "app/output.h"
#include "games/common/settings.h"

#include <memory>
#include <optional>

namespace beetledeck {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// The command line of a program or of one of its subcommands. Copies share the same options and values.
/// An invalid argument throws BadInput, which ends the program with WrongUsage.
class Arguments {
public:
    /// `usage` is what follows "Usage: " in the help.
    Arguments(const QString& usage, const QString& description, const QStringList& examples);

    void addFlag(const QString& name, const QString& help);
    void addOption(const QString& name, const QString& valueName, const QString& help);
    /// The help shows the range of these two, and integer() and real() check it.
    void addInteger(const QString& name, const QString& valueName, qint64 least, qint64 most, const QString& help);
    void addReal(const QString& name, const QString& valueName, double least, double most, const QString& help);
    /// The name matches in any letter case. A program that has subcommands requires one.
    void addSubcommand(const QString& name, const QString& summary, const Arguments& subcommand);
    /// Adds a paragraph after the options in the help.
    void addNotes(const QString& notes);
    /// Adds a list of the settings that `--set` can change, with the values that each accepts.
    void addSettingsHelp(const QString& title, const std::vector<Parameter>& parameters);

    /// `words` starts with the program's name. Returns false if it printed the help or the version, as asked.
    bool parse(const QStringList& words);

    /// Whether the command line named this subcommand.
    bool isChosen() const;
    QStringList positional() const;
    bool has(const QString& name) const { return !all(name).isEmpty(); }
    QStringList all(const QString& name) const;
    /// If an option is repeated, these three return its last value.
    std::optional<QString> text(const QString& name) const;
    /// `most` lowers the declared limit, where that depends on the other arguments.
    std::optional<qint64> integer(const QString& name, qint64 most = std::numeric_limits<qint64>::max()) const;
    std::optional<double> real(const QString& name) const;

    /// Applies each NAME=VALUE of the option to every target that has such a setting; at least one must.
    void applySettings(const QString& option, const std::vector<Settings*>& targets) const;

private:
    struct Parser;
    std::shared_ptr<Parser> m_parser;
};

} // namespace beetledeck
