#include "app/console/layout_file.h"

#include "app/console/appearance.h"
#include "base/bad_input.h"
#include "base/file_writing.h"

#include <algorithm>

namespace beetledeck {

LayoutFile::LayoutFile(const QString& stateDir) : m_copy(m_folder.filePath("layout.ini"), QSettings::IniFormat)
{
    const QSettings saved = layoutSettingsIn(stateDir);
    m_path = saved.fileName();
    for (const QString& key : saved.allKeys())
        m_copy.setValue(key, saved.value(key));
}

void LayoutFile::save()
{
    // A QSettings never clears its error status, so each attempt uses a new one. All QSettings objects for one file
    // share their keys.
    QSettings attempt(m_copy.fileName(), QSettings::IniFormat);
    attempt.sync();
    QFile copy(attempt.fileName());
    const QByteArray content = copy.open(QIODevice::ReadOnly) ? copy.readAll() : QByteArray();
    // The copy was written in full if it has a complete line for every key.
    const QByteArrayList lines = content.left(content.lastIndexOf('\n') + 1).split('\n');
    const auto keys = std::ranges::count_if(lines, [](const QByteArray& line) { return line.contains('='); });
    if (attempt.status() != QSettings::NoError || keys != attempt.allKeys().size()) {
        throw BadInput(QObject::tr("Cannot write %1, because its temporary copy in %2 could not be written. The disk "
                                   "may be full.")
                           .arg(m_path, QDir::tempPath()));
    }
    writeFile(m_path, content, FileAccess::Private);
}

} // namespace beetledeck
