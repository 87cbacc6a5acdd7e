#pragma once

#include "base/bad_input.h"
#include "games/common/task.h"
#include "storage/journal/entry.h"
#include "storage/sqlite/database.h"

namespace beetledeck {

inline constexpr int journalFormat = 1;

struct JournalError : BadInput {
    JournalError(const QString& message, bool isDamage) : BadInput(message), damaged(isDamage) {}
    /// The content is at fault, not the disk or the permissions.
    bool damaged;
};

/// Whose game a journal holds.
struct JournalHeader {
    QString task;
    QString server;
    QString login;
    int callLimit = 0;
};

/// One server's SQLite file; docs/users/operations.md has the format. For one thread. Every call may throw
/// JournalError.
class Journal {
public:
    struct Batch {
        std::vector<JournalEntry> entries;
        QByteArray snapshot; ///< of the state after the last entry; may be empty
        std::vector<Attachment> attachments;
        std::vector<ChartPoint> points;
    };

    /// Opens for reading, even a file that is cut short, and waits up to five seconds for a lock.
    explicit Journal(const QString& path);
    /// Opens for writing. A new file gets the header.
    Journal(const QString& path, const JournalHeader& header);

    const JournalHeader& header() const { return m_header; }
    /// All or nothing, and on the disk when it returns.
    void append(const Batch& batch);

    /// The last entry up to this turn, or else the first; without its events.
    std::optional<JournalEntry> entryAt(int turn) const;
    /// Visits the entries with ids above `after`, up to `last`.
    void read(qint64 after, qint64 last, bool withEvents, const std::function<void(const JournalEntry&)>& visit) const;
    /// The same without events. It stops at damage instead of throwing, unless no entry at all can be read.
    void skim(qint64 after, const std::function<void(const JournalEntry&)>& visit) const;
    /// Loads the latest usable snapshot up to an entry, and returns the id of its entry. With none, it returns 0.
    qint64 loadSnapshot(qint64 last, GameState& state) const;
    /// Brings a blank state up to date. `last` is the last entry that went into it, even if a later one throws.
    void rebuild(GameState& state, net::Vocabulary vocabulary, std::optional<JournalEntry>& last) const;
    std::vector<JournalEvent> eventsOf(const JournalEntry& entry, net::Vocabulary vocabulary) const;
    /// Visits every entry with its events, until `isCancelled` returns true.
    void readEvents(net::Vocabulary vocabulary, const std::function<bool()>& isCancelled,
                    const std::function<void(const JournalEntry&, const std::vector<JournalEvent>&)>& visit) const;
    /// Visits the points after the one with that id, as far as they can be read, and returns the last id.
    qint64 readChartPoints(qint64 after, const std::function<void(const ChartPoint&)>& visit) const;
    QByteArray attachment(const std::string& name) const;
    /// Hands over, piece by piece, one self-contained file with all that the journal holds now.
    void readCopy(const std::function<void(const QByteArray&)>& take) const;

private:
    void insert(const Batch& batch);
    void create(const JournalHeader& header);
    void readHeader();
    /// The entries that have a snapshot, oldest first, as far as the file can be read.
    std::vector<qint64> snapshotEntries(qint64 last) const;
    [[noreturn]] void fail(const QSqlError& error, bool isDamage) const;
    JournalError damage(const QString& cause) const;

    QString m_path;
    Database m_database{std::bind_front(&Journal::fail, this)};
    JournalHeader m_header;
};

} // namespace beetledeck
