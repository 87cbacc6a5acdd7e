#include "client/replay/costly_moments.h"

#include "client/replay/bot_review.h"
#include "storage/journal/journal.h"

#include <QObject>

#include <algorithm>
#include <cmath>

namespace beetledeck {
namespace {

constexpr std::size_t momentsReported = 3;
/// One cause may not fill the list, because a person learns more from another.
constexpr int mostMomentsOfOneCause = 2;
/// A loss that comes back within this many turns belongs to the same run.
constexpr int longestBreakInLoss = 10;
/// A plan that earned less than this share of what was expected has fallen short.
constexpr double shortfallShare = 0.5;
/// A smaller cost would be shown as 0 points.
constexpr double leastPointsOfMoment = 0.5;

/// Collects the moments from a journal's changes of plans, which it must be given in order.
class MomentCollector {
public:
    void moveTo(int turn)
    {
        // Only the loss with which a turn ended counts, since the operator may have ended it within the turn.
        if (turn > m_turn && m_loss && m_loss->pointsPerTurn > 0)
            addLoss(*m_loss);
        m_turn = turn;
    }

    void take(const PlanChanges& changes)
    {
        m_loss = changes.loss;
        for (const Plan& plan : changes.changed) {
            if (plan.forgone > 0)
                m_chosenIn.try_emplace(plan.id, m_turn);
            if (plan.started >= 0)
                judge(plan);
        }
    }

    std::vector<CostlyMoment> moments() const
    {
        std::vector<CostlyMoment> all = m_runs;
        for (const auto& [id, moment] : m_plans)
            all.push_back(moment);
        return all;
    }

private:
    void addLoss(const Loss& loss)
    {
        const auto latest = m_latestRuns.find(loss.cause);
        if (latest == m_latestRuns.end() || m_turn - m_runs[latest->second].lastTurn > longestBreakInLoss) {
            m_latestRuns[loss.cause] = m_runs.size();
            m_runs.push_back({.firstTurn = m_turn});
        }
        CostlyMoment& run = m_runs[m_latestRuns[loss.cause]];
        run.points += loss.pointsPerTurn;
        run.lastTurn = m_turn;
        if (loss.pointsPerTurn > run.loss.pointsPerTurn) {
            run.turn = m_turn;
            run.loss = loss;
        }
    }

    /// A plan makes one moment at most, for whichever of its faults cost more.
    void judge(const Plan& plan)
    {
        const double missed = plan.expected - plan.earned;
        // A plan of Autopilot's that a change of mode cut short was never meant to earn the rest.
        const bool wasPlayedOut = plan.stage == Plan::Stage::Finished || (plan.isOver() && plan.byOperator);
        const double shortfall = wasPlayedOut && plan.earned < shortfallShare * plan.expected ? missed : 0;
        // What a choice earned beyond its promise makes up for what it gave away.
        const double forgone = plan.forgone + std::min(missed, 0.0);
        if (forgone > shortfall)
            m_plans[plan.id] = momentOf(plan, CostlyMoment::Kind::Choice, forgone, m_chosenIn.at(plan.id));
        else if (shortfall > 0)
            m_plans[plan.id] = momentOf(plan, CostlyMoment::Kind::Shortfall, shortfall, plan.started);
        else
            m_plans.erase(plan.id);
    }

    CostlyMoment momentOf(const Plan& plan, CostlyMoment::Kind kind, double points, int turn) const
    {
        return {.kind = kind, .points = points, .firstTurn = turn, .lastTurn = m_turn, .turn = turn, .plan = plan};
    }

    int m_turn = 0;
    std::optional<Loss> m_loss;
    std::vector<CostlyMoment> m_runs;
    std::map<int, std::size_t> m_latestRuns; ///< by cause: an index into m_runs
    std::map<int, int> m_chosenIn;           ///< by plan: a turn
    std::map<int, CostlyMoment> m_plans;     ///< by plan
};

bool repeatsAMoment(const CostlyMoment& moment, const std::vector<CostlyMoment>& listed)
{
    if (moment.kind == CostlyMoment::Kind::Bot)
        return false;
    const bool isLoss = moment.kind == CostlyMoment::Kind::Loss;
    const auto alike = std::ranges::count_if(listed, [&](const CostlyMoment& other) {
        if (other.kind == CostlyMoment::Kind::Loss)
            return isLoss && other.loss.cause == moment.loss.cause;
        return !isLoss && other.plan.kind == moment.plan.kind && other.plan.subject == moment.plan.subject;
    });
    return alike >= (isLoss ? mostMomentsOfOneCause : 1) ||
           std::ranges::count(listed, moment.turn, &CostlyMoment::turn) > 0;
}

} // namespace

QString CostlyMoment::text(const PlanTexts& texts) const
{
    const auto whole = [](double number) { return static_cast<int>(std::lround(number)); };
    if (kind == Kind::Shortfall) {
        return QObject::tr("%3: it earned %L1 where %L2 was expected.")
            .arg(whole(plan.earned))
            .arg(whole(plan.expected))
            .arg(texts.title(plan));
    }
    if (kind == Kind::Bot)
        return story;
    if (kind == Kind::Choice)
        return QObject::tr("%1: a better plan was on offer.").arg(texts.title(plan));
    if (firstTurn == lastTurn)
        return QObject::tr("%2, in turn %L1.").arg(turn).arg(texts.describe(loss));
    return QObject::tr("%3, in turns %L1 to %L2.").arg(firstTurn).arg(lastTurn).arg(texts.describe(loss));
}

CostlyMoments findCostlyMoments(const QString& journal, const Task& task, const std::function<bool()>& isCancelled)
{
    const Journal reader(journal);
    const bool isOfBot =
        reader.entryAt(std::numeric_limits<int>::max()).value_or(JournalEntry()).mode == Mode::External;
    CostlyMoments found;
    MomentCollector collector;
    BotReview review(task);
    reader.readEvents(task.vocabulary, isCancelled, [&](const JournalEntry& entry, const auto& events) {
        collector.moveTo(entry.turn);
        for (const JournalEvent& event : events) {
            if (const auto* changes = std::get_if<PlanChanges>(&event)) {
                collector.take(*changes);
                found.isComparable = true;
            }
        }
        if (isOfBot)
            review.take(entry, events);
    });

    if (isOfBot)
        found.isComparable = review.isComparable();
    std::vector<CostlyMoment> all = isOfBot ? review.moments() : collector.moments();
    std::ranges::stable_sort(all, std::greater(), &CostlyMoment::points);
    for (const CostlyMoment& moment : all) {
        if (found.worst.size() < momentsReported && moment.points >= leastPointsOfMoment &&
            !repeatsAMoment(moment, found.worst))
            found.worst.push_back(moment);
    }
    return found;
}

} // namespace beetledeck
