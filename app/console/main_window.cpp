#include "app/console/main_window.h"

#include "app/language.h"
#include "app/product.h"
#include "engine/config/profile_file.h"
#include "games/common/bad_input.h"
#include "widgets/common/theme.h"
#include "widgets/shell/connection_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QScreen>

namespace beetledeck {

MainWindow::MainWindow(ConsoleOptions options, net::Clock& clock)
    : m_options(std::move(options)), m_clock(clock),
      m_layout(QDir(m_options.stateDir).filePath("layout.ini"), QSettings::IniFormat),
      m_savesPassword(!m_options.profile.password.isEmpty())
{
    QApplication::setStyle("Fusion");
    applyShade(m_layout.value("light").toBool() ? Shade::Light : Shade::Dark);
    applyLanguage(m_layout.value("language").toString());
    addMenus();
    m_saveDelay.setSingleShot(true);
    m_saveDelay.setInterval(300);
    m_saveDelay.callOnTimeout(this, &MainWindow::saveChoices);

    Profile profile = m_options.profile;
    if (const QString given = qEnvironmentVariable("BEETLEDECK_PASSWORD").trimmed(); !given.isEmpty())
        profile.password = given;
    profile.practice |= m_options.startsInPractice;
    // Without a password there is nothing to connect with yet: practise behind the dialog that asks for it.
    const bool asks = !profile.practice && std::ranges::any_of(profile.servers, [&](const ServerProfile& server) {
        return server.enabled && profile.seatConfig(server, clock).endpoint.password.isEmpty();
    });
    profile.practice |= asks;
    play(profile);
    // The window's frame is not known until it is shown, and must not push the legend off a small screen.
    constexpr QMargins roomForFrame(4, 40, 4, 8);
    if (!restoreGeometry(m_layout.value("geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize().shrunkBy(roomForFrame)));
    if (asks)
        QMetaObject::invokeMethod(this, &MainWindow::openConnectionDialog, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    if (m_saveDelay.isActive())
        saveChoices();
    m_layout.setValue("geometry", saveGeometry());
    closeCockpit();
}

void MainWindow::addMenus()
{
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    game->addAction(tr("Connect to a contest…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::openConnectionDialog)
        ->setObjectName("connect");
    game->addAction(tr("Leave the contest and practise"), this, &MainWindow::startPractice)->setObjectName("practise");
    game->addAction(tr("Open a journal…"), Qt::CTRL | Qt::Key_O, this, &MainWindow::chooseJournal);
    game->addSeparator();
    game->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    QAction* light = view->addAction(tr("Light colours"), Qt::CTRL | Qt::Key_D, this, [this](bool on) {
        m_layout.setValue("light", on);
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

void MainWindow::switchLanguage(const QString& code)
{
    m_layout.setValue("language", code);
    closeCockpit();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    applyLanguage(code);
    addMenus();
    openCockpit();
}

void MainWindow::play(const Profile& profile)
{
    closeCockpit();
    // First, because the new seats need the old ones' journals and relay ports.
    m_deck.reset();
    m_deck = std::make_unique<Deck>(profile, m_options.practice, m_options.stateDir, m_clock);
    connect(m_deck.get(), &Deck::profileChanged, &m_saveDelay, qOverload<>(&QTimer::start));
    openCockpit();
}

void MainWindow::switchTo(const Profile& profile)
{
    for (const Profile& attempt : {profile, m_deck->profile(), Profile{.practice = true}}) {
        try {
            play(attempt);
            break;
        } catch (const BadInput& error) {
            QMetaObject::invokeMethod(
                this, [this, message = error.message()] { m_deck->raise({}, {Alert::Kind::Problem, message}); },
                Qt::QueuedConnection);
        }
    }
}

void MainWindow::openCockpit()
{
    const Profile& profile = m_deck->profile();
    setWindowTitle(profile.practice ? tr("Beetledeck: practice")
                                    : tr("Beetledeck: %1 at %2").arg(profile.login, profile.host));
    findChild<QAction*>("practise")->setEnabled(!profile.practice);
    m_cockpit = new Cockpit(*m_deck, m_layout, m_offlineWork);
    setCentralWidget(m_cockpit);
    // Queued, because the button that asks is about to be destroyed.
    connect(m_cockpit, &Cockpit::newWorldWanted, this, &MainWindow::startPractice, Qt::QueuedConnection);
}

void MainWindow::closeCockpit()
{
    if (m_cockpit) {
        m_cockpit->saveLayout();
        m_offlineWork = m_cockpit->offlineWork();
    }
    delete std::exchange(m_cockpit, nullptr);
}

void MainWindow::openConnectionDialog()
{
    auto* dialog = findChild<ConnectionDialog*>();
    if (!dialog) {
        dialog = new ConnectionDialog(m_deck->profile(), m_options.profilePath, this);
        // A profile with a login and no password shows an earlier choice not to save it.
        dialog->setSavesPassword(m_savesPassword || m_options.profile.login.isEmpty());
        connect(dialog, &ConnectionDialog::submitted, this, [this, dialog] { connectWith(*dialog); });
    }
    dialog->show();
    dialog->activateWindow();
}

void MainWindow::connectWith(ConnectionDialog& dialog)
{
    const Profile profile = dialog.edited(m_deck->profile());
    m_savesPassword = dialog.savesPassword();
    m_options.profile = profile;
    dialog.accept();
    switchTo(profile);
    // A profile that cannot be saved must not keep us out of the contest.
    saveChoices();
}

void MainWindow::chooseJournal()
{
    auto* chooser = new QFileDialog(this, tr("Open a journal"), m_options.stateDir, tr("Journals (*.journal)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) { m_cockpit->openJournal(path); });
    chooser->show();
}

void MainWindow::startPractice()
{
    if (m_deck->practice()) {
        m_options.practice = m_deck->practice()->options();
        for (SeatHandle* seat : m_deck->seats()) {
            seat->refreshNow();
            m_options.practice.modes[seat->name()] = seat->frame().status.mode;
        }
    }
    m_options.practice.seed = QRandomGenerator::global()->generate64();
    Profile profile = m_deck->profile();
    profile.practice = true;
    switchTo(profile);
}

void MainWindow::saveChoices()
{
    // Practising in between, or a password from the environment, changes nothing in the file.
    Profile profile = m_deck->profile();
    profile.practice = m_options.profile.practice;
    profile.password = m_savesPassword ? m_options.profile.password : QString();
    try {
        saveProfile(profile, m_options.profilePath, allTasks());
    } catch (const BadInput& error) {
        m_deck->raise({}, {Alert::Kind::Problem, error.message()});
    }
}

} // namespace beetledeck
