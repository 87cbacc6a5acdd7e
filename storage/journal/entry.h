#pragma once

#include "games/common/dispatcher.h"

#include <variant>

namespace beetledeck {

/// The calls that build a GameState, and the operator's choice of mode.
struct TurnBegan {
    int elapsed = 1;
};
struct Invalidated {};
/// A line of a bot's that never became an exchange, with its answer: a mistake, a WAIT, any line of another game.
struct LocalExchange {
    int turn = 0;
    QString line;
    QString answer; ///< a line end between its lines

    bool failed() const { return answer.startsWith("FAILED"); }
};

/// A line with which a bot drew on the map, as it was printed.
struct DrawingLine {
    QString line;
};

/// Any other line of a launched bot's output, or of ours about it.
struct BotLine {
    /// The numbers are stored.
    enum class Source {
        Output = 0,
        Errors = 1,
        Console = 2, ///< our note, such as "Started"
        Crash = 3,   ///< our note that the bot has crashed
        Input = 4,   ///< a prompt, with what was typed at it
    };

    int turn = 0;
    Source source = Source::Output;
    QString text;
};
using JournalEvent =
    std::variant<TurnBegan, Invalidated, Mode, Exchange, LocalExchange, DrawingLine, PlanChanges, BotLine>;

/// A chart whose name starts with this holds a practice rival's score. No name that a bot gives can contain it.
inline constexpr QChar rivalChartMark = u'\n';

struct ChartPoint {
    int turn = 0;
    QString chart;
    double value = 0;
};

/// The bits are stored.
enum Mark { RoundMark = 1, OutageMark = 2, OperatorMark = 4, StandInMark = 8, RestMark = 16, CrashMark = 32 };

/// The events between two writes, as a rule one turn's, with the figures after them.
struct JournalEntry {
    qint64 id = 0;
    int turn = 0;
    qint64 time = 0; ///< milliseconds since 1970
    double score = 0;
    double gauge = 0;
    int calls = 0;
    int marks = 0;
    Mode mode = Mode::Manual;
    QByteArray events;
};

/// Undoes qCompress, as qUncompress does, but throws std::runtime_error where that writes to the terminal.
QByteArray inflated(const QByteArray& bytes);

QByteArray encodeEvents(const std::vector<JournalEvent>& events);
/// Throws std::runtime_error if the bytes are damaged.
std::vector<JournalEvent> decodeEvents(const QByteArray& bytes, net::Vocabulary vocabulary);

/// Does to the state what the event did when it happened.
void replayEvent(const JournalEvent& event, GameState& state);

} // namespace beetledeck
