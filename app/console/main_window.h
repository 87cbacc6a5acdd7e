#pragma once

#include "app/console/console_tabs.h"
#include "app/console/contest_windows.h"
#include "app/console/layout_file.h"

#include <QMainWindow>

class QGridLayout;

namespace beetledeck {

class Banner;
class ConnectionDialog;
class DesktopNotifier;
class HelpMenu;
class AlertPresenter;
class Welcome;

struct ConsoleOptions {
    Profile profile;
    QString profilePath; ///< where changes are saved; it need not exist
    QString stateDir;
    PracticeOptions practice;
    bool startsInPractice = false;
    /// Each is opened in a tab.
    QStringList journals;
    /// Otherwise no game is started.
    bool plays = true;
    /// The first run with this state folder shows the welcome.
    bool welcomes = false;
    DesktopNotifier* notifier = nullptr;
    /// For the launcher: a contest file to host or a folder to replay, instead of the console.
    QString contest;
};

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws BadInput if the practice servers cannot start.
    MainWindow(ConsoleOptions options, net::Clock& clock);
    ~MainWindow() override;

    ClientManager& manager() const { return *m_manager; }
    ConsoleTabs& consoleTabs() const { return *m_consoleTabs; }
    /// Saves the layout, and any change that the profile still lacks. Returns the reasons for what could not be saved.
    QStringList save();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// The menus, the welcome and room for the banner.
    void makeHeader();
    void addGameMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar);
    void addWelcome(HelpMenu& help);
    /// The games go on; only the widgets are made anew.
    void switchLanguage(const QString& code);

    void play(const Profile& profile);
    /// The same, but a failure becomes an alert, and the games in hand are taken up again.
    void switchTo(const Profile& profile, const PracticeOptions& practice);
    void openTabs();
    void closeTabs();
    void bringForward(const QString& server);
    void takeOver(const Task& task);

    void openConnectionDialog();
    void connectWith(ConnectionDialog& dialog);
    void openNewWorldDialog();
    void leaveContest();
    void startPractice(PracticeOptions options);
    void chooseJournal();
    /// Adds the modes and switches that the operator has chosen in this practice.
    PracticeOptions withSwitches(PracticeOptions options) const;
    /// These two return the reason for a failure, or nothing.
    QString saveChoices();
    QString saveLayout();
    void remember(const QString& key, const QVariant& value);
    /// An empty problem is none.
    void complain(const QString& problem);

    ConsoleOptions m_options;
    net::Clock& m_clock;
    LayoutFile m_layoutFile;
    QSettings& m_layout;
    ContestWindows m_contests;
    std::unique_ptr<ClientManager> m_manager;
    QGridLayout* m_header = nullptr;
    Welcome* m_welcome = nullptr;
    Banner* m_banner = nullptr;
    AlertPresenter* m_alertPresenter = nullptr;
    ConsoleTabs* m_consoleTabs = nullptr;
    ConsoleTabs::OfflineWork m_offlineWork;
    /// The profile as the console last read or saved it. Only what has changed since then is written.
    Profile m_saved;
    bool m_savesPassword;
    bool m_mustRemovePasswords = false;
    bool m_mayQuit = false;
    QTimer m_saveDelay;
};

} // namespace beetledeck
