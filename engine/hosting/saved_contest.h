#pragma once

#include "engine/hosting/contest_file.h"

namespace beetledeck {

inline constexpr int savedContestFormat = 1;

/// What a saved contest's worlds were made from: the file contest.json in its folder.
struct SavedContest {
    /// Each has its kind, world, rivals, teams and file; no accounts and no schedule.
    std::vector<ServerConfig> servers;
    QString title;
    QString pictures; ///< a digest of them
    bool endedByHost = false;
    bool isOver = false; ///< for that reason or by the schedule, which may yet be extended

    static bool existsIn(const QString& folder);
    /// This and the next three throw BadInput.
    static SavedContest load(const QString& folder, const Tasks& tasks);
    static SavedContest of(const Contest& contest);
    /// Leaves an unchanged file alone, so that a full disk does not keep a contest from going on.
    void save(const QString& folder) const;
    /// Names the key of the contest file by which `wanted` would alter a world.
    void checkSuccessor(const SavedContest& wanted, const Contest& contest) const;
};

QString titleOf(const Contest& contest);

} // namespace beetledeck
