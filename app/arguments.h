#pragma once

#include "app/output.h"
#include "games/common/settings.h"

#include <QCommandLineParser>

#include <optional>

namespace beetledeck {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// A command line. Anything unfit in it throws BadInput, which ends the program with WrongUsage.
class Arguments {
public:
    /// `usage` is what follows "Usage: " in the help.
    Arguments(QString usage, QString description, QStringList examples);

    /// An option without a `valueName` is a flag.
    void addOption(const QString& name, const QString& valueName, const QString& help);
    /// Text to follow the options in the help.
    void addNotes(const QString& notes) { m_notes += '\n' + notes; }
    /// Lists what `--set` can change.
    void addSettingsHelp(const QString& title, const std::vector<Parameter>& parameters);
    /// `words` starts with the program's name. False if it asked for the help or the version, which is now printed.
    bool parse(const QStringList& words);

    QStringList positional() const { return m_parser.positionalArguments(); }
    bool has(const QString& name) const { return m_parser.isSet(name); }
    std::optional<QString> text(const QString& name) const;
    QStringList all(const QString& name) const { return m_parser.values(name); }
    std::optional<qint64> integer(const QString& name, qint64 least, qint64 most) const;
    std::optional<double> real(const QString& name, double least, double most) const;

    /// Applies each NAME=VALUE of the option to every target that has such a setting; at least one must.
    void applySettings(const QString& option, const std::vector<Settings*>& targets) const;

private:
    QCommandLineParser m_parser;
    QString m_usage;
    QString m_description;
    QStringList m_examples;
    QString m_optionHelp;
    QString m_notes;
};

} // namespace beetledeck
