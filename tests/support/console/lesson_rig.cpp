#include "tests/support/console/lesson_rig.h"

#include "app/console/views.h"

namespace beetledeck::test {

LessonRig::LessonRig(const Task& task)
    : m_window(std::make_unique<LessonWindow>(task, guideTo(task), makeView, clock(), nullptr))
{
    m_window->resize(1366, 720);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()) || !settle())
        qFatal("The lesson did not start");
}

bool LessonRig::reachStep(int step)
{
    // Two minutes of a lesson's turns.
    constexpr int mostTurns = 300;
    const Lesson& lesson = m_window->lesson();
    const auto runs = [&] {
        return lesson.phase() == Lesson::Phase::Preparing || lesson.phase() == Lesson::Phase::Watching;
    };
    const auto reached = [&] { return !runs() && lesson.step() + 1 >= step; };
    while (settle() && eventually([&] { return runs() || reached(); }) && status().turn < mostTurns) {
        // The lesson looks at the settled frame before the clock moves.
        QCoreApplication::processEvents();
        if (reached())
            return settle() && lesson.step() + 1 == step;
        manager().practice()->inspect(client().name(), [](const Match&) {});
        if (runs() && !playTurns())
            return false;
    }
    return false;
}

} // namespace beetledeck::test
