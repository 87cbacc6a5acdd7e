#include "games/jigsaw/model/state.h"
#include "games/jigsaw/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using namespace beetledeck::jigsaw;

class TableTest : public QObject {
    Q_OBJECT

    static Command typed(const char* line) { return net::parseCommand(line, vocabulary(), net::Directives::Allowed); }

    static void tell(State& state, const char* line, const Reply& reply = {})
    {
        state.apply({state.turn(), Origin::Operator, typed(line), reply});
    }

    /// Six columns and four rows, in turn 1.
    static State opened()
    {
        State state;
        tell(state, "TURN", Reply::data({"1"}));
        tell(state, "INFO", Reply::data({"first secret 6 4"}));
        tell(state, "CHANGES 0", Reply::data({"first", "24", "0"}));
        return state;
    }

    /// Ends the turn, in which these tiles were placed.
    static void endTurn(State& state, const std::vector<std::string>& changes)
    {
        state.beginTurn(1);
        tell(state, "TURN", Reply::data({std::to_string(state.turn())}));
        std::vector<std::string> lines{"first", std::to_string(state.tilesLeft() - changes.size()),
                                       std::to_string(changes.size())};
        lines.insert(lines.end(), changes.begin(), changes.end());
        tell(state, "CHANGES", Reply::data(lines));
        tell(state, "INFO", Reply::data({"first secret 6 4"}));
    }

private slots:
    void tilesThatTouchAreOneFragment()
    {
        State state = opened();
        tell(state, "LAY 1 1 1 6 0  2 1 2 6 90  3 1 3 7 0");
        QCOMPARE(state.board().table().fragments().size(), 2);
        tell(state, "LAY 4 1 3 6 0");
        QCOMPARE(state.board().table().fragmentOf(Tile(0)).size(), 4);
        tell(state, "TAKE 2 1");
        QCOMPARE(state.board().table().fragments().size(), 2);
        QVERIFY(state.standingOrders().empty());
    }

    void badDirectivesNameTheirCause_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("on the board") << "LAY 2 1 3 3 0" << "not on the table";
        QTest::newRow("touching it") << "LAY 2 1 3 5 0" << "not on the table";
        QTest::newRow("far away") << "LAY 2 1 999999999 -999999999 0" << "not on the table";
        QTest::newRow("taken") << "LAY 2 1 1 6 0" << "Another tile";
        QTest::newRow("one spot for two") << "LAY 2 1 4 6 0 3 1 4 6 0" << "Another tile";
        QTest::newRow("cut short") << "LAY 2 1 4 6 0 3 1" << "missing";
        QTest::newRow("a tile twice") << "LAY 2 1 4 6 0 2 1 5 6 0" << "twice";
        QTest::newRow("a cell twice") << "DROP 2 1 1 1 0 3 1 1 1 0" << "twice";
        QTest::newRow("over the edge") << "DROP 2 1 7 1 0" << "outside";
        QTest::newRow("askew") << "DROP 2 1 1 1 45" << "rotation";
        QTest::newRow("no such tile") << "TAKE 9 9" << "outside";
    }
    void badDirectivesNameTheirCause()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        State state = opened();
        tell(state, "LAY 1 1 1 6 0");
        const int revision = state.board().revision();
        QString complaint;
        try {
            tell(state, qPrintable(line));
        } catch (const net::Refusal& refused) {
            complaint = task().texts->explain(typed(qPrintable(line)), refused.reply);
        }
        VERIFY_CONTAINS(complaint, cause);
        QCOMPARE(state.board().revision(), revision);
    }

    void aWrongDropGoesBackToTheTableWhole()
    {
        State state = opened();
        const char* drop = "DROP 1 1 2 2 0  2 1 3 2 90";
        tell(state, drop);
        tell(state, "GUESS 1 1 2 2 0");
        endTurn(state, {});
        QVERIFY(state.board().pins().empty());
        QCOMPARE(state.board().table().fragmentOf(Tile(0)).size(), 2);
        QVERIFY(!state.resultOf(typed(drop), 1).value().succeeded);
        QCOMPARE(state.resultOf(typed("GUESS 1 1 2 2"), 1).value().text, "wrong, no points");
    }

    void afterOneHitAWrongTileIsWrongAlone()
    {
        State state = opened();
        tell(state, "DROP 1 1 2 2 0  2 1 3 2 90  3 1 4 2 0");
        tell(state, "GUESS 1 1 2 2 0");
        endTurn(state, {"1 1 2 2 0 (2)"});
        QCOMPARE(state.resultOf(typed("GUESS 1 1 2 2 0"), 1).value().text, "right, shared by 2 teams: +0.5");
        tell(state, "GUESS 2 1 3 2 90");
        endTurn(state, {});
        QCOMPARE(state.board().pins().size(), 1);
        QVERIFY(state.board().table().empty());
        const RoundSummary& summary = state.summary();
        QVERIFY(summary.right == 1 && summary.shared == 1 && summary.wrong == 1 && summary.points == 0.5);
    }

    void aFragmentLeavesOnceAllOfItIsPlaced()
    {
        State state = opened();
        tell(state, "LAY 1 1 1 6 0  2 1 2 6 0");
        endTurn(state, {"1 1 2 2 0 (1)"});
        QCOMPARE(state.board().table().tiles().size(), 2);
        endTurn(state, {"2 1 3 2 0 (1)"});
        QVERIFY(state.board().table().empty());
    }

    void theTableAndTheHoldAreStored()
    {
        State state = opened();
        for (const char* line : {"LAY 1 1 1 6 0  2 1 2 6 90", "HOLD", "DROP 3 1 1 1 0"})
            tell(state, line);
        State restored;
        loadState(restored, saveState(state));
        QVERIFY(restored.board().table().fragments() == state.board().table().fragments());
        QVERIFY(restored.queueIsHeld() && restored.board().pins().at(0).dropped);

        QVERIFY(state.standingOrders().empty());
        tell(state, "RESUME");
        QCOMPARE(state.standingOrders().size(), 1);
    }
};

BEETLEDECK_SUITE(TableTest)
#include "table_test.moc"
