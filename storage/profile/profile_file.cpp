#include "storage/profile/profile_file.h"

#include "base/bot_command.h"
#include "base/file_reading.h"
#include "base/file_writing.h"
#include "storage/toml/toml_editing.h"
#include "storage/toml/toml_section.h"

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

/// The keys of one table of the file, with their values as TOML. A key that is left out has an empty value.
struct ProfileTable {
    QStringList path;
    std::vector<std::pair<QString, QString>> values;

    QString valueOf(const QString& key) const
    {
        const auto found = std::ranges::find(values, key, [](const auto& entry) { return entry.first; });
        return found == values.end() ? QString() : found->second;
    }
};

QString tomlText(const QString& text)
{
    return text.isEmpty() ? text : tomlQuoted(text);
}

QString tomlNumber(double number)
{
    return QString::number(number, 'g', 15);
}

ProfileTable serverKeys(const ServerProfile& server)
{
    return {{"servers", server.name()},
            {{"like", tomlText(server.like == server.name() ? "" : server.like)},
             {"enabled", server.enabled ? QString() : "false"},
             {"host", tomlText(server.host)},
             {"port", tomlNumber(server.port)},
             {"login", tomlText(server.login)},
             {"password", tomlText(server.password)},
             {"turn_seconds", tomlNumber(server.kind.preset.turnSeconds)},
             {"calls", tomlNumber(server.kind.preset.calls)},
             {"end_time", server.endTime.toString(Qt::ISODate)},
             {"turns", server.turns ? tomlNumber(*server.turns) : QString()},
             {"mode", tomlText(modeKeywords()[static_cast<int>(server.mode)])},
             {"relay_port", tomlNumber(server.relayPort)},
             {"bot", tomlText(server.bot)},
             {"watch_bot", server.watchesBot ? QString() : "false"},
             {"stand_in", server.standIn ? QVariant(*server.standIn).toString() : QString()}}};
}

ProfileTable pilotKeys(const ServerProfile& server)
{
    ProfileTable table{{"servers", server.name(), "pilot"}};
    const Settings standard = server.kind.pilotSettings();
    const Overrides changed = server.pilotSettings().changesFrom(standard);
    for (const Parameter& parameter : standard.parameters()) {
        const auto found = changed.find(parameter.name);
        table.values.emplace_back(parameter.name, found == changed.end() ? QString() : tomlNumber(found->second));
    }
    return table;
}

std::vector<ProfileTable> tablesOf(const Profile& profile)
{
    const bool hasTakeover = profile.setsTakeover || profile.takeoverTurns != defaultTakeoverTurns;
    std::vector<ProfileTable> tables(1);
    tables[0].values = {{"format", tomlNumber(profileFormat)},
                        {"practice", QVariant(profile.practice).toString()},
                        {"host", tomlText(profile.host)},
                        {"login", tomlText(profile.login)},
                        {"password", tomlText(profile.password)},
                        {"archives", tomlText(profile.archives)},
                        {"takeover_turns", hasTakeover ? tomlNumber(profile.takeoverTurns) : QString()},
                        {"end_time", profile.endTime.toString(Qt::ISODate)}};
    for (const ServerProfile& server : profile.servers) {
        tables.push_back(serverKeys(server));
        tables.push_back(pilotKeys(server));
    }
    return tables;
}

QByteArray profileText(const Profile& profile)
{
    QString text;
    for (const ProfileTable& table : tablesOf(profile)) {
        QString lines;
        for (const auto& [key, value] : table.values)
            lines += value.isEmpty() ? QString() : key + " = " + value + '\n';
        if (!table.path.isEmpty() && !lines.isEmpty())
            text += "\n[" + table.path.join('.') + "]\n";
        text += lines;
    }
    return text.toUtf8();
}

struct KeyChange {
    QStringList key;
    QString value; ///< as TOML; empty to remove the key
};

std::vector<KeyChange> changesBetween(const Profile& before, const Profile& after)
{
    const std::vector<ProfileTable> oldTables = tablesOf(before);
    std::vector<KeyChange> changes;
    for (const ProfileTable& table : tablesOf(after)) {
        const auto old = std::ranges::find(oldTables, table.path, &ProfileTable::path);
        for (const auto& [key, value] : table.values) {
            if (value != (old == oldTables.end() ? QString() : old->valueOf(key)))
                changes.push_back({table.path + QStringList(key), value});
        }
    }
    return changes;
}

/// Nothing is written that would not open again.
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

/// Earlier releases left this copy. It may be the only one with the owner's comments, so it is kept if it can be.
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
        // In a broken file there is no telling where a password is.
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

    // A server of one's own that was deleted from the file cannot have a single key there, so it is written whole.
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
