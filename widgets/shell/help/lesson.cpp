#include "widgets/shell/help/lesson.h"

namespace beetledeck {
namespace {

/// A lesson's turn is quick enough to keep the lesson short, and slow enough to follow.
constexpr net::Seconds lessonTurn(0.4);
/// The lesson also polls, because a step may wait for a change that emits no signal, such as a selection in the view.
constexpr int millisecondsBetweenChecks = 50;

Profile lessonProfile(const Task& task)
{
    Profile profile = Profile::standard({&task});
    profile.practice = true;
    profile.servers.erase(profile.servers.begin() + 1, profile.servers.end());
    return profile;
}

PracticeOptions lessonWorld(const Task& task, const Guide& guide)
{
    const QString server = lessonProfile(task).servers.front().name();
    return {.seed = guide.seed,
            .rivals = 0,
            .turnLength = lessonTurn,
            .modes = {{server, Mode::Manual}},
            .worlds = {{server, guide.world}}};
}

} // namespace

Lesson::Lesson(const Task& task, Guide guide, const GameView& view, net::Clock& clock)
    : m_guide(std::move(guide)), m_view(view),
      m_manager(lessonProfile(task), lessonWorld(task, m_guide), m_folder.path(), clock)
{
    connect(&client(), &ClientHandle::updated, this, &Lesson::check, Qt::QueuedConnection);
    m_ticker.callOnTimeout(this, &Lesson::check);
    m_ticker.start(millisecondsBetweenChecks);
}

QString Lesson::text() const
{
    switch (m_phase) {
    case Phase::Preparing: return m_guide.goal;
    case Phase::Doing: return m_guide.steps[m_step].task;
    case Phase::Watching: return m_guide.steps[m_step].watching;
    case Phase::Finished: return m_guide.farewell;
    }
    return {};
}

void Lesson::advance()
{
    if (m_phase == Phase::Finished || !client().frame().snapshot)
        return;
    if (m_phase == Phase::Doing && m_guide.steps[m_step].seen) {
        enter(Phase::Watching);
        return;
    }
    m_step += m_phase != Phase::Preparing;
    enter(m_step < stepCount() ? Phase::Doing : Phase::Finished);
}

void Lesson::check()
{
    const Frame& now = client().frame();
    if (m_phase == Phase::Finished || !now.snapshot || !now.status.idle)
        return;
    if (!m_atStart.snapshot)
        m_atStart = now;
    const LessonStep::Check& awaited = m_phase == Phase::Preparing ? m_guide.ready
                                       : m_phase == Phase::Doing   ? m_guide.steps[m_step].done
                                                                   : m_guide.steps[m_step].seen;
    if (!awaited || awaited({now, m_atStart, m_view})) {
        advance();
        return;
    }
    // An order that is waiting for calls or energy would never go out while the world is paused, so play one turn.
    const bool orderWaits =
        std::ranges::find(now.status.tickets, Ticket::Status::Pending, &Ticket::status) != now.status.tickets.end();
    if (m_phase == Phase::Doing && orderWaits && std::exchange(m_lastTurnEnded, now.status.turn) != now.status.turn)
        m_manager.practice()->step();
}

void Lesson::enter(Phase phase)
{
    m_phase = phase;
    m_atStart = client().frame();
    m_manager.practice()->setPaused(phase == Phase::Doing);
    emit advanced();
}

} // namespace beetledeck
