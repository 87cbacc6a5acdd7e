#include "storage/toml/toml_writing.h"

#include "base/bad_input.h"

#include <QDateTime>
#include <QObject>

#include <toml++/toml.h>

#include <cmath>
#include <map>
#include <optional>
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

QString formatTomlKey(const QStringList& path)
{
    return formatTomlHeader(path).sliced(1).chopped(1);
}

constexpr char byteOrderMark[] = "\xEF\xBB\xBF";

/// Every value of a file as TOML, by its dotted key in lower case.
using TomlValues = std::map<QString, std::string>;

toml::table parseAnyLineEnds(QByteArray text)
{
    return toml::parse(text.replace("\r\n", "\n").replace('\r', '\n').toStdString());
}

QString plainKey(const toml::key& key)
{
    return QString::fromStdString(std::string(key.str())).trimmed().toLower();
}

TomlValues valuesOf(const toml::table& table, const QString& prefix = {})
{
    TomlValues values;
    for (const auto& [key, node] : table) {
        if (node.is_table()) {
            values.merge(valuesOf(*node.as_table(), prefix + plainKey(key) + '.'));
        } else {
            std::ostringstream written;
            written << toml::toml_formatter(node);
            values[prefix + plainKey(key)] = written.str();
        }
    }
    return values;
}

/// Edits the text around one key, at the places that the parser reports.
class KeyEditor {
public:
    KeyEditor(const QByteArray& text, const QStringList& key) : m_text(text), m_root(parseAnyLineEnds(text)), m_key(key)
    {
        m_path.push_back(&m_root);
        for (QString& part : m_key) {
            const toml::table* table = m_path.back()->as_table();
            const std::size_t depth = m_path.size();
            for (const auto& [name, node] : table ? *table : m_noTable) {
                if (plainKey(name) == part.toLower()) {
                    part = QString::fromStdString(std::string(name.str()));
                    m_path.push_back(&node);
                    break;
                }
            }
            if (m_path.size() == depth)
                break;
        }
    }

    bool hasKey() const { return std::ssize(m_path) > m_key.size(); }

    QByteArray replaced(const QByteArray& value) const
    {
        const toml::source_region& place = m_path.back()->source();
        return m_text.left(offsetOf(place.begin)) + value + m_text.mid(offsetOf(place.end));
    }

    /// Candidate texts with the key added, the tidiest first. Which are valid depends on how its tables are written.
    QByteArrayList additions(const QByteArray& value) const
    {
        const auto assignment = [&](qsizetype from) { return formatTomlKey(m_key.mid(from)).toUtf8() + " = " + value; };
        for (qsizetype depth = std::ssize(m_path) - 1; depth > 0; --depth) {
            if (const qsizetype brace = offsetOf(m_path[depth]->source().begin); m_text.mid(brace, 1) == "{") {
                const bool isEmpty = m_path[depth]->as_table()->empty();
                return {QByteArray(m_text).insert(brace + 1, ' ' + assignment(depth) + (isEmpty ? ' ' : ','))};
            }
        }
        QByteArrayList texts;
        const qsizetype last = m_key.size() - 1;
        for (qsizetype from = last; from >= 0 && std::ssize(m_path) == m_key.size(); --from)
            texts << withLine(endOfTable(), assignment(from));
        const QByteArray header = formatTomlHeader(m_key.first(last)).toUtf8();
        return texts << withLine(m_text.size(), lineEnd() + header + lineEnd() + assignment(last));
    }

    QByteArray removed() const
    {
        const toml::source_region& place = m_path.back()->source();
        qsizetype begin = offsetOf(place.begin);
        if (m_path.back()->is_table() && isAnyOf("[", begin))
            return withoutHeader(begin);
        while (begin > startOfText() && !isAnyOf("{,\r\n", begin - 1))
            --begin;
        qsizetype end = offsetOf(place.end);
        const qsizetype next = skipSpaces(end);
        if (isAnyOf(",", next))
            end = next + 1;
        else if (isAnyOf("}", next))
            begin -= isAnyOf(",", begin - 1) ? 1 : 0;
        else if (isAnyOf("#", next))
            return m_text.left(skipSpaces(begin)) + m_text.mid(next);
        else
            end = nextLine(end);
        return m_text.left(begin) + m_text.mid(end);
    }

    /// The first candidate that parses and differs from the original only in this key. An empty `value` means that
    /// the key must be absent.
    QByteArray firstCorrect(const QByteArrayList& texts, const std::optional<QByteArray>& value) const
    {
        TomlValues wanted = valuesOf(m_root);
        QStringList parts = m_key;
        for (QString& part : parts)
            part = part.trimmed().toLower();
        wanted.erase(parts.join('.'));
        for (const QByteArray& text : texts) {
            try {
                if (value)
                    wanted[parts.join('.')] = valuesOf(parseAnyLineEnds("value = " + *value)).at("value");
                if (valuesOf(parseAnyLineEnds(text)) == wanted)
                    return text;
            } catch (const toml::parse_error&) {
                continue;
            }
        }
        throw BadInput(QObject::tr("%1 cannot be changed in the form in which it is written").arg(m_key.join('.')));
    }

private:
    /// A comment on the header's line stays.
    QByteArray withoutHeader(qsizetype begin) const
    {
        const qsizetype end = nextLine(begin);
        // A quoted key may hold ] and #, so the header is the shortest text that parses.
        for (qsizetype close = m_text.indexOf(']', begin); close >= 0; close = m_text.indexOf(']', close + 1)) {
            try {
                parseAnyLineEnds(m_text.mid(begin, close + 1 - begin));
            } catch (const toml::parse_error&) {
                continue;
            }
            const qsizetype next = skipSpaces(close + 1);
            return m_text.left(begin) + m_text.mid(isAnyOf("#", next) ? next : end);
        }
        return m_text;
    }

    bool isAnyOf(const QByteArray& characters, qsizetype at) const
    {
        return at < m_text.size() && characters.contains(m_text[at]);
    }

    qsizetype skipSpaces(qsizetype at) const
    {
        while (isAnyOf(" \t", at))
            ++at;
        return at;
    }

    qsizetype startOfText() const { return m_text.startsWith(byteOrderMark) ? 3 : 0; }

    qsizetype nextLine(qsizetype at) const
    {
        while (at < m_text.size() && !isAnyOf("\r\n", at))
            ++at;
        return std::min(at + (m_text.mid(at, 2) == "\r\n" ? 2 : 1), m_text.size());
    }

    /// The parser counts lines and Unicode characters from 1.
    qsizetype offsetOf(toml::source_position position) const
    {
        qsizetype at = startOfText();
        for (toml::source_index line = 1; line < position.line; ++line)
            at = nextLine(at);
        for (toml::source_index column = 1; column < position.column && at < m_text.size(); ++column) {
            ++at;
            while (at < m_text.size() && (m_text[at] & 0xC0) == 0x80)
                ++at;
        }
        return at;
    }

    /// The start of the line after the last value of the key's table, or after its header.
    qsizetype endOfTable() const
    {
        const toml::table& table = *m_path.back()->as_table();
        toml::source_position last = &table == &m_root ? toml::source_position{} : table.source().begin;
        for (const auto& [name, node] : table) {
            if (!node.is_table())
                last = std::max(last, node.source().end);
        }
        return last ? nextLine(offsetOf(last)) : startOfText();
    }

    QByteArray lineEnd() const { return m_text.contains("\r\n") ? "\r\n" : m_text.contains('\r') ? "\r" : "\n"; }

    QByteArray withLine(qsizetype at, const QByteArray& line) const
    {
        const bool startsLine = at == startOfText() || isAnyOf("\r\n", at - 1);
        return QByteArray(m_text).insert(at, (startsLine ? QByteArray() : lineEnd()) + line + lineEnd());
    }

    QByteArray m_text;
    toml::table m_root;
    toml::table m_noTable;
    QStringList m_key;                     ///< spelled as in the file, as far as the file has it
    std::vector<const toml::node*> m_path; ///< the root, and the node of each part that the file has
};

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
                lines += formatTomlKey({key}) + " = " + tomlValue(value) + '\n';
        }
        if (!table.path.isEmpty() && !lines.isEmpty())
            text += '\n' + formatTomlHeader(table.path) + '\n';
        text += lines;
    }
    return text.toUtf8();
}

QByteArray withTomlKey(const QByteArray& text, const QStringList& key, const QString& value)
{
    const KeyEditor editor(text, key);
    const QByteArray written = value.toUtf8();
    return editor.firstCorrect(editor.hasKey() ? QByteArrayList{editor.replaced(written)} : editor.additions(written),
                               written);
}

QByteArray withoutTomlKey(const QByteArray& text, const QStringList& key)
{
    const KeyEditor editor(text, key);
    return editor.hasKey() ? editor.firstCorrect({editor.removed()}, std::nullopt) : text;
}

} // namespace beetledeck
