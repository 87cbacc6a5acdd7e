#pragma once

#include <QSettings>

namespace beetledeck {

/// Opens the file that holds the windows' layout, the colour scheme, the text size and the language.
QSettings layoutSettingsIn(const QString& stateDir);
/// Sets the widget style, and the colour scheme, text size and language that were last chosen.
void applyAppearance(const QSettings& layout);

} // namespace beetledeck
