#include "games/jigsaw/pilot/rival_model.h"
#include "tests/support/suite.h"

using namespace beetledeck::jigsaw;

class RivalModelTest : public QObject {
    Q_OBJECT

    static constexpr Grid grid{10, 10};
    static Placement answer(int cell) { return {Tile(cell * 37 % 100), Cell(cell), 0}; }

    /// Twenty turns in which one tile is placed, in reading order.
    static RivalModel afterReading(int teams, bool ours)
    {
        RivalModel rivals;
        Board board(grid);
        for (int turn = 0; turn < 20; ++turn) {
            rivals.observe(board, grid, turn);
            board.confirm({answer(turn), turn, teams, ours});
        }
        rivals.observe(board, grid, 20);
        return rivals;
    }

private slots:
    void expectsAReaderAtTheNextCell()
    {
        const RivalModel rivals = afterReading(1, false);
        QVERIFY(rivals.active());
        QVERIFY(rivals.sharingChance(answer(20)) > 0.9);
        QVERIFY(rivals.sharingChance(answer(65)) < 0.01);
    }

    void ourOwnTilesAreNoThreatUnlessShared()
    {
        QVERIFY(!afterReading(1, true).active());
        QCOMPARE(afterReading(1, true).sharingChance(answer(20)), 0.0);
        QVERIFY(afterReading(2, true).sharingChance(answer(20)) > 0.9);
    }

    void remembersHabitsInTheNextRound()
    {
        RivalModel rivals = afterReading(1, false);
        rivals.observe(Board({3, 2}), {3, 2}, 30);
        QVERIFY(rivals.sharingChance({Tile(5), Cell(0), 0}) > 0.9);
        QVERIFY(rivals.sharingChance({Tile(5), Cell(4), 0}) < 0.01);
    }
};

BEETLEDECK_SUITE(RivalModelTest)
#include "rival_model_test.moc"
