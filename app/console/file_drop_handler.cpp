#include "app/console/file_drop_handler.h"

#include "app/console/console_tabs.h"
#include "base/file_writing.h"
#include "games/jigsaw/pictures/loose_tiles.h"
#include "games/jigsaw/pictures/reading.h"
#include "widgets/shell/alerts/alert_presenter.h"

#include <QBuffer>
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

FileDropHandler::~FileDropHandler()
{
    stopSolving();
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
            if (QFileInfo(file.toLocalFile()).isDir() ||
                QMimeDatabase().mimeTypeForUrl(file).name().startsWith("image/"))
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
    if (!m_manager.practice() || !client || !client->kind().task->usesPictures) {
        m_alertPresenter.showNews(tr("To make a puzzle of a picture, drop it on the Jigsaw tab in practice"));
        return;
    }
    stopSolving();
    if (QFileInfo(path).isDir())
        takeFolder(client->name(), path);
    else
        m_manager.practice()->setNextPicture(client->name(), path);
}

/// The server cuts every picture on its own grid, so the tiles are first put together, on another thread.
void FileDropHandler::takeFolder(const QString& server, const QString& path)
{
    if (!m_solvedPictures)
        m_solvedPictures.emplace();
    // The picture is named after the folder, because the news will name it.
    const QString name = QDir(path).dirName();
    m_alertPresenter.showNews(tr("Putting the tiles of %1 together…").arg(name));
    m_progress.emplace();
    m_solving = std::async(std::launch::async, [this, server, path, solved = m_solvedPictures->filePath(name)] {
        const auto refuse = [this](const QString& reason) {
            QMetaObject::invokeMethod(this, [this, reason] { emit m_manager.practice()->pictureRefused(reason); });
        };
        try {
            QBuffer picture;
            jigsaw::solveTileFolder(path, *m_progress).save(&picture, "png");
            writeFile(solved, picture.data());
            QMetaObject::invokeMethod(this,
                                      [this, server, solved] { m_manager.practice()->setNextPicture(server, solved); });
        } catch (const BadInput& fault) {
            refuse(fault.message());
        } catch (const std::bad_alloc&) {
            refuse(jigsaw::lackOfMemoryText());
        }
    });
}

void FileDropHandler::stopSolving()
{
    if (!m_solving.valid())
        return;
    m_progress->cancel();
    m_solving.wait();
}

} // namespace beetledeck
