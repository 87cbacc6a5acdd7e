#include "storage/profile/profile_file.h"

#include "base/bot_command.h"
#include "base/file_reading.h"
#include "base/file_writing.h"
#include "storage/toml/toml_section.h"
#include "storage/toml/toml_writing.h"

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
    if (!like && name.compare(otherGame().id, Qt::CaseInsensitive) == 0)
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
    server.endTime = section.dateTime("end_time").value_or(QDateTime());
    server.turns = section.integer("turns", 1, 1'000'000'000);
    if (auto pilot = section.section("pilot"))
        server.pilot = pilot->overrides(server.kind.pilotSettings());
    section.refuseOtherKeys();
}

Profile parseProfile(const QByteArray& text, const QString& path, const Tasks& tasks)
{
    TomlSection root = TomlSection::parse(text, path);
    if (root.integer("format", 1, 1'000'000).value_or(profileFormat) > profileFormat)
        root.fail("format", QObject::tr("it was written by a newer Beetledeck"));
    Profile profile = Profile::standard(tasks);
    profile.practice = root.flag("practice").value_or(false);
    profile.pilots = root.flag("pilots").value_or(true);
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

// These give an invalid QVariant for an empty value, so that its key is left out of the file.

QVariant unlessEmpty(const QString& text)
{
    return text.isEmpty() ? QVariant() : text;
}

QVariant unlessEmpty(const QDateTime& moment)
{
    return moment.isValid() ? moment : QVariant();
}

TomlTable serverKeys(const ServerProfile& server)
{
    return {{"servers", server.name()},
            {{"like", server.like == server.name() ? QVariant() : unlessEmpty(server.like)},
             {"enabled", server.enabled ? QVariant() : false},
             {"host", unlessEmpty(server.host)},
             {"port", server.port},
             {"login", unlessEmpty(server.login)},
             {"password", unlessEmpty(server.password)},
             {"turn_seconds", server.kind.preset.turnSeconds},
             {"calls", server.kind.preset.calls},
             {"end_time", unlessEmpty(server.endTime)},
             {"turns", server.turns ? *server.turns : QVariant()},
             {"mode", modeKeywords().at(static_cast<int>(server.mode))},
             {"relay_port", server.relayPort},
             {"bot", unlessEmpty(server.bot)},
             {"watch_bot", server.watchesBot ? QVariant() : false},
             {"stand_in", server.standIn ? *server.standIn : QVariant()}}};
}

TomlTable pilotKeys(const ServerProfile& server)
{
    TomlTable table{{"servers", server.name(), "pilot"}};
    const Settings standard = server.kind.pilotSettings();
    const Overrides changed = server.pilotSettings().changesFrom(standard);
    for (const Parameter& parameter : standard.parameters()) {
        const auto found = changed.find(parameter.name);
        table.values.emplace_back(parameter.name, found == changed.end() ? QVariant() : found->second);
    }
    return table;
}

std::vector<TomlTable> tablesOf(const Profile& profile)
{
    const bool hasTakeover = profile.setsTakeover || profile.takeoverTurns != defaultTakeoverTurns;
    std::vector<TomlTable> tables(1);
    tables[0].values = {{"format", profileFormat},
                        {"practice", profile.practice},
                        {"pilots", profile.pilots ? QVariant() : false},
                        {"host", unlessEmpty(profile.host)},
                        {"login", unlessEmpty(profile.login)},
                        {"password", unlessEmpty(profile.password)},
                        {"archives", unlessEmpty(profile.archives)},
                        {"takeover_turns", hasTakeover ? profile.takeoverTurns : QVariant()},
                        {"end_time", unlessEmpty(profile.endTime)}};
    for (const ServerProfile& server : profile.servers) {
        tables.push_back(serverKeys(server));
        tables.push_back(pilotKeys(server));
    }
    return tables;
}

struct KeyChange {
    QStringList key;
    QString value; ///< as TOML; empty to remove the key
};

std::vector<KeyChange> changesBetween(const Profile& before, const Profile& after)
{
    std::map<QStringList, QString> oldValues;
    for (const TomlTable& table : tablesOf(before)) {
        for (const auto& [name, value] : table.values)
            oldValues[table.path + QStringList(name)] = tomlValue(value);
    }
    std::vector<KeyChange> changes;
    for (const TomlTable& table : tablesOf(after)) {
        for (const auto& [name, value] : table.values) {
            KeyChange change{table.path + QStringList(name), tomlValue(value)};
            if (change.value != oldValues[change.key])
                changes.push_back(std::move(change));
        }
    }
    return changes;
}

/// Parses the text first, so that a profile that cannot be loaded is never written.
void writeProfile(const QByteArray& text, const QString& path, const Tasks& tasks)
{
    parseProfile(text, path, tasks);
    writeFile(path, text, FileAccess::Private);
}

QByteArray withoutPasswordKeys(QByteArray text, const QString& path, const Tasks& tasks)
{
    const Profile profile = parseProfile(text, path, tasks);
    for (const ServerProfile& server : profile.servers)
        text = withoutTomlKey(text, {"servers", server.name(), "password"});
    return withoutTomlKey(text, {"password"});
}

/// Earlier releases wrote this backup. It may be the only copy with the user's comments, so it is cleaned, not deleted.
void removePasswordsFromBackup(const QString& path, const Tasks& tasks)
{
    if (!QFile::exists(path))
        return;
    QByteArray text;
    QByteArray cleaned;
    try {
        text = readFile(path, largestTomlFile);
        cleaned = withoutPasswordKeys(text, path, tasks);
    } catch (const BadInput&) {
        // The passwords cannot be found in a file that does not parse, so the whole file is deleted.
        if (QFile backup(path); !backup.remove())
            throw BadInput(QObject::tr("Cannot delete %1: %2").arg(path, backup.errorString()));
    }
    if (cleaned != text && QFile::exists(path))
        writeFile(path, cleaned, FileAccess::Private);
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
    return parseProfile(readFile(path, largestTomlFile), path, tasks);
}

QByteArray profileText(const Profile& profile)
{
    return tomlDocument(tablesOf(profile));
}

void saveProfile(const Profile& profile, const QString& path, const Tasks& tasks)
{
    writeProfile(profileText(profile), path, tasks);
}

void saveProfileChanges(const Profile& before, const Profile& after, const QString& path, const Tasks& tasks)
{
    const std::vector<KeyChange> changes = changesBetween(before, after);
    if (changes.empty())
        return;
    if (!QFile::exists(path)) {
        saveProfile(after, path, tasks);
        return;
    }
    const QByteArray original = readFile(path, largestTomlFile);
    const Profile inFile = parseProfile(original, path, tasks);

    // If a changed server is user-defined and has since been deleted from the file, its changed keys alone would not
    // make a valid table. Treating it as new writes all of its keys.
    Profile known = before;
    std::erase_if(known.servers, [&](const ServerProfile& server) {
        const auto isChanged = [&](const KeyChange& change) { return change.key.value(1) == server.name(); };
        const auto isSame = [&](const ServerProfile& other) {
            return other.name().compare(server.name(), Qt::CaseInsensitive) == 0;
        };
        return std::ranges::any_of(changes, isChanged) && std::ranges::none_of(inFile.servers, isSame);
    });
    QByteArray text = original;
    for (const auto& [key, value] : changesBetween(known, after))
        text = value.isEmpty() ? withoutTomlKey(text, key) : withTomlKey(text, key, value);
    if (text != original)
        writeProfile(text, path, tasks);
}

void removeSavedPasswords(const QString& path, const Tasks& tasks)
{
    removePasswordsFromBackup(path + ".bak", tasks);
    if (!QFile::exists(path))
        return;
    const QByteArray original = readFile(path, largestTomlFile);
    if (const QByteArray text = withoutPasswordKeys(original, path, tasks); text != original)
        writeProfile(text, path, tasks);
}

} // namespace beetledeck
