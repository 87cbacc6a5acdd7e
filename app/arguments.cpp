#include "app/arguments.h"

#include "base/bad_input.h"

namespace beetledeck {

Arguments::Arguments(QString usage, QString description, QStringList examples)
    : m_usage(std::move(usage)), m_description(std::move(description)), m_examples(std::move(examples))
{
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    m_parser.addOption(QCommandLineOption("version"));
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& help)
{
    m_parser.addOption({name, help, valueName});
    m_optionHelp += QString("  --%1 %2\n").arg((name + ' ' + valueName).leftJustified(22), help);
}

void Arguments::addSettingsHelp(const QString& title, const std::vector<Parameter>& parameters)
{
    QString notes = title + '\n';
    for (const Parameter& parameter : parameters) {
        const QString choices = parameter.choices.isEmpty() ? "" : " (" + parameter.choices.join(", ") + ')';
        notes += QString("  %1 %2%3\n").arg(parameter.name.leftJustified(24), parameter.help, choices);
    }
    addNotes(notes);
}

bool Arguments::parse(const QStringList& words)
{
    if (!m_parser.parse(words))
        throw BadInput(QObject::tr("%1 See --help.").arg(m_parser.errorText()));
    if (has("version"))
        printResult(QCoreApplication::applicationName() + ' ' + QCoreApplication::applicationVersion());
    if (has("help")) {
        const QString options = m_optionHelp.isEmpty() ? "" : '\n' + QObject::tr("Options:") + '\n' + m_optionHelp;
        printResult(QObject::tr("Usage: %1").arg(m_usage) + "\n\n" + m_description + '\n' + options + m_notes + '\n' +
                    QObject::tr("Examples:") + "\n  " + m_examples.join("\n  "));
    }
    return !has("version") && !has("help");
}

std::optional<QString> Arguments::text(const QString& name) const
{
    return has(name) ? std::optional(m_parser.value(name)) : std::nullopt;
}

std::optional<qint64> Arguments::integer(const QString& name, qint64 least, qint64 most) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const qint64 number = m_parser.value(name).toLongLong(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    throw BadInput(QObject::tr("%1 must be a whole number from %2 to %3, not %4")
                       .arg("--" + name, QString::number(least), QString::number(most), m_parser.value(name)));
}

std::optional<double> Arguments::real(const QString& name, double least, double most) const
{
    if (!has(name))
        return std::nullopt;
    bool isNumber = false;
    const double number = m_parser.value(name).toDouble(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    throw BadInput(QObject::tr("%1 must be a number from %2 to %3, not %4")
                       .arg("--" + name, QString::number(least), QString::number(most), m_parser.value(name)));
}

void Arguments::applySettings(const QString& option, const std::vector<Settings*>& targets) const
{
    for (const QString& assignment : all(option)) {
        if (!assignment.contains('='))
            throw BadInput(QObject::tr("--%1 takes NAME=VALUE, not '%2'").arg(option, assignment));
        const QString name = assignment.section('=', 0, 0).trimmed().toLower();
        std::vector<Settings*> owners = targets;
        std::erase_if(owners, [&](const Settings* settings) { return !settings->has(name); });
        // With no owner, the first target gives the error.
        for (Settings* settings : owners.empty() ? targets : owners)
            settings->setFromText(name, assignment.section('=', 1));
    }
}

} // namespace beetledeck
