#include "engine/hosting/saved_contest.h"

#include "engine/config/private_file.h"
#include "games/common/bad_input.h"
#include "games/common/file_reading.h"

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

QString worldIn(const QString& folder, const QString& server)
{
    return QDir(folder).filePath(QString::fromLatin1(QUrl::toPercentEncoding(server)) + ".world");
}

QString digestOfPictures(const ServerConfig& config)
{
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const QString& path : config.kind.task->picturesIn(config.world.pictures))
        digest.addData(QString("%1 %2/").arg(QFileInfo(path).fileName()).arg(QFileInfo(path).size()).toUtf8());
    return QString::fromLatin1(digest.result().toHex());
}

QJsonObject describeServer(const ServerConfig& config)
{
    QJsonObject world;
    for (const Parameter& parameter : config.world.settings.parameters())
        world[parameter.name] = config.world.settings.real(parameter.name);
    return {{"name", config.world.server},
            {"task", config.kind.task->id()},
            {"seed", QString::number(config.world.seed)},
            {"turn_seconds", config.kind.preset.turnSeconds},
            {"world", world}};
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
                       root["over"].toBool()};
    ServerConfig shared{.rivals = root["rivals"].toInt(), .earlierTeams = root["teams"].toVariant().toStringList()};
    shared.world.pictures = root["pictures"].toString();
    shared.world.teams = static_cast<int>(shared.earlierTeams.size());
    try {
        for (const auto& stored : root["servers"].toArray()) {
            ServerConfig& config = saved.servers.emplace_back(readSavedServer(stored, shared, tasks));
            config.savedIn = worldIn(folder, config.world.server);
            if (!QFile::exists(config.savedIn))
                throw BadInput(QObject::tr("%1 is missing").arg(config.savedIn));
        }
        if (saved.servers.empty() || shared.earlierTeams.isEmpty())
            throw BadInput(QObject::tr("it names no server or no team"));
    } catch (const BadInput& error) {
        throw BadInput(QObject::tr("%1 is damaged: %2").arg(path, error.message()));
    }
    return saved;
}

SavedContest SavedContest::of(const Contest& contest)
{
    SavedContest saved{contest.servers, titleOf(contest)};
    for (ServerConfig& config : saved.servers) {
        config.savedIn = worldIn(contest.state, config.world.server);
        if (config.kind.task->usesPictures() && !config.world.pictures.isEmpty())
            saved.pictures = digestOfPictures(config);
    }
    return saved;
}

void SavedContest::save(const QString& folder) const
{
    QJsonArray described;
    for (const ServerConfig& config : servers)
        described << describeServer(config);
    const ServerConfig& first = servers.front();
    const QByteArray text = QJsonDocument(QJsonObject{{"format", savedContestFormat},
                                                      {"title", title},
                                                      {"teams", QJsonArray::fromStringList(first.teams())},
                                                      {"rivals", first.rivals},
                                                      {"pictures", first.world.pictures},
                                                      {"pictures_digest", pictures},
                                                      {"ended_by_host", endedByHost},
                                                      {"over", isOver},
                                                      {"servers", described}})
                                .toJson();
    if (!existsIn(folder) || readFile(manifestIn(folder), largestManifest) != text)
        writePrivately(manifestIn(folder), text);
}

void SavedContest::checkSuccessor(const SavedContest& wanted, const Contest& contest) const
{
    const auto require = [&](bool isSame, const QString& key) {
        if (!isSame) {
            throw BadInput(QObject::tr("%1: %2: this change would alter the contest that is saved in %3. Undo it, or "
                                       "name another state folder to start anew.")
                               .arg(contest.path, key, contest.state));
        }
    };
    require(wanted.servers.front().rivals == servers.front().rivals, "rivals");
    for (const QString& team : servers.front().teams())
        require(wanted.servers.front().teams().contains(team), "teams." + team);
    for (const ServerConfig& before : servers) {
        const QString key = "servers." + before.world.server;
        const auto now = std::ranges::find(wanted.servers, before.world.server,
                                           [](const ServerConfig& config) { return config.world.server; });
        require(now != wanted.servers.end(), key);
        require(now->world.seed == before.world.seed, "seed");
        require(now->kind.task == before.kind.task, key + ".like");
        require(!before.kind.task->usesPictures() || wanted.pictures == pictures, "pictures");
        for (const auto& [name, value] : now->world.settings.changesFrom(before.world.settings))
            require(false, key + ".world." + name);
    }
}

QString titleOf(const Contest& contest)
{
    return QFileInfo(contest.path).completeBaseName();
}

} // namespace beetledeck
