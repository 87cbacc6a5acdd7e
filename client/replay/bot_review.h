#pragma once

#include "client/replay/costly_moments.h"
#include "storage/journal/entry.h"

#include <QCoreApplication>

#include <set>

namespace beetledeck {

/// Finds where a bot lost most, in two ways. A fault, such as an order that is refused, is valued by how much less its
/// turns earned than the bot's others. A single turn is valued by how much less the bot earned from there than the
/// pilot expected of the plan that it recommended. The turns that a crash cost are valued in the second way.
class BotReview {
    Q_DECLARE_TR_FUNCTIONS(BotReview)

public:
    /// The task must outlive it.
    explicit BotReview(const Task& task) : m_task(task) {}

    /// It must be given a journal's entries in order.
    void take(const JournalEntry& entry, const std::vector<JournalEvent>& events);
    std::vector<CostlyMoment> moments() const;
    /// Whether the bot has played for as long as some plan of the pilot's would have lasted.
    bool isComparable() const;

private:
    /// A verb and the code with which it was refused. A turn without any order has no verb.
    using Fault = std::pair<const Verb*, int>;

    struct Turn {
        double score = 0; ///< as the turn began
        bool isBots = false;
        std::optional<int> crashedIn; ///< set from the turn of a crash until the bot speaks again
        int orders = 0;
        std::optional<Command> accepted; ///< the first that was
        std::optional<Exchange> refused; ///< the last that was, unless a later order of its verb was accepted
        std::vector<std::vector<int>> refusedArguments;
        std::optional<PlanTerms> advice;

        std::optional<Fault> fault() const;
    };

    void takeOrder(const Exchange& exchange, Turn& turn);
    /// The points of `length` turns from that one on. Empty unless the bot played them all, and the score is known.
    std::optional<double> earnedFrom(int turn, int length) const;
    /// Empty if the turn cannot be compared with a plan of the pilot's.
    std::optional<double> shortfallFrom(int turn) const;
    std::vector<CostlyMoment> crashes() const;
    std::vector<CostlyMoment> faults() const;
    std::vector<CostlyMoment> shortfalls(bool withFaults) const;

    QString describeFault(const Turn& turn) const;
    QString describeOrders(int number) const;
    QString describeAdvice(int number) const;
    QString describeUnusedVerbs() const;

    const Task& m_task;
    PlanBook m_plans;
    std::map<int, Turn> m_turns;
    std::set<const Verb*> m_usedVerbs;
    std::optional<int> m_crashedIn;
    /// A journal that a host has made from a saved contest holds only the actions that were accepted.
    bool m_holdsAllCommands = false;
    bool m_botHasRun = false; ///< the turns in which its command was being typed are not the bot's
};

} // namespace beetledeck
