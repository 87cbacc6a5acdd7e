#pragma once

#include "engine/config/profile.h"

namespace beetledeck {

class TomlSection;

/// Reads what a profile and a contest file both say of the server `name`: which it resembles, and its limits.
ServerProfile& readServerKind(Profile& profile, const Tasks& tasks, TomlSection& all, const QString& name,
                              TomlSection& own);

/// Throws BadInput, with the line and the key.
Profile loadProfile(const QString& path, const Tasks& tasks);

/// Replaces the file in one step, readable by its owner only. A file that was edited by hand is first copied to
/// PATH.bak, since its comments are not kept. Throws BadInput.
void saveProfile(const Profile& profile, const QString& path, const Tasks& tasks);

} // namespace beetledeck
