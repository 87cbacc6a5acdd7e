#pragma once

#include "net/clock.h"
#include "storage/profile/profile.h"

#include <QCoreApplication>

namespace beetledeck {

/// Writes the operator's changes to the profile's file, and decides whether the passwords are written too.
class ProfileSaver {
    Q_DECLARE_TR_FUNCTIONS(ProfileSaver)

public:
    /// `loaded` is the profile as it was read from `path`. The file need not exist.
    ProfileSaver(Profile loaded, QString path, Tasks tasks);

    /// Whether "Save the password" starts out ticked. A profile that has a login and no password shows that the
    /// operator chose earlier not to save it.
    bool suggestsSavingPassword() const { return m_savesPassword || !m_hasLogin; }
    /// Records the choice made in the connection dialog. If the password is not to be saved, the next save() also
    /// removes the passwords that the file already holds.
    void recordConnection(bool savesPassword);
    /// Writes only what has changed since the last save. Returns the reason for a failure, or an empty string.
    QString save(const Profile& current);

private:
    Profile m_saved;
    QString m_path;
    Tasks m_tasks;
    bool m_savesPassword = m_saved.hasPassword();
    bool m_hasLogin = !m_saved.login.isEmpty();
    bool m_startsInPractice = m_saved.practice;
    bool m_mustRemovePasswords = false;
};

/// Adds the password in BEETLEDECK_PASSWORD, which outranks the file's passwords.
Profile withEnvironmentPassword(Profile profile);
/// True if the profile is for a contest, and a server that the console must log in to has no password.
bool lacksPassword(const Profile& profile, const net::Clock& clock);

} // namespace beetledeck
