#include "app/console/main_window.h"

#include "app/console/appearance.h"
#include "app/console/file_drop_handler.h"
#include "app/console/help_menu.h"
#include "app/console/views.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "client/checkup/checkup.h"
#include "widgets/common/theme.h"
#include "widgets/drills/drills_window.h"
#include "widgets/shell/alerts/alert_presenter.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/dialogs/connection_dialog.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/dialogs/journal_usage.h"
#include "widgets/shell/dialogs/new_world_dialog.h"
#include "widgets/shell/help/welcome_bar.h"
#include "widgets/shell/panel_docks.h"
#include "widgets/shell/server_pane.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>

namespace beetledeck {
namespace {

Profile startingProfile(const ConsoleOptions& options)
{
    return withEnvironmentPassword(options.startsInPractice ? options.profile.forPractice() : options.profile);
}

} // namespace

MainWindow::MainWindow(ConsoleOptions options, net::Clock& clock)
    : m_options(std::move(options)), m_clock(clock), m_layoutFile(m_options.stateDir),
      m_layout(m_layoutFile.settings()), m_contests(clock),
      m_profileSaver(m_options.profile, m_options.profilePath, allTasks()),
      m_session(startingProfile(m_options), m_options.practice, m_options.stateDir, clock)
{
    applyAppearance(m_layout);
    connect(&m_contests, &ContestWindows::failed, &m_session, &SessionController::reportProblem);
    connect(&m_session, &SessionController::aboutToSwitch, this, &MainWindow::closeTabs);
    connect(&m_session, &SessionController::switched, this, &MainWindow::openTabs);
    setCentralWidget(new QWidget);
    m_column = makeColumn(centralWidget(), {}, {.margins = QMargins(), .spacing = 0});
    makeMenusAndWelcome();
    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(300);
    m_saveDelay.callOnTimeout(this, &MainWindow::saveProfile);

    const Profile profile = manager().profile();
    // Without a password we cannot connect yet, so practice runs behind the dialog that asks for one.
    const bool asks = m_options.plays && lacksPassword(profile, clock);
    if (m_options.plays)
        m_session.play(asks ? profile.forPractice() : profile);
    else
        openTabs();
    for (const QString& journal : m_options.journals)
        m_consoleTabs->openJournal(journal);
    m_welcome->setVisible(m_options.welcomes && manager().practice() && !asks && !m_layout.contains("geometry"));
    placeWindow(*this, {1440, 900}, m_layout.value("geometry").toByteArray());
    if (asks)
        QMetaObject::invokeMethod(this, &MainWindow::openConnectionDialog, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    save();
    closeTabs();
}

QStringList MainWindow::save()
{
    m_layout.setValue("geometry", saveGeometry());
    QStringList problems{m_profileSaver.save(manager().profile()), saveLayout()};
    problems.removeAll(QString());
    return problems;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayQuit || !manager().isInContest())
        return;
    event->ignore();
    askToConfirm(*this, tr("The contest is live. Quit, and stop playing on every server?"), tr("Quit"), [this] {
        m_mayQuit = true;
        close();
    });
}

void MainWindow::makeMenusAndWelcome()
{
    delete m_menus;
    delete m_welcome;
    m_menus = new QMenuBar(centralWidget());
    // The menus share the tabs' row, so a native menu bar would save no space.
    m_menus->setNativeMenuBar(false);
    m_menus->setContentsMargins(0, 0, 3 * gap::normal, 0);
    addGameMenu(*m_menus);
    addViewMenu(*m_menus);
    addToolsMenu(*m_menus);
    auto* help = new HelpMenu(*this, m_clock, m_menus);
    m_menus->addMenu(help);
    connect(help, &HelpMenu::playRequested, this, &MainWindow::takeOver);
    connect(help, &HelpMenu::failed, &m_session, &SessionController::reportProblem);
    addWelcome(*help);
}

void MainWindow::addGameMenu(QMenuBar& bar)
{
    QMenu* game = bar.addMenu(tr("&Game"));
    game->addAction(tr("Connect to a contest…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::openConnectionDialog)
        ->setObjectName("connect");
    game->addAction({}, this, &MainWindow::leaveContest)->setObjectName("practise");
    game->addAction(tr("Open a journal…"), Qt::CTRL | Qt::Key_O, this, &MainWindow::chooseJournal);
    game->addSeparator();
    game->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addViewMenu(QMenuBar& bar)
{
    QMenu* view = bar.addMenu(tr("&View"));
    QAction* light = view->addAction(tr("Light colours"), Qt::CTRL | Qt::Key_D, this, [this](bool on) {
        saveSetting("light", on);
        applyColourScheme(on ? ColourScheme::Light : ColourScheme::Dark);
    });
    light->setCheckable(true);
    light->setChecked(m_layout.value("light").toBool());
    view->addAction(tr("Full screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    QMenu* panels = view->addMenu(tr("Panels"));
    connect(view, &QMenu::aboutToShow, this, [this, panels] {
        const ServerPane* pane = ServerPane::shownIn(*this);
        panels->clear();
        panels->setEnabled(pane != nullptr);
        if (pane)
            panels->addActions(pane->docks().menu()->actions());
    });
    addAppearanceMenu(*view, tr("Text size"), "textSize",
                      {{"85", tr("Small")}, {"", tr("Normal")}, {"120", tr("Large")}, {"150", tr("Very large")}});
    // Each language is listed under its own name, for someone who cannot read the current one.
    addAppearanceMenu(*view, tr("Language"), "language",
                      {{"", tr("As the system")}, {"en", "English"}, {"pl", "Polski"}});
}

void MainWindow::addToolsMenu(QMenuBar& bar)
{
    QMenu* tools = bar.addMenu(tr("&Tools"));
    tools->addAction(tr("Host a contest…"), this, [this] { m_contests.showForm(*this); })->setObjectName("host");
    tools->addAction(tr("Replay a hosted contest…"), this, [this] { m_contests.chooseReplay(*this); });
    tools->addSeparator();
    tools->addAction(tr("Practice journals…"), this, [this] { (new JournalUsage(manager(), m_consoleTabs))->show(); })
        ->setObjectName("journals");
    tools->addAction(tr("&Drills"), this, &MainWindow::showDrills)->setObjectName("drills");
}

void MainWindow::addAppearanceMenu(QMenu& menu, const QString& title, const QString& key,
                                   const std::vector<std::pair<QString, QString>>& choices)
{
    QMenu* submenu = menu.addMenu(title);
    for (const auto& [value, name] : choices) {
        QAction* choice = submenu->addAction(name);
        choice->setObjectName(key + '-' + value);
        choice->setCheckable(true);
        choice->setChecked(m_layout.value(key).toString() == value);
        // The connection is queued, because the change deletes this menu.
        connect(
            choice, &QAction::triggered, this,
            [this, key, chosen = value] {
                saveSetting(key, chosen);
                rebuild();
            },
            Qt::QueuedConnection);
    }
}

void MainWindow::addWelcome(HelpMenu& help)
{
    m_welcome = new WelcomeBar(HelpMenu::taught());
    m_column->addWidget(m_welcome);
    m_welcome->hide();
    for (const Task* task : HelpMenu::taught()) {
        if (m_layout.contains("learned/" + task->id))
            m_welcome->markLearned(*task);
    }
    connect(&help, &HelpMenu::lessonFinished, m_welcome, [this](const Task& task) {
        saveSetting("learned/" + task.id, true);
        m_welcome->markLearned(task);
    });
    connect(&help, &HelpMenu::welcomeRequested, m_welcome, &QWidget::show);
    connect(m_welcome, &WelcomeBar::overviewRequested, this, [this] { m_consoleTabs->setCurrentIndex(0); });
    connect(m_welcome, &WelcomeBar::lessonRequested, &help, &HelpMenu::startLesson);
    connect(m_welcome, &WelcomeBar::contestRequested, this, &MainWindow::openConnectionDialog);
    connect(m_welcome, &WelcomeBar::botHelpRequested, &help, [&help] { help.showManual("first-bot"); });
}

void MainWindow::rebuild()
{
    const bool welcoming = m_welcome->isVisible();
    closeTabs();
    applyAppearance(m_layout);
    makeMenusAndWelcome();
    m_welcome->setVisible(welcoming);
    openTabs();
    if (m_drills) {
        const std::unique_ptr<drills::ui::DrillsWindow> old(m_drills);
        m_drills = new drills::ui::DrillsWindow(old->work(), this);
        m_drills->setVisible(old->isVisible());
    }
}

void MainWindow::showDrills()
{
    if (!m_drills)
        m_drills = new drills::ui::DrillsWindow({}, this);
    m_drills->show();
    m_drills->activateWindow();
}

void MainWindow::openTabs()
{
    const Profile& profile = manager().profile();
    const bool competes = !manager().practice() && !manager().clients().empty();
    setWindowTitle(competes               ? tr("Beetledeck: %1 at %2").arg(profile.login, profile.host)
                   : manager().practice() ? tr("Beetledeck: practice")
                                          : "Beetledeck");
    auto* practise = findChild<QAction*>("practise");
    practise->setText(competes ? tr("Leave the contest and practise") : tr("Practise"));
    practise->setEnabled(!manager().practice());
    findChild<QAction*>("journals")->setEnabled(manager().practice() != nullptr);

    m_banner = new Banner;
    // The banner is at the bottom, so that nothing moves under the pointer when it appears.
    m_column->addWidget(m_banner);
    m_alertPresenter = new AlertPresenter(manager(), *m_banner, m_options.notifier);
    m_alertPresenter->setParent(m_banner);
    m_consoleTabs = new ConsoleTabs(manager(), m_layout, m_openJournals);
    m_consoleTabs->setCornerWidget(m_menus, Qt::TopLeftCorner);
    m_menus->show();
    m_column->insertWidget(0, m_consoleTabs, 1);
    new FileDropHandler(*m_consoleTabs, manager(), *m_alertPresenter);
    connect(&manager(), &ClientManager::profileChanged, m_consoleTabs, [this] { m_saveDelay.start(); });
    connect(m_alertPresenter, &AlertPresenter::serverRequested, this, &MainWindow::bringForward);
    connect(m_alertPresenter, &AlertPresenter::overviewRequested, m_consoleTabs,
            [this] { m_consoleTabs->setCurrentIndex(0); });
    connect(m_consoleTabs, &ConsoleTabs::newWorldRequested, this, &MainWindow::openNewWorldDialog);
}

void MainWindow::closeTabs()
{
    if (m_consoleTabs) {
        m_consoleTabs->saveLayout();
        m_openJournals = m_consoleTabs->journals();
        m_menus->setParent(centralWidget());
    }
    delete std::exchange(m_consoleTabs, nullptr);
    delete std::exchange(m_banner, nullptr);
}

void MainWindow::bringForward(const QString& server)
{
    m_consoleTabs->showServer(server);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::takeOver(const Task& task)
{
    const std::vector<ClientHandle*> clients = manager().clients(&task);
    if (clients.empty())
        return;
    bringForward(clients.front()->name());
    // In a contest the mode stays as it is: finishing a lesson must not stop a pilot.
    if (manager().practice()) {
        clients.front()->setMode(Mode::Manual);
        m_alertPresenter->showNews(tr("%1 is yours now.").arg(clients.front()->name()) + ' ' + guideTo(task).firstMove,
                                   tr("Give it back"), [client = QPointer(clients.front())] {
                                       if (client)
                                           client->setMode(Mode::Autopilot);
                                   });
    }
}

void MainWindow::openConnectionDialog()
{
    auto* dialog = findChild<ConnectionDialog*>();
    if (!dialog) {
        dialog = new ConnectionDialog(manager().profile(), m_options.profilePath, this);
        dialog->setSavesPassword(m_profileSaver.suggestsSavingPassword());
        connect(dialog, &ConnectionDialog::submitted, this, [this, dialog] { connectWith(*dialog); });
        connect(dialog, &ConnectionDialog::testRequested, this,
                [this, dialog] { dialog->showCheckup(manager().checkUp(dialog->edited(manager().profile()))); });
    }
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::connectWith(ConnectionDialog& dialog)
{
    const Profile profile = dialog.edited(manager().profile());
    m_profileSaver.recordConnection(dialog.savesPassword());
    dialog.accept();
    m_welcome->hide();
    m_session.joinContest(profile);
    // A profile that cannot be saved must not keep us out of the contest.
    saveProfile();
}

void MainWindow::chooseJournal()
{
    const QFileDialog* chooser = showFileChooser(this, QFileDialog::ExistingFile, tr("Open a journal"),
                                                 m_options.stateDir, tr("Journals (*.journal)"));
    connect(chooser, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_consoleTabs->openJournal(path); });
}

void MainWindow::openNewWorldDialog()
{
    auto* dialog = findChild<NewWorldDialog*>();
    if (!dialog) {
        const PracticeOptions current = m_session.currentPractice();
        dialog = new NewWorldDialog(manager().profile(), current, this);
        connect(dialog, &NewWorldDialog::submitted, &m_session, &SessionController::startPractice);
        connect(dialog, &NewWorldDialog::submitted, this,
                [this, before = current.playedByHand()](const PracticeOptions& options) {
                    if (const QStringList byHand = options.playedByHand(); byHand.size() == 1 && byHand != before)
                        m_consoleTabs->showServer(byHand.front());
                });
        // Close the dialog when the tabs are replaced, so that its Start button cannot end a contest that was joined
        // meanwhile.
        connect(m_consoleTabs, &QObject::destroyed, dialog, &QDialog::reject);
    }
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::leaveContest()
{
    const auto practise = [this] { m_session.startRandomPractice(); };
    if (manager().isInContest())
        askToConfirm(*this, tr("The contest is live. Leave it, and stop playing on every server?"), tr("Leave"),
                     practise);
    else
        practise();
}

void MainWindow::saveProfile()
{
    m_session.reportSave(Alert::Kind::ProfileNotSaved, m_profileSaver.save(manager().profile()));
}

QString MainWindow::saveLayout()
{
    if (m_consoleTabs)
        m_consoleTabs->saveLayout();
    try {
        m_layoutFile.save();
        return {};
    } catch (const BadInput& error) {
        return tr("The window's layout is not saved. %1").arg(error.message());
    }
}

void MainWindow::saveSetting(const QString& key, const QVariant& value)
{
    m_layout.setValue(key, value);
    m_session.reportSave(Alert::Kind::LayoutNotSaved, saveLayout());
}

} // namespace beetledeck
