#include "host/contest/live/live_change.h"

#include "storage/toml/toml_section.h"

namespace beetledeck {
namespace {

/// The keys in which the saved file differs from the one in force.
class FileChanges {
public:
    FileChanges(const Contest& running, const Contest& saved)
        : m_root(TomlSection::parse(saved.text, saved.path)),
          m_keys(m_root.differencesFrom(TomlSection::parse(running.text, running.path)))
    {
    }

    const std::vector<QStringList>& keys() const { return m_keys; }
    /// The changed key that may apply to that server: its own, or else the contest's. Empty if neither has changed.
    QStringList scheduleKey(const ServerConfig& config, const QString& name) const
    {
        for (const QStringList& key : {QStringList{"servers", config.world.server, name}, QStringList{name}}) {
            if (std::ranges::count(m_keys, key.join('\n').toLower().split('\n')) > 0)
                return key;
        }
        return {};
    }
    [[noreturn]] void refuse(const QStringList& key, const QString& problem) { m_root.failAt(key, problem); }

private:
    TomlSection m_root;
    std::vector<QStringList> m_keys;
};

void checkKeysAreLive(FileChanges& changes, const Contest& running, const Contest& saved)
{
    const QStringList schedule{"start_time", "end_time", "turns"};
    const QStringList others{"teams",  "pilots",   "warm_up",        "host",
                             "public", "packages", "scoreboard_lag", "standings_seconds"};
    const QString problem = QObject::tr("this cannot change while the contest is being served");
    for (const QStringList& key : changes.keys()) {
        const bool isOwnSchedule = key.size() == 3 && key[0] == "servers" && schedule.contains(key[2]);
        if (!isOwnSchedule && !schedule.contains(key[0]) && !others.contains(key[0]))
            changes.refuse(key, problem);
    }
    // Adding or removing an empty server table changes no key, so the names are compared too.
    const auto nameOf = [](const ServerConfig& config) { return config.world.server; };
    if (!std::ranges::is_permutation(running.servers, saved.servers, {}, nameOf, nameOf))
        changes.refuse({"servers"}, problem);
}

void checkTeamsStay(FileChanges& changes, const ServerConfig& before, const ServerConfig& after, bool isOver)
{
    for (const Account& team : before.accounts) {
        if (!after.accountOf(team.login)) {
            changes.refuse({"teams", team.login},
                           QObject::tr("after the start a team cannot be removed, and its login cannot change"));
        }
    }
    for (const Account& team : after.accounts) {
        if (isOver && !before.accountOf(team.login))
            changes.refuse({"teams", team.login}, QObject::tr("the contest is over, so no team can be added"));
    }
}

void changeSchedule(FileChanges& changes, ServerConfig& config, const ServerConfig& saved, ServerProgress progress,
                    net::Time now)
{
    const QString& server = config.world.server;
    // A time that is read again differs a little, because it is converted between two clocks. So it is adopted only
    // if its key has changed.
    const QStringList startKey = changes.scheduleKey(config, "start_time");
    const QStringList endKey = changes.scheduleKey(config, "end_time");
    const QStringList turnsKey = saved.turns == config.turns ? QStringList() : changes.scheduleKey(config, "turns");
    config.start = startKey.isEmpty() ? config.start : saved.start;
    config.end = endKey.isEmpty() ? config.end : saved.end;
    config.turns = saved.turns;
    const bool isTimeUp = config.end && *config.end <= std::max(config.start.value_or(now), now);
    const bool areTurnsUp = config.turns && *config.turns <= progress.turn;

    if (!startKey.isEmpty() && progress.hasBegun && config.start > now)
        changes.refuse(startKey, QObject::tr("%1 has started already").arg(server));
    // A start that has long passed is most likely mistyped, and a start cannot be undone.
    constexpr net::Seconds longestDelay{60};
    if (!startKey.isEmpty() && !progress.hasBegun && config.start && *config.start < now - longestDelay)
        changes.refuse(startKey, QObject::tr("the start must not be in the past"));
    if (progress.hasEnded) {
        if (const QStringList key = endKey.isEmpty() ? turnsKey : endKey; !key.isEmpty() && !isTimeUp && !areTurnsUp)
            changes.refuse(key, QObject::tr("%1 has ended, and cannot be reopened").arg(server));
        return;
    }
    // An end that has passed is most likely mistyped, and would end the contest for good.
    if (const QStringList key = endKey.isEmpty() ? startKey : endKey; !key.isEmpty() && isTimeUp)
        changes.refuse(key, QObject::tr("the end must be in the future, and after the start"));
    if (!turnsKey.isEmpty() && areTurnsUp)
        changes.refuse(turnsKey, QObject::tr("%1 is at turn %2 already").arg(server).arg(progress.turn));
}

} // namespace

Contest changedContest(const Contest& running, const Contest& saved, const std::vector<ServerProgress>& progress,
                       net::Time now)
{
    FileChanges changes(running, saved);
    checkKeysAreLive(changes, running, saved);
    const bool hasBegun = std::ranges::any_of(progress, &ServerProgress::hasBegun);
    if (hasBegun) {
        checkTeamsStay(changes, running.servers.front(), saved.servers.front(),
                       std::ranges::all_of(progress, &ServerProgress::hasEnded));
    }

    Contest next = saved;
    next.results = running.results;
    next.servers = running.servers;
    for (std::size_t index = 0; index < next.servers.size(); ++index) {
        ServerConfig& config = next.servers[index];
        const ServerConfig& wanted = *std::ranges::find(saved.servers, config.world.server,
                                                        [](const ServerConfig& each) { return each.world.server; });
        config.earlierTeams = hasBegun ? config.teams() : QStringList();
        config.accounts = wanted.accounts;
        config.warmUp = wanted.warmUp;
        changeSchedule(changes, config, wanted, progress[index], now);
    }
    return next;
}

QStringList describeChanges(const Contest& before, const Contest& after)
{
    QStringList lines;
    for (const Account& team : before.servers.front().accounts) {
        if (!after.servers.front().accountOf(team.login))
            lines << QObject::tr("%1 is removed").arg(team.login);
    }
    for (const Account& team : after.servers.front().accounts) {
        const Account* old = before.servers.front().accountOf(team.login);
        if (!old)
            lines << QObject::tr("%1 is added").arg(team.login);
        if (old && old->password != team.password)
            lines << QObject::tr("%1 has a new password, and must connect again").arg(team.login);
        if (old && old->name != team.name)
            lines << QObject::tr("%1 is now called %2").arg(team.login, team.name.isEmpty() ? team.login : team.name);
    }
    if (!std::ranges::equal(before.servers, after.servers, {}, &ServerConfig::start, &ServerConfig::start))
        lines << QObject::tr("The start has moved");
    const auto endOf = [](const ServerConfig& config) { return std::pair(config.end, config.turns); };
    if (!std::ranges::equal(before.servers, after.servers, {}, endOf, endOf))
        lines << QObject::tr("The end has moved");
    return lines;
}

} // namespace beetledeck
