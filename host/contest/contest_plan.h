#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

/// What a host chooses in the form.
struct ContestPlan {
    std::vector<Account> teams;
    std::vector<ServerProfile> servers;
    std::map<QString, Overrides> worlds; ///< by server
    int minutes = 60;
    QDateTime start;                        ///< if invalid, the host starts the contest by hand
    std::optional<net::Seconds> turnLength; ///< if empty, each server keeps its usual length
    bool isOnNetwork = false;
    int rivals = 0;
    QString pictures;
    QString packages;
    bool pilots = false;
    bool warmsUp = true;
};

/// Writes the plan with a new secret seed. It never replaces a file or a saved contest. Throws BadInput.
void writeContestFile(const ContestPlan& plan, const QString& path);

} // namespace beetledeck
