#pragma once

#include "base/thread_bound.h"
#include "client/model/frame.h"
#include "client/model/history.h"
#include "client/model/order_log.h"
#include "client/model/wire_entry.h"
#include "storage/journal/journal.h"
#include "storage/profile/profile.h"

namespace beetledeck {

/// The task and limits of the server that a journal is of. Throws BadInput.
ServerKind kindOfJournal(const QString& path, const Tasks& tasks);

/// The last `most` lines of a bot's output in the journal that contain the text, in any letter case. Throws BadInput.
std::deque<BotLine> findBotLines(const QString& journal, const Task& task, const QString& text, std::size_t most,
                                 const std::function<bool()>& isCancelled);

/// Rebuilds any moment of a journal, which may still be growing. For one thread. Throws BadInput.
class ReplayCursor {
public:
    struct Outline {
        int firstTurn = 0;
        int lastTurn = 0;
        History history;
        std::map<int, int> marks; ///< by turn: RoundMark, OperatorMark, and OutageMark, also for a crash
        std::map<int, int> gaps;  ///< from the first turn of an outage to its last
        bool hasBot = false;      ///< some turn was played in External
        Charts charts;
        Charts rivals; ///< their scores in a practice game, by their tags
    };
    struct Moment {
        Frame frame;
        std::deque<WireEntry> wire; ///< the exchanges that led up to it
        qint64 time = 0;
        std::deque<BotLine> botLines; ///< the output that led up to it
    };

    ReplayCursor(const QString& path, const Task& task);

    /// Takes in whatever has been written since the last call.
    const Outline& outline();
    Moment seek(int turn);

private:
    /// Adds the event to the wire log, the orders, the drawings or the bot's output.
    void list(const JournalEvent& event, int turn);

    Journal m_journal;
    const Task& m_task;
    std::unique_ptr<Player> m_player; ///< null for a game without rules
    QByteArray m_blankState;
    Outline m_outline;
    qint64 m_outlined = 0;
    qint64 m_charted = 0;
    qint64 m_position = 0;
    RecentDrawings m_drawings;
    std::deque<WireEntry> m_wire;
    std::deque<BotLine> m_botLines;
    OrderLog m_tickets;
};

/// The GUI thread's side of a ReplayCursor on a thread of its own.
class Replay : public QObject {
    Q_OBJECT

public:
    /// Throws BadInput.
    Replay(const QString& path, const Task& task);

    /// Of the seeks asked for while one is under way, only the last is made.
    void seek(int turn);
    const ReplayCursor::Outline& outline() const { return m_outline; }
    /// Its snapshot is null before the first seek has ended.
    const ReplayCursor::Moment& moment() const { return m_moment; }

signals:
    void moved();
    void failed(const QString& message);

private:
    void arrive(const std::function<void()>& adopt);

    ReplayCursor::Outline m_outline;
    ReplayCursor::Moment m_moment;
    std::optional<int> m_next;
    bool m_seeking = false;
    ThreadBound<ReplayCursor> m_cursor;
};

} // namespace beetledeck
