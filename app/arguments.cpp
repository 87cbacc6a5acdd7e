#include "app/arguments.h"

#include "base/bad_input.h"

#include <QCoreApplication>

// It is slow to compile, so no other file includes it.
#include <CLI/CLI.hpp>

namespace beetledeck {
namespace {

constexpr int helpColumn = 27;

/// CLI11's help, under our own translated usage line and description.
class HelpFormatter : public CLI::Formatter {
public:
    explicit HelpFormatter(const QString& heading) : m_heading(heading.toStdString()) { column_width(helpColumn); }

    std::string make_description(const CLI::App* /*app*/) const override { return m_heading; }
    std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override { return {}; }

private:
    std::string m_heading;
};

QStringList toStringList(const std::vector<std::string>& words)
{
    QStringList list;
    for (const std::string& word : words)
        list << QString::fromStdString(word);
    return list;
}

/// The words as CLI11 takes them: last first, and without the program's name.
std::vector<std::string> toParserInput(const QStringList& words)
{
    std::vector<std::string> input;
    for (const QString& word : words.mid(1)) {
        // After "--name=", CLI11 would take the next word as the value, instead of an empty one.
        if (word.startsWith("--") && word.indexOf('=') == word.size() - 1)
            input.insert(input.begin(), {"", word.chopped(1).toStdString()});
        else
            input.insert(input.begin(), word.toStdString());
    }
    return input;
}

QString rangeHelp(double least, double most)
{
    return QString(" [%1..%2]").arg(least, 0, 'g', 10).arg(most, 0, 'g', 10);
}

[[noreturn]] void failUsage(const QString& problem)
{
    throw BadInput(QObject::tr("%1 See --help.").arg(problem));
}

} // namespace

/// CLI11's own error messages cannot be translated, so it is told to accept every word, and check() finds the mistakes.
struct Arguments::Parser : CLI::App {
    QStringList examples;
    std::vector<const CLI::Option*> flags;
    std::map<QString, std::pair<qint64, qint64>> integerRanges;
    std::map<QString, std::pair<double, double>> realRanges;

    bool hasSubcommands() const { return get_require_subcommand_max() > 0; }

    [[noreturn]] void failWithSubcommands(const QString& problem) const
    {
        const std::string list = HelpFormatter({}).make_subcommands(this, CLI::AppFormatMode::Normal);
        throw BadInput(problem + QString::fromStdString(list).chopped(1));
    }

    void check() const
    {
        for (const QString& word : toStringList(remaining())) {
            if (word == "--")
                continue;
            if (hasSubcommands() && !word.startsWith('-'))
                failWithSubcommands(QObject::tr("There is no command '%1'.").arg(word));
            // The value is left out, as it may be a password.
            failUsage(QObject::tr("There is no option %1.").arg(word.section('=', 0, 0)));
        }
        for (const CLI::Option* flag : flags) {
            if (std::ranges::any_of(flag->results(), [](const std::string& value) { return value != "true"; }))
                failUsage(QObject::tr("%1 takes no value.").arg(QString::fromStdString(flag->get_name())));
        }
    }
};

Arguments::Arguments(const QString& usage, const QString& description, const QStringList& examples)
    : m_parser(std::make_shared<Parser>())
{
    m_parser->examples = examples;
    m_parser->formatter(
        std::make_shared<HelpFormatter>(QObject::tr("Usage: %1").arg(usage) + "\n\n" + description + '\n'));
    m_parser->allow_extras()->ignore_case()->set_help_flag();
    m_parser->option_defaults()->take_all()->group(QObject::tr("Options").toStdString());
    // With an unlimited count, CLI11 would split a word in square brackets at its commas. No group means no help.
    constexpr int mostPositional = 1 << 20;
    m_parser->add_option("positional")->expected(mostPositional)->group("");
    addFlag("help,-h", QObject::tr("Print this help"));
    addFlag("version", QObject::tr("Print the version"));
}

void Arguments::addFlag(const QString& name, const QString& help)
{
    // Given a string that is not const, CLI11 would store the flag's value in it.
    const std::string description = help.toStdString();
    m_parser->flags.push_back(m_parser->add_flag("--" + name.toStdString(), description));
}

void Arguments::addOption(const QString& name, const QString& valueName, const QString& help)
{
    m_parser->add_option("--" + name.toStdString())
        ->description(help.toStdString())
        ->option_text(valueName.toStdString());
}

void Arguments::addInteger(const QString& name, const QString& valueName, qint64 least, qint64 most,
                           const QString& help)
{
    addOption(name, valueName, help + QString(" [%1..%2]").arg(least).arg(most));
    m_parser->integerRanges[name] = {least, most};
}

void Arguments::addReal(const QString& name, const QString& valueName, double least, double most, const QString& help)
{
    addOption(name, valueName, help + rangeHelp(least, most));
    m_parser->realRanges[name] = {least, most};
}

void Arguments::addSubcommand(const QString& name, const QString& summary, const Arguments& subcommand)
{
    subcommand.m_parser->name(name.toStdString())
        ->description(summary.toStdString())
        ->group(QObject::tr("Commands (each has its own --help)").toStdString());
    m_parser->add_subcommand(subcommand.m_parser);
    // The subcommand comes first, so any other word in its place is a mistake.
    if (!m_parser->hasSubcommands())
        m_parser->remove_option(m_parser->get_option("positional"));
    m_parser->require_subcommand(0, 1);
}

void Arguments::addNotes(const QString& notes)
{
    m_parser->footer(m_parser->get_footer() + notes.trimmed().toStdString() + "\n\n");
}

void Arguments::addSettingsHelp(const QString& title, const std::vector<Parameter>& parameters)
{
    QString notes = title;
    for (const Parameter& parameter : parameters) {
        const QString values = parameter.choices.isEmpty() ? rangeHelp(parameter.least, parameter.most)
                                                           : " [" + parameter.choices.join(", ") + ']';
        notes += "\n  " + parameter.name.leftJustified(helpColumn - 3) + ' ' + parameter.help + values;
    }
    addNotes(notes);
}

bool Arguments::parse(const QStringList& words)
{
    try {
        m_parser->parse(toParserInput(words));
    } catch (const CLI::ArgumentMismatch&) {
        // An option takes whatever word follows it, so only the last word can lack a value.
        failUsage(QObject::tr("%1 needs a value.").arg(words.back()));
    }
    const std::vector<CLI::App*> subcommands = m_parser->get_subcommands();
    const Parser& chosen = subcommands.empty() ? *m_parser : static_cast<Parser&>(*subcommands.front());
    m_parser->check();
    chosen.check();

    const bool wantsVersion = has("version") || chosen.count("--version") > 0;
    const bool wantsHelp = has("help") || chosen.count("--help") > 0;
    if (wantsVersion)
        printResult(QCoreApplication::applicationName() + ' ' + QCoreApplication::applicationVersion());
    if (wantsHelp) {
        printResult(QString::fromStdString(chosen.help()).trimmed() + "\n\n" + QObject::tr("Examples:") + "\n  " +
                    chosen.examples.join("\n  "));
    }
    if (wantsVersion || wantsHelp)
        return false;
    if (chosen.hasSubcommands())
        chosen.failWithSubcommands(QObject::tr("Name a command."));
    return true;
}

bool Arguments::isChosen() const
{
    return m_parser->parsed();
}

QStringList Arguments::positional() const
{
    return toStringList(m_parser->get_option("positional")->results());
}

QStringList Arguments::all(const QString& name) const
{
    return toStringList(m_parser->get_option("--" + name.toStdString())->results());
}

std::optional<QString> Arguments::text(const QString& name) const
{
    return has(name) ? std::optional(all(name).back()) : std::nullopt;
}

std::optional<qint64> Arguments::integer(const QString& name, qint64 most) const
{
    const auto given = text(name);
    if (!given)
        return std::nullopt;
    const auto [least, declaredMost] = m_parser->integerRanges.at(name);
    most = std::min(most, declaredMost);
    bool isNumber = false;
    const qint64 number = given->toLongLong(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    throw BadInput(QObject::tr("%1 must be a whole number from %2 to %3, not %4")
                       .arg("--" + name, QString::number(least), QString::number(most), *given));
}

std::optional<double> Arguments::real(const QString& name) const
{
    const auto given = text(name);
    if (!given)
        return std::nullopt;
    const auto [least, most] = m_parser->realRanges.at(name);
    bool isNumber = false;
    const double number = given->toDouble(&isNumber);
    if (isNumber && number >= least && number <= most)
        return number;
    throw BadInput(QObject::tr("%1 must be a number from %2 to %3, not %4")
                       .arg("--" + name, QString::number(least), QString::number(most), *given));
}

void Arguments::applySettings(const QString& option, const std::vector<Settings*>& targets) const
{
    for (const QString& assignment : all(option)) {
        if (!assignment.contains('='))
            throw BadInput(QObject::tr("--%1 takes NAME=VALUE, not '%2'").arg(option, assignment));
        const QString name = assignment.section('=', 0, 0).trimmed().toLower();
        std::vector<Settings*> owners = targets;
        std::erase_if(owners, [&](const Settings* settings) { return !settings->has(name); });
        // If no target has the setting, the first one throws an error that lists the names it knows.
        for (Settings* settings : owners.empty() ? targets : owners)
            settings->setFromText(name, assignment.section('=', 1));
    }
}

} // namespace beetledeck
