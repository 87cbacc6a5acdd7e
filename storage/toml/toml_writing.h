#pragma once

#include <QStringList>
#include <QVariant>

#include <vector>

namespace beetledeck {

/// One table of a TOML file that is to be written.
struct TomlTable {
    QStringList path; ///< the parts of its header; empty for the root table
    /// A key whose value is an invalid QVariant is left out.
    std::vector<std::pair<QString, QVariant>> values;
};

/// A string, a bool, a number or a QDateTime, written as TOML. An invalid QVariant gives an empty text.
QString tomlValue(const QVariant& value);

/// The text of a new file, with its tables and keys in the order given. A table without values is left out.
QByteArray tomlDocument(const std::vector<TomlTable>& tables);

// These change one key in the text of a TOML file. Every other byte stays, and so does every comment. A key is its
// path from the root, and its parts match in any letter case. The text must be valid TOML. They throw
// BadInput rather than return a text in which anything else has changed.

/// `value` is TOML text, such as tomlValue() returns.
QByteArray withTomlKey(const QByteArray& text, const QStringList& key, const QString& value);
/// The key may also be a table that holds nothing.
QByteArray withoutTomlKey(const QByteArray& text, const QStringList& key);

} // namespace beetledeck
