#include "app/console/help_menu.h"

#include "app/console/views.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "widgets/shell/help/command_palette.h"
#include "widgets/shell/help/lesson_window.h"
#include "widgets/shell/help/manual_window.h"
#include "widgets/shell/help/quick_help.h"
#include "widgets/shell/server_pane.h"

#include <QApplication>
#include <QMessageBox>

namespace beetledeck {

HelpMenu::HelpMenu(QWidget& console, net::Clock& clock, QWidget* menuBar)
    : QMenu(tr("&Help"), menuBar), m_console(console), m_clock(clock)
{
    addAction(tr("This game and its keys"), Qt::Key_F1, this, &HelpMenu::showQuickHelp)
        ->setShortcutContext(Qt::ApplicationShortcut);
    addAction(tr("Find a command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this, &HelpMenu::showPalette)
        ->setShortcutContext(Qt::ApplicationShortcut);
    addSeparator();
    for (const Task* task : taught()) {
        addAction(tr("Lesson: %1").arg(task->title()), this, [this, task] {
            startLesson(*task);
        })->setObjectName("lesson-" + task->id);
    }
    addAction(tr("Welcome"), this, &HelpMenu::welcomeRequested)->setObjectName("welcome");
    addSeparator();
    addAction(tr("User manual"), Qt::SHIFT | Qt::Key_F1, this, [this] { showManual("console"); });
    addAction(tr("About Beetledeck"), this, &HelpMenu::showAbout)->setObjectName("about");
}

Tasks HelpMenu::taught()
{
    Tasks tasks = allTasks();
    std::erase_if(tasks, [](const Task* task) { return guideTo(*task).steps.empty(); });
    return tasks;
}

void HelpMenu::startLesson(const Task& task)
{
    for (QWidget* earlier : m_console.findChildren<LessonWindow*>())
        earlier->close();
    try {
        auto* window = new LessonWindow(task, guideTo(task), makeView, m_clock, &m_console);
        connect(window, &LessonWindow::finished, this, [this, &task] { emit lessonFinished(task); });
        connect(window, &LessonWindow::restartRequested, this, [this, &task] { startLesson(task); });
        connect(window, &LessonWindow::playRequested, this, [this, window, &task] {
            window->close();
            emit playRequested(task);
        });
        window->show();
        window->activateWindow();
    } catch (const BadInput& error) {
        emit failed(error.message());
    }
}

void HelpMenu::showManual(const QString& page)
{
    auto* manual = m_console.findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(&m_console);
    manual->show();
    manual->showPage(page);
    manual->activateWindow();
}

QWidget& HelpMenu::windowInUse() const
{
    QWidget* window = QApplication::activeWindow();
    while (qobject_cast<QDialog*>(window))
        window = window->parentWidget() ? window->parentWidget()->window() : nullptr;
    return window ? *window : m_console;
}

void HelpMenu::showQuickHelp()
{
    QWidget& window = windowInUse();
    delete window.findChild<QuickHelp*>({}, Qt::FindDirectChildrenOnly);
    const ServerPane* pane = ServerPane::shownIn(window);
    if (pane && guideTo(pane->task()).goal.isEmpty())
        pane = nullptr;
    const Task* task = pane ? &pane->task() : nullptr;
    const Guide guide = task ? guideTo(*task) : Guide();
    auto* help = new QuickHelp(window, pane, task ? &guide : nullptr);
    const QString page =
        task && QFile::exists(":/docs/users/playing-" + task->id + ".md") ? "playing-" + task->id : "console";
    connect(help, &QuickHelp::lessonRequested, this, [this, task] { startLesson(*task); });
    connect(help, &QuickHelp::manualRequested, this, [this, page] { showManual(page); });
    help->show();
    help->activateWindow();
}

void HelpMenu::showPalette()
{
    auto* palette = new CommandPalette(windowInUse());
    palette->show();
    palette->activateWindow();
}

void HelpMenu::showAbout()
{
    const QString text = tr("A console for the three tasks of the Deadline24 2011 finals.\n\n"
                            "It is free software under the GNU General Public License, version 3 or later, and comes "
                            "with no warranty. It runs on Qt %1.");
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Beetledeck"),
                                "Beetledeck " + QApplication::applicationVersion(), QMessageBox::Close, &m_console);
    box->setInformativeText(text.arg(QString::fromLatin1(qVersion())));
    box->setIconPixmap(QApplication::windowIcon().pixmap(64));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    box->show();
}

} // namespace beetledeck
