#include "host/contest/handouts/zip_writing.h"

#include "base/bad_input.h"
#include "base/file_reading.h"
#include "base/file_writing.h"

#include <QDateTime>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace beetledeck {
namespace {

la_ssize_t writeToDevice(archive* /*zip*/, void* device, const void* bytes, std::size_t count)
{
    return static_cast<QIODevice*>(device)->write(static_cast<const char*>(bytes), static_cast<qint64>(count));
}

bool addZipEntry(archive* zip, const ZipEntry& entry)
{
    const QByteArray content =
        entry.source.isEmpty() ? entry.content : readFile(entry.source, QFileInfo(entry.source).size());
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(), archive_entry_free);
    archive_entry_set_pathname(header.get(), entry.name.toUtf8().constData());
    archive_entry_set_size(header.get(), content.size());
    archive_entry_set_mode(header.get(), AE_IFREG | static_cast<unsigned>(entry.mode));
    archive_entry_set_mtime(header.get(), QDateTime::currentSecsSinceEpoch(), 0);
    return archive_write_header(zip, header.get()) == ARCHIVE_OK &&
           archive_write_data(zip, content.constData(), content.size()) == content.size();
}

} // namespace

void writeZip(const QString& path, const std::vector<ZipEntry>& entries, Progress& progress)
{
    const auto fill = [&](QIODevice& file) {
        const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
        const auto require = [&](bool succeeded) {
            if (!succeeded) {
                const char* cause = archive_error_string(zip.get());
                throw BadInput(QObject::tr("Cannot write %1: %2")
                                   .arg(path, cause ? QString::fromUtf8(cause) : file.errorString()));
            }
        };
        // Even entries that do not shrink are deflated. libarchive writes an entry's size after its data, and some
        // programs cannot find the end of a stored entry then.
        require(archive_write_set_format_zip(zip.get()) == ARCHIVE_OK &&
                archive_write_set_options(zip.get(), "zip:compression-level=1") == ARCHIVE_OK &&
                archive_write_set_bytes_in_last_block(zip.get(), 1) == ARCHIVE_OK &&
                archive_write_open(zip.get(), &file, nullptr, writeToDevice, nullptr) == ARCHIVE_OK);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            progress.report(static_cast<double>(index) / static_cast<double>(entries.size()));
            require(addZipEntry(zip.get(), entries[index]));
        }
        require(archive_write_close(zip.get()) == ARCHIVE_OK);
    };
    writeFile(path, fill, FileAccess::Private);
}

} // namespace beetledeck
