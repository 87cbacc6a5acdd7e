#pragma once

#include "host/contest/results.h"
#include "host/contest/saved_contest.h"
#include "storage/journal/lock.h"

namespace beetledeck {

/// What a host keeps beside the worlds: the lock on the state folder, contest.json and the results file. Every call
/// may throw BadInput.
class ContestStore {
public:
    /// Takes the state folder, if the contest has one, and tells its servers where they are saved.
    ContestStore(Contest& contest, const Tasks& tasks);

    /// Empty if nothing is saved.
    const std::optional<SavedContest>& saved() const { return m_saved; }
    /// Whether the state folder held a contest already.
    bool resumes() const { return m_resumes; }

    /// For a contest that goes on: refuses a results file that it has not written.
    void claimResults(const std::vector<ServerResult>& results, bool isOver);
    /// For a new contest: renames an existing results file, and returns its new path.
    QString keepEarlierResults() const;

    /// These two are stored by the next save.
    void markEndedByHost();
    void markOver();
    void saveManifest();
    /// Saves the manifest with these servers' teams. If that fails, nothing has changed.
    void saveTeams(const std::vector<ServerConfig>& servers);
    void saveResults(const std::vector<ServerResult>& results, bool areOver);

private:
    /// What the results file holds. Refuses one that this contest has not written.
    QByteArray readOwnResults() const;

    QString m_folder;
    QString m_results;
    bool m_resumes;
    JournalLock m_lock;
    std::optional<SavedContest> m_saved;
    QStringList m_resultDigests;
};

} // namespace beetledeck
