#include "games/jigsaw/pictures/archive.h"

#include "base/bad_input.h"
#include "base/file_writing.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/unpacker.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <set>

namespace beetledeck::jigsaw {
namespace {

using UnpackVerdict = Unpacked::Verdict;

// The folder may be a whole home directory, so the search through its subfolders is limited.
constexpr int mostFilesSearched = 20'000;
constexpr int mostFoldersSearched = 200;
constexpr int mostEntriesTried = 20;

/// Searches breadth first, so the files of shallower folders come first.
QFileInfoList filesUnder(const QString& folder)
{
    QFileInfoList files;
    QStringList folders = {QDir(folder).absolutePath()};
    for (int next = 0;
         next < std::min<qsizetype>(folders.size(), mostFoldersSearched) && files.size() < mostFilesSearched; ++next) {
        for (const QFileInfo& entry :
             QDir(folders[next]).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (entry.isDir())
                folders << entry.filePath();
            else
                files << entry;
        }
    }
    return files;
}

/// Returns the paths of the archives that have this name. Throws BadInput if there is none.
QStringList archivesNamed(const QString& folder, const QString& name)
{
    // The name comes from the server. Matching it against the listing keeps it inside the folder.
    const QFileInfoList files = filesUnder(folder);
    QStringList found;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& wanted : QStringList{name, name + ".rar", name + ".zip", name + ".7z"}) {
            for (const QFileInfo& file : files) {
                if (file.fileName().compare(wanted, sensitivity) == 0)
                    found << file.filePath();
            }
        }
    }
    if (found.isEmpty())
        throw BadInput(QObject::tr("The archive is missing: put %1.rar, %1.zip or %1.7z in %2")
                           .arg(name, QDir::toNativeSeparators(QDir(folder).absolutePath())));
    found.removeDuplicates();
    return found;
}

enum class ArchiveFormat { None, Zip, SevenZip, Rar };

ArchiveFormat archiveFormatOf(const QString& path)
{
    QFile file(path);
    const QByteArray signature = file.open(QIODevice::ReadOnly) ? file.read(4) : QByteArray();
    return signature.startsWith("PK")   ? ArchiveFormat::Zip
           : signature.startsWith("7z") ? ArchiveFormat::SevenZip
           : signature == "Rar!"        ? ArchiveFormat::Rar
                                        : ArchiveFormat::None;
}

/// For each file, macOS adds a metadata file whose name begins with "._".
bool isMacMetadata(const QString& entry)
{
    return QFileInfo(entry).fileName().startsWith("._");
}

bool hasPictureName(const QString& entry)
{
    return QDir::match({"*.jpg", "*.jpeg", "*.png"}, QFileInfo(entry).fileName());
}

bool isPictureEntry(const QString& entry, const QByteArray& bytes)
{
    return !bytes.isEmpty() &&
           (hasPictureName(entry) || bytes.startsWith("\xff\xd8\xff") || bytes.startsWith("\x89PNG"));
}

/// Once a picture has been found, skip entries of other types, and stop when the pictures reach the size limit.
bool isWorthUnpacking(const QString& entry, const QByteArrayList& pictures)
{
    qint64 size = 0;
    for (const QByteArray& picture : pictures)
        size += picture.size();
    return pictures.isEmpty() ||
           (size < largestPictureFile && (hasPictureName(entry) || QFileInfo(entry).suffix().isEmpty()));
}

Unpacked unzip(QFile& file, const QString& password, Progress& progress)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    archive_read_add_passphrase(zip.get(), password.toUtf8().constData());
    QByteArrayList pictures;
    const auto failure = [&] {
        const QString complaint = QString::fromUtf8(archive_error_string(zip.get()));
        return Unpacked{complaint.contains("Incorrect passphrase") ? UnpackVerdict::WrongPassword
                        : complaint.contains("Unsupported")        ? UnpackVerdict::UnknownMethod
                                                                   : UnpackVerdict::Damaged,
                        {},
                        complaint,
                        pictures};
    };
    if (archive_read_open_memory(zip.get(), file.map(0, file.size()), file.size()) != ARCHIVE_OK)
        return failure();

    archive_entry* entry = nullptr;
    for (int tried = 0, status = 0;
         tried < mostEntriesTried && (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            return failure();
        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        if (archive_entry_filetype(entry) != AE_IFREG || isMacMetadata(name) || !isWorthUnpacking(name, pictures))
            continue;
        ++tried;
        // Only the checksum at the entry's end proves the password.
        QByteArray bytes;
        QByteArray chunk(1 << 16, 0);
        while (const auto size = archive_read_data(zip.get(), chunk.data(), chunk.size())) {
            if (size < 0)
                return failure();
            checkUnpackedSize(bytes.append(chunk.constData(), size), file.fileName());
            progress.report(0);
        }
        if (isPictureEntry(name, bytes))
            pictures << bytes;
    }
    return {.verdict = UnpackVerdict::Done, .pictures = pictures};
}

Unpacked unpackWith(const Unpacker& unpacker, const QString& archive, const QString& password, Progress& progress)
{
    Unpacked listing = unpacker.list(archive, password, progress);
    if (listing.verdict != UnpackVerdict::Done)
        return listing;
    QStringList entries =
        QDir::fromNativeSeparators(QString::fromUtf8(listing.bytes)).remove('\r').split('\n', Qt::SkipEmptyParts);
    entries.removeIf([all = entries.mid(0, 1000)](const QString& entry) {
        return isMacMetadata(entry) ||
               std::ranges::any_of(all, [&](const QString& other) { return other.startsWith(entry + '/'); });
    });
    std::ranges::stable_partition(entries, hasPictureName);
    QByteArrayList pictures;
    for (const QString& entry : entries.mid(0, mostEntriesTried)) {
        if (!isWorthUnpacking(entry, pictures))
            continue;
        const Unpacked result = unpacker.extract(archive, entry, password, progress);
        if (result.verdict != UnpackVerdict::Done)
            return {result.verdict, {}, result.complaint, pictures};
        if (isPictureEntry(entry, result.bytes))
            pictures << result.bytes;
    }
    return {.verdict = UnpackVerdict::Done, .pictures = pictures};
}

BadInput missingUnpacker(const QString& archive, bool isRar)
{
    return BadInput(
        isRar ? QObject::tr("No installed program can unpack %1. For compressed RAR, install unrar (in Debian's "
                            "non-free section), or 7-Zip from 7-zip.org")
                    .arg(archive)
              : QObject::tr("No installed program can unpack %1: install 7-Zip (in Debian, p7zip-full or 7zip)")
                    .arg(archive));
}

} // namespace

QByteArray unpackPicture(const QString& archive, const QString& password, Progress& progress, Grid grid)
{
    QFile file(archive);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(archive, file.errorString()));
    const ArchiveFormat kind = archiveFormatOf(archive);
    const bool isRar = kind == ArchiveFormat::Rar;
    if (kind == ArchiveFormat::None)
        throw BadInput(QObject::tr("%1 is not a zip, 7z or RAR archive").arg(archive));

    Unpacked best = kind == ArchiveFormat::Zip ? unzip(file, password, progress) : Unpacked();
    const std::vector<Unpacker> unpackers = Unpacker::installed(isRar);
    for (auto unpacker = unpackers.begin(); unpacker != unpackers.end() && best.verdict < UnpackVerdict::WrongPassword;
         ++unpacker) {
        if (Unpacked result = unpackWith(*unpacker, archive, password, progress);
            std::pair(result.verdict, result.pictures.size()) >= std::pair(best.verdict, best.pictures.size()))
            best = std::move(result);
    }

    if (best.verdict == UnpackVerdict::Done && best.pictures.isEmpty())
        throw BadInput(QObject::tr("%1 holds no JPEG or PNG picture").arg(archive));
    if (best.verdict == UnpackVerdict::Done && best.pictures.size() == 1)
        return best.pictures.front();
    // A puzzle that was unpacked is used even if a later entry failed.
    if (const auto puzzle = likeliestPuzzle(best.pictures, grid))
        return *puzzle;
    if (best.verdict == UnpackVerdict::Done)
        return best.pictures.front();
    // The older formats detect a wrong password only by a checksum, which a damaged file fails too.
    if (best.verdict == UnpackVerdict::WrongPassword)
        throw BadInput(QObject::tr("The round's password does not open %1, or the file is damaged").arg(archive));
    const auto canUnpack = [&](const Unpacker& unpacker) { return !isRar || unpacker.canUnpackRar(archive); };
    if (best.verdict == UnpackVerdict::Damaged || std::ranges::any_of(unpackers, canUnpack))
        throw BadInput(QObject::tr("Cannot unpack %1: %2").arg(archive, best.complaint));
    throw missingUnpacker(archive, isRar);
}

QByteArray unpackRound(const QString& folder, const QString& name, const QString& password, Progress& progress,
                       Grid grid)
{
    std::optional<BadInput> firstFault;
    for (const QString& archive : archivesNamed(folder, name)) {
        try {
            return unpackPicture(archive, password, progress, grid);
        } catch (const BadInput& fault) {
            firstFault = firstFault.value_or(fault);
        }
    }
    throw BadInput(firstFault->message());
}

int countReadableArchives(const QString& folder)
{
    int count = 0;
    std::set<ArchiveFormat> kindsSeen;
    for (const QFileInfo& file : filesUnder(folder)) {
        // An archive may have just the round's name, which ends in a digit, and no extension.
        const bool isNamedLikeOne = QDir::match({"*.zip", "*.7z", "*.rar", "*[0-9]"}, file.fileName());
        const ArchiveFormat kind = isNamedLikeOne ? archiveFormatOf(file.filePath()) : ArchiveFormat::None;
        if (kind == ArchiveFormat::None)
            continue;
        ++count;
        // The organisers pack every round alike, so only the first archive of each format is checked.
        if (kind == ArchiveFormat::Zip || !kindsSeen.insert(kind).second)
            continue;
        const auto canUnpack = [&](const Unpacker& unpacker) {
            return kind != ArchiveFormat::Rar || unpacker.canUnpackRar(file.filePath());
        };
        if (std::ranges::none_of(Unpacker::installed(kind == ArchiveFormat::Rar), canUnpack))
            throw missingUnpacker(file.filePath(), kind == ArchiveFormat::Rar);
    }
    return count;
}

void packPicture(const QString& archive, const QString& entryName, const QByteArray& picture, const QString& password,
                 Cipher cipher)
{
    const std::unique_ptr<struct archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), entryName.toUtf8().constData());
    archive_entry_set_size(entry.get(), picture.size());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);

    QByteArray packed(picture.size() + (1 << 16), 0);
    std::size_t used = 0;
    const bool isPacked = archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
                          archive_write_set_options(zip.get(), "zip:compression=store") == ARCHIVE_OK &&
                          archive_write_set_option(zip.get(), "zip", "encryption",
                                                   cipher == Cipher::Aes ? "aes256" : "traditional") == ARCHIVE_OK &&
                          archive_write_set_passphrase(zip.get(), password.toUtf8().constData()) == ARCHIVE_OK &&
                          archive_write_set_bytes_in_last_block(zip.get(), 1) == ARCHIVE_OK &&
                          archive_write_open_memory(zip.get(), packed.data(), packed.size(), &used) == ARCHIVE_OK &&
                          archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
                          archive_write_data(zip.get(), picture.constData(), picture.size()) == picture.size();
    const bool isClosed = archive_write_close(zip.get()) == ARCHIVE_OK;
    if (!isPacked || !isClosed)
        throw BadInput(
            QObject::tr("Cannot write %1: %2").arg(archive, QString::fromUtf8(archive_error_string(zip.get()))));
    writeFile(archive, packed.left(static_cast<qsizetype>(used)));
}

} // namespace beetledeck::jigsaw
