#include "app/console/appearance.h"

#include "app/language.h"
#include "widgets/common/flat_style.h"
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
    static const QFont normalFont = QApplication::font();
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QFont font = normalFont;
    if (const int percent = layout.value("textSize").toInt(); percent > 0)
        font.setPointSizeF(font.pointSizeF() * std::clamp(percent, 50, 300) / 100);
    QApplication::setFont(font);
    applyColourScheme(layout.value("light").toBool() ? ColourScheme::Light : ColourScheme::Dark);
    applyLanguage(layout.value("language").toString());
}

} // namespace beetledeck
