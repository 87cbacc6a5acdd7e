#include "app/console/main_window.h"

#include "app/console/drops.h"
#include "app/console/help_menu.h"
#include "app/console/looks.h"
#include "app/console/views.h"
#include "app/language.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "client/checkup/checkup.h"
#include "storage/profile/profile_file.h"
#include "widgets/common/theme.h"
#include "widgets/shell/alerts/alert_presenter.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/dialogs/connection_dialog.h"
#include "widgets/shell/dialogs/new_world_dialog.h"
#include "widgets/shell/dialogs/question.h"
#include "widgets/shell/help/welcome.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QScreen>

namespace beetledeck {

MainWindow::MainWindow(ConsoleOptions options, net::Clock& clock)
    : m_options(std::move(options)), m_clock(clock), m_layoutFile(m_options.stateDir),
      m_layout(m_layoutFile.settings()), m_contests(clock), m_saved(m_options.profile),
      m_savesPassword(m_saved.hasPassword())
{
    applyLooks(m_layout);
    connect(&m_contests, &ContestWindows::failed, this, &MainWindow::complain);
    makeHeader();
    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(300);
    m_saveDelay.callOnTimeout(this, [this] { complain(saveChoices()); });

    Profile profile = m_options.profile;
    profile.passwordOverride = qEnvironmentVariable("BEETLEDECK_PASSWORD").trimmed();
    if (m_options.startsInPractice)
        profile = profile.forPractice();
    // Without a password there is nothing to connect with yet: practise behind the dialog that asks for it.
    const bool asks =
        m_options.plays && !profile.practice && std::ranges::any_of(profile.servers, [&](const ServerProfile& server) {
            return server.enabled && server.kind.task->hasRules() &&
                   clientConfigOf(profile, server, clock).endpoint.password.isEmpty();
        });
    if (asks)
        profile = profile.forPractice();
    if (m_options.plays) {
        play(profile);
    } else {
        m_manager = std::make_unique<ClientManager>(profile, m_options.stateDir, clock);
        openTabs();
    }
    for (const QString& journal : m_options.journals)
        m_consoleTabs->openJournal(journal);
    m_welcome->setVisible(m_options.welcomes && m_manager->practice() && !asks && !m_layout.contains("geometry"));
    // The window's frame is not known until it is shown, and must not push the legend off a small screen.
    constexpr QMargins roomForFrame(4, 40, 4, 8);
    if (!restoreGeometry(m_layout.value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize().shrunkBy(roomForFrame)));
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
    QStringList problems{saveChoices(), saveLayout()};
    problems.removeAll(QString());
    return problems;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_mayQuit || !m_manager->isInContest())
        return;
    event->ignore();
    askFirst(*this, tr("The contest is live. Quit, and stop playing on every server?"), tr("Quit"), [this] {
        m_mayQuit = true;
        close();
    });
}

void MainWindow::makeHeader()
{
    auto* header = new QWidget;
    auto* bar = new QMenuBar;
    // A global menu would leave the banner's row behind anyway.
    bar->setNativeMenuBar(false);
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_header = new QGridLayout(header);
    m_header->setContentsMargins({});
    m_header->setVerticalSpacing(0);
    m_header->addWidget(bar, 0, 0);
    m_header->setColumnStretch(1, 1);
    addGameMenu(*bar);
    addViewMenu(*bar);
    auto* help = new HelpMenu(*this, m_clock, bar);
    bar->addMenu(help);
    connect(help, &HelpMenu::playWanted, this, &MainWindow::takeOver);
    connect(help, &HelpMenu::failed, this, &MainWindow::complain);
    addWelcome(*help);
    delete menuWidget();
    setMenuWidget(header);
}

void MainWindow::addGameMenu(QMenuBar& bar)
{
    QMenu* game = bar.addMenu(tr("&Game"));
    game->addAction(tr("Connect to a contest…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::openConnectionDialog)
        ->setObjectName("connect");
    game->addAction({}, this, &MainWindow::leaveContest)->setObjectName("practise");
    game->addAction(tr("Open a journal…"), Qt::CTRL | Qt::Key_O, this, &MainWindow::chooseJournal);
    game->addSeparator();
    game->addAction(tr("Host a contest…"), this, [this] { m_contests.showForm(*this); })->setObjectName("host");
    game->addAction(tr("Replay a hosted contest…"), this, [this] { m_contests.chooseReplay(*this); });
    game->addSeparator();
    game->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addViewMenu(QMenuBar& bar)
{
    QMenu* view = bar.addMenu(tr("&View"));
    QAction* light = view->addAction(tr("Light colours"), Qt::CTRL | Qt::Key_D, this, [this](bool on) {
        remember("light", on);
        applyShade(on ? Shade::Light : Shade::Dark);
    });
    light->setCheckable(true);
    light->setChecked(m_layout.value("light").toBool());
    view->addAction(tr("Full screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });

    QMenu* languages = view->addMenu(tr("Language"));
    // Each under its own name, to be found by someone who cannot read the present one.
    for (const auto& [code, name] :
         std::map<QString, QString>{{"", tr("As the system")}, {"en", "English"}, {"pl", "Polski"}}) {
        QAction* choice = languages->addAction(name);
        choice->setObjectName("language-" + code);
        choice->setCheckable(true);
        choice->setChecked(m_layout.value("language").toString() == code);
        // Queued, because this very menu is about to be made anew.
        connect(choice, &QAction::triggered, this, [this, code] { switchLanguage(code); }, Qt::QueuedConnection);
    }
}

void MainWindow::addWelcome(HelpMenu& help)
{
    m_welcome = new Welcome(HelpMenu::taught());
    m_header->addWidget(m_welcome, 1, 0, 1, 2);
    m_welcome->hide();
    for (const Task* task : HelpMenu::taught()) {
        if (m_layout.contains("learned/" + task->id))
            m_welcome->tick(*task);
    }
    connect(&help, &HelpMenu::lessonFinished, m_welcome, [this](const Task& task) {
        remember("learned/" + task.id, true);
        m_welcome->tick(task);
    });
    connect(&help, &HelpMenu::welcomeWanted, m_welcome, &QWidget::show);
    connect(m_welcome, &Welcome::wallWanted, this, [this] { m_consoleTabs->showWall(); });
    connect(m_welcome, &Welcome::lessonWanted, &help, &HelpMenu::startLesson);
    connect(m_welcome, &Welcome::contestWanted, this, &MainWindow::openConnectionDialog);
    connect(m_welcome, &Welcome::botWanted, &help, [&help] { help.showManual("first-bot"); });
}

void MainWindow::switchLanguage(const QString& code)
{
    remember("language", code);
    const bool welcoming = m_welcome->isVisible();
    closeTabs();
    applyLanguage(code);
    makeHeader();
    m_welcome->setVisible(welcoming);
    openTabs();
}

void MainWindow::play(const Profile& profile)
{
    closeTabs();
    // First, because the new clients need the old ones' journals and relay ports.
    m_manager.reset();
    m_manager = std::make_unique<ClientManager>(profile, m_options.practice, m_options.stateDir, m_clock);
    openTabs();
}

void MainWindow::switchTo(const Profile& profile, const PracticeOptions& practice)
{
    // The last resort plays nowhere. It keeps the account, or saving it would remove that from the file.
    Profile idle = m_manager->profile().forPractice();
    idle.servers.clear();
    const std::pair<Profile, PracticeOptions> attempts[] = {
        {profile, practice}, {m_manager->profile(), m_options.practice}, {idle, {}}};
    for (const auto& [where, how] : attempts) {
        try {
            m_options.practice = how;
            play(where);
            break;
        } catch (const BadInput& error) {
            QMetaObject::invokeMethod(
                this, [this, message = error.message()] { complain(message); }, Qt::QueuedConnection);
        }
    }
}

void MainWindow::openTabs()
{
    const Profile& profile = m_manager->profile();
    const bool competes = !m_manager->practice() && !m_manager->clients().empty();
    setWindowTitle(competes                ? tr("Beetledeck: %1 at %2").arg(profile.login, profile.host)
                   : m_manager->practice() ? tr("Beetledeck: practice")
                                           : "Beetledeck");
    auto* practise = findChild<QAction*>("practise");
    practise->setText(competes ? tr("Leave the contest and practise") : tr("Practise"));
    practise->setEnabled(!m_manager->practice());

    m_banner = new Banner;
    m_header->addWidget(m_banner, 0, 1);
    m_alertPresenter = new AlertPresenter(*m_manager, *m_banner, m_options.notifier);
    m_alertPresenter->setParent(m_banner);
    m_consoleTabs = new ConsoleTabs(*m_manager, m_layout, m_offlineWork);
    setCentralWidget(m_consoleTabs);
    new Drops(*m_consoleTabs, *m_manager, *m_alertPresenter);
    connect(m_manager.get(), &ClientManager::profileChanged, m_consoleTabs, [this] { m_saveDelay.start(); });
    connect(m_alertPresenter, &AlertPresenter::serverWanted, this, &MainWindow::bringForward);
    connect(m_alertPresenter, &AlertPresenter::overviewWanted, m_consoleTabs,
            [this] { m_consoleTabs->setCurrentIndex(0); });
    connect(m_consoleTabs, &ConsoleTabs::newWorldWanted, this, &MainWindow::openNewWorldDialog);
}

void MainWindow::closeTabs()
{
    if (m_consoleTabs) {
        m_consoleTabs->saveLayout();
        m_offlineWork = m_consoleTabs->offlineWork();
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
    const std::vector<ClientHandle*> clients = m_manager->clients(&task);
    if (clients.empty())
        return;
    bringForward(clients.front()->name());
    // A contest's server is never taken from its pilot as a side effect.
    if (m_manager->practice()) {
        clients.front()->setMode(Mode::Manual);
        m_alertPresenter->tell(tr("%1 is yours now.").arg(clients.front()->name()) + ' ' + guideTo(task).firstMove,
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
        dialog = new ConnectionDialog(m_manager->profile(), m_options.profilePath, this);
        // A profile with a login and no password shows an earlier choice not to save it.
        dialog->setSavesPassword(m_savesPassword || m_options.profile.login.isEmpty());
        connect(dialog, &ConnectionDialog::submitted, this, [this, dialog] { connectWith(*dialog); });
        connect(dialog, &ConnectionDialog::testWanted, this,
                [this, dialog] { dialog->showCheckup(m_manager->checkUp(dialog->edited(m_manager->profile()))); });
    }
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::connectWith(ConnectionDialog& dialog)
{
    const Profile profile = dialog.edited(m_manager->profile());
    m_savesPassword = dialog.savesPassword();
    m_mustRemovePasswords = !m_savesPassword;
    m_options.profile = profile;
    dialog.accept();
    m_welcome->hide();
    if (m_manager->practice()) {
        switchTo(profile, withSwitches(m_manager->practice()->options()));
    } else {
        closeTabs();
        m_manager->reconfigure(profile);
        openTabs();
    }
    // A profile that cannot be saved must not keep us out of the contest.
    complain(saveChoices());
}

void MainWindow::chooseJournal()
{
    auto* chooser = new QFileDialog(this, tr("Open a journal"), m_options.stateDir, tr("Journals (*.journal)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_consoleTabs->openJournal(path); });
    chooser->show();
}

void MainWindow::openNewWorldDialog()
{
    auto* dialog = findChild<NewWorldDialog*>();
    if (!dialog) {
        dialog = new NewWorldDialog(m_manager->profile(), m_manager->practice()->options(), this);
        connect(dialog, &NewWorldDialog::submitted, this, &MainWindow::startPractice);
        // Its Start must never end a contest that was joined meanwhile.
        connect(m_consoleTabs, &QObject::destroyed, dialog, &QDialog::reject);
    }
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::leaveContest()
{
    const auto practise = [this] {
        PracticeOptions options = m_options.practice;
        options.seed = QRandomGenerator::global()->generate();
        startPractice(options);
    };
    if (m_manager->isInContest())
        askFirst(*this, tr("The contest is live. Leave it, and stop playing on every server?"), tr("Leave"), practise);
    else
        practise();
}

void MainWindow::startPractice(PracticeOptions options)
{
    switchTo(m_manager->profile().forPractice(), withSwitches(std::move(options)));
}

PracticeOptions MainWindow::withSwitches(PracticeOptions options) const
{
    if (!m_manager->practice())
        return options;
    options.revealing = m_manager->practice()->revealing();
    for (ClientHandle* client : m_manager->clients()) {
        client->refreshNow();
        options.modes[client->name()] = client->frame().status.mode;
        options.bots[client->name()] = client->botChoices();
    }
    return options;
}

QString MainWindow::saveChoices()
{
    Profile profile = m_savesPassword ? m_manager->profile() : m_manager->profile().withoutPasswords();
    // Practising in between changes nothing in the file.
    profile.practice = m_options.profile.practice;
    try {
        if (m_mustRemovePasswords)
            removeSavedPasswords(m_options.profilePath, allTasks());
        m_mustRemovePasswords = false;
        saveProfileChanges(m_saved, profile, m_options.profilePath, allTasks());
        m_saved = profile;
        return {};
    } catch (const BadInput& error) {
        return tr("Your change is not saved, and the profile is left as it is. %1").arg(error.message());
    }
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

void MainWindow::remember(const QString& key, const QVariant& value)
{
    m_layout.setValue(key, value);
    complain(saveLayout());
}

void MainWindow::complain(const QString& problem)
{
    if (!problem.isEmpty())
        m_manager->raise({}, {Alert::Kind::Problem, problem});
}

} // namespace beetledeck
