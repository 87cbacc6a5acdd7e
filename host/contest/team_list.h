#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

/// A random word, without the characters that are easily confused in print: i, l, o, 0 and 1.
QString secretWord(int length = 10);
/// A login that is easy to type and is not among `taken`: "null-pointers" for "Null Pointers".
QString loginFor(const QString& name, const QStringList& taken);
/// Each line holds a team's name and, after a tab or a semicolon, optionally its login and its password. A missing
/// login is made from the name, and a missing password is generated. Throws BadInput.
std::vector<Account> readTeamList(const QString& text);

} // namespace beetledeck
