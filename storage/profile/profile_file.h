#pragma once

#include "storage/profile/profile.h"

namespace beetledeck {

class TomlSection;

/// Reads the keys that a server's table has in both a profile and a contest file: `like`, `turn_seconds` and `calls`.
/// `all` is the table [servers], and `own` is [servers.NAME].
ServerProfile& readServerKind(Profile& profile, const Tasks& tasks, TomlSection& all, const QString& name,
                              TomlSection& own);

/// Throws BadInput, with the line and the key.
Profile loadProfile(const QString& path, const Tasks& tasks);

/// The text that saveProfile() writes.
QByteArray profileText(const Profile& profile);

// These replace the file atomically, and only its owner can read it. If they throw BadInput, the file is unchanged.

/// Writes the whole profile, whatever the file held.
void saveProfile(const Profile& profile, const QString& path, const Tasks& tasks);
/// Changes the keys in which `after` differs from `before`, in the file as it now is. All else in it stays, comments
/// included. A missing file is written whole, and one with a mistake is refused.
void saveProfileChanges(const Profile& before, const Profile& after, const QString& path, const Tasks& tasks);
/// Removes every password key from the file, and from the PATH.bak that earlier releases wrote.
void removeSavedPasswords(const QString& path, const Tasks& tasks);

} // namespace beetledeck
