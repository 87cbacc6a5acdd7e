#include "host/contest/saved_contest.h"

#include "base/bad_input.h"
#include "base/file_reading.h"
#include "base/file_writing.h"
#include "platform/files.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace beetledeck {
namespace {

constexpr qint64 largestManifest = 1 << 20;

QString manifestIn(const QString& folder)
{
    return QDir(folder).filePath("contest.json");
}

QString fileStemOf(const ServerConfig& config)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(config.world.server));
}

QString worldIn(const QString& folder, const ServerConfig& config)
{
    return QDir(folder).filePath(fileStemOf(config) + ".world");
}

QString digestOfPictures(const ServerConfig& config)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const QString& path : config.kind.task->server().picturesIn(config.world.pictures))
        digest.addData(QString("%1 %2/").arg(QFileInfo(path).fileName()).arg(QFileInfo(path).size()).toUtf8());
    return QString::fromLatin1(digest.result().toHex());
}

QJsonObject describeWorld(const ServerConfig& config)
{
    QJsonObject world;
    for (const Parameter& parameter : config.world.settings.parameters())
        world[parameter.name] = config.world.settings.real(parameter.name);
    return world;
}

/// The name is made from all that the puzzles depend on. So those prepared for the handouts are played, unless the
/// contest file has changed since.
QString puzzleFolderName(const ServerConfig& config, const QString& picturesDigest)
{
    const QJsonDocument world(QJsonArray{QString::number(config.world.seed), describeWorld(config)});
    const QByteArray digest = QCryptographicHash::hash(world.toJson(), QCryptographicHash::Sha256).toHex().left(8);
    return fileStemOf(config) + '.' + QString::fromLatin1(digest) + picturesDigest.left(8) + ".puzzles";
}

QJsonObject describeServer(const ServerConfig& config)
{
    return {{"name", config.world.server},
            {"task", config.kind.task->id},
            {"seed", QString::number(config.world.seed)},
            {"turn_seconds", config.kind.preset.turnSeconds},
            {"puzzles", QFileInfo(config.world.savedPuzzles).fileName()},
            {"world", describeWorld(config)}};
}

const ServerConfig* findServer(const SavedContest& contest, const QString& name)
{
    const auto found =
        std::ranges::find(contest.servers, name, [](const ServerConfig& config) { return config.world.server; });
    return found == contest.servers.end() ? nullptr : &*found;
}

ServerConfig readSavedServer(const QJsonValue& stored, ServerConfig config, const Tasks& tasks)
{
    const auto task = std::ranges::find(tasks, stored["task"].toString(), &Task::id);
    if (task == tasks.end())
        throw BadInput(QObject::tr("there is no task called '%1'").arg(stored["task"].toString()));
    config.world.server = stored["name"].toString();
    config.kind = {*task, {config.world.server, std::clamp(stored["turn_seconds"].toDouble(), 0.001, 3600.0)}};
    config.world.seed = stored["seed"].toString().toULongLong();
    config.world.settings = config.kind.worldSettings();
    const QJsonObject world = stored["world"].toObject();
    for (const QString& name : world.keys())
        config.world.settings.set(name, world[name].toDouble());
    return config;
}

/// Names the key of the contest file by which `wanted` would alter the saved contest.
void checkSuccessor(const SavedContest& saved, const SavedContest& wanted, const Contest& contest)
{
    const auto require = [&](bool isSame, const QString& key) {
        if (!isSame) {
            throw BadInput(QObject::tr("%1: %2: this change would alter the contest that is saved in %3. Undo it, or "
                                       "name another state folder to start anew.")
                               .arg(contest.path, key, contest.state));
        }
    };
    const QStringList teams = saved.servers.front().teams();
    require(wanted.servers.front().rivals == saved.servers.front().rivals, "rivals");
    for (const QString& team : saved.hasBegun() ? teams : QStringList())
        require(wanted.servers.front().teams().contains(team), "teams." + team);
    for (const ServerConfig& before : saved.servers) {
        const QString key = "servers." + before.world.server;
        const ServerConfig* now = findServer(wanted, before.world.server);
        require(now != nullptr, key);
        require(now->world.seed == before.world.seed, "seed");
        require(now->kind.task == before.kind.task, key + ".like");
        const bool wereGoneAtTheStart = saved.pictures.isEmpty() && !before.world.pictures.isEmpty();
        const bool needsNoPictures =
            !before.world.savedPuzzles.isEmpty() && (wanted.pictures.isEmpty() || wereGoneAtTheStart);
        require(!before.kind.task->usesPictures || needsNoPictures || wanted.pictures == saved.pictures, "pictures");
        for (const auto& [name, value] : now->world.settings.changesFrom(before.world.settings))
            require(false, key + ".world." + name);
    }
    // Either would change the final results.
    require(!saved.isOver || wanted.servers.front().teams().size() == teams.size(), "teams");
    require(!saved.isOver || wanted.servers.size() == saved.servers.size(), "servers");
}

} // namespace

bool SavedContest::existsIn(const QString& folder)
{
    return !folder.isEmpty() && QFile::exists(manifestIn(folder));
}

SavedContest SavedContest::load(const QString& folder, const Tasks& tasks)
{
    if (!existsIn(folder))
        throw BadInput(QObject::tr("There is no saved contest in %1").arg(folder));
    const QString path = manifestIn(folder);
    const QJsonDocument root = QJsonDocument::fromJson(readFile(path, largestManifest));
    if (root["format"].toInt() > savedContestFormat)
        throw BadInput(QObject::tr("%1 was written by a newer Beetledeck").arg(path));
    SavedContest saved{{},
                       root["title"].toString(),
                       root["pictures_digest"].toString(),
                       root["ended_by_host"].toBool(),
                       root["over"].toBool(),
                       root["result_digests"].toVariant().toStringList()};
    ServerConfig shared{.rivals = root["rivals"].toInt(), .earlierTeams = root["teams"].toVariant().toStringList()};
    const QJsonObject names = root["names"].toObject();
    for (const QString& login : names.keys())
        shared.accounts.push_back({login, {}, names[login].toString()});
    shared.world.pictures = root["pictures"].toString();
    shared.world.teams = static_cast<int>(shared.earlierTeams.size());
    try {
        for (const auto& stored : root["servers"].toArray()) {
            ServerConfig& config = saved.servers.emplace_back(readSavedServer(stored, shared, tasks));
            config.savedIn = worldIn(folder, config);
            if (const QString puzzles = QFileInfo(stored.toObject()["puzzles"].toString()).fileName();
                !puzzles.isEmpty())
                config.world.savedPuzzles = QDir(folder).filePath(puzzles);
        }
        if (saved.servers.empty() || shared.earlierTeams.isEmpty())
            throw BadInput(QObject::tr("it names no server or no team"));
    } catch (const BadInput& error) {
        throw BadInput(QObject::tr("%1 is damaged: %2").arg(path, error.message()));
    }
    for (const ServerConfig& config : saved.servers) {
        SavedWorld::checkWhole(config.savedIn);
        if (!config.world.savedPuzzles.isEmpty() && QDir(config.world.savedPuzzles).isEmpty())
            throw BadInput(QObject::tr("%1 is missing").arg(config.world.savedPuzzles));
    }
    return saved;
}

SavedContest SavedContest::open(const Contest& contest, const Tasks& tasks)
{
    makeFolder(contest.state);
    const QDir state(contest.state);
    const SavedContest earlier = existsIn(contest.state) ? load(contest.state, tasks) : SavedContest();
    SavedContest saved{contest.servers,     titleOf(contest), {},
                       earlier.endedByHost, earlier.isOver,   earlier.resultDigests};
    for (ServerConfig& config : saved.servers) {
        config.savedIn = worldIn(contest.state, config);
        if (const ServerConfig* before = findServer(earlier, config.world.server))
            config.world.savedPuzzles = before->world.savedPuzzles;
        try {
            if (config.kind.task->usesPictures && !config.world.pictures.isEmpty())
                saved.pictures = digestOfPictures(config);
        } catch (const BadInput&) {
            // A server that holds its puzzles, from a start or from the handouts, has no more need of the pictures.
            const QStringList prepared = state.entryList({puzzleFolderName(config, "????????")});
            if (config.world.savedPuzzles.isEmpty() && !prepared.isEmpty())
                config.world.savedPuzzles = state.filePath(prepared.front());
            if (config.world.savedPuzzles.isEmpty())
                throw;
        }
    }
    if (!earlier.servers.empty())
        checkSuccessor(earlier, saved, contest);
    const QStringList earlierTeams = earlier.hasBegun() ? earlier.servers.front().earlierTeams : QStringList();
    for (ServerConfig& config : saved.servers) {
        config.earlierTeams = earlierTeams;
        if (!config.kind.task->usesPictures || !config.world.savedPuzzles.isEmpty())
            continue;
        config.world.savedPuzzles = state.filePath(puzzleFolderName(config, saved.pictures));
        // Puzzles of other settings are deleted. So are those of a failed attempt to go on with a contest of 713fb64.
        for (const QString& old : state.entryList({fileStemOf(config) + ".*.puzzles"})) {
            if (state.filePath(old) != config.world.savedPuzzles || findServer(earlier, config.world.server))
                QDir(state.filePath(old)).removeRecursively();
        }
    }
    if (saved.pictures.isEmpty())
        saved.pictures = earlier.pictures;
    return saved;
}

bool SavedContest::hasBegun() const
{
    return isOver || std::ranges::any_of(servers, [](const ServerConfig& config) {
               return SavedWorld(config.savedIn, SavedWorld::Use::Watch).lastTurn() > 0;
           });
}

void SavedContest::makeFolder(const QString& folder)
{
    QDir().mkpath(QFileInfo(QDir::cleanPath(folder)).absolutePath());
    makePrivateFolder(folder);
}

void SavedContest::save(const QString& folder) const
{
    QJsonArray described;
    for (const ServerConfig& config : servers)
        described << describeServer(config);
    const ServerConfig& first = servers.front();
    QJsonObject names;
    for (const Account& account : first.accounts) {
        if (!account.name.isEmpty())
            names[account.login] = account.name;
    }
    const QByteArray text = QJsonDocument(QJsonObject{{"format", savedContestFormat},
                                                      {"title", title},
                                                      {"teams", QJsonArray::fromStringList(first.teams())},
                                                      {"names", names},
                                                      {"rivals", first.rivals},
                                                      {"pictures", first.world.pictures},
                                                      {"pictures_digest", pictures},
                                                      {"ended_by_host", endedByHost},
                                                      {"over", isOver},
                                                      {"result_digests", QJsonArray::fromStringList(resultDigests)},
                                                      {"servers", described}})
                                .toJson();
    if (!existsIn(folder) || readFile(manifestIn(folder), largestManifest) != text)
        writeFile(manifestIn(folder), text, FileAccess::Private);
}

QString titleOf(const Contest& contest)
{
    return QFileInfo(contest.path).completeBaseName();
}

} // namespace beetledeck
