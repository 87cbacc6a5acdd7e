#pragma once

#include <QString>

#include <functional>

namespace beetledeck {

/// One line of the contest-day checklist.
struct Finding {
    enum class Level {
        Good,
        Note,
        Fault ///< it would cost points
    };

    Level level = Level::Good;
    QString subject; ///< a server's name, or a word
    QString text;
};

using FindingSink = std::function<void(const Finding&)>;

} // namespace beetledeck
