#pragma once

#include "client/client_handle.h"

namespace beetledeck {

class GameView;

/// What a lesson's step may look at.
struct LessonScene {
    const Frame& now;
    const Frame& atStart; ///< of the step, or of the watching that follows it
    const GameView& view;

    int turnsPassed() const { return now.status.turn - atStart.status.turn; }
    bool scored() const { return now.status.score > atStart.status.score; }
    /// The operator has given such an order, and it was not refused.
    bool ordered(const Verb& verb) const;

    template <class Picture>
    const Picture& picture() const
    {
        return static_cast<const Picture&>(*now.snapshot);
    }
};

struct LessonStep {
    using Check = std::function<bool(const LessonScene&)>;

    /// The world stands still until `done`.
    QString task;
    Check done;
    /// If there is a `seen`, the world then runs until it holds, under this text.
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
    /// The world runs until this holds, before the first step.
    LessonStep::Check ready;
    std::vector<LessonStep> steps;
    QString farewell;
    /// In plain text, for one who takes a running game over after the lesson.
    QString firstMove;
};

} // namespace beetledeck
