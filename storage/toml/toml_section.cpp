#include "storage/toml/toml_section.h"

#include "storage/toml/local_time.h"

#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <sstream>

namespace beetledeck {
namespace {

/// Adds every value in and under the table, as TOML text, by its path in lower case.
void collectValues(const toml::node& node, const QStringList& path, std::map<QStringList, std::string>& values)
{
    if (const toml::table* table = node.as_table()) {
        for (const auto& [key, inner] : *table)
            collectValues(inner, path + QStringList(QString::fromStdString(std::string(key.str())).toLower()), values);
        return;
    }
    std::ostringstream written;
    written << toml::toml_formatter(node);
    values[path] = written.str();
}

} // namespace

struct TomlSection::Table {
    std::shared_ptr<const toml::table> root;
    QString path;
    QString prefix;
    std::vector<std::pair<QString, const toml::node*>> entries;
    QStringList asked;

    Table(std::shared_ptr<const toml::table> file, const toml::table& table, QString filePath, QString keyPrefix)
        : root(std::move(file)), path(std::move(filePath)), prefix(std::move(keyPrefix))
    {
        for (const auto& [key, node] : table)
            entries.emplace_back(QString::fromStdString(std::string(key.str())), &node);
        std::ranges::stable_sort(entries, {}, [](const auto& entry) { return entry.second->source().begin.line; });
        QStringList seen;
        for (const auto& [key, node] : entries) {
            if (seen.contains(key, Qt::CaseInsensitive))
                throw fault(key, node, QObject::tr("it is given twice"));
            seen << key;
        }
    }

    const toml::node* find(const QString& key) const
    {
        const auto found = std::ranges::find_if(
            entries, [&](const auto& entry) { return entry.first.compare(key, Qt::CaseInsensitive) == 0; });
        return found == entries.end() ? nullptr : found->second;
    }

    const toml::node* ask(const QString& key)
    {
        asked << key;
        return find(key);
    }

    BadInput fault(const QString& key, const toml::node* node, const QString& problem) const
    {
        if (!node)
            return BadInput(QString("%1: %2: %3").arg(path, prefix + key, problem));
        return BadInput(QObject::tr("%1, line %2: %3: %4")
                            .arg(path, QString::number(node->source().begin.line), prefix + key, problem));
    }
};

TomlSection TomlSection::parse(QByteArray content, const QString& path)
{
    content.replace("\r\n", "\n").replace('\r', '\n');
    if (!QByteArrayView(content).isValidUtf8())
        throw BadInput(QObject::tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(path));
    try {
        const auto root = std::make_shared<const toml::table>(toml::parse(content.toStdString()));
        return TomlSection(std::make_shared<Table>(root, *root, path, QString()));
    } catch (const toml::parse_error& error) {
        // The parser quotes what it could not read, and that may be a password.
        const auto line = static_cast<int>(error.source().begin.line);
        const bool isSecret = content.split('\n').value(line - 1).toLower().contains("password");
        const QString problem =
            isSecret ? QObject::tr("write it once, as password = \"...\"") : QString::fromUtf8(error.what());
        throw BadInput(QObject::tr("%1, line %2: %3").arg(path, QString::number(line), problem));
    }
}

std::optional<QString> TomlSection::text(const QString& key)
{
    const toml::node* node = m_table->ask(key);
    if (!node)
        return std::nullopt;
    if (!node->is_string())
        fail(key, QObject::tr("it must be text in quotes"));
    const QString value = QString::fromStdString(node->as_string()->get());
    if (value.contains('\n'))
        fail(key, QObject::tr("it must be one line"));
    return value.trimmed();
}

QStringList TomlSection::texts(const QString& key)
{
    const toml::node* node = m_table->ask(key);
    if (!node)
        return {};
    if (!node->is_array())
        return {text(key).value()};
    QStringList values;
    for (const toml::node& item : *node->as_array()) {
        if (!item.is_string())
            fail(key, QObject::tr("it must be text in quotes"));
        values << QString::fromStdString(item.as_string()->get()).trimmed();
    }
    return values;
}

std::optional<bool> TomlSection::flag(const QString& key)
{
    const toml::node* node = m_table->ask(key);
    if (node && !node->is_boolean())
        fail(key, QObject::tr("it must be true or false, without quotes"));
    return node ? node->value<bool>() : std::nullopt;
}

std::optional<double> TomlSection::real(const QString& key, double least, double most)
{
    const toml::node* node = m_table->ask(key);
    const auto value = node ? node->value<double>() : std::nullopt;
    const bool inRange = value && *value >= least && *value <= most;
    if (node && !inRange)
        fail(key, QObject::tr("it must be a number from %1 to %2, without quotes").arg(least).arg(most));
    return value;
}

std::optional<int> TomlSection::integer(const QString& key, int least, int most)
{
    const toml::node* node = m_table->ask(key);
    const auto value = node && node->is_number() ? node->value<int>() : std::nullopt;
    if (node && (!value || *value < least || *value > most))
        fail(key, QObject::tr("it must be a whole number from %1 to %2, without quotes").arg(least).arg(most));
    return value;
}

std::optional<int> TomlSection::choice(const QString& key, const QStringList& choices)
{
    const auto value = text(key);
    if (value && !choices.contains(value->toLower()))
        fail(key, QObject::tr("it must be one of %1").arg(choices.join(", ")));
    return value ? std::optional(static_cast<int>(choices.indexOf(value->toLower()))) : std::nullopt;
}

std::optional<QDateTime> TomlSection::dateTime(const QString& key)
{
    const toml::node* node = m_table->ask(key);
    if (!node)
        return std::nullopt;
    std::ostringstream written;
    if (node->is_date_time())
        written << node->as_date_time()->get();
    const bool isLocal = node->is_date_time() && node->as_date_time()->get().is_local();
    // A local time is first read as UTC, because Qt may reject or move a time that daylight saving skips.
    written << (isLocal ? "Z" : "");
    QDateTime value = QDateTime::fromString(QString::fromStdString(written.str()), Qt::ISODate);
    if (!value.isValid())
        fail(key, QObject::tr("it must be a date and time without quotes, such as 2011-04-27T10:00:00"));
    if (isLocal)
        at(key, [&] { value = localDateTime(value.date(), value.time()); });
    return value;
}

std::optional<TomlSection> TomlSection::section(const QString& key)
{
    const toml::node* node = m_table->ask(key);
    if (!node)
        return std::nullopt;
    const QString name = m_table->prefix + key;
    if (!node->is_table())
        fail(key, QObject::tr("it must be a table, written [%1]").arg(name));
    return TomlSection(std::make_shared<Table>(m_table->root, *node->as_table(), m_table->path, name + '.'));
}

Overrides TomlSection::overrides(Settings settings)
{
    Overrides changed;
    for (const QString& key : keys()) {
        const toml::node* node = m_table->ask(key);
        at(key, [&] {
            if (const auto number = node->value<double>())
                settings.set(key, *number);
            else
                settings.setFromText(key, QString::fromStdString(node->value_or(std::string("?"))));
        });
        const QString name = key.trimmed().toLower();
        changed[name] = settings.real(name);
    }
    return changed;
}

QStringList TomlSection::keys() const
{
    QStringList all;
    for (const auto& [key, node] : m_table->entries)
        all << key;
    return all;
}

std::vector<QStringList> TomlSection::differencesFrom(const TomlSection& other) const
{
    const auto valuesIn = [](const TomlSection& section) {
        std::map<QStringList, std::string> values;
        for (const auto& [key, node] : section.m_table->entries)
            collectValues(*node, {key.toLower()}, values);
        return values;
    };
    std::vector<std::pair<QStringList, std::string>> unmatched;
    std::ranges::set_symmetric_difference(valuesIn(*this), valuesIn(other), std::back_inserter(unmatched));
    std::vector<QStringList> paths;
    for (const auto& [path, value] : unmatched) {
        if (paths.empty() || paths.back() != path)
            paths.push_back(path);
    }
    return paths;
}

void TomlSection::refuseOtherKeys() const
{
    for (const QString& key : keys()) {
        if (!m_table->asked.contains(key, Qt::CaseInsensitive))
            fail(key, QObject::tr("there is no such key. Known here: %1").arg(m_table->asked.join(", ")));
    }
}

void TomlSection::at(const QString& key, const std::function<void()>& read) const
{
    try {
        read();
    } catch (const BadInput& error) {
        fail(key, error.message());
    }
}

void TomlSection::fail(const QString& key, const QString& problem) const
{
    throw m_table->fault(key, m_table->find(key), problem);
}

void TomlSection::failAt(const QStringList& path, const QString& problem)
{
    for (const auto& [key, node] : m_table->entries) {
        if (key.compare(path.front(), Qt::CaseInsensitive) == 0 && path.size() > 1 && node->is_table())
            section(key)->failAt(path.mid(1), problem);
    }
    fail(path.join('.'), problem);
}

} // namespace beetledeck
