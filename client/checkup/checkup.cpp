#include "client/checkup/checkup.h"

#include "base/bad_input.h"

#include <QDir>
#include <QLocale>
#include <QStorageInfo>

#include <set>

namespace beetledeck {
namespace {

/// A day's journals of all nine servers take 0.4 GB.
constexpr qint64 roomForJournals = 500'000'000;

Finding judgeDisk(const QString& journal)
{
    const QString folder = QFileInfo(journal).absolutePath();
    QFileInfo existing(folder);
    while (!existing.exists())
        existing.setFile(existing.absolutePath());
    const QString subject = Checkup::tr("Disk");
    if (!existing.isDir() || !existing.isWritable())
        return {Finding::Level::Fault, subject, Checkup::tr("The journals cannot be written in %1").arg(folder)};
    const qint64 room = QStorageInfo(existing.filePath()).bytesAvailable();
    const auto shown = [](qint64 bytes) { return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat); };
    return {room < roomForJournals ? Finding::Level::Fault : Finding::Level::Good, subject,
            Checkup::tr("%1 is free in %2; a day's journals need %3").arg(shown(room), folder, shown(roomForJournals))};
}

Finding judgeArchives(const Task& task, const QString& folder)
{
    const QString subject = Checkup::tr("Archives");
    const QString path = QDir(folder).absolutePath();
    try {
        const int count = task.clientSide->checkArchives(folder);
        if (count == 0)
            return {Finding::Level::Fault, subject, Checkup::tr("There are none in %1").arg(path)};
        return {Finding::Level::Good, subject,
                Checkup::tr("%1 in %2, of kinds that can be unpacked here").arg(QString::number(count), path)};
    } catch (const BadInput& error) {
        return {Finding::Level::Fault, subject, error.message()};
    }
}

void judgeMachine(const std::vector<ClientConfig>& clients, const FindingSink& report)
{
    if (!clients.empty())
        report(judgeDisk(clients.front().journal));
    std::set<QString> folders;
    for (const ClientConfig& client : clients) {
        if (client.kind.task->usesPictures && folders.insert(client.archives).second)
            report(judgeArchives(*client.kind.task, client.archives));
    }
}

} // namespace

Checkup::Checkup(const std::vector<ClientConfig>& clients, const QStringList& inPlay, net::Clock& clock)
    : m_findings(clients.size() + 1), m_pending(1), m_machine("checkup", [] { return std::make_unique<QObject>(); })
{
    m_machine.post([this, clients, report = sinkFor(0)](QObject&) {
        judgeMachine(clients, report);
        QMetaObject::invokeMethod(this, &Checkup::endPart, Qt::QueuedConnection);
    });
    for (std::size_t index = 0; index < clients.size(); ++index) {
        const QString& name = clients[index].kind.preset.name;
        if (inPlay.contains(name)) {
            m_findings[index + 1] = {{Finding::Level::Note, name, tr("It is being played, so it was left alone")}};
            continue;
        }
        ++m_pending;
        ThreadBound<ServerProbe>& probe = *m_probes.emplace_back(std::make_unique<ThreadBound<ServerProbe>>(
            name + " probe", [&] { return std::make_unique<ServerProbe>(clients[index], clock, sinkFor(index + 1)); }));
        connect(probe.object(), &ServerProbe::finished, this, &Checkup::endPart);
        probe.post(&ServerProbe::start);
    }
}

std::vector<Finding> Checkup::findings() const
{
    std::vector<Finding> all;
    for (const std::vector<Finding>& part : m_findings)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

bool Checkup::foundFault() const
{
    return std::ranges::count(findings(), Finding::Level::Fault, &Finding::level) > 0;
}

FindingSink Checkup::sinkFor(std::size_t part)
{
    return [this, part](const Finding& finding) {
        const auto add = [this, part, finding] {
            m_findings[part].push_back(finding);
            emit changed();
        };
        QMetaObject::invokeMethod(this, add, Qt::QueuedConnection);
    };
}

void Checkup::endPart()
{
    --m_pending;
    emit changed();
}

} // namespace beetledeck
