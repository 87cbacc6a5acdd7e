#include "host/contest/contest_edits.h"

#include "host/contest/saved_contest.h"
#include "storage/contest/saved_world.h"
#include "storage/toml/local_time.h"
#include "storage/toml/toml_section.h"
#include "storage/toml/toml_writing.h"

namespace beetledeck {

QByteArray withTeam(const Contest& contest, const QString& login, const Account& team)
{
    if (!isValidLogin(team.login) || team.password.isEmpty())
        throw BadInput(QObject::tr("A team needs a password, and a login without spaces"));
    QStringList others = contest.servers.front().teams();
    others.removeOne(login);
    if (others.contains(team.login, Qt::CaseInsensitive))
        throw BadInput(QObject::tr("Another team has the login %1").arg(team.login));
    QByteArray text = login.isEmpty() || login == team.login ? contest.text : withoutTeam(contest, login);
    const QStringList name{"teams", team.login, "name"};
    text = team.name.isEmpty() ? withoutTomlKey(text, name) : withTomlKey(text, name, tomlValue(team.name));
    return withTomlKey(text, {"teams", team.login, "password"}, tomlValue(team.password));
}

QByteArray withoutTeam(const Contest& contest, const QString& login)
{
    const QByteArray nameless = withoutTomlKey(contest.text, {"teams", login, "name"});
    return withoutTomlKey(withoutTomlKey(nameless, {"teams", login, "password"}), {"teams", login});
}

QByteArray withStartNow(const Contest& contest)
{
    return withTomlKey(contest.text, {"start_time"}, tomlValue(withOffset(QDateTime::currentDateTime())));
}

QStringList serversOutOfTurns(const Contest& contest, const Tasks& tasks)
{
    QStringList names;
    const SavedContest saved =
        SavedContest::existsIn(contest.state) ? SavedContest::load(contest.state, tasks) : SavedContest();
    for (const ServerConfig& stored : saved.servers) {
        const auto config = std::ranges::find(contest.servers, stored.world.server,
                                              [](const ServerConfig& each) { return each.world.server; });
        if (config != contest.servers.end() && config->turns &&
            SavedWorld(stored.savedIn, SavedWorld::Use::Watch).lastTurn() >= config->turns)
            names << stored.world.server;
    }
    return names;
}

QByteArray withEndMoved(const Contest& contest, int minutes, const QStringList& ended)
{
    const qint64 seconds = qint64{60} * minutes;
    QByteArray text = contest.text;
    const auto moveEndTime = [&](TomlSection& section, const QStringList& path) {
        if (const auto end = section.dateTime("end_time"))
            text = withTomlKey(text, path + QStringList{"end_time"}, tomlValue(withOffset(end->addSecs(seconds))));
    };
    TomlSection root = TomlSection::parse(text, contest.path);
    moveEndTime(root, {});
    TomlSection servers = root.section("servers").value();
    for (const ServerConfig& config : contest.servers) {
        const QString& name = config.world.server;
        if (ended.contains(name))
            continue;
        TomlSection own = servers.section(name).value();
        moveEndTime(own, {"servers", name});
        // The servers' turns differ in length, so each gets a number of its own.
        if (config.turns) {
            const double more = std::round(static_cast<double>(seconds) / config.kind.preset.turnSeconds);
            text = withTomlKey(text, {"servers", name, "turns"}, tomlValue(*config.turns + more));
        } else if (!config.end) {
            text = withTomlKey(text, {"servers", name, "end_time"},
                               tomlValue(withOffset(QDateTime::currentDateTime().addSecs(seconds))));
        }
    }
    return text;
}

QByteArray withScoreboardLag(const Contest& contest, int turns)
{
    return withTomlKey(contest.text, {"scoreboard_lag"}, tomlValue(turns));
}

} // namespace beetledeck
