#pragma once

#include "storage/journal/bot_output.h"
#include "storage/journal/recorder.h"

#include <set>

namespace beetledeck {

/// Journals what a launched bot prints, as lines and drawings, up to a limit in each turn.
class BotRecorder {
public:
    /// It is told of all that is journalled.
    struct Observer {
        std::function<void(const BotLine&)> said;
        std::function<void(int turn, const Drawing&)> drew;
    };

    /// The journal must outlive it. The observer's functions may be empty.
    explicit BotRecorder(Recorder& journal, Observer observer = {});

    /// The password must have been blanked out.
    void take(const BotLine& line);
    /// Lets a new run of the bot have charts of other names.
    void forgetCharts() { m_charts.clear(); }

private:
    /// How much output the bot has produced in one turn.
    struct TurnCounts {
        int turn = -1;
        std::map<BotLine::Source, int> lines; ///< apart, so that a flood of output cannot crowd out a traceback
        int drawings = 0;
        std::set<QString> warnings;
    };

    void say(const BotLine& line);
    void draw(const QString& line, const Drawing& drawing);
    void warn(const QString& text);

    Recorder& m_journal;
    Observer m_observer;
    TurnCounts m_counts;
    std::set<QString> m_charts;
};

} // namespace beetledeck
