#pragma once

#include <QByteArray>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace beetledeck {

/// Writes a state's members to bytes, or reads them back, through one list of them: `archive(m_turn, m_score)`.
/// Plain structs go as they lie in memory, so the bytes serve only a build with the same GameState::layout().
class StateArchive {
public:
    StateArchive() = default;
    /// For reading, which throws std::runtime_error if the bytes run out.
    explicit StateArchive(QByteArray bytes) : m_bytes(std::move(bytes)), m_reads(true) {}

    bool reads() const { return m_reads; }
    const QByteArray& bytes() const { return m_bytes; }

    template <class... Members>
    void operator()(Members&... members)
    {
        (transfer(members), ...);
    }

private:
    void transferBytes(void* data, qsizetype size);
    std::size_t transferCount(std::size_t count);

    template <class T>
    void transfer(T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            transferBytes(&value, sizeof value);
        } else if constexpr (requires { value.archive(*this); }) {
            value.archive(*this);
        } else if constexpr (requires { value.has_value(); }) {
            if (transferCount(value ? 1 : 0) > 0)
                transfer(value ? *value : value.emplace());
            else
                value.reset();
        } else if constexpr (requires { value.resize(0); }) {
            value.resize(transferCount(value.size()));
            for (auto& item : value)
                transfer(item);
        } else {
            transferKeyed(value);
        }
    }

    template <class Key>
    void transferKeyed(std::set<Key>& keys)
    {
        std::vector<Key> items(keys.begin(), keys.end());
        transfer(items);
        if (m_reads)
            keys = {items.begin(), items.end()};
    }

    template <class Key, class Value>
    void transferKeyed(std::map<Key, Value>& values)
    {
        std::vector<Key> keys;
        keys.reserve(values.size());
        for (const auto& [key, value] : values)
            keys.push_back(key);
        transfer(keys);
        if (m_reads)
            values.clear();
        for (const Key& key : keys)
            transfer(m_reads ? values[key] : values.at(key));
    }

    QByteArray m_bytes;
    bool m_reads = false;
    qsizetype m_position = 0;
};

/// For GameState::layout(). Raise `version` when members change and the sizes do not.
template <class... Types>
constexpr qint64 layoutOf(qint64 version)
{
    return ((version = version * 1009 + static_cast<qint64>(sizeof(Types))), ...);
}

} // namespace beetledeck
