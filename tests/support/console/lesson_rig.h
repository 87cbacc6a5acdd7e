#pragma once

#include "tests/support/console/window_rig.h"
#include "widgets/shell/help/lesson_window.h"

namespace beetledeck::test {

/// A task's lesson window.
class LessonRig : public WindowRig {
public:
    explicit LessonRig(const Task& task);

    LessonWindow& window() override { return *m_window; }
    ClientManager& manager() override { return m_window->lesson().manager(); }

    /// Lets the world run for as long as the lesson does, until it asks for that step, counted from 1. False if it
    /// still waits for an earlier one.
    bool reachStep(int step);
    bool reachEnd() { return reachStep(m_window->lesson().stepCount() + 1); }

private:
    std::unique_ptr<LessonWindow> m_window;
};

} // namespace beetledeck::test
