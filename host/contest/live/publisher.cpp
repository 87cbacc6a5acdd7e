#include "host/contest/live/publisher.h"

#include "base/bad_input.h"
#include "base/file_reading.h"
#include "base/file_writing.h"
#include "host/contest/handouts/handouts.h"
#include "host/contest/standings_page.h"

#include <QCoreApplication>

namespace beetledeck {
namespace {

constexpr std::chrono::seconds timeBetweenStandings{2};
constexpr std::chrono::seconds timeBeforeRetry{30};

/// A web server runs as another user, so the file and a new folder are readable by all, whatever the umask.
void writePublicFile(const QDir& folder, const QString& name, const QByteArray& content)
{
    const QFile::Permissions readable = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther;
    if (!folder.exists() && folder.mkpath("."))
        QFile::setPermissions(folder.path(), readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    writeFile(folder.filePath(name), [&](QIODevice& file) {
        qobject_cast<QFileDevice*>(&file)->setPermissions(readable);
        file.write(content);
    });
}

void checkPageIsOurs(const QString& path)
{
    constexpr qint64 largestPage = 1 << 24;
    if (QFile::exists(path) && !isStandingsHtml(readFile(path, largestPage)))
        throw BadInput(QObject::tr("%1 is not a page of standings. Move it, or name another public folder.").arg(path));
}

} // namespace

Publisher::Publisher(const Contest& contest, const Broadcast& broadcast, Tasks tasks, const net::Clock& clock)
    : m_contest(contest), m_broadcast(broadcast), m_tasks(std::move(tasks)), m_clock(clock)
{
    m_handouts.pool.setMaxThreadCount(1);
    m_standings.pool.setMaxThreadCount(1);
    m_standingsDelay.setSingleShot(true);
    m_standingsDelay.callOnTimeout(this, [this] {
        if (m_areStandingsStale)
            writeStandings();
    });
    m_handoutsRetry.setSingleShot(true);
    m_handoutsRetry.callOnTimeout(this, &Publisher::updateHandouts);
}

Publisher::~Publisher()
{
    m_progress.cancel();
    m_handouts.pool.clear();
    if (m_areStandingsStale)
        writeStandings();
}

void Publisher::updateHandouts()
{
    if (m_contest.state.isEmpty())
        return;
    m_handoutsRetry.start(timeBeforeRetry);
    submit(m_handouts, [this, contest = m_contest] {
        // A failure is reported again for each change, since the host waits for that change's zips.
        if (std::exchange(m_lastText, contest.text) != contest.text)
            m_handouts.trouble.clear();
        const QStringList archives = ensureArchives(contest, m_progress);
        const bool hasZips = !contest.sheets.isEmpty();
        const QString leftOut = leftOutOfZips(archives, contest).join(' ');
        if (hasZips && std::exchange(m_leftOut, leftOut) != leftOut && !leftOut.isEmpty())
            emit troubled(leftOut);
        const QStringList zips =
            hasZips ? writeHandouts(contest, archives, m_tasks, m_clock, m_progress) : QStringList();
        QMetaObject::invokeMethod(this, [this, zips, text = contest.text] {
            if (text == m_contest.text)
                m_handoutsRetry.stop();
            emit handoutsReady(zips);
        });
    });
}

void Publisher::updateStandings()
{
    m_areStandingsStale = true;
    if (!m_standingsDelay.isActive())
        writeStandings();
}

bool Publisher::finishStandings()
{
    writeStandings();
    m_standings.pool.waitForDone();
    QCoreApplication::sendPostedEvents(this);
    return m_standings.trouble.isEmpty();
}

void Publisher::writeStandings()
{
    m_areStandingsStale = false;
    if (m_contest.publicFolder.isEmpty())
        return;
    m_standingsDelay.start(timeBetweenStandings);
    submit(m_standings, [folder = m_contest.publicFolder, html = standingsHtml(m_broadcast, m_clock),
                         csv = standingsCsv(m_broadcast)] {
        checkPageIsOurs(QDir(folder).filePath("index.html"));
        // The page comes first, so that it goes on changing while a spreadsheet on Windows holds the table open.
        writePublicFile(folder, "index.html", html);
        writePublicFile(folder, "standings.csv", csv);
    });
}

void Publisher::submit(Writer& writer, std::function<void()> job)
{
    writer.pool.clear();
    writer.pool.start([this, &writer, job = std::move(job)] {
        try {
            job();
            writer.trouble.clear();
        } catch (const std::exception& error) {
            const QString trouble = QString::fromUtf8(error.what());
            // After the contest's end, no turn would cause another try.
            if (&writer == &m_standings)
                QMetaObject::invokeMethod(this, &Publisher::updateStandings);
            if (!m_progress.cancelled() && std::exchange(writer.trouble, trouble) != trouble)
                QMetaObject::invokeMethod(this, [this, trouble] { emit troubled(trouble); });
        }
    });
}

} // namespace beetledeck
