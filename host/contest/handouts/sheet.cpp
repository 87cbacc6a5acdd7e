#include "host/contest/handouts/sheet.h"

#include "host/contest/saved_contest.h"
#include "storage/toml/local_time.h"

#include <QNetworkInterface>
#include <QRegularExpression>

namespace beetledeck {
namespace {

QDateTime dateOf(net::Time time, const net::Clock& clock)
{
    const qint64 seconds =
        qRound64(static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000 + (time - clock.now()).count());
    return withOffset(QDateTime::fromSecsSinceEpoch(seconds));
}

QString serverLines(const ServerConfig& config, const net::Clock& clock)
{
    const Preset& preset = config.kind.preset;
    QStringList facts{config.port == 0 ? QObject::tr("a port that the host will announce")
                                       : QObject::tr("port %1").arg(config.port),
                      QObject::tr("a turn of %L1 s").arg(preset.turnSeconds),
                      QObject::tr("%n call(s) a turn", nullptr, preset.calls)};
    if (config.turns)
        facts << QObject::tr("%n turn(s)", nullptr, *config.turns);
    if (config.start)
        facts << QObject::tr("from %1").arg(dateOf(*config.start, clock).toString("yyyy-MM-dd HH:mm t"));
    if (config.end)
        facts << QObject::tr("until %1").arg(dateOf(*config.end, clock).toString("yyyy-MM-dd HH:mm t"));
    return QString("  %1 (%2): %3").arg(preset.name, config.kind.task->title(), facts.join(", "));
}

/// PowerShell takes the typographic quote marks for the plain one.
QString powerShellText(QString text)
{
    return '\'' + text.replace(QRegularExpression(QStringLiteral(u"(['\u2018-\u201B])")), "\\1\\1") + '\'';
}

QStringList starterLines(const Account& team, const Contest& contest)
{
    QStringList forLinux{QObject::tr("To run a starter bot, whose first lines say what it needs:")};
    QStringList forWindows{QObject::tr("The same in PowerShell on Windows:"),
                           "  $env:BEETLEDECK_PASSWORD = " + powerShellText(team.password)};
    for (const ServerConfig& config : contest.servers) {
        const auto arguments = [&](QString (*quoted)(QString)) {
            QStringList words{"starters/" + config.kind.task->id + "_bot.py", quoted(publicHostOf(contest)),
                              config.port == 0 ? QString("PORT") : QString::number(config.port), quoted(team.login)};
            if (config.kind.task->usesPictures)
                words << "archives";
            return words.join(' ');
        };
        forLinux << "  BEETLEDECK_PASSWORD=" + shellWord(team.password) + " python3 " + arguments(shellWord);
        forWindows << "  py " + arguments(powerShellText);
    }
    return forLinux + forWindows;
}

QStringList packageLines(const QStringList& packages)
{
    QStringList lines{QObject::tr("Beetledeck is in the folder packages:")};
    for (const QString& path : packages) {
        const QString name = QFileInfo(path).fileName();
        lines << "  " + name;
        if (name.endsWith(".exe"))
            lines << "    " +
                         QObject::tr(
                             "Windows: run it. For the commands below, open Beetledeck terminal in the Start menu.");
        else if (name.endsWith(".zip"))
            lines << "    " + QObject::tr(
                                  "Windows, without installing: unpack it, and drop profile.toml on beetledeck.exe.");
        else if (name.endsWith(".tar.xz"))
            lines << "    " + QObject::tr("Linux: unpack it with tar -xf. The programs are in its folder bin.");
    }
    return lines;
}

QStringList archiveLines(bool areIncluded)
{
    QStringList lines;
    if (!areIncluded)
        lines << QObject::tr("Put the host's archives in a folder called archives, beside the profile.");
    return lines << QObject::tr("INFO tells a round's archive and, once the round opens, its password. They are zips "
                                "with AES-256.\nThe console opens them, and so do these; unzip and Python's zipfile "
                                "do not:")
                 << "  7z x -pPASSWORD NAME.zip" << "  bsdtar --passphrase PASSWORD -xf NAME.zip"
                 << "  pyzipper.AESZipFile(\"NAME.zip\").extractall(pwd=b\"PASSWORD\")";
}

} // namespace

QString sheetFor(const Account& team, const Contest& contest, const net::Clock& clock, const FilesWithSheet& files)
{
    QStringList servers{QObject::tr("Servers")};
    for (const ServerConfig& config : contest.servers)
        servers << serverLines(config, clock);
    std::vector<QStringList> paragraphs{
        {titleOf(contest) + ": " + (team.name.isEmpty() ? team.login : team.name)},
        {QObject::tr("Host:     %1\nLogin:    %2\nPassword: %3").arg(publicHostOf(contest), team.login, team.password)},
        servers,
        {QObject::tr("Run these commands in the folder that holds this sheet.")},
        {QObject::tr("To play from the console:"), "  beetledeck --profile profile.toml"},
        {QObject::tr("To run your bot with a journal, and restart it when it crashes:"),
         "  beetledeck-cli relay " + shellWord(contest.servers.front().world.server) +
             R"( --profile profile.toml --bot "python3 bot.py {host} {port} {login}")"},
        {QObject::tr("To check the link:"), "  beetledeck-cli check --profile profile.toml"}};
    if (!files.packages.isEmpty())
        paragraphs.insert(paragraphs.begin() + 3, packageLines(files.packages));
    if (!files.rulesAndStarters) {
        paragraphs.push_back(
            {QObject::tr("The rules and the starter bots are in your team's zip. Ask the host for it.")});
    } else {
        paragraphs.push_back(starterLines(team, contest));
        paragraphs.push_back({QObject::tr("The rules and the commands are in rules.md. Where the two differ, this "
                                          "sheet's ports and limits apply.")});
    }
    if (!contest.pilots)
        paragraphs.push_back(
            {QObject::tr("Play by hand or with a bot of your own. Beetledeck's pilots are not allowed.")});
    paragraphs.push_back(
        {contest.servers.front().warmUp
             ? QObject::tr("Until the start you can warm up on other worlds, for no points. At the start every "
                           "connection\nis closed once. The console and the starters connect again by themselves.")
             : QObject::tr("Before the start and after the end, connections are closed at once.")});
    QStringList& limits = paragraphs.emplace_back();
    limits << QObject::tr("The calls of all your connections to a server count together, and WAIT is one of them.\n"
                          "You may have %1 connections to each.")
                  .arg(net::mostConnectionsOfTeam);
    if (std::ranges::any_of(contest.servers, [](const ServerConfig& config) { return config.turns || config.end; }))
        limits << QObject::tr("The host may move the end. The command TURNS_LEFT tells how many turns remain, the "
                              "current one included.");
    if (std::ranges::any_of(contest.servers, [](const ServerConfig& config) { return config.kind.task->usesPictures; }))
        paragraphs.push_back(archiveLines(files.archives));

    QString text;
    for (const QStringList& paragraph : paragraphs)
        text += paragraph.join('\n') + "\n\n";
    return text.chopped(1);
}

Profile profileFor(const Account& team, const Contest& contest, const Tasks& tasks, const net::Clock& clock)
{
    Profile profile = Profile::standard(tasks);
    profile.host = publicHostOf(contest);
    profile.login = team.login;
    profile.password = team.password;
    profile.archives = "archives";
    profile.pilots = contest.pilots;
    for (ServerProfile& server : profile.servers)
        server.enabled = false;
    for (const ServerConfig& config : contest.servers) {
        auto server = std::ranges::find(profile.servers, config.world.server, &ServerProfile::name);
        if (server == profile.servers.end()) {
            server = profile.servers.insert(server,
                                            {.like = config.like,
                                             .port = firstContestPort,
                                             .relayPort = firstRelayPort + static_cast<int>(profile.servers.size())});
        }
        server->kind = config.kind;
        server->enabled = true;
        server->port = config.port == 0 ? server->port : config.port;
        server->turns = config.turns;
        server->endTime = config.end ? dateOf(*config.end, clock) : QDateTime();
    }
    for (ServerProfile& server : profile.servers) {
        server.mode = Mode::Manual;
        server.standIn = false;
    }
    // An end that all servers share is written once, where the connection dialog shows it.
    const std::vector<ServerProfile> played = profile.playedServers();
    if (std::ranges::count(played, played.front().endTime, &ServerProfile::endTime) == std::ssize(played)) {
        profile.endTime = played.front().endTime;
        for (ServerProfile& server : profile.servers)
            server.endTime = {};
    }
    return profile;
}

QString shellWord(QString word)
{
    const bool isPlain = QRegularExpression(R"(\A[\w.:/-]+\z)").match(word).hasMatch();
    return isPlain ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

QString publicHostOf(const Contest& contest)
{
    if (!contest.host.isEmpty())
        return contest.host;
    const QHostAddress bound(contest.servers.front().address);
    if (bound != QHostAddress::AnyIPv4 && bound != QHostAddress::AnyIPv6)
        return contest.servers.front().address;
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.isGlobal() && address.protocol() == QAbstractSocket::IPv4Protocol)
            return address.toString();
    }
    return "127.0.0.1";
}

} // namespace beetledeck
