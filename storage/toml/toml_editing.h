#pragma once

#include <QStringList>

namespace beetledeck {

// These change one key in the text of a TOML file. Every other byte stays, and so does every comment. A key is its
// path from the root; its parts need no quotes, and match in any letter case. The text must be valid TOML. They throw
// BadInput rather than return a text in which anything else has changed.

/// `value` is TOML text, such as tomlValue() returns.
QByteArray withTomlKey(const QByteArray& text, const QStringList& key, const QString& value);
QByteArray withoutTomlKey(const QByteArray& text, const QStringList& key);

} // namespace beetledeck
