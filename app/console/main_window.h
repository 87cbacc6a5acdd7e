#pragma once

#include "app/console/console_tabs.h"
#include "app/console/contest_windows.h"
#include "app/console/layout_file.h"
#include "session/profile_saver.h"
#include "session/session_controller.h"

#include <QMainWindow>
#include <QPointer>

class QBoxLayout;

namespace beetledeck {

namespace drills::ui {
class DrillsWindow;
}
class Banner;
class ConnectionDialog;
class DesktopNotifier;
class HelpMenu;
class AlertPresenter;
class WelcomeBar;

struct ConsoleOptions {
    Profile profile;
    QString profilePath; ///< where changes are saved; it need not exist
    QString stateDir;
    PracticeOptions practice;
    bool startsInPractice = false;
    /// Each journal is opened in a tab.
    QStringList journals;
    /// If false, no game is started.
    bool plays = true;
    /// If true, the first run with this state folder shows the welcome bar.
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

    ClientManager& manager() const { return m_session.manager(); }
    ConsoleTabs& consoleTabs() const { return *m_consoleTabs; }
    /// Saves the layout, and any change that the profile still lacks. Returns the reasons for what could not be saved.
    QStringList save();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void makeMenusAndWelcome();
    void addGameMenu(QMenuBar& bar);
    void addViewMenu(QMenuBar& bar);
    void addToolsMenu(QMenuBar& bar);
    /// Adds a submenu of which one entry is checked, and whose choice is saved under `key`.
    void addAppearanceMenu(QMenu& menu, const QString& title, const QString& key,
                           const std::vector<std::pair<QString, QString>>& choices);
    void addWelcome(HelpMenu& help);
    /// Rebuilds the widgets in a new language or text size, while the games go on.
    void rebuild();
    void showDrills();

    void openTabs();
    void closeTabs();
    void bringForward(const QString& server);
    void takeOver(const Task& task);

    void openConnectionDialog();
    void connectWith(ConnectionDialog& dialog);
    void openNewWorldDialog();
    void leaveContest();
    void chooseJournal();
    void saveProfile();
    /// Returns the reason for a failure, or an empty string.
    QString saveLayout();
    void saveSetting(const QString& key, const QVariant& value);

    ConsoleOptions m_options;
    net::Clock& m_clock;
    LayoutFile m_layoutFile;
    QSettings& m_layout;
    ContestWindows m_contests;
    ProfileSaver m_profileSaver;
    SessionController m_session;
    QBoxLayout* m_column = nullptr;
    QMenuBar* m_menus = nullptr;
    QPointer<drills::ui::DrillsWindow> m_drills;
    WelcomeBar* m_welcome = nullptr;
    Banner* m_banner = nullptr;
    AlertPresenter* m_alertPresenter = nullptr;
    ConsoleTabs* m_consoleTabs = nullptr;
    QStringList m_openJournals;
    bool m_mayQuit = false;
    QTimer m_saveDelay;
};

} // namespace beetledeck
