#pragma once

#include "games/arena/team_runner.h"
#include "storage/journal/bot_recorder.h"

namespace beetledeck::arena {

/// One team's journal of one match, as a client would have kept it. Unlike a client, it throws std::runtime_error if
/// it cannot write.
class MatchJournal {
public:
    /// A journal that is there already is moved aside. Throws BadInput if another process has it.
    MatchJournal(const QString& path, const TeamRunner::Context& context);
    ~MatchJournal();
    Q_DISABLE_COPY_MOVE(MatchJournal)

    /// Asks the referee the queries that a client would send, without spending the team's calls.
    void runQueries();
    /// Lets the pilot offer its plans for a bot's turn. It gives no order, so the match stays the same.
    void takeSecondOpinion();
    void record(Exchange exchange);
    void recordOutput(const BotLine& line) { m_botRecorder.take(line); }
    void turnEnded();
    /// Runs the queries once more, to record the final score.
    void matchEnded();

private:
    /// Adds a point to the curve of each other team's score.
    void plotRivals();

    QString m_path;
    TeamRunner::Context m_context;
    Dispatcher m_dispatcher;
    std::unique_ptr<Recorder> m_recorder;
    BotRecorder m_botRecorder{*m_recorder};
    std::string m_chapter;
    int m_calls = 0;
};

} // namespace beetledeck::arena
