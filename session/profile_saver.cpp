#include "session/profile_saver.h"

#include "base/bad_input.h"
#include "client/model/config.h"
#include "storage/profile/profile_file.h"

namespace beetledeck {

ProfileSaver::ProfileSaver(Profile loaded, QString path, Tasks tasks)
    : m_saved(std::move(loaded)), m_path(std::move(path)), m_tasks(std::move(tasks))
{
}

void ProfileSaver::recordConnection(bool savesPassword)
{
    m_savesPassword = savesPassword;
    m_mustRemovePasswords = !savesPassword;
    m_hasLogin = true;
    m_startsInPractice = false;
}

QString ProfileSaver::save(const Profile& current)
{
    Profile profile = m_savesPassword ? current : current.withoutPasswords();
    // Practising for a while does not turn a contest's profile into a practice profile.
    profile.practice = m_startsInPractice;
    try {
        if (m_mustRemovePasswords)
            removeSavedPasswords(m_path, m_tasks);
        m_mustRemovePasswords = false;
        saveProfileChanges(m_saved, profile, m_path, m_tasks);
        m_saved = profile;
        return {};
    } catch (const BadInput& error) {
        return tr("Your change is not saved, and the profile is left as it is. %1").arg(error.message());
    }
}

Profile withEnvironmentPassword(Profile profile)
{
    profile.passwordOverride = qEnvironmentVariable("BEETLEDECK_PASSWORD").trimmed();
    return profile;
}

bool lacksPassword(const Profile& profile, const net::Clock& clock)
{
    return !profile.practice && std::ranges::any_of(profile.servers, [&](const ServerProfile& server) {
        return server.enabled && server.kind.task->hasRules() &&
               clientConfigOf(profile, server, clock).endpoint.password.isEmpty();
    });
}

} // namespace beetledeck
