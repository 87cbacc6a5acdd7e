#include "host/contest/contest_file.h"

#include "base/file_reading.h"
#include "host/contest/saved_contest.h"
#include "storage/profile/profile_file.h"
#include "storage/toml/toml_section.h"

#include <algorithm>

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
        accounts.push_back({login, team.text("password").value_or("")});
        team.refuseOtherKeys();
        if (accounts.back().password.isEmpty() || !isValidLogin(login))
            teams->fail(login, QObject::tr("a team needs a password, and a login without spaces"));
    }
    return accounts;
}

void readSchedule(TomlSection& section, ServerConfig& config, const net::Clock& clock, bool hasBegun)
{
    for (const auto& [key, time] :
         {std::pair(QString("start_time"), &config.start), std::pair(QString("end_time"), &config.end)}) {
        if (const auto written = section.dateTime(key))
            *time = clock.now() + std::chrono::milliseconds(QDateTime::currentDateTime().msecsTo(*written));
    }
    if (!hasBegun && config.end && *config.end <= std::max(config.start.value_or(clock.now()), clock.now()))
        section.fail("end_time", QObject::tr("the end must be in the future, and after the start"));
    if (const auto turns = section.integer("turns", 1, 1'000'000'000))
        config.turns = turns;
}

} // namespace

Contest loadContest(const QString& path, const Tasks& tasks, const net::Clock& clock)
{
    TomlSection root = TomlSection::parse(readFile(path, largestTomlFile), path);
    if (root.integer("format", 1, 1'000'000).value_or(contestFormat) > contestFormat)
        root.fail("format", QObject::tr("it was written by a newer Beetledeck"));
    const auto pathAt = [&](const QString& key, const QString& standard) {
        const QString written = root.text(key).value_or(standard);
        return written.isEmpty() ? written : resolvePath(written, QFileInfo(path).absoluteDir());
    };

    Contest contest;
    contest.results = pathAt("results", "results.json");
    contest.standingsSeconds = root.integer("standings_seconds", 1, 86'400).value_or(contest.standingsSeconds);
    contest.path = QFileInfo(path).absoluteFilePath();
    contest.state = pathAt("state", "");
    if (contest.state.isEmpty())
        contest.state = QFileInfo(path).absoluteDir().filePath(titleOf(contest) + ".state");
    contest.sheets = pathAt("sheets", "sheets");
    contest.host = root.text("host").value_or("");
    contest.scoreboardLag = root.integer("scoreboard_lag", 0, longestScoreboardLag).value_or(contest.scoreboardLag);
    const bool hasBegun = SavedContest::existsIn(contest.state);
    ServerConfig shared;
    shared.world.isContest = shared.world.needsStrongCipher = true;
    shared.address = root.text("bind").value_or(shared.address);
    shared.rivals = root.integer("rivals", 0, mostTeams).value_or(0);
    shared.world.pictures = pathAt("pictures", "");
    shared.world.archives = pathAt("archives", "archives");
    readSchedule(root, shared, clock, hasBegun);
    const auto seed = root.text("seed");
    auto servers = root.section("servers");
    root.section("teams");
    root.refuseOtherKeys();
    shared.accounts = readTeams(root);
    if (QStringList teams = shared.teams(); teams.removeDuplicates() > 0)
        root.fail("teams", QObject::tr("a team has the name of a sparring rival"));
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
        readSchedule(own, config, clock, hasBegun);
        if (auto world = own.section("world"))
            config.world.settings.apply(world->overrides(config.world.settings));
        own.at("world", [&] { config.kind.task->server().checkWorld(config.world.settings); });
        own.refuseOtherKeys();
        const auto first = std::ranges::find(contest.servers, config.port, &ServerConfig::port);
        if (config.port != 0 && &*first != &config)
            own.fail("port",
                     QObject::tr("%1 has the port %2 too").arg(first->world.server, QString::number(config.port)));
    }
    return contest;
}

} // namespace beetledeck
