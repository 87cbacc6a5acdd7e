#pragma once

#include "games/arena/outcome.h"

#include <QFile>
#include <QLockFile>

#include <map>

namespace beetledeck::cli {

/// A file of the arena's JSON lines, from which a stopped run takes the matches that it has played. Each match has one
/// entrant.
class SavedMatches {
public:
    /// Reads the file, if there is one. Throws BadInput if it is damaged, in use or cannot be written.
    explicit SavedMatches(const QString& path);
    /// Removes the file if it holds no match.
    ~SavedMatches();
    Q_DISABLE_COPY_MOVE(SavedMatches)

    /// These two know only the matches that the file had when it was opened, so any thread may call them.
    int earlierCount() const { return static_cast<int>(m_earlier.size()); }
    std::optional<arena::Outcome> findEarlier(const QString& world, std::uint64_t seed, const QString& entrant) const;

    /// Appends a match, unless it is one of the earlier ones. Returns whether it did. Throws std::runtime_error.
    bool add(const arena::Outcome& outcome);
    void remove() { m_file.remove(); }

private:
    using Key = std::tuple<QString, std::uint64_t, QString>;

    static Key keyOf(const arena::Outcome& outcome);
    QString writeFailure() const;

    QLockFile m_lock;
    QFile m_file;
    std::map<Key, arena::Outcome> m_earlier;
};

} // namespace beetledeck::cli
