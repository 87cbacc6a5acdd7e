#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

/// What a host chooses in the form.
struct ContestPlan {
    std::vector<Account> teams;
    std::vector<ServerProfile> servers;
    std::map<QString, Overrides> worlds; ///< by server
    int minutes = 60;
    QDateTime start;                        ///< invalid for when the host says
    std::optional<net::Seconds> turnLength; ///< empty for each server's own
    bool isOnNetwork = false;
    int rivals = 0;
    QString pictures;
};

/// A line a team: its login, then maybe its password. One is made up for a team that has none. Throws BadInput.
std::vector<Account> readTeamList(const QString& text);
/// With a new secret seed. It never replaces a file or a saved contest. Throws BadInput.
void writeContestFile(const ContestPlan& plan, const QString& path);

} // namespace beetledeck
