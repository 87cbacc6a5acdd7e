#pragma once

#include "games/common/settings.h"
#include "net/wire/command.h"

#include <functional>

namespace beetledeck {

class GameView;
struct Frame;
struct Snapshot;

/// The state that a lesson's step examines, to decide whether it is complete.
struct LessonScene {
    const Frame& now;
    const Frame& atStart; ///< when the step began, or when its watching phase began
    const GameView& view;

    int turnsPassed() const;
    bool scored() const;
    /// True if the operator has given an order with this verb since `atStart`, and it was accepted.
    bool ordered(const net::Verb& verb) const;
    const Snapshot& snapshot() const;

    template <class Picture>
    const Picture& picture() const
    {
        return static_cast<const Picture&>(snapshot());
    }
};

struct LessonStep {
    using Check = std::function<bool(const LessonScene&)>;

    /// The instruction. The world is paused until `done` returns true.
    QString task;
    Check done;
    /// If `seen` is set, the world then runs until it returns true, while this text is shown.
    QString watching;
    Check seen;
};

/// What a newcomer is told of one game. The texts are Markdown.
struct Guide {
    QString goal;
    QString scoring;

    /// The lesson's world: the task's first server with these changes, and no rivals.
    Overrides world;
    std::uint64_t seed = 1;
    /// Before the first step, the world runs until this returns true.
    LessonStep::Check ready;
    std::vector<LessonStep> steps;
    QString farewell;
    /// A hint in plain text, shown when the learner takes over a running game after the lesson.
    QString firstMove;
};

} // namespace beetledeck
