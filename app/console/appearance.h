#pragma once

#include <QSettings>

namespace beetledeck {

/// Opens the file that holds the windows' layout, the colour scheme and the language.
QSettings layoutSettingsIn(const QString& stateDir);
/// Sets the widget style, and the colour scheme and language that were last chosen.
void applyAppearance(const QSettings& layout);

} // namespace beetledeck
