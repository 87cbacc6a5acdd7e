#include "games/common/random.h"
#include "net/client/call_budget.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class CallBudgetTest : public QObject {
    Q_OBJECT

private slots:
    void keepsCallsForTheOperatorAndForWait()
    {
        net::CallBudget budget(30, 3);
        while (budget.leftForPilot() > 0)
            budget.spend();
        QCOMPARE(budget.leftForOperator(), 3);
        while (budget.leftForOperator() > 0)
            budget.spend();
        QCOMPARE(budget.used(), 28);
    }

    void neverPassesTheLimit()
    {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const int limit = random.between(6, 220);
            net::CallBudget budget(limit, random.below(4));
            budget.beginTurn(random.below(3));
            QVERIFY(budget.leftForPilot() > 0);
            for (int wish = 0; wish < 400; ++wish) {
                if ((random.chance(0.2) ? budget.leftForOperator() : budget.leftForPilot()) > 0)
                    budget.spend();
            }
            QCOMPARE(budget.used() + 2, limit);
        }
    }

    void learnsALowerLimitAndProbesItLater()
    {
        net::CallBudget budget(50, 0);
        budget.learnLimit(16);
        int turns = 0;
        for (; budget.limit() == 16; ++turns) {
            while (budget.leftForPilot() > 0)
                budget.spend();
            QCOMPARE(budget.used(), 14);
            budget.beginTurn(0);
        }
        QCOMPARE(turns, 201);
        QCOMPARE(budget.limit(), 17);
    }
};

BEETLEDECK_SUITE(CallBudgetTest)
#include "call_budget_test.moc"
