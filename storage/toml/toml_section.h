#pragma once

#include "base/bad_input.h"
#include "games/common/settings.h"

#include <QDateTime>

#include <functional>
#include <memory>
#include <optional>

namespace beetledeck {

inline constexpr qint64 largestTomlFile = 1 << 20;

/// A table of a TOML file. Keys match in any letter case, and any mistake throws a BadInput with its line and key.
class TomlSection {
public:
    /// `path` is only used in error messages.
    static TomlSection parse(QByteArray content, const QString& path);

    std::optional<QString> text(const QString& key);
    /// A list of texts, or one text. Empty if the key is absent.
    QStringList texts(const QString& key);
    std::optional<bool> flag(const QString& key);
    std::optional<double> real(const QString& key, double least, double most);
    std::optional<int> integer(const QString& key, int least, int most);
    /// The index of the value among the choices.
    std::optional<int> choice(const QString& key, const QStringList& choices);
    std::optional<QDateTime> dateTime(const QString& key);
    std::optional<TomlSection> section(const QString& key);
    /// Takes every key of this table as the name of a setting, and returns what they change.
    Overrides overrides(Settings settings);

    /// The keys as they are spelled in the file, and in its order.
    QStringList keys() const;
    /// The paths of the values that differ from `other`'s or that only one of the two has, in lower case.
    std::vector<QStringList> differencesFrom(const TomlSection& other) const;
    /// Fails if the table has a key that nothing has asked for.
    void refuseOtherKeys() const;
    /// Runs `read`, and adds the file, the line and the key to any BadInput that it throws.
    void at(const QString& key, const std::function<void()>& read) const;
    [[noreturn]] void fail(const QString& key, const QString& problem) const;
    /// The same for a key of a table further down.
    [[noreturn]] void failAt(const QStringList& path, const QString& problem);

private:
    struct Table;
    explicit TomlSection(std::shared_ptr<Table> table) : m_table(std::move(table)) {}

    std::shared_ptr<Table> m_table;
};

} // namespace beetledeck
