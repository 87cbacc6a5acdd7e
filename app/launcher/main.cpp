#include "app/arguments.h"
#include "app/console/appearance.h"
#include "app/console/main_window.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "client/replay/replay.h"
#include "host/contest/contest_file.h"
#include "platform/desktop_notifier.h"
#include "platform/files.h"
#include "platform/process_signals.h"
#include "platform/resources.h"
#include "platform/terminal.h"
#include "storage/profile/profile_file.h"

#include <QApplication>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStandardPaths>

namespace beetledeck {
namespace {

/// Empty if the help or the version was asked for.
std::optional<ConsoleOptions> readOptions(const QStringList& words)
{
    Arguments arguments(
        "beetledeck [options] [JOURNAL...]",
        QObject::tr("A console for the three tasks of the Deadline24 2011 finals.\n"
                    "With no profile it practises on servers of its own. Journals are opened for replay;\n"
                    "no game is started beside them unless --profile or --practice asks for it."),
        {"beetledeck", "beetledeck --profile finals.toml", "beetledeck --practice --pictures ~/Pictures",
         "beetledeck A1.journal", "beetledeck --contest club.toml"});
    arguments.addOption("profile", "FILE",
                        QObject::tr("The profile (default: the one that the connection dialog saved)"));
    arguments.addOption("contest", "FILE", QObject::tr("Host this contest; or, given its folder, replay it"));
    arguments.addOption("state-dir", "DIR",
                        QObject::tr("The folder of the journals (default: the platform's data folder)"));
    arguments.addFlag("practice", QObject::tr("Practise, whatever the profile says"));
    arguments.addInteger("seed", "N", 0, std::numeric_limits<qint64>::max(),
                         QObject::tr("The worlds' seed (default: a random one)"));
    arguments.addInteger("rivals", "N", 0, mostRivals, QObject::tr("Sparring rivals (default: 3)"));
    arguments.addOption("pictures", "DIR", QObject::tr("Pictures for the puzzles (default: painted scenes)"));
    if (!arguments.parse(words))
        return std::nullopt;

    ConsoleOptions options{Profile::standard(allTasks())};
    options.stateDir = arguments.text("state-dir").value_or(userDataFolder());
    if (const auto contest = arguments.text("contest")) {
        for (const QString& option : QStringList{"profile", "practice", "seed", "rivals", "pictures"}) {
            if (arguments.has(option) || !arguments.positional().isEmpty())
                throw BadInput(
                    QObject::tr("--contest opens no console, so it takes no option but --state-dir, and no journal"));
        }
        if (!QFileInfo(*contest).isDir())
            loadContest(*contest, allTasks(), net::systemClock());
        options.contest = *contest;
        return options;
    }
    options.journals = arguments.positional();
    std::optional<QString> profile = arguments.text("profile");
    // A file that is dropped on the program's icon arrives without an option.
    if (!profile && !options.journals.isEmpty() && options.journals.front().endsWith(".toml", Qt::CaseInsensitive))
        profile = options.journals.takeFirst();
    for (const QString& journal : options.journals)
        kindOfJournal(journal, allTasks());
    options.plays = options.journals.isEmpty() || profile || arguments.has("practice");
    options.welcomes = true;
    options.profile.practice = true;
    options.profilePath = profile.value_or(
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)).filePath("profile.toml"));
    if (profile || QFile::exists(options.profilePath))
        options.profile = loadProfile(options.profilePath, allTasks());
    options.startsInPractice = arguments.has("practice");
    options.practice.seed = arguments.integer("seed").value_or(QRandomGenerator::global()->generate());
    options.practice.rivals = static_cast<int>(arguments.integer("rivals").value_or(options.practice.rivals));
    options.practice.pictures = arguments.text("pictures").value_or("");
    return options;
}

/// A program that was started from a menu has no terminal, so an error is also shown in a message box. No game is
/// running yet, so waiting for the user costs nothing.
void showError(const QString& message)
{
    QMessageBox box(QMessageBox::Critical, "Beetledeck", message);
    box.setTextFormat(Qt::PlainText);
    box.show();
    QApplication::exec();
}

/// The archive for Linux brings fonts, for a system that has none.
void addBundledFonts()
{
    for (const QFileInfo& font :
         QDir(QLibraryInfo::path(QLibraryInfo::LibrariesPath) + "/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

int runWindow(ConsoleOptions options)
{
    addBundledFonts();
    const auto notifier = DesktopNotifier::forThisDesktop();
    options.notifier = notifier.get();
    try {
        if (!options.contest.isEmpty()) {
            applyAppearance(layoutSettingsIn(options.stateDir));
            ContestWindows windows(net::systemClock());
            windows.open(options.contest);
            return QApplication::exec();
        }
        MainWindow window(std::move(options), net::systemClock());
        window.show();
        const int status = QApplication::exec();
        const QStringList problems = window.save();
        for (const QString& problem : problems)
            printProgress("beetledeck: " + problem);
        return problems.isEmpty() ? status : Failed;
    } catch (const BadInput& error) {
        printProgress("beetledeck: " + error.message());
        showError(error.message());
        return WrongUsage;
    }
}

} // namespace
} // namespace beetledeck

int main(int argc, char** argv)
{
    using namespace beetledeck;
    setUpOutput();
    printInBackground();
    const auto finish = qScopeGuard(finishPrinting);
    try {
        std::optional<ConsoleOptions> options;
        {
            // Printing the help, or a mistake on the command line, must work without a display.
            const QCoreApplication reader(argc, argv);
            identifyApplication();
            options = readOptions(QCoreApplication::arguments());
        }
        if (!options)
            return Done;
        const QApplication application(argc, argv);
        identifyApplication();
        quitOnSignals();
        returnFreedMemory();
        QApplication::setWindowIcon(QIcon(":/icons/beetledeck.png"));
        QApplication::setDesktopFileName("beetledeck");
        return runWindow(std::move(*options));
    } catch (const BadInput& error) {
        printProgress("beetledeck: " + error.message());
        if (!hasErrorOutput()) {
            const QApplication application(argc, argv);
            showError(error.message());
        }
        return WrongUsage;
    } catch (const std::exception& error) {
        printProgress("beetledeck: " + QString::fromUtf8(error.what()));
        return Failed;
    }
}
