#include "host/contest/live/contest_store.h"

#include "base/bad_input.h"
#include "base/file_reading.h"
#include "base/file_writing.h"

#include <QCryptographicHash>

namespace beetledeck {
namespace {

QString digestOf(const QByteArray& content)
{
    return QString::fromLatin1(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

/// Empty if there is no such file.
QByteArray readResults(const QString& path)
{
    constexpr qint64 largestResults = 16 << 20;
    return QFileInfo(path).isFile() ? readFile(path, largestResults) : QByteArray();
}

} // namespace

ContestStore::ContestStore(Contest& contest, const Tasks& tasks)
    : m_folder(contest.state), m_results(contest.results), m_resumes(SavedContest::existsIn(m_folder)),
      m_lock(QDir(m_folder).filePath("contest"))
{
    if (m_folder.isEmpty())
        return;
    SavedContest::makeFolder(m_folder);
    bool isLocked = false;
    try {
        isLocked = m_lock.take();
    } catch (const BadInput&) {
        throw BadInput(QObject::tr("The contest in %1 is being served already, by process %2")
                           .arg(m_folder, QString::number(m_lock.holder())));
    }
    if (!isLocked)
        throw BadInput(QObject::tr("Cannot write in the state folder %1").arg(m_folder));
    m_saved = SavedContest::open(contest, tasks);
    m_resultDigests = m_saved->resultDigests;
    contest.servers = m_saved->servers;
}

void ContestStore::claimResults(const std::vector<ServerResult>& results, bool isOver)
{
    // Release 713fb64 stored no digests, so its results file is recognised by its content.
    if (const QByteArray json = readResults(m_results);
        m_resultDigests.isEmpty() && couldPrecede(json, results) && (isOver || !areFinal(json)))
        m_resultDigests << digestOf(json);
    readOwnResults();
}

QString ContestStore::keepEarlierResults() const
{
    const QFileInfo earlier(m_results);
    if (!earlier.isFile())
        return {};
    const QString aside = m_results + earlier.lastModified().toString(".yyyyMMdd-HHmmss-zzz");
    if (QFile file(m_results); !file.rename(aside))
        throw BadInput(QObject::tr("Cannot write %1: %2").arg(aside, file.errorString()));
    return aside;
}

void ContestStore::markEndedByHost()
{
    if (m_saved)
        m_saved->endedByHost = true;
}

void ContestStore::markOver()
{
    if (m_saved)
        m_saved->isOver = true;
}

void ContestStore::saveManifest()
{
    if (!m_saved)
        return;
    m_saved->resultDigests = m_resultDigests;
    m_saved->save(m_folder);
}

void ContestStore::saveTeams(const std::vector<ServerConfig>& servers)
{
    SavedContest changed = m_saved.value();
    changed.servers = servers;
    changed.save(m_folder);
    m_saved = std::move(changed);
}

void ContestStore::saveResults(const std::vector<ServerResult>& results, bool areOver)
{
    if (m_results.isEmpty())
        return;
    const QByteArray old = readOwnResults();
    const QByteArray json = resultsJson(results, areOver);
    if (areFinal(old) || old == json)
        return;
    // The manifest names both versions before the file changes, so a crash between the two writes does no harm.
    m_resultDigests = {digestOf(old), digestOf(json)};
    if (SavedContest::existsIn(m_folder))
        saveManifest();
    writeFile(m_results, json);
}

QByteArray ContestStore::readOwnResults() const
{
    const QByteArray json = readResults(m_results);
    if (!json.isEmpty() && !m_resultDigests.contains(digestOf(json))) {
        throw BadInput(QObject::tr("%1 holds the results of another contest, or later ones than this contest has "
                                   "saved. Move that file away, or name another for the results.")
                           .arg(m_results));
    }
    return json;
}

} // namespace beetledeck
