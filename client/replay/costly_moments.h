#pragma once

#include "games/common/task.h"

namespace beetledeck {

/// A moment of a game that cost points, by the pilot's own valuation.
struct CostlyMoment {
    enum class Kind {
        Loss,      ///< a run of turns in which points were lost for one cause
        Shortfall, ///< a plan that earned far less than was expected
        Choice,    ///< a plan that the operator preferred to a better one
        Bot,       ///< something that a bot did, beside what the pilot would have done
    };

    Kind kind = Kind::Loss;
    double points = 0;
    int firstTurn = 0;
    int lastTurn = 0;
    /// The turn to look at: the worst of a run, or the one in which the plan was started or chosen.
    int turn = 0;
    Loss loss;     ///< as it was in that turn
    Plan plan;     ///< as it was last
    QString story; ///< of a bot's moment

    QString text(const PlanTexts& texts) const;
};

struct CostlyMoments {
    std::vector<CostlyMoment> worst; ///< the worst first, and three at most
    bool isComparable = false;       ///< the journal has plans of the pilot's to compare the play with
};

/// If a bot had the server at the journal's end, the moments are that bot's. The last turn has not ended, so its loss
/// is not counted. It reads every turn, unless `isCancelled` returns true. Throws BadInput.
CostlyMoments findCostlyMoments(
    const QString& journal, const Task& task, const std::function<bool()>& isCancelled = [] { return false; });

} // namespace beetledeck
