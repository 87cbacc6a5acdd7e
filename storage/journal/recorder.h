#pragma once

#include "storage/journal/journal.h"
#include "storage/journal/lock.h"

namespace beetledeck {

/// Keeps a client's journal. No trouble with it stops play: it raises an alert, and never deletes a file.
class Recorder {
public:
    using Complaint = std::function<void(const QString&)>;

    /// With an empty path nothing is kept. Throws BadInput if another process has the journal. A journal that grows
    /// beyond `mostBytes` is retired, and a new one goes on from a snapshot; 0 sets no limit.
    Recorder(QString path, JournalHeader header, net::Vocabulary vocabulary, Complaint complain, qint64 mostBytes = 0);

    /// Rebuilds the state, and returns the last entry that went into it. A game without rules has no state.
    std::optional<JournalEntry> resume(GameState* state);
    /// The server has accepted the login. Only now does another team's journal make way, since a login may be mistyped.
    void confirmLogin();
    /// Moves the journal aside, drops what is not written yet and starts a new one. Returns the old one's new path.
    QString startAnew();
    /// This team's retired journals of this server, the latest first.
    QStringList retiredJournals() const;
    /// Puts a retired journal in this one's place, to be resumed. False if it cannot be moved.
    /// This one is retired in turn, unless `isWorthless`.
    bool revive(const QString& retired, bool isWorthless = false);

    void note(JournalEvent event);
    /// It replaces that chart's point of the same turn.
    void plot(const ChartPoint& point);
    /// It replaces what the pilot had learned before, with the next write.
    void keepLearning(const QByteArray& learning);
    /// Empty if there is none, or if it cannot be read.
    QByteArray learning() const;
    /// Writes what has been noted since the last time, and how the plans have changed.
    void write(Player& player, Mode mode, int callsUsed, bool pilotStandsIn = false);
    /// The same for a game without rules, of which only the turns and the calls are known.
    void write(int turn, int callsUsed);
    /// The entries that failures have kept out of the journal, for now or for good.
    int unsavedEntries() const { return m_droppedEntries + static_cast<int>(m_backlog.entries.size()); }
    /// The last write failed, and its turns wait in memory.
    bool isFailing() const { return m_failing; }

private:
    void addEntry(JournalEntry figures);
    void retireIfTooLarge();
    void tryFlush(GameState* state);
    void open();
    QString moveAside();
    bool isOurs(const JournalHeader& header) const;
    void flush(GameState* state);

    QString m_usualPath;
    QString m_path; ///< a dated name while the file at the usual path cannot be read or moved
    JournalHeader m_header;
    net::Vocabulary m_vocabulary;
    Complaint m_complain;
    JournalLock m_lock;
    qint64 m_mostBytes;
    std::optional<Journal> m_journal;
    std::vector<JournalEvent> m_events;
    Journal::Batch m_backlog;
    qsizetype m_backlogBytes = 0;
    int m_droppedEntries = 0;
    int m_marks = 0;
    int m_lastTurn = 0;
    int m_entriesToSnapshot = 0;
    bool m_failing = false;
    bool m_isAnothers = false;
    std::shared_ptr<const PlanBook> m_plans = std::make_shared<PlanBook>(); ///< as they were last noted
    std::string m_chapter;
    std::string m_attached;
};

} // namespace beetledeck
