#include "app/console/layout_file.h"

#include "app/console/looks.h"
#include "base/bad_input.h"
#include "base/file_writing.h"

#include <algorithm>

namespace beetledeck {

LayoutFile::LayoutFile(const QString& stateDir) : m_copy(m_folder.filePath("layout.ini"), QSettings::IniFormat)
{
    const QSettings saved = layoutIn(stateDir);
    m_path = saved.fileName();
    for (const QString& key : saved.allKeys())
        m_copy.setValue(key, saved.value(key));
}

void LayoutFile::save()
{
    // A QSettings never forgets an error, so each attempt has one of its own. Those of one file share their keys.
    QSettings attempt(m_copy.fileName(), QSettings::IniFormat);
    attempt.sync();
    QFile copy(attempt.fileName());
    const QByteArray content = copy.open(QIODevice::ReadOnly) ? copy.readAll() : QByteArray();
    // The copy is whole if every key has a line that was ended.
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
