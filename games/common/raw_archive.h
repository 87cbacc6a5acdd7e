#pragma once

#include <QByteArray>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace beetledeck {

/// Members as they lie in memory, one after another: the form of a097060's snapshots. A list is its length and its
/// items; a map is the list of its keys, then its values.
class RawArchive {
public:
    RawArchive() = default;
    /// For reading, which throws std::runtime_error if the bytes run out.
    explicit RawArchive(QByteArray bytes) : m_bytes(std::move(bytes)), m_reads(true) {}

    bool reads() const { return m_reads; }
    const QByteArray& bytes() const { return m_bytes; }

    void transferBytes(void* data, qsizetype size);
    std::size_t transferCount(std::size_t count);

    /// `owner` is handed to the members that have an `archive` of their own.
    template <class T>
    void transfer(T& value, auto& owner)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            transferBytes(&value, sizeof value);
        } else if constexpr (requires { value.archive(owner); }) {
            value.archive(owner);
        } else if constexpr (requires { value.has_value(); }) {
            if (transferCount(value ? 1 : 0) > 0)
                transfer(value ? *value : value.emplace(), owner);
            else
                value.reset();
        } else if constexpr (requires { value.resize(0); }) {
            value.resize(transferCount(value.size()));
            for (auto& item : value)
                transfer(item, owner);
        } else {
            transferKeyed(value, owner);
        }
    }

private:
    template <class Key>
    void transferKeyed(std::set<Key>& keys, auto& owner)
    {
        std::vector<Key> items(keys.begin(), keys.end());
        transfer(items, owner);
        if (m_reads)
            keys = {items.begin(), items.end()};
    }

    template <class Key, class Value>
    void transferKeyed(std::map<Key, Value>& values, auto& owner)
    {
        std::vector<Key> keys;
        keys.reserve(values.size());
        for (const auto& [key, value] : values)
            keys.push_back(key);
        transfer(keys, owner);
        if (m_reads)
            values.clear();
        for (const Key& key : keys)
            transfer(m_reads ? values[key] : values.at(key), owner);
    }

    QByteArray m_bytes;
    bool m_reads = false;
    qsizetype m_position = 0;
};

/// GameState::layout() for a state that is archived raw. Raise `version` when members change and the sizes do not.
template <class... Types>
constexpr qint64 layoutOf(qint64 version)
{
    return ((version = version * 1009 + static_cast<qint64>(sizeof(Types))), ...);
}

} // namespace beetledeck
