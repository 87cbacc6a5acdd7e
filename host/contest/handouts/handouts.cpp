#include "host/contest/handouts/handouts.h"

#include "base/file_reading.h"
#include "base/file_writing.h"
#include "host/contest/handouts/sheet.h"
#include "host/contest/handouts/zip_writing.h"
#include "storage/profile/profile_file.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace beetledeck {
namespace {

constexpr qint64 mostArchiveBytesInZips = qint64{1} << 30;
constexpr qint64 mostPackageBytesInZips = qint64{4} << 30;
constexpr qint64 largestText = 1 << 20;
constexpr qint64 largestRecord = 64 << 20;

/// A file in the state folder that tells what has been written, so that nothing is written twice.
class WritingRecord {
public:
    WritingRecord(const Contest& contest, const QString& name) : m_path(QDir(contest.state).filePath(name))
    {
        if (QFile::exists(m_path))
            m_earlier = QJsonDocument::fromJson(readFile(m_path, largestRecord)).object();
    }

    const QJsonObject& earlier() const { return m_earlier; }
    void replace(const QJsonObject& now) const
    {
        if (now != m_earlier)
            writeFile(m_path, QJsonDocument(now).toJson(), FileAccess::Private);
    }

private:
    QString m_path;
    QJsonObject m_earlier;
};

/// The manual's page on the protocol, without the console's directives and the links to other pages.
QByteArray rulesText()
{
    const QString page = QString::fromUtf8(readFile(":/docs/users/protocol.md", largestText));
    return page.section("\n## Directives", 0, 0)
        .replace(QRegularExpression(R"(\[([^\]]+)\]\([^)]+\))"), "\\1")
        .toUtf8();
}

bool fitInZips(const QStringList& files, const Contest& contest, qint64 mostBytes)
{
    qint64 bytes = 0;
    for (const QString& file : files)
        bytes += QFileInfo(file).size();
    return bytes * std::ssize(contest.servers.front().accounts) <= mostBytes;
}

std::vector<ZipEntry> entriesForEveryTeam(const QStringList& archives, const QStringList& packages)
{
    std::vector<ZipEntry> entries{{"rules.md", rulesText()}};
    for (const QFileInfo& starter : QDir(":/examples").entryInfoList(QDir::Files, QDir::Name)) {
        const QByteArray code = readFile(starter.filePath(), largestText);
        entries.push_back({"starters/" + starter.fileName(), code, {}, code.startsWith("#!") ? 0755 : 0644});
    }
    for (const QString& archive : archives)
        entries.push_back({"archives/" + QFileInfo(archive).fileName(), {}, archive});
    for (const QString& package : packages)
        entries.push_back({"packages/" + QFileInfo(package).fileName(), {}, package});
    return entries;
}

/// Changes when the zip should hold something else, and when the file is replaced or deleted. The date of an
/// entry's source stands for its content.
QString stampOf(const QString& zip, const std::vector<ZipEntry>& entries)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    const auto dateOf = [](const QString& path) {
        return QFileInfo(path).lastModified().toUTC().toString(Qt::ISODateWithMs);
    };
    for (const ZipEntry& entry : entries)
        digest.addData(entry.name.toUtf8() + '\0' + entry.content + dateOf(entry.source).toUtf8() + '\0');
    return QString::fromLatin1(digest.result().toHex()) + dateOf(zip);
}

void writeIfChanged(const QString& path, const QByteArray& content)
{
    // Windows cannot replace a file that is open, so it is closed first.
    if (QFile old(path); old.open(QIODevice::ReadOnly) && old.read(content.size() + 1) == content)
        return;
    writeFile(path, content, FileAccess::Private);
}

void removeHandoutsOf(const QString& login, QDir sheets)
{
    for (const QString& file : QStringList{".zip", "/sheet.txt", "/profile.toml"})
        sheets.remove(fileNameOf(login) + file);
    sheets.rmdir(fileNameOf(login));
}

} // namespace

QStringList writeArchives(const Contest& contest, const FileReport& report)
{
    QStringList paths;
    const auto note = [&](const QString& path) {
        paths << path;
        report(path);
    };
    for (const ServerConfig& config : contest.servers) {
        config.kind.task->server().prepareHandouts(config.world, note);
        if (std::optional<WorldSetup> warmUp = config.warmUp) {
            warmUp->archives = config.world.archives;
            config.kind.task->server().prepareHandouts(*warmUp, note);
        }
    }
    return paths;
}

QStringList ensureArchives(const Contest& contest, Progress& progress)
{
    // The name of a server's folder of puzzles is made from all that they depend on.
    QJsonArray worlds;
    for (const ServerConfig& config : contest.servers)
        worlds << QJsonArray{config.world.savedPuzzles, config.world.archives, config.warmUp.has_value()};
    const WritingRecord record(contest, "archives.json");
    QStringList paths = record.earlier()["paths"].toVariant().toStringList();
    const auto exists = [](const QString& path) { return QFile::exists(path); };
    if (record.earlier()["worlds"] != worlds || !std::ranges::all_of(paths, exists))
        paths = writeArchives(contest, [&](const QString& /*path*/) { progress.report(0); });
    record.replace({{"worlds", worlds}, {"paths", QJsonArray::fromStringList(paths)}});
    return paths;
}

QStringList leftOutOfZips(const QStringList& archives, const Contest& contest)
{
    QStringList texts;
    if (!fitInZips(archives, contest, mostArchiveBytesInZips)) {
        texts << QObject::tr(
                     "A copy of the archives for each team would take over 1 GiB, so the zips are without them. "
                     "Give every team the folder %1 too.")
                     .arg(contest.servers.front().world.archives);
    }
    if (!fitInZips(contest.packages, contest, mostPackageBytesInZips))
        texts << QObject::tr(
            "A copy of the packages for each team would take over 4 GiB, so the zips are without them.");
    return texts;
}

QStringList writeHandouts(const Contest& contest, const QStringList& archives, const Tasks& tasks,
                          const net::Clock& clock, Progress& progress)
{
    const QDir sheets(contest.sheets);
    const WritingRecord record(contest, "handouts.json");
    for (const QString& login : record.earlier().keys()) {
        if (!contest.servers.front().accountOf(login))
            removeHandoutsOf(login, sheets);
    }
    const bool hasArchives = fitInZips(archives, contest, mostArchiveBytesInZips);
    const bool hasPackages = fitInZips(contest.packages, contest, mostPackageBytesInZips);
    const FilesWithSheet files{true, hasArchives, hasPackages ? contest.packages : QStringList()};
    const std::vector<ZipEntry> shared = entriesForEveryTeam(hasArchives ? archives : QStringList(), files.packages);
    QStringList written;
    QJsonObject stamps;
    for (const Account& team : contest.servers.front().accounts) {
        const QString folder = sheets.filePath(fileNameOf(team.login));
        const QByteArray profile = profileText(profileFor(team, contest, tasks, clock));
        writeIfChanged(folder + "/sheet.txt", sheetFor(team, contest, clock, {}).toUtf8());
        writeIfChanged(folder + "/profile.toml", profile);

        std::vector<ZipEntry> entries{{"sheet.txt", sheetFor(team, contest, clock, files).toUtf8(), {}, 0600},
                                      {"profile.toml", profile, {}, 0600}};
        std::ranges::copy(shared, std::back_inserter(entries));
        const QString zip = folder + ".zip";
        if (record.earlier()[team.login] != stampOf(zip, entries)) {
            writeZip(zip, entries, progress);
            written << zip;
        }
        stamps[team.login] = stampOf(zip, entries);
    }
    record.replace(stamps);
    return written;
}

QString fileNameOf(const QString& login)
{
    QString name;
    for (const char32_t code : login.toUcs4()) {
        const QString letter = QString::fromUcs4(&code, 1);
        name += QChar::isLetterOrNumber(code) ? letter : QString::fromLatin1(QUrl::toPercentEncoding(letter, {}, "."));
    }
    // Windows keeps these names for devices, with any extension.
    const QRegularExpression device(R"(\A(con|prn|aux|nul|com\d|lpt\d)\z)", QRegularExpression::CaseInsensitiveOption);
    return name.contains(device) ? name + "%20" : name;
}

} // namespace beetledeck
