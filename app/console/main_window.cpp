#include "app/console/main_window.h"

#include "app/console/drops.h"
#include "app/console/help_menu.h"
#include "app/console/looks.h"
#include "app/console/views.h"
#include "app/language.h"
#include "app/product.h"
#include "engine/bots/other_game.h"
#include "engine/checkup/checkup.h"
#include "engine/config/profile_file.h"
#include "games/common/bad_input.h"
#include "widgets/common/theme.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/alerts/herald.h"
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
            return server.enabled && !isOtherGame(server.kind) &&
                   profile.seatConfig(server, clock).endpoint.password.isEmpty();
        });
    if (asks)
        profile = profile.forPractice();
    if (m_options.plays) {
        play(profile);
    } else {
        m_deck = std::make_unique<Deck>(profile, m_options.stateDir, clock);
        openCockpit();
    }
    for (const QString& journal : m_options.journals)
        m_cockpit->openJournal(journal);
    m_welcome->setVisible(m_options.welcomes && m_deck->practice() && !asks && !m_layout.contains("geometry"));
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
    closeCockpit();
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
    if (m_mayQuit || !m_deck->isInContest())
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
        if (m_layout.contains("learned/" + task->id()))
            m_welcome->tick(*task);
    }
    connect(&help, &HelpMenu::lessonFinished, m_welcome, [this](const Task& task) {
        remember("learned/" + task.id(), true);
        m_welcome->tick(task);
    });
    connect(&help, &HelpMenu::welcomeWanted, m_welcome, &QWidget::show);
    connect(m_welcome, &Welcome::wallWanted, this, [this] { m_cockpit->showWall(); });
    connect(m_welcome, &Welcome::lessonWanted, &help, &HelpMenu::startLesson);
    connect(m_welcome, &Welcome::contestWanted, this, &MainWindow::openConnectionDialog);
    connect(m_welcome, &Welcome::botWanted, &help, [&help] { help.showManual("first-bot"); });
}

void MainWindow::switchLanguage(const QString& code)
{
    remember("language", code);
    const bool welcoming = m_welcome->isVisible();
    closeCockpit();
    applyLanguage(code);
    makeHeader();
    m_welcome->setVisible(welcoming);
    openCockpit();
}

void MainWindow::play(const Profile& profile)
{
    closeCockpit();
    // First, because the new seats need the old ones' journals and relay ports.
    m_deck.reset();
    m_deck = std::make_unique<Deck>(profile, m_options.practice, m_options.stateDir, m_clock);
    openCockpit();
}

void MainWindow::switchTo(const Profile& profile, const PracticeOptions& practice)
{
    // The last resort plays nowhere. It keeps the account, or saving it would remove that from the file.
    Profile idle = m_deck->profile().forPractice();
    idle.servers.clear();
    const std::pair<Profile, PracticeOptions> attempts[] = {
        {profile, practice}, {m_deck->profile(), m_options.practice}, {idle, {}}};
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

void MainWindow::openCockpit()
{
    const Profile& profile = m_deck->profile();
    const bool competes = !m_deck->practice() && !m_deck->seats().empty();
    setWindowTitle(competes             ? tr("Beetledeck: %1 at %2").arg(profile.login, profile.host)
                   : m_deck->practice() ? tr("Beetledeck: practice")
                                        : "Beetledeck");
    auto* practise = findChild<QAction*>("practise");
    practise->setText(competes ? tr("Leave the contest and practise") : tr("Practise"));
    practise->setEnabled(!m_deck->practice());

    m_banner = new Banner;
    m_header->addWidget(m_banner, 0, 1);
    m_herald = new Herald(*m_deck, *m_banner, m_options.notifier);
    m_herald->setParent(m_banner);
    m_cockpit = new Cockpit(*m_deck, m_layout, m_offlineWork);
    setCentralWidget(m_cockpit);
    new Drops(*m_cockpit, *m_deck, *m_herald);
    connect(m_deck.get(), &Deck::profileChanged, m_cockpit, [this] { m_saveDelay.start(); });
    connect(m_herald, &Herald::serverWanted, this, &MainWindow::bringForward);
    connect(m_herald, &Herald::overviewWanted, m_cockpit, [this] { m_cockpit->setCurrentIndex(0); });
    connect(m_cockpit, &Cockpit::newWorldWanted, this, &MainWindow::openNewWorldDialog);
}

void MainWindow::closeCockpit()
{
    if (m_cockpit) {
        m_cockpit->saveLayout();
        m_offlineWork = m_cockpit->offlineWork();
    }
    delete std::exchange(m_cockpit, nullptr);
    delete std::exchange(m_banner, nullptr);
}

void MainWindow::bringForward(const QString& server)
{
    m_cockpit->showServer(server);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::takeOver(const Task& task)
{
    const std::vector<SeatHandle*> seats = m_deck->seats(&task);
    if (seats.empty())
        return;
    bringForward(seats.front()->name());
    // A contest's server is never taken from its pilot as a side effect.
    if (m_deck->practice()) {
        seats.front()->setMode(Mode::Manual);
        m_herald->tell(tr("%1 is yours now.").arg(seats.front()->name()) + ' ' + guideTo(task).firstMove,
                       tr("Give it back"), [seat = QPointer(seats.front())] {
                           if (seat)
                               seat->setMode(Mode::Autopilot);
                       });
    }
}

void MainWindow::openConnectionDialog()
{
    auto* dialog = findChild<ConnectionDialog*>();
    if (!dialog) {
        dialog = new ConnectionDialog(m_deck->profile(), m_options.profilePath, this);
        // A profile with a login and no password shows an earlier choice not to save it.
        dialog->setSavesPassword(m_savesPassword || m_options.profile.login.isEmpty());
        connect(dialog, &ConnectionDialog::submitted, this, [this, dialog] { connectWith(*dialog); });
        connect(dialog, &ConnectionDialog::testWanted, this,
                [this, dialog] { dialog->showCheckup(m_deck->checkUp(dialog->edited(m_deck->profile()))); });
    }
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::connectWith(ConnectionDialog& dialog)
{
    const Profile profile = dialog.edited(m_deck->profile());
    m_savesPassword = dialog.savesPassword();
    m_mustRemovePasswords = !m_savesPassword;
    m_options.profile = profile;
    dialog.accept();
    m_welcome->hide();
    if (m_deck->practice()) {
        switchTo(profile, withSwitches(m_deck->practice()->options()));
    } else {
        closeCockpit();
        m_deck->reconfigure(profile);
        openCockpit();
    }
    // A profile that cannot be saved must not keep us out of the contest.
    complain(saveChoices());
}

void MainWindow::chooseJournal()
{
    auto* chooser = new QFileDialog(this, tr("Open a journal"), m_options.stateDir, tr("Journals (*.journal)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) { m_cockpit->openJournal(path); });
    chooser->show();
}

void MainWindow::openNewWorldDialog()
{
    auto* dialog = findChild<NewWorldDialog*>();
    if (!dialog) {
        dialog = new NewWorldDialog(m_deck->profile(), m_deck->practice()->options(), this);
        connect(dialog, &NewWorldDialog::submitted, this, &MainWindow::startPractice);
        // Its Start must never end a contest that was joined meanwhile.
        connect(m_cockpit, &QObject::destroyed, dialog, &QDialog::reject);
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
    if (m_deck->isInContest())
        askFirst(*this, tr("The contest is live. Leave it, and stop playing on every server?"), tr("Leave"), practise);
    else
        practise();
}

void MainWindow::startPractice(PracticeOptions options)
{
    switchTo(m_deck->profile().forPractice(), withSwitches(std::move(options)));
}

PracticeOptions MainWindow::withSwitches(PracticeOptions options) const
{
    if (!m_deck->practice())
        return options;
    options.revealing = m_deck->practice()->revealing();
    for (SeatHandle* seat : m_deck->seats()) {
        seat->refreshNow();
        options.modes[seat->name()] = seat->frame().status.mode;
        options.bots[seat->name()] = seat->botChoices();
    }
    return options;
}

QString MainWindow::saveChoices()
{
    Profile profile = m_savesPassword ? m_deck->profile() : m_deck->profile().withoutPasswords();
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
    if (m_cockpit)
        m_cockpit->saveLayout();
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
        m_deck->raise({}, {Alert::Kind::Problem, problem});
}

} // namespace beetledeck
