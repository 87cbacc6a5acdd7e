#pragma once

#include "games/common/match.h"
#include "storage/sqlite/database.h"

namespace beetledeck {

/// Every team's score after some turn.
struct ScoreMark {
    int turn = 0;
    std::vector<double> scores;
};

/// Scores are stored less and less often as a contest goes on, about 1,200 times in a day.
bool isMarkDue(int turn, int lastMarked);

/// One server's file in a saved contest: each turn's accepted actions, and the whole world now and then.
/// docs/users/hosting.md has the format. For one thread. Every call may throw BadInput.
class SavedWorld {
public:
    enum class Use { Play, Watch };
    static constexpr int turnsBetweenWorlds = 100;

    SavedWorld(QString path, Use use);
    /// Refuses a file that is missing, empty or damaged. Play would take an empty one for a new world.
    static void checkWhole(const QString& path);

    /// Brings a new match, with its rivals seated, to where the contest stopped. Before save().
    void resume(Match& match);
    /// Saves the turn that has just ended. If that fails, the turn is kept and written with a later one.
    void save(Match& match, bool marksScores);
    /// Tries again to write what failures have left out.
    void flush();
    /// The turns that save() was given, and the file lacks.
    int unsavedTurns() const { return m_droppedTurns + static_cast<int>(m_unsaved.size()); }

    int lastTurn() const;
    std::vector<ScoreMark> marks() const;
    /// What Match::takeActions() gave for the turn before this one. `std::nullopt` if the file has a gap there.
    std::optional<QByteArray> actionsBefore(int turn) const;
    /// Brings the world to that turn, forward or back, or as near as a gap in the file allows. False if it cannot go
    /// back, and a new match is needed.
    bool seek(Match& match, int turn) const;

private:
    struct Turn {
        int number = 0; ///< of the turn that follows these actions
        QByteArray actions;
        QByteArray scores;
        QByteArray world;
    };

    [[noreturn]] void fail(const QSqlError& error, bool isDamage) const;
    int largest(const QString& query, int upTo) const;

    QString m_path;
    Database m_database{std::bind_front(&SavedWorld::fail, this)};
    std::vector<Turn> m_unsaved;
    QByteArray m_unsavedRivals;
    int m_droppedTurns = 0;
    int m_lastWorld = 0;
};

} // namespace beetledeck
