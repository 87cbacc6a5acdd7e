#include "app/console/contest_windows.h"

#include "app/console/views.h"
#include "app/product.h"
#include "base/bad_input.h"
#include "widgets/hosting/host_dialog.h"
#include "widgets/hosting/host_window.h"
#include "widgets/hosting/replay_window.h"
#include "widgets/shell/dialogs/form_parts.h"

namespace beetledeck {

ContestWindows::~ContestWindows()
{
    qDeleteAll(m_windows);
}

void ContestWindows::open(const QString& path)
{
    // A contest made with HostDialog keeps its turns in a subfolder.
    const QString inner = QDir(path).filePath("state");
    QWidget* window = nullptr;
    if (QFileInfo(path).isDir())
        window = new ContestReplayWindow(SavedContest::existsIn(inner) ? inner : path, allTasks(), m_clock, makeView);
    else
        window = new HostWindow(path, allTasks(), m_clock, makeView);
    m_windows.emplace_back(window);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

void ContestWindows::showForm(QWidget& parent)
{
    auto* dialog = parent.findChild<HostDialog*>();
    if (!dialog)
        dialog = new HostDialog(allTasks(), std::bind_front(&ContestWindows::open, this), &parent);
    dialog->show();
    dialog->activateWindow();
}

void ContestWindows::chooseReplay(QWidget& parent)
{
    const QFileDialog* chooser =
        showFileChooser(&parent, QFileDialog::Directory, tr("The folder of a saved contest"), QDir::homePath());
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        try {
            open(folder);
        } catch (const BadInput& error) {
            emit failed(error.message());
        }
    });
}

} // namespace beetledeck
