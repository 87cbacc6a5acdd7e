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
    // English has a translation file too, for its plural forms. Qt tries the last installed translator first, so
    // English is the fallback for a language that has no file.
    install(QLocale(QLocale::English), "beetledeck", ":/i18n");
    install(locale, "beetledeck", ":/i18n");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace beetledeck
