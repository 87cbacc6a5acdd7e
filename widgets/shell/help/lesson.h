#pragma once

#include "session/client_manager.h"
#include "widgets/common/guide.h"

namespace beetledeck {

/// Runs a guide's steps in a separate practice world, which is paused whenever it is the learner's move.
class Lesson : public QObject {
    Q_OBJECT

public:
    enum class Phase { Preparing, Doing, Watching, Finished };

    /// The view must outlive it. Throws BadInput.
    Lesson(const Task& task, Guide guide, const GameView& view, net::Clock& clock);

    ClientManager& manager() { return m_manager; }
    ClientHandle& client() const { return *m_manager.clients().front(); }
    Phase phase() const { return m_phase; }
    /// Steps are counted from 0.
    int step() const { return m_step; }
    int stepCount() const { return static_cast<int>(m_guide.steps.size()); }
    /// What to tell the learner now, in Markdown.
    QString text() const;

    /// Moves to the next phase, as if the current one's condition had been met.
    void advance();

signals:
    void advanced();

private:
    void check();
    void enter(Phase phase);

    Guide m_guide;
    const GameView& m_view;
    QTemporaryDir m_folder;
    ClientManager m_manager;
    Phase m_phase = Phase::Preparing;
    int m_step = 0;
    Frame m_atStart;
    int m_lastTurnEnded = -1;
    QTimer m_ticker;
};

} // namespace beetledeck
