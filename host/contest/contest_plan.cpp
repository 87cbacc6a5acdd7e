#include "host/contest/contest_plan.h"

#include "base/bad_input.h"
#include "base/file_writing.h"
#include "host/contest/saved_contest.h"
#include "host/contest/team_list.h"
#include "storage/toml/toml_writing.h"

namespace beetledeck {
namespace {

void addServerTables(std::vector<TomlTable>& tables, const ServerProfile& server, const ContestPlan& plan)
{
    const double seconds = plan.turnLength ? plan.turnLength->count() : server.kind.preset.turnSeconds;
    const int turns = std::max(qRound(60 * plan.minutes / seconds), 1);
    // Without a fixed start, the length is given in turns, so that a pause does not shorten the contest.
    tables.push_back(
        {{"servers", server.name()},
         {{"port", server.port}, {"turn_seconds", seconds}, {"turns", plan.start.isValid() ? QVariant() : turns}}});
    Overrides world = plan.worlds.contains(server.name()) ? plan.worlds.at(server.name()) : Overrides();
    world.merge(server.kind.task->server().contestWorld(turns));
    Settings settings = server.kind.worldSettings();
    try {
        settings.apply(world);
        server.kind.task->server().checkWorld(settings);
        if (!plan.pictures.isEmpty())
            server.kind.task->server().picturesIn(plan.pictures);
    } catch (const BadInput& error) {
        throw BadInput(server.name() + ": " + error.message());
    }
    tables.push_back({{"servers", server.name(), "world"}, {world.begin(), world.end()}});
}

} // namespace

void writeContestFile(const ContestPlan& plan, const QString& path)
{
    const QFileInfo file(path);
    if (file.exists() || SavedContest::existsIn(file.dir().filePath("state")))
        throw BadInput(
            QObject::tr("There is a contest in %1 already. Open it, or choose another folder.").arg(file.path()));
    if (plan.servers.empty())
        throw BadInput(QObject::tr("Choose at least one server"));
    if (plan.start.isValid() && plan.start < QDateTime::currentDateTime())
        throw BadInput(QObject::tr("The start has passed"));
    std::vector<TomlTable> tables(1);
    auto& root = tables[0].values;
    root = {{"seed", secretWord(24)},
            {"state", QString("state")},
            {"bind", plan.isOnNetwork ? QString("0.0.0.0") : QString("127.0.0.1")},
            {"rivals", plan.rivals},
            {"pilots", plan.pilots},
            {"warm_up", plan.warmsUp}};
    if (!plan.pictures.isEmpty())
        root.emplace_back("pictures", plan.pictures);
    if (!plan.packages.isEmpty())
        root.emplace_back("packages", plan.packages);
    if (plan.start.isValid()) {
        root.emplace_back("start_time", plan.start);
        root.emplace_back("end_time", plan.start.addSecs(qint64{60} * plan.minutes));
    }
    for (const Account& team : plan.teams)
        tables.push_back({{"teams", team.login}, {{"name", team.name}, {"password", team.password}}});
    for (const ServerProfile& server : plan.servers)
        addServerTables(tables, server, plan);
    writeFile(path, tomlDocument(tables), FileAccess::Private);
}

} // namespace beetledeck
