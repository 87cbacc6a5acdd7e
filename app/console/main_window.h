#pragma once

#include "app/console/cockpit.h"

#include <QMainWindow>
#include <QSettings>

namespace beetledeck {

class ConnectionDialog;

struct ConsoleOptions {
    Profile profile;
    QString profilePath; ///< where changes are saved; it need not exist
    QString stateDir;
    PracticeOptions practice;
    bool startsInPractice = false;
};

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Throws BadInput if the practice servers cannot start.
    MainWindow(ConsoleOptions options, net::Clock& clock);
    ~MainWindow() override;

    Deck& deck() const { return *m_deck; }
    Cockpit& cockpit() const { return *m_cockpit; }

private:
    void addMenus();
    /// The games go on; only the widgets are made anew.
    void switchLanguage(const QString& code);
    void play(const Profile& profile);
    /// The same, but a failure becomes an alert, and the games in hand are taken up again.
    void switchTo(const Profile& profile);
    void openCockpit();
    void closeCockpit();
    void openConnectionDialog();
    void connectWith(ConnectionDialog& dialog);
    void startPractice();
    void chooseJournal();
    void saveChoices();

    ConsoleOptions m_options;
    net::Clock& m_clock;
    QSettings m_layout;
    std::unique_ptr<Deck> m_deck;
    Cockpit* m_cockpit = nullptr;
    Cockpit::OfflineWork m_offlineWork;
    bool m_savesPassword;
    QTimer m_saveDelay;
};

} // namespace beetledeck
