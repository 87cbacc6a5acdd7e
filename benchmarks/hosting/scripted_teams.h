#pragma once

#include "games/common/match.h"

namespace beetledeck {

/// Plays every team of a match about as busily as a pilot does, at almost no cost. It reads the referee.
class ScriptedTeams {
public:
    ScriptedTeams(Match& match, int teams) : m_match(match), m_teams(teams) {}

    /// Makes the turn's calls, and ends it.
    void playTurn();
    /// From now on the teams also send queries, and each turn's lines are kept.
    void startRecording() { m_recording.emplace(); }
    /// Returns the lines that were sent, indexed by turn and then by team. Each entry ends in WAIT.
    const std::vector<std::vector<QByteArray>>& recording() const { return m_recording.value(); }

private:
    Reply send(int team, const Command& command);
    void sendQueries(int team, std::initializer_list<const Verb*> queries);
    void herd(int team);
    void guess(int team);
    void rob(int team);

    Match& m_match;
    int m_teams;
    Random m_random{1};
    std::optional<std::vector<std::vector<QByteArray>>> m_recording;
};

} // namespace beetledeck
