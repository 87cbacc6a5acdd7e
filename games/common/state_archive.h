#pragma once

#include <QCborArray>
#include <QCborMap>

#include <optional>
#include <string>
#include <vector>

namespace beetledeck {

/// Writes a state's members to CBOR, or reads them back, through one list of them: `archive.field("turn", m_turn)`.
///
/// A field that the bytes lack keeps its value, and one that nobody asks for is passed over, so members may come and
/// go. A field is a number, an enum, an Id, a text, an optional or a container of fields, or has an `archive` itself.
class StateArchive {
public:
    StateArchive() = default;
    /// For reading, which throws std::runtime_error if the bytes are cut short or a field is of another type.
    explicit StateArchive(QByteArray bytes) : m_bytes(std::move(bytes)), m_reads(true) {}

    bool reads() const { return m_reads; }
    QByteArray bytes() const;

    template <class T>
    StateArchive& field(const char* name, T& value)
    {
        if (!reads())
            fields().insert(QLatin1String(name), encode(value));
        else if (const QCborValue stored = fields().value(QLatin1String(name)); !stored.isUndefined())
            decode(stored, value);
        return *this;
    }

    /// A field for each team, so that teams may be added.
    template <class T>
    StateArchive& teams(const std::string& name, std::vector<T>& values)
    {
        for (std::size_t team = 0; team < values.size(); ++team)
            field((name + std::to_string(team)).c_str(), values[team]);
        return *this;
    }

private:
    QCborMap& fields();
    static void require(bool condition);

    template <class T>
    static QCborValue encode(const T& value)
    {
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QByteArray>) {
            return value;
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return static_cast<qint64>(value);
        } else if constexpr (std::is_floating_point_v<T>) {
            return static_cast<double>(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            return QByteArray::fromStdString(value);
        } else if constexpr (requires(T& record, StateArchive& archive) { record.archive(archive); }) {
            StateArchive members;
            const_cast<T&>(value).archive(members); // writing changes nothing
            return members.fields();
        } else if constexpr (requires { value.has_value(); }) {
            return value ? encode(*value) : QCborValue(nullptr);
        } else if constexpr (requires { value.value; }) {
            return encode(value.value);
        } else if constexpr (requires { value.second; }) {
            return QCborArray{encode(value.first), encode(value.second)};
        } else {
            QCborArray items;
            for (const auto& item : value)
                items.append(encode(item));
            return items;
        }
    }

    template <class T>
    static void decode(const QCborValue& stored, T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            require(stored.isBool());
            value = stored.toBool();
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            require(stored.isInteger());
            value = static_cast<T>(stored.toInteger());
        } else if constexpr (std::is_floating_point_v<T>) {
            require(stored.isDouble() || stored.isInteger());
            value = static_cast<T>(stored.toDouble());
        } else if constexpr (std::is_same_v<T, QByteArray> || std::is_same_v<T, std::string>) {
            require(stored.isByteArray());
            const QByteArray bytes = stored.toByteArray();
            value = T(bytes.constData(), bytes.size());
        } else if constexpr (requires(StateArchive& archive) { value.archive(archive); }) {
            require(stored.isMap());
            StateArchive members{QByteArray()};
            members.m_fields = stored.toMap();
            value.archive(members);
        } else if constexpr (requires { value.has_value(); }) {
            if (stored.isNull())
                value.reset();
            else
                decode(stored, value.emplace());
        } else if constexpr (requires { value.value; }) {
            decode(stored, value.value);
        } else {
            require(stored.isArray());
            decodeItems(stored.toArray(), value);
        }
    }

    template <class T>
    static void decodeItems(const QCborArray& items, T& value)
    {
        if constexpr (requires { value.second; }) {
            decode(items.at(0), value.first);
            decode(items.at(1), value.second);
        } else if constexpr (requires { typename T::mapped_type; }) {
            std::vector<std::pair<typename T::key_type, typename T::mapped_type>> entries;
            decodeItems(items, entries);
            value = T(std::move_iterator(entries.begin()), std::move_iterator(entries.end()));
        } else if constexpr (requires { typename T::key_type; }) {
            std::vector<typename T::key_type> keys;
            decodeItems(items, keys);
            value = T(keys.begin(), keys.end());
        } else {
            if constexpr (requires { value.resize(0); })
                value = T(items.size());
            require(std::ssize(value) == items.size());
            for (qsizetype index = 0; index < items.size(); ++index)
                decode(items.at(index), value[index]);
        }
    }

    QByteArray m_bytes;
    bool m_reads = false;
    std::optional<QCborMap> m_fields;
};

} // namespace beetledeck
