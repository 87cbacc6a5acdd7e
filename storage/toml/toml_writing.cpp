#include "storage/toml/toml_writing.h"

#include <QDateTime>

#include <toml++/toml.h>

#include <cmath>
#include <sstream>

namespace beetledeck {
namespace {

QString formatToml(const toml::node& node, toml::format_flags flags = {})
{
    std::ostringstream text;
    text << toml::toml_formatter(node, flags | toml::format_flags::allow_unicode_strings);
    return QString::fromStdString(text.str()).trimmed();
}

QString formatTomlNumber(double number)
{
    if (number == std::trunc(number) && std::abs(number) < 1e15)
        return formatToml(toml::value(static_cast<std::int64_t>(number)));
    // At full precision 0.1 is written as 0.10000000000000001, so the short form is used unless it loses digits.
    const QString brief = formatToml(toml::value(number), toml::format_flags::relaxed_float_precision);
    return qFuzzyCompare(brief.toDouble(), number) ? brief : formatToml(toml::value(number));
}

QString formatTomlDateTime(const QDateTime& moment)
{
    const QDate date = moment.date();
    const QTime time = moment.time();
    toml::date_time value(toml::date(date.year(), date.month(), date.day()),
                          toml::time(time.hour(), time.minute(), time.second()));
    if (moment.timeSpec() != Qt::LocalTime)
        value.offset = toml::time_offset(0, moment.offsetFromUtc() / 60);
    return formatToml(toml::value(value));
}

/// The line [a.b], in which toml++ quotes the parts that need it.
QString formatTomlHeader(const QStringList& path)
{
    toml::table root;
    toml::table* table = &root;
    for (const QString& part : path)
        table = table->insert(part.toStdString(), toml::table()).first->second.as_table();
    return formatToml(root);
}

} // namespace

QString tomlValue(const QVariant& value)
{
    switch (value.typeId()) {
    case QMetaType::UnknownType: return {};
    case QMetaType::QString: return formatToml(toml::value(value.toString().toStdString()));
    case QMetaType::Bool: return formatToml(toml::value(value.toBool()));
    case QMetaType::QDateTime: return formatTomlDateTime(value.toDateTime());
    default: return formatTomlNumber(value.toDouble());
    }
}

// One toml::table for the whole file would sort its keys, but a contest file's order of teams and servers matters.
QByteArray tomlDocument(const std::vector<TomlTable>& tables)
{
    QString text;
    for (const TomlTable& table : tables) {
        QString lines;
        for (const auto& [key, value] : table.values) {
            if (value.isValid())
                lines += formatTomlHeader({key}).sliced(1).chopped(1) + " = " + tomlValue(value) + '\n';
        }
        if (!table.path.isEmpty() && !lines.isEmpty())
            text += '\n' + formatTomlHeader(table.path) + '\n';
        text += lines;
    }
    return text.toUtf8();
}

} // namespace beetledeck
