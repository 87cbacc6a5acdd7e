#pragma once

#include "games/common/referee.h"
#include "games/jigsaw/model/protocol.h"

#include <QDir>

namespace beetledeck::jigsaw {

/// A round as the teams get it, with its answers.
struct StoredPuzzle {
    std::string name;
    std::string password;
    std::vector<Placement> truth; ///< in tile order
    QByteArray jpeg;

    void archive(StateArchive& archive);
};

/// One server's puzzles in a saved contest: every round that has been handed out or played, and the pictures for the
/// others. docs/users/hosting.md has the format. Any thread may use it. Every call may throw BadInput.
class PuzzleStore {
public:
    explicit PuzzleStore(const QString& folder) : m_folder(folder) {}

    /// The rounds' pictures, in order. The list is empty for painted scenes, and absent before fill().
    std::optional<std::vector<QString>> pictures() const;
    /// Copies the pictures into the store.
    void fill(const std::vector<QString>& pictures) const;

    std::optional<StoredPuzzle> load(int round, Grid grid) const;
    /// Reads every stored round, so that damage shows at the start and not in the middle of a contest.
    void checkRounds(Grid grid) const;
    void save(int round, StoredPuzzle puzzle) const;

private:
    QString roundPath(int round) const;

    QDir m_folder;
};

} // namespace beetledeck::jigsaw
