#include "host/contest/contest_file.h"

#include "base/file_reading.h"
#include "host/contest/saved_contest.h"
#include "storage/profile/profile_file.h"
#include "storage/toml/toml_section.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <ranges>

namespace beetledeck {
namespace {

constexpr int contestFormat = 1;

std::vector<Account> readTeams(TomlSection& root)
{
    auto teams = root.section("teams");
    if (!teams || teams->keys().isEmpty() || teams->keys().size() > mostTeams)
        root.fail(
            "teams",
            QObject::tr("a contest needs from 1 to %1 teams, each as [teams.LOGIN] with a password").arg(mostTeams));
    std::vector<Account> accounts;
    for (const QString& login : teams->keys()) {
        TomlSection team = teams->section(login).value();
        accounts.push_back({login, team.text("password").value_or(""), team.text("name").value_or("").simplified()});
        team.refuseOtherKeys();
        if (accounts.back().password.isEmpty() || !isValidLogin(login))
            teams->fail(login, QObject::tr("a team needs a password, and a login without spaces"));
        if (accounts.back().name.size() > longestTeamName)
            team.fail("name", QObject::tr("a name may have at most %1 characters").arg(longestTeamName));
    }
    return accounts;
}

/// An audience could not tell two teams of one name apart.
void checkTeamNames(TomlSection& root, const ServerConfig& config)
{
    if (QStringList teams = config.teams(); teams.removeDuplicates() > 0)
        root.fail("teams", QObject::tr("a team has the name of a sparring rival"));
    const QStringList names = config.teamNames();
    for (const Account& account : std::views::reverse(config.accounts)) {
        if (names.count(account.name) > 1)
            root.failAt({"teams", account.login, "name"}, QObject::tr("another team has this name"));
    }
}

void checkPublicFolder(const TomlSection& root, const Contest& contest, const QString& pictures)
{
    const QString folder = contest.publicFolder.endsWith('/') ? contest.publicFolder : contest.publicFolder + '/';
    for (const QString& secret : {contest.path, contest.state, contest.sheets, contest.results, pictures}) {
        if (!contest.publicFolder.isEmpty() && (secret + '/').startsWith(folder))
            root.fail("public", QObject::tr("anyone may read this folder, so it must not hold %1").arg(secret));
    }
}

/// A saved contest must still open after its packages have been deleted, so there a missing one is left out.
QStringList readPackages(TomlSection& root, const QDir& base, bool isSaved)
{
    QMap<QString, QString> byName;
    for (const QString& written : root.texts("packages").filter(QRegularExpression("."))) {
        const QFileInfo named(resolvePath(written, base));
        // Only these are taken from a folder, which may hold anything else, even the contest's secrets.
        const QStringList names{"beetledeck*.zip", "beetledeck*.exe", "beetledeck*.tar.xz", "beetledeck*.deb"};
        const QFileInfoList files =
            named.isFile() ? QFileInfoList{named} : QDir(named.filePath()).entryInfoList(names, QDir::Files);
        if (files.isEmpty() && !isSaved)
            root.fail("packages", QObject::tr("there is no package of Beetledeck at %1").arg(named.filePath()));
        for (const QFileInfo& file : files)
            byName[file.fileName()] = file.filePath();
    }
    return byName.values();
}

/// A world of the same kind and size that tells nothing of the real one.
WorldSetup warmUpFor(const ServerConfig& config)
{
    WorldSetup world = config.world;
    // The steps of Random can be undone, so the seed is derived by a one-way hash.
    const QByteArray digest =
        QCryptographicHash::hash("warm-up " + QByteArray::number(qulonglong{world.seed}), QCryptographicHash::Sha256);
    world.seed = qFromBigEndian<quint64>(digest.constData());
    world.server.prepend("warmup");
    world.pictures.clear();
    // Its archives are written with the handouts, and not again during play.
    world.archives.clear();
    if (config.kind.task->usesPictures)
        world.settings.apply({{"rounds", 12}, {"first_round_turn", 0}, {"round_turns", 120}});
    return world;
}

void readSchedule(TomlSection& section, ServerConfig& config, const net::Clock& clock, bool isSaved)
{
    for (const auto& [key, time] :
         {std::pair(QString("start_time"), &config.start), std::pair(QString("end_time"), &config.end)}) {
        if (const auto written = section.dateTime(key))
            *time = clock.now() + std::chrono::milliseconds(QDateTime::currentDateTime().msecsTo(*written));
    }
    if (!isSaved && config.end && *config.end <= std::max(config.start.value_or(clock.now()), clock.now()))
        section.fail("end_time", QObject::tr("the end must be in the future, and after the start"));
    if (const auto turns = section.integer("turns", 1, 1'000'000'000))
        config.turns = turns;
}

} // namespace

bool Contest::waitsForHost(bool always) const
{
    const auto hasStart = [](const ServerConfig& config) { return config.start.has_value(); };
    return (always || servers.front().warmUp) && std::ranges::none_of(servers, hasStart);
}

Contest loadContest(const QString& path, const Tasks& tasks, const net::Clock& clock)
{
    return parseContest(readFile(path, largestTomlFile), path, tasks, clock);
}

Contest parseContest(const QByteArray& text, const QString& path, const Tasks& tasks, const net::Clock& clock)
{
    TomlSection root = TomlSection::parse(text, path);
    if (root.integer("format", 1, 1'000'000).value_or(contestFormat) > contestFormat)
        root.fail("format", QObject::tr("it was written by a newer Beetledeck"));
    const auto pathAt = [&](const QString& key, const QString& standard) {
        const QString written = root.text(key).value_or(standard);
        return written.isEmpty() ? written : resolvePath(written, QFileInfo(path).absoluteDir());
    };

    Contest contest;
    contest.text = text;
    contest.results = pathAt("results", "results.json");
    contest.standingsSeconds = root.integer("standings_seconds", 1, 86'400).value_or(contest.standingsSeconds);
    contest.path = QFileInfo(path).absoluteFilePath();
    contest.state = pathAt("state", "");
    if (contest.state.isEmpty())
        contest.state = QFileInfo(path).absoluteDir().filePath(titleOf(contest) + ".state");
    contest.sheets = pathAt("sheets", "sheets");
    contest.publicFolder = pathAt("public", "public");
    contest.pilots = root.flag("pilots").value_or(true);
    const bool warmsUp = root.flag("warm_up").value_or(false);
    contest.host = root.text("host").value_or("");
    contest.scoreboardLag = root.integer("scoreboard_lag", 0, longestScoreboardLag).value_or(contest.scoreboardLag);
    const bool isSaved = SavedContest::existsIn(contest.state);
    contest.packages = readPackages(root, QFileInfo(path).absoluteDir(), isSaved);
    ServerConfig shared;
    shared.world.isContest = shared.world.needsStrongCipher = true;
    shared.address = root.text("bind").value_or(shared.address);
    shared.rivals = root.integer("rivals", 0, mostTeams).value_or(0);
    shared.places = mostTeams + shared.rivals;
    shared.world.pictures = pathAt("pictures", "");
    checkPublicFolder(root, contest, shared.world.pictures);
    shared.world.archives = pathAt("archives", "archives");
    readSchedule(root, shared, clock, isSaved);
    const auto seed = root.text("seed");
    auto servers = root.section("servers");
    root.section("teams");
    root.refuseOtherKeys();
    shared.accounts = readTeams(root);
    checkTeamNames(root, shared);
    if (!seed || seed->isEmpty())
        root.fail(
            "seed",
            QObject::tr("a contest needs a secret phrase here, so that the archives handed out match its rounds"));
    if (!servers || servers->keys().isEmpty())
        root.fail("servers", QObject::tr("a contest needs at least one server, such as [servers.A1]"));

    Profile known = Profile::standard(tasks);
    for (const QString& name : servers->keys()) {
        TomlSection own = servers->section(name).value();
        const ServerProfile& server = readServerKind(known, tasks, *servers, name, own);
        ServerConfig& config = contest.servers.emplace_back(shared);
        config.kind = server.kind;
        config.like = server.like;
        config.port = static_cast<quint16>(own.integer("port", 0, 65535).value_or(server.port));
        config.world.server = server.name();
        config.world.seed = worldSeed(0, *seed + server.name());
        config.world.settings = server.kind.worldSettings();
        readSchedule(own, config, clock, isSaved);
        if (auto world = own.section("world"))
            config.world.settings.apply(world->overrides(config.world.settings));
        own.at("world", [&] { config.kind.task->server().checkWorld(config.world.settings); });
        own.refuseOtherKeys();
        if (warmsUp)
            config.warmUp = warmUpFor(config);
        const auto first = std::ranges::find(contest.servers, config.port, &ServerConfig::port);
        if (config.port != 0 && &*first != &config)
            own.fail("port",
                     QObject::tr("%1 has the port %2 too").arg(first->world.server, QString::number(config.port)));
    }
    return contest;
}

} // namespace beetledeck
