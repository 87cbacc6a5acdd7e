#include "app/console/looks.h"

#include "app/language.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QDir>

namespace beetledeck {

QSettings layoutIn(const QString& stateDir)
{
    return {QDir(stateDir).filePath("layout.ini"), QSettings::IniFormat};
}

void applyLooks(const QSettings& layout)
{
    QApplication::setStyle("Fusion");
    applyShade(layout.value("light").toBool() ? Shade::Light : Shade::Dark);
    applyLanguage(layout.value("language").toString());
}

} // namespace beetledeck
