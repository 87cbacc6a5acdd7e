#include "engine/config/profile_file.h"

#include "engine/bots/launch.h"
#include "engine/bots/other_game.h"
#include "engine/config/toml_section.h"
#include "games/common/file_writing.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace beetledeck {
namespace {

constexpr std::size_t mostServers = 64;

QStringList modeKeywords()
{
    return {"manual", "assist", "autopilot", "external"};
}

ServerProfile& findOrAddServer(Profile& profile, const Tasks& tasks, TomlSection& all, const QString& name,
                               TomlSection& own)
{
    Profile standard = Profile::standard(tasks);
    std::optional<QString> like = own.text("like");
    if (!like && name.compare(otherGame().id(), Qt::CaseInsensitive) == 0)
        like = name;
    const bool isStandard = std::ranges::any_of(standard.servers, [&](const ServerProfile& server) {
        return server.name().compare(name, Qt::CaseInsensitive) == 0;
    });
    if (isStandard) {
        if (like && like->compare(name, Qt::CaseInsensitive) != 0)
            own.fail("like", QObject::tr("%1 is a contest server; give this one another name").arg(name));
        return profile.server(name);
    }
    if (!like)
        all.fail(name, QObject::tr("a server of your own must say which it resembles, such as like = \"A1\""));
    if (!QRegularExpression("\\A[A-Za-z0-9_-]{1,30}\\z").match(name).hasMatch())
        all.fail(name, QObject::tr("a server's name is up to 30 letters, digits, - and _"));
    if (profile.servers.size() == mostServers)
        all.fail(name, QObject::tr("a profile may have at most %1 servers").arg(mostServers));
    own.at("like", [&] { profile.servers.push_back(standard.server(*like)); });
    profile.servers.back().kind.preset.name = name;
    profile.servers.back().relayPort = firstRelayPort + static_cast<int>(profile.servers.size()) - 1;
    return profile.servers.back();
}

void readServer(TomlSection& section, ServerProfile& server)
{
    server.enabled = section.flag("enabled").value_or(true);
    server.host = section.text("host").value_or("");
    server.port = section.integer("port", 1, 65535).value_or(server.port);
    server.login = section.text("login").value_or("");
    server.password = section.text("password").value_or("");
    server.mode = static_cast<Mode>(section.choice("mode", modeKeywords()).value_or(static_cast<int>(server.mode)));
    server.relayPort = section.integer("relay_port", 0, 65535).value_or(server.relayPort);
    server.bot = section.text("bot").value_or("");
    if (!server.bot.isEmpty())
        section.at("bot", [&] { const BotCommand checked(server.bot); });
    server.watchesBot = section.flag("watch_bot").value_or(true);
    server.standIn = section.flag("stand_in");
    if (auto pilot = section.section("pilot"))
        server.pilot = pilot->overrides(server.kind.pilotSettings());
    section.refuseOtherKeys();
}

QByteArray profileText(const Profile& profile)
{
    QString text;
    const auto put = [&](const QString& key, const QString& value) { text += key + " = " + value + '\n'; };
    const auto putText = [&](const QString& key, const QString& value) {
        if (!value.isEmpty())
            put(key, tomlQuoted(value));
    };
    const auto putNumber = [&](const QString& key, double value) { put(key, QString::number(value, 'g', 15)); };

    putNumber("format", profileFormat);
    put("practice", QVariant(profile.practice).toString());
    putText("host", profile.host);
    putText("login", profile.login);
    putText("password", profile.password);
    putText("archives", profile.archives);
    if (profile.setsTakeover || profile.takeoverTurns != RelayConfig().takeoverTurns)
        putNumber("takeover_turns", profile.takeoverTurns);
    if (profile.endTime.isValid())
        put("end_time", profile.endTime.toString(Qt::ISODate));
    for (const ServerProfile& server : profile.servers) {
        text += "\n[servers." + server.name() + "]\n";
        putText("like", server.like == server.name() ? "" : server.like);
        if (!server.enabled)
            put("enabled", "false");
        putText("host", server.host);
        putNumber("port", server.port);
        putText("login", server.login);
        putText("password", server.password);
        putNumber("turn_seconds", server.kind.preset.turnSeconds);
        putNumber("calls", server.kind.preset.calls);
        putText("mode", modeKeywords()[static_cast<int>(server.mode)]);
        putNumber("relay_port", server.relayPort);
        putText("bot", server.bot);
        if (!server.watchesBot)
            put("watch_bot", "false");
        if (server.standIn)
            put("stand_in", QVariant(*server.standIn).toString());
        if (!server.pilot.empty())
            text += "\n[servers." + server.name() + ".pilot]\n";
        for (const auto& [name, value] : server.pilot)
            putNumber(name, value);
    }
    return text.toUtf8();
}

bool isAsWeWroteIt(const QByteArray& content, const QString& path, const Tasks& tasks)
{
    try {
        return content == profileText(loadProfile(path, tasks));
    } catch (const BadInput&) {
        return false;
    }
}

} // namespace

ServerProfile& readServerKind(Profile& profile, const Tasks& tasks, TomlSection& all, const QString& name,
                              TomlSection& own)
{
    ServerProfile& server = findOrAddServer(profile, tasks, all, name, own);
    Preset& preset = server.kind.preset;
    preset.turnSeconds = own.real("turn_seconds", 0.001, 3600).value_or(preset.turnSeconds);
    preset.calls = own.integer("calls", 6, 100'000).value_or(preset.calls);
    return server;
}

Profile loadProfile(const QString& path, const Tasks& tasks)
{
    TomlSection root = TomlSection::load(path);
    if (root.integer("format", 1, 1'000'000).value_or(profileFormat) > profileFormat)
        root.fail("format", QObject::tr("it was written by a newer Beetledeck"));
    Profile profile = Profile::standard(tasks);
    profile.practice = root.flag("practice").value_or(false);
    profile.host = root.text("host").value_or(profile.host);
    profile.login = root.text("login").value_or("");
    profile.password = root.text("password").value_or("");
    if (const QString archives = root.text("archives").value_or(""); !archives.isEmpty())
        profile.archives = resolvePath(archives, QFileInfo(path).absoluteDir());
    profile.endTime = root.dateTime("end_time").value_or(QDateTime());
    const std::optional<int> takeover = root.integer("takeover_turns", 1, 100'000);
    profile.takeoverTurns = takeover.value_or(profile.takeoverTurns);
    profile.setsTakeover = takeover.has_value();
    auto servers = root.section("servers");
    root.refuseOtherKeys();
    for (const QString& name : servers ? servers->keys() : QStringList()) {
        TomlSection own = servers->section(name).value();
        readServer(own, readServerKind(profile, tasks, *servers, name, own));
    }
    return profile;
}

void saveProfile(const Profile& profile, const QString& path, const Tasks& tasks)
{
    if (QFile old(path); old.open(QIODevice::ReadOnly)) {
        if (const QByteArray content = old.readAll(); !isAsWeWroteIt(content, path, tasks))
            writeFile(path + ".bak", content, FileAccess::Private);
    }
    writeFile(path, profileText(profile), FileAccess::Private);
}

} // namespace beetledeck
