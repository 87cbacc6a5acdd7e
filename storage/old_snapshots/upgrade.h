#pragma once

#include <QByteArray>

namespace beetledeck {

/// The layout that is written today: a CBOR map of the state's fields. Raise it when a field changes its meaning, not
/// when one is added or dropped.
inline constexpr qint64 snapshotLayout = 2;

/// A snapshot in today's layout; empty if its layout is unknown. Throws std::runtime_error if it is damaged.
QByteArray upgradeSnapshot(qint64 layout, const QByteArray& bytes);

} // namespace beetledeck
