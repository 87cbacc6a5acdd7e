#include "games/jigsaw/server/puzzle_store.h"

#include "base/bad_input.h"
#include "base/file_reading.h"
#include "base/file_writing.h"
#include "games/common/state_archive.h"
#include "games/jigsaw/pictures/archive.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace beetledeck::jigsaw {
namespace {

/// The names of the pictures. It is written last, so that a store whose filling was cut short counts as empty.
constexpr char pictureList[] = "pictures.json";

} // namespace

void StoredPuzzle::archive(StateArchive& archive)
{
    archive.field("name", name).field("password", password).field("truth", truth).field("jpeg", jpeg);
}

std::optional<std::vector<QString>> PuzzleStore::pictures() const
{
    if (!m_folder.exists(pictureList))
        return std::nullopt;
    const QJsonDocument list = QJsonDocument::fromJson(readFile(m_folder.filePath(pictureList), largestPictureFile));
    if (!list.isArray())
        throw BadInput(
            QObject::tr("%1 is damaged: %2").arg(m_folder.filePath(pictureList), QObject::tr("it is no list")));
    std::vector<QString> paths;
    for (const QString& name : list.toVariant().toStringList()) {
        if (!QFile::exists(paths.emplace_back(m_folder.filePath(name))))
            throw BadInput(QObject::tr("%1 is missing").arg(paths.back()));
    }
    return paths;
}

void PuzzleStore::fill(const std::vector<QString>& pictures) const
{
    m_folder.mkpath(".");
    QJsonArray names;
    for (const QString& picture : pictures) {
        const QString name = QString::number(names.size() + 1) + '-' + QFileInfo(picture).fileName().right(60);
        writeFile(m_folder.filePath(name), readFile(picture, largestPictureFile));
        names << name;
    }
    writeFile(m_folder.filePath(pictureList), QJsonDocument(names).toJson());
}

std::optional<StoredPuzzle> PuzzleStore::load(int round, Grid grid) const
{
    const QString path = roundPath(round);
    if (!QFile::exists(path))
        return std::nullopt;
    StateArchive archive(readFile(path, largestPictureFile));
    StoredPuzzle puzzle;
    try {
        puzzle.archive(archive);
    } catch (const std::runtime_error&) {
        puzzle = {};
    }
    if (std::ssize(puzzle.truth) != grid.size())
        throw BadInput(QObject::tr("%1 is damaged. Restore it, or delete it to have the round made again.").arg(path));
    return puzzle;
}

void PuzzleStore::checkRounds(Grid grid) const
{
    for (const QFileInfo& file : m_folder.entryInfoList({"*.round"}))
        load(file.baseName().toInt(), grid);
}

void PuzzleStore::save(int round, StoredPuzzle puzzle) const
{
    StateArchive archive;
    puzzle.archive(archive);
    writeFile(roundPath(round), archive.bytes());
}

QString PuzzleStore::roundPath(int round) const
{
    return m_folder.filePath(QString("%1.round").arg(round));
}

} // namespace beetledeck::jigsaw
