#pragma once

#include "storage/profile/profile.h"

namespace beetledeck {

class TomlSection;

/// Reads what a profile and a contest file both say of the server `name`: which it resembles, and its limits.
ServerProfile& readServerKind(Profile& profile, const Tasks& tasks, TomlSection& all, const QString& name,
                              TomlSection& own);

/// Throws BadInput, with the line and the key.
Profile loadProfile(const QString& path, const Tasks& tasks);

// These replace the file in one step, readable by its owner only. They throw BadInput, and then it is as it was.

/// Writes the whole profile, whatever the file held.
void saveProfile(const Profile& profile, const QString& path, const Tasks& tasks);
/// Changes the keys in which `after` differs from `before`, in the file as it now is. All else in it stays, comments
/// included. A missing file is written whole, and one with a mistake is refused.
void saveProfileChanges(const Profile& before, const Profile& after, const QString& path, const Tasks& tasks);
/// Removes every password key from the file, and from the PATH.bak that earlier releases wrote.
void removeSavedPasswords(const QString& path, const Tasks& tasks);

} // namespace beetledeck
