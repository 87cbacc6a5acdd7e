#include "app/console/appearance.h"

#include "app/language.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDir>

namespace beetledeck {

QSettings layoutSettingsIn(const QString& stateDir)
{
    return {QDir(stateDir).filePath("layout.ini"), QSettings::IniFormat};
}

void applyAppearance(const QSettings& layout)
{
    QApplication::setStyle("Fusion");
    applyColourScheme(layout.value("light").toBool() ? ColourScheme::Light : ColourScheme::Dark);
    applyLanguage(layout.value("language").toString());
}

} // namespace beetledeck
