#include "storage/profile/profile.h"

#include "base/bad_input.h"
#include "base/paths.h"

#include <algorithm>

namespace beetledeck {

Settings ServerProfile::pilotSettings() const
{
    Settings settings = kind.pilotSettings();
    settings.apply(pilot);
    return settings;
}

Profile Profile::standard(const Tasks& tasks)
{
    Profile profile;
    int index = 0;
    for (const Task* task : tasks) {
        for (const Preset& preset : task->presets) {
            profile.servers.push_back({.kind = {task, preset},
                                       .like = preset.name,
                                       .port = firstContestPort + index,
                                       .relayPort = firstRelayPort + index});
            ++index;
        }
    }
    return profile;
}

ServerProfile& Profile::server(const QString& name)
{
    QStringList known;
    for (ServerProfile& candidate : servers) {
        if (candidate.name().compare(name.trimmed(), Qt::CaseInsensitive) == 0)
            return candidate;
        known << candidate.name();
    }
    if (const Preset other = otherGame().presets.front();
        other.name.compare(name.trimmed(), Qt::CaseInsensitive) == 0) {
        return servers.emplace_back(ServerProfile{.kind = {&otherGame(), other},
                                                  .like = other.name,
                                                  .port = firstContestPort,
                                                  .mode = Mode::External,
                                                  .relayPort = firstRelayPort + static_cast<int>(servers.size())});
    }
    throw BadInput(QObject::tr("There is no server called '%1'. Known: %2").arg(name, known.join(", ")));
}

Profile Profile::forPractice() const
{
    Profile profile = *this;
    profile.practice = true;
    profile.practisesAll |= !practice;
    return profile;
}

bool Profile::hasPassword() const
{
    return !password.isEmpty() || !std::ranges::all_of(servers, &QString::isEmpty, &ServerProfile::password);
}

Profile Profile::withoutPasswords() const
{
    Profile profile = *this;
    profile.password.clear();
    for (ServerProfile& each : profile.servers)
        each.password.clear();
    return profile;
}

std::vector<ServerProfile> Profile::playedServers() const
{
    std::vector<ServerProfile> played = servers;
    std::erase_if(played, [&](const ServerProfile& each) {
        const bool isAdded = practice && practisesAll && each.like == each.name();
        return !(each.enabled || isAdded) || (practice && !each.kind.task->hasRules());
    });
    return played;
}

QString resolvePath(const QString& path, const QDir& base)
{
    return QDir::cleanPath(base.absoluteFilePath(withHomeExpanded(path)));
}

} // namespace beetledeck
