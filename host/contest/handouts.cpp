#include "host/contest/handouts.h"

#include "base/file_writing.h"
#include "storage/profile/profile_file.h"

#include <QNetworkInterface>
#include <QUrl>

namespace beetledeck {
namespace {

/// With its offset, so that it means the same on a laptop in another time zone.
QDateTime dateOf(net::Time time, const net::Clock& clock)
{
    const qint64 seconds =
        qRound64(static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 1000 + (time - clock.now()).count());
    const QDateTime local = QDateTime::fromSecsSinceEpoch(seconds);
    return local.toOffsetFromUtc(local.offsetFromUtc());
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

QString sheetFor(const Account& team, const Contest& contest, const net::Clock& clock)
{
    QStringList lines{
        QObject::tr("Host:     %1\nLogin:    %2\nPassword: %3").arg(publicHostOf(contest), team.login, team.password),
        {},
        QObject::tr("Servers")};
    for (const ServerConfig& config : contest.servers)
        lines << serverLines(config, clock);
    lines << QString()
          << QObject::tr(
                 "The calls of all your connections to a server count together, and WAIT is one of them.\n"
                 "You may have %1 connections to each. Before the start and after the end, they are closed at once.")
                 .arg(net::mostConnectionsOfTeam)
          << QString() << QObject::tr("To play from the console:") << "  beetledeck --profile profile.toml";
    if (std::ranges::any_of(contest.servers, [](const ServerConfig& config) { return config.turns.has_value(); }))
        lines << QString()
              << QObject::tr("The command TURNS_LEFT tells how many turns remain, the current one included.");
    if (std::ranges::any_of(contest.servers,
                            [](const ServerConfig& config) { return config.kind.task->usesPictures; })) {
        lines << QString()
              << QObject::tr(
                     "Put the host's archives in a folder called archives, beside the profile. INFO tells a round's\n"
                     "archive and, once the round opens, its password. They are zips with AES-256. The console opens\n"
                     "them, and so do these; unzip and Python's zipfile do not:")
              << "  7z x -pPASSWORD NAME.zip" << "  bsdtar --passphrase PASSWORD -xf NAME.zip"
              << "  pyzipper.AESZipFile(\"NAME.zip\").extractall(pwd=b\"PASSWORD\")";
    }
    return lines.join('\n') + '\n';
}

Profile profileFor(const Account& team, const Contest& contest, const Tasks& tasks, const net::Clock& clock)
{
    Profile profile = Profile::standard(tasks);
    profile.host = publicHostOf(contest);
    profile.login = team.login;
    profile.password = team.password;
    profile.archives = "archives";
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
    // An end that all servers share is written once, where the connection dialog shows it.
    const std::vector<ServerProfile> played = profile.playedServers();
    if (std::ranges::count(played, played.front().endTime, &ServerProfile::endTime) == std::ssize(played)) {
        profile.endTime = played.front().endTime;
        for (ServerProfile& server : profile.servers)
            server.endTime = {};
    }
    return profile;
}

} // namespace

void writeArchives(const Contest& contest, const FileReport& report)
{
    for (const ServerConfig& config : contest.servers)
        config.kind.task->server().prepareHandouts(config.world, report);
}

void writeSheets(const Contest& contest, const Tasks& tasks, const net::Clock& clock, const FileReport& report)
{
    for (const Account& team : contest.servers.front().accounts) {
        const QDir folder(
            QDir(contest.sheets).filePath(QString::fromLatin1(QUrl::toPercentEncoding(team.login, {}, "."))));
        writeFile(folder.filePath("sheet.txt"), sheetFor(team, contest, clock).toUtf8(), FileAccess::Private);
        saveProfile(profileFor(team, contest, tasks, clock), folder.filePath("profile.toml"), tasks);
        report(folder.path());
    }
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
