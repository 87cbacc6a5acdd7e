#include "app/cli/arena/saved_matches.h"

#include "app/cli/arena/lines.h"
#include "base/bad_input.h"
#include "base/file_writing.h"

#include <QDir>

namespace beetledeck::cli {

SavedMatches::SavedMatches(const QString& path) : m_lock(path + ".lock"), m_file(path)
{
    QDir().mkpath(QFileInfo(path).path());
    // A lock is stale only once its process has ended, however old it is.
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError)
        throw BadInput(QObject::tr("The same search is running already, and writes to %1").arg(path));

    QByteArray wholeLines;
    if (m_file.size() > 0) {
        readOutcomes(path, [&](const arena::Outcome& outcome) {
            m_earlier.emplace(keyOf(outcome), outcome);
            wholeLines += outcome.toJson().toUtf8() + '\n';
        });
    }
    // This drops a last line that was cut short, to which the next would be joined.
    writeFile(path, wholeLines);
    if (!m_file.open(QIODevice::Append | QIODevice::Unbuffered))
        throw BadInput(writeFailure());
}

SavedMatches::~SavedMatches()
{
    if (m_file.size() == 0)
        remove();
}

std::optional<arena::Outcome> SavedMatches::findEarlier(const QString& world, std::uint64_t seed,
                                                        const QString& entrant) const
{
    const auto found = m_earlier.find({world, seed, entrant});
    return found == m_earlier.end() ? std::nullopt : std::optional(found->second);
}

bool SavedMatches::add(const arena::Outcome& outcome)
{
    if (m_earlier.contains(keyOf(outcome)))
        return false;
    // A write that fills the disk is only short. It is the next one that fails, and tells the cause.
    for (QByteArray unwritten = outcome.toJson().toUtf8() + '\n'; !unwritten.isEmpty();) {
        const qint64 written = m_file.write(unwritten);
        if (written <= 0)
            throw std::runtime_error(writeFailure().toStdString());
        unwritten.remove(0, written);
    }
    return true;
}

SavedMatches::Key SavedMatches::keyOf(const arena::Outcome& outcome)
{
    return {outcome.world, outcome.seed, outcome.entrants.front().name};
}

QString SavedMatches::writeFailure() const
{
    return QObject::tr("Cannot write %1: %2").arg(m_file.fileName(), m_file.errorString());
}

} // namespace beetledeck::cli
