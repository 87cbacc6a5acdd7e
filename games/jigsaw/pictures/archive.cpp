#include "games/jigsaw/pictures/archive.h"

#include "games/common/bad_input.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QSaveFile>
#include <QStandardPaths>

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace beetledeck::jigsaw {
namespace {

constexpr std::chrono::seconds longestUnpacking{60};

QStringList picturePatterns()
{
    return {"*.jpg", "*.jpeg", "*.png"};
}

BadInput wrongPassword(const QString& path)
{
    return BadInput(QObject::tr("The round's password does not open %1, or the file is damaged").arg(path));
}

BadInput noPicture(const QString& path)
{
    return BadInput(QObject::tr("%1 holds no JPEG or PNG picture").arg(path));
}

void checkSize(const QByteArray& unpacked, const QString& path)
{
    if (unpacked.size() > largestPictureFile)
        throw BadInput(
            QObject::tr("%1 unpacks to more than %2 MiB").arg(path, QString::number(largestPictureFile >> 20)));
}

QByteArray unzip(QFile& file, const QString& password, Progress& progress)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    archive_read_add_passphrase(zip.get(), password.toUtf8().constData());
    const auto damaged = [&] {
        return BadInput(QObject::tr("Cannot unpack %1: %2")
                            .arg(file.fileName(), QString::fromUtf8(archive_error_string(zip.get()))));
    };
    if (archive_read_open_memory(zip.get(), file.map(0, file.size()), file.size()) != ARCHIVE_OK)
        throw damaged();

    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN)
            throw damaged();
        const QString name = QFileInfo(QString::fromUtf8(archive_entry_pathname(entry))).fileName();
        // macOS adds a "._" twin of each file.
        if (!QDir::match(picturePatterns(), name) || name.startsWith("._"))
            continue;
        // Only the checksum at the entry's end proves the password.
        QByteArray picture;
        QByteArray chunk(1 << 16, 0);
        while (const auto size = archive_read_data(zip.get(), chunk.data(), chunk.size())) {
            if (size < 0)
                throw archive_entry_is_encrypted(entry) ? wrongPassword(file.fileName()) : damaged();
            checkSize(picture.append(chunk.constData(), size), file.fileName());
            progress.report(0);
        }
        return picture;
    }
    throw noPicture(file.fileName());
}

/// Empty if the program does not know the archive's compression.
std::optional<QByteArray> runUnpacker(const QString& program, const QString& path, const QString& password,
                                      Progress& progress)
{
    QStringList arguments = QFileInfo(program).baseName() == "unrar"
                                ? QStringList{"p", "-ierr", "-idq", "-r", "--", path}
                                : QStringList{"x", "-so", "-ssc-", "-r", "--", path};
    for (const QString& pattern : picturePatterns())
        arguments << pattern << pattern.toUpper();
    QProcess process;
#ifdef Q_OS_UNIX
    // With a terminal, the unpackers would ask it for the password instead of reading their input.
    process.setChildProcessModifier([] { ::setsid(); });
#endif
    process.start(program, arguments);
    process.write(password.toUtf8() + '\n');
    process.closeWriteChannel();

    QByteArray picture;
    QByteArray complaint;
    try {
        for (const QDeadlineTimer deadline(longestUnpacking); process.state() != QProcess::NotRunning;) {
            process.waitForFinished(20);
            checkSize(picture.append(process.readAllStandardOutput()), path);
            complaint = (complaint + process.readAllStandardError()).right(4096).toLower();
            progress.report(0);
            if (deadline.hasExpired())
                throw BadInput(QObject::tr("%1 took too long to unpack %2").arg(program, path));
        }
    } catch (...) {
        process.kill();
        process.waitForFinished();
        throw;
    }
    if (complaint.contains("unsupported method") || process.error() == QProcess::FailedToStart)
        return std::nullopt;
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw wrongPassword(path);
    if (picture.isEmpty())
        throw noPicture(path);
    return picture;
}

} // namespace

QString findArchive(const QString& folder, const QString& name)
{
    // The name comes from the server. Matching it against the listing keeps it inside the folder.
    const QDir directory(folder);
    const QStringList files = directory.entryList(QDir::Files);
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& wanted : QStringList{name, name + ".rar", name + ".zip", name + ".7z"}) {
            for (const QString& file : files) {
                if (file.compare(wanted, sensitivity) == 0)
                    return directory.absoluteFilePath(file);
            }
        }
    }
    throw BadInput(QObject::tr("The archive is missing: put %1.rar, %1.zip or %1.7z in %2")
                       .arg(name, QDir::toNativeSeparators(directory.absolutePath())));
}

QByteArray unpackPicture(const QString& archive, const QString& password, Progress& progress)
{
    QFile file(archive);
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput(QObject::tr("Cannot read %1: %2").arg(archive, file.errorString()));
    const QByteArray signature = file.read(4);
    if (signature.startsWith("PK"))
        return unzip(file, password, progress);
    const bool isRar = signature == "Rar!";
    if (!isRar && !signature.startsWith("7z"))
        throw BadInput(QObject::tr("%1 is not a zip, 7z or RAR archive").arg(archive));

    for (const QString& name : isRar ? QStringList{"7zz", "7z", "unrar"} : QStringList{"7zz", "7z"}) {
        const QString program = QStandardPaths::findExecutable(name);
        if (auto picture = program.isEmpty() ? std::nullopt : runUnpacker(program, archive, password, progress))
            return *picture;
    }
    throw BadInput(
        isRar ? QObject::tr("No installed program can unpack %1: install unrar, or 7-Zip's own 7zz").arg(archive)
              : QObject::tr("No installed program can unpack %1: install p7zip-full or 7zip").arg(archive));
}

void packPicture(const QString& archive, const QString& entryName, const QByteArray& picture, const QString& password)
{
    const std::unique_ptr<struct archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(entry.get(), entryName.toUtf8().constData());
    archive_entry_set_size(entry.get(), picture.size());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);

    QByteArray packed(picture.size() + (1 << 16), 0);
    std::size_t used = 0;
    const bool isPacked =
        archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
        archive_write_set_options(zip.get(), "zip:encryption=aes256,zip:compression=store") == ARCHIVE_OK &&
        archive_write_set_passphrase(zip.get(), password.toUtf8().constData()) == ARCHIVE_OK &&
        archive_write_set_bytes_in_last_block(zip.get(), 1) == ARCHIVE_OK &&
        archive_write_open_memory(zip.get(), packed.data(), packed.size(), &used) == ARCHIVE_OK &&
        archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
        archive_write_data(zip.get(), picture.constData(), picture.size()) == picture.size();
    const bool isClosed = archive_write_close(zip.get()) == ARCHIVE_OK;
    if (!isPacked || !isClosed)
        throw BadInput(
            QObject::tr("Cannot write %1: %2").arg(archive, QString::fromUtf8(archive_error_string(zip.get()))));

    QSaveFile file(archive);
    if (!file.open(QIODevice::WriteOnly) || file.write(packed.constData(), static_cast<qint64>(used)) < 0 ||
        !file.commit())
        throw BadInput(QObject::tr("Cannot write %1: %2").arg(archive, file.errorString()));
}

} // namespace beetledeck::jigsaw
