#include "app/product.h"
#include "client/replay/costly_moments.h"
#include "storage/journal/journal.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;

class CostlyMomentsTest : public QObject {
    Q_OBJECT

    class Texts : public PlanTexts {
    public:
        QString title(const PlanTerms& plan) const override { return QString("Take cave %1").arg(plan.subject); }
        QString gain(const PlanTerms&) const override { return {}; }
        QString summary(const PlanTerms& /*plan*/) const override { return {}; }
        QStringList reasons(const PlanTerms& /*plan*/) const override { return {}; }
        QString describe(const Loss& loss) const override { return QString("%1 energy lies idle").arg(loss.amount); }
    };

    /// By turn. Each change is an entry of its own, as it is when the operator acts within a turn.
    using Changes = std::multimap<int, PlanChanges>;

    static PlanChanges losing(int cause, double points) { return {.loss = Loss{cause, 10 * points, points}}; }

    static Plan finished(int id, int started, double expected, double earned, double forgone = 0)
    {
        Plan plan{{.subject = id}, id, Plan::Stage::Finished};
        plan.started = started;
        plan.expected = expected;
        plan.earned = earned;
        plan.forgone = forgone;
        return plan;
    }

    /// Each moment of a journal with those changes, as "turn, points: sentence".
    static QStringList momentsOf(const Changes& changes, int lastTurn = 100)
    {
        const QTemporaryDir folder;
        const Task& task = *allTasks().front();
        Journal::Batch batch;
        for (int turn = 0; turn <= lastTurn; ++turn) {
            batch.entries.push_back({.turn = turn, .time = 1, .events = encodeEvents({TurnBegan()})});
            for (auto [change, end] = changes.equal_range(turn); change != end; ++change)
                batch.entries.push_back({.turn = turn, .time = 1, .events = encodeEvents({change->second})});
        }
        Journal journal(folder.filePath("A1.journal"), {task.id, "A1", "guest", 50});
        journal.append(batch);
        QStringList moments;
        for (const CostlyMoment& moment : findCostlyMoments(folder.filePath("A1.journal"), task).worst)
            moments << QString("%1, %2: %3").arg(moment.turn).arg(moment.points).arg(moment.text(Texts()));
        return moments;
    }

private slots:
    void aRunOfLossesIsOneMomentThoughItIsInterrupted()
    {
        QCOMPARE(
            momentsOf({{5, losing(1, 1)}, {8, {}}, {12, losing(1, 4)}, {14, losing(2, 2)}, {15, {}}}),
            QStringList({"12, 11: 40 energy lies idle, in turns 5 to 13.", "14, 2: 20 energy lies idle, in turn 14."}));
    }

    void aLossLastsUntilTheLastTurnThatEnded()
    {
        QCOMPARE(momentsOf({{200, losing(1, 1)}}, 900),
                 QStringList("200, 700: 10 energy lies idle, in turns 200 to 899."));
    }

    void aLossThatEndsWithinItsTurnCostsNothing() { QCOMPARE(momentsOf({{5, losing(1, 9)}, {5, {}}}), QStringList()); }

    void onlyAPlanThatEndsFarShortCounts()
    {
        Plan running = finished(3, 30, 90, 0);
        running.stage = Plan::Stage::Running;
        QCOMPARE(momentsOf({{40, {.changed = {finished(1, 10, 38, 4), finished(2, 20, 100, 70), running}}}}),
                 QStringList("10, 34: Take cave 1: it earned 4 where 38 was expected."));
    }

    void aChoiceCountsFromWhenItWasMadeUnlessItPaidOff()
    {
        Plan accepted = finished(1, -1, 0, 0, 12);
        accepted.stage = Plan::Stage::Accepted;
        Plan neverStarted = accepted;
        neverStarted.id = neverStarted.subject = 3;
        QCOMPARE(momentsOf({{7, {.changed = {accepted}}},
                            {9, {.changed = {neverStarted}}},
                            {20, {.changed = {finished(1, 9, 10, 12, 12), finished(2, 15, 10, 30, 12)}}}}),
                 QStringList("7, 10: Take cave 1: a better plan was on offer."));
    }

    void theThreeMomentsAreSeparate()
    {
        Plan again = finished(2, 95, 7, 0);
        again.subject = 1;
        QCOMPARE(momentsOf({{10, losing(1, 30)},
                            {11, {}},
                            {30, losing(1, 50)},
                            {31, {}},
                            {50, losing(1, 40)},
                            {51, {}},
                            {60, {.changed = {finished(1, 55, 8, 0, 6), finished(3, 30, 20, 0)}}}}),
                 QStringList({"30, 50: 500 energy lies idle, in turn 30.", "50, 40: 400 energy lies idle, in turn 50.",
                              "55, 8: Take cave 1: it earned 0 where 8 was expected."}));
        QCOMPARE(momentsOf({{60, {.changed = {finished(1, 55, 8, 0)}}}, {99, {.changed = {again}}}}).size(), 1);
    }

    void aMissingJournalIsReported()
    {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(test::complaintOf([&] { findCostlyMoments(folder.filePath("none"), *allTasks().front()); }),
                        "none");
    }
};

BEETLEDECK_SUITE(CostlyMomentsTest)
#include "costly_moments_test.moc"
