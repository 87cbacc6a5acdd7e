#include "app/console/drops.h"

#include "app/console/cockpit.h"
#include "widgets/shell/alerts/herald.h"

#include <QDropEvent>
#include <QMimeData>
#include <QMimeDatabase>

namespace beetledeck {

Drops::Drops(Cockpit& cockpit, Deck& deck, Herald& herald)
    : QObject(&cockpit), m_cockpit(cockpit), m_deck(deck), m_herald(herald)
{
    cockpit.setAcceptDrops(true);
    cockpit.installEventFilter(this);
    Practice* practice = deck.practice();
    if (!practice)
        return;
    connect(practice, &Practice::pictureTaken, this, [this, practice](const QString& server, const QString& path) {
        m_herald.tell(tr("%1 is the next puzzle on %2").arg(QFileInfo(path).fileName(), server), tr("Start it now"),
                      [practice, server] { practice->cutRoundShort(server); });
    });
    connect(practice, &Practice::pictureRefused, this,
            [this](const QString& reason) { m_deck.raise({}, {Alert::Kind::Problem, reason}); });
}

bool Drops::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    const QList<QUrl> files = drop.mimeData()->urls();
    if (files.isEmpty() || !std::ranges::all_of(files, &QUrl::isLocalFile))
        return false;
    // Never the move that a file manager may propose, after which it would delete the file.
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    if (event->type() == QEvent::Drop) {
        for (const QUrl& file : files) {
            if (QMimeDatabase().mimeTypeForUrl(file).name().startsWith("image/"))
                takePicture(file.toLocalFile());
            else
                m_cockpit.openJournal(file.toLocalFile());
        }
    }
    return true;
}

void Drops::takePicture(const QString& path)
{
    const SeatHandle* seat = m_cockpit.currentSeat();
    if (m_deck.practice() && seat && seat->kind().task->usesPictures())
        m_deck.practice()->setNextPicture(seat->name(), path);
    else
        m_herald.tell(tr("To make a puzzle of a picture, drop it on the Jigsaw tab in practice"));
}

} // namespace beetledeck
