#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace beetledeck {

void applyLanguage(const QString& code)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>());
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    const auto install = [&](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(language, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // English has a file too, for its plurals. It serves any language that has none; the last installed wins.
    install(QLocale(QLocale::English), "beetledeck", ":/i18n");
    install(locale, "beetledeck", ":/i18n");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace beetledeck
