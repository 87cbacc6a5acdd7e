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

} // namespace beetledeck
