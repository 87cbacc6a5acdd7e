#include "app/console/file_drop_handler.h"

#include "app/console/console_tabs.h"
#include "widgets/shell/alerts/alert_presenter.h"

#include <QDropEvent>
#include <QMimeData>
#include <QMimeDatabase>

namespace beetledeck {

FileDropHandler::FileDropHandler(ConsoleTabs& consoleTabs, ClientManager& manager, AlertPresenter& presenter)
    : QObject(&consoleTabs), m_consoleTabs(consoleTabs), m_manager(manager), m_alertPresenter(presenter)
{
    consoleTabs.setAcceptDrops(true);
    consoleTabs.installEventFilter(this);
    Practice* practice = manager.practice();
    if (!practice)
        return;
    connect(practice, &Practice::pictureTaken, this, [this, practice](const QString& server, const QString& path) {
        m_alertPresenter.showNews(tr("%1 is the next puzzle on %2").arg(QFileInfo(path).fileName(), server),
                                  tr("Start it now"), [practice, server] { practice->cutRoundShort(server); });
    });
    connect(practice, &Practice::pictureRefused, this,
            [this](const QString& reason) { m_manager.alerts().raise({}, {Alert::Kind::Problem, reason}); });
}

bool FileDropHandler::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    const QList<QUrl> files = drop.mimeData()->urls();
    if (files.isEmpty() || !std::ranges::all_of(files, &QUrl::isLocalFile))
        return false;
    // Always copy. If we accepted the move that a file manager may propose, it would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        for (const QUrl& file : files) {
            if (QMimeDatabase().mimeTypeForUrl(file).name().startsWith("image/"))
                takePicture(file.toLocalFile());
            else
                m_consoleTabs.openJournal(file.toLocalFile());
        }
    }
    return true;
}

void FileDropHandler::takePicture(const QString& path)
{
    const ClientHandle* client = m_consoleTabs.currentClient();
    if (m_manager.practice() && client && client->kind().task->usesPictures)
        m_manager.practice()->setNextPicture(client->name(), path);
    else
        m_alertPresenter.showNews(tr("To make a puzzle of a picture, drop it on the Jigsaw tab in practice"));
}

} // namespace beetledeck
