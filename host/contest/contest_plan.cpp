#include "host/contest/contest_plan.h"

#include "base/file_writing.h"
#include "host/contest/saved_contest.h"
#include "storage/toml/toml_section.h"

#include <QRandomGenerator>

namespace beetledeck {
namespace {

/// Without the letters that are misread on paper.
QString secretWord(int length)
{
    const QString letters = "abcdefghjkmnpqrstuvwxyz23456789";
    QString word;
    while (word.size() < length)
        word += letters[QRandomGenerator::system()->bounded(letters.size())];
    return word;
}

QString serverTable(const ServerProfile& server, const ContestPlan& plan)
{
    const double seconds = plan.turnLength ? plan.turnLength->count() : server.kind.preset.turnSeconds;
    const int turns = std::max(qRound(60 * plan.minutes / seconds), 1);
    QString text =
        QString("\n[servers.%1]\nport = %2\nturn_seconds = %3\n").arg(server.name()).arg(server.port).arg(seconds);
    // Counted in turns, a contest loses nothing to a pause.
    if (!plan.start.isValid())
        text += QString("turns = %1\n").arg(turns);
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
    if (!world.empty())
        text += QString("\n[servers.%1.world]\n").arg(server.name());
    for (const auto& [name, value] : world)
        text += name + " = " + QString::number(value, 'g', 15) + '\n';
    return text;
}

} // namespace

std::vector<Account> readTeamList(const QString& text)
{
    std::vector<Account> teams;
    QStringList logins;
    for (const QString& line : text.split('\n')) {
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        if (words.size() > 2)
            throw BadInput(
                QObject::tr("The line of %1 has more than a login and a password. A login is one word.").arg(words[0]));
        if (logins.contains(words[0], Qt::CaseInsensitive))
            throw BadInput(QObject::tr("%1 is named twice").arg(words[0]));
        logins << words[0];
        teams.push_back({words[0], words.value(1, secretWord(10))});
        if (std::ssize(teams) > mostTeams)
            throw BadInput(QObject::tr("A server takes at most %1 teams").arg(mostTeams));
    }
    if (teams.empty())
        throw BadInput(QObject::tr("Name at least one team"));
    return teams;
}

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
    QString text = QString("seed = \"%1\"\nstate = \"state\"\nbind = \"%2\"\nrivals = %3\n")
                       .arg(secretWord(24), plan.isOnNetwork ? QString("0.0.0.0") : QString("127.0.0.1"))
                       .arg(plan.rivals);
    if (!plan.pictures.isEmpty())
        text += "pictures = " + tomlQuoted(plan.pictures) + '\n';
    if (plan.start.isValid()) {
        text += "start_time = " + plan.start.toString(Qt::ISODate) + '\n';
        text += "end_time = " + plan.start.addSecs(qint64{60} * plan.minutes).toString(Qt::ISODate) + '\n';
    }
    for (const Account& team : plan.teams)
        text += "\n[teams." + tomlQuoted(team.login) + "]\npassword = " + tomlQuoted(team.password) + '\n';
    for (const ServerProfile& server : plan.servers)
        text += serverTable(server, plan);
    writeFile(path, text.toUtf8(), FileAccess::Private);
}

} // namespace beetledeck
