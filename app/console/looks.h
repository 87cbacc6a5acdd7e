#pragma once

#include <QSettings>

namespace beetledeck {

/// Where the windows' arrangement and looks are kept.
QSettings layoutIn(const QString& stateDir);
/// The style, and the shade and the language that were last chosen.
void applyLooks(const QSettings& layout);

} // namespace beetledeck
