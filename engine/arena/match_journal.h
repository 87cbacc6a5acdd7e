#pragma once

#include "engine/journal/recorder.h"
#include "games/arena/escort.h"

namespace beetledeck::arena {

/// One team's journal of one match, as a seat would have kept it. Unlike a seat, it throws std::runtime_error if
/// it cannot write.
class MatchJournal {
public:
    /// A journal that is there already is moved aside. Throws BadInput if another process has it.
    MatchJournal(const QString& path, const Escort::Charge& charge);
    ~MatchJournal();
    Q_DISABLE_COPY_MOVE(MatchJournal)

    /// Asks the referee what a seat would look at, without spending the team's calls.
    void look();
    void record(Exchange exchange);
    void turnEnded();
    /// A last look, for the final score.
    void matchEnded();

private:
    QString m_path;
    Escort::Charge m_charge;
    std::unique_ptr<Player> m_player;
    Recorder m_recorder;
    std::string m_chapter;
    int m_calls = 0;
};

} // namespace beetledeck::arena
