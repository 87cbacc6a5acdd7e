#pragma once

#include "host/contest/contest_file.h"

namespace beetledeck {

inline constexpr int savedContestFormat = 1;

/// What a saved contest's worlds were made from: the file contest.json in its folder.
struct SavedContest {
    /// Each has its kind, world, rivals, teams and files.
    std::vector<ServerConfig> servers;
    QString title;
    QString pictures; ///< a digest of them
    bool endedByHost = false;
    bool isOver = false; ///< for that reason or by the schedule; the results are then final
    /// Digests of the results file that the host last wrote, and of the one that it is about to write. With them,
    /// the host never overwrites a file that it did not write.
    QStringList resultDigests;

    static bool existsIn(const QString& folder);
    /// This and the rest throw BadInput. The servers have no schedule, and the accounts have no passwords.
    static SavedContest load(const QString& folder, const Tasks& tasks);
    /// The contest of the file, going on from whatever its state folder holds. Refuses a file that would alter that.
    static SavedContest open(const Contest& contest, const Tasks& tasks);
    /// Whether any turn has been saved. Until then, teams may be renamed and removed.
    bool hasBegun() const;
    /// For its owner alone, as it gives away the worlds.
    static void makeFolder(const QString& folder);
    /// Leaves an unchanged file alone, so that a full disk does not keep a contest from going on.
    void save(const QString& folder) const;
};

QString titleOf(const Contest& contest);

} // namespace beetledeck
