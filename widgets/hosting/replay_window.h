#pragma once

#include "host/contest/contest_replay.h"
#include "widgets/common/game_view.h"

namespace beetledeck {

/// A saved contest's scoreboard, with a timeline in seconds of play.
class ContestReplayWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws BadInput.
    ContestReplayWindow(const QString& folder, const Tasks& tasks, net::Clock& clock, const ViewMaker& makeView);
    ~ContestReplayWindow() override;

private:
    ContestReplay m_replay;
};

} // namespace beetledeck
