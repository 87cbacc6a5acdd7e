#include "games/jigsaw/pilot/rivals.h"
#include "tests/support/suite.h"

using namespace beetledeck::jigsaw;

class RivalsTest : public QObject {
    Q_OBJECT

    static constexpr Grid grid{10, 10};
    static Placement answer(int cell) { return {Tile(cell * 37 % 100), Cell(cell), 0}; }

    /// Twenty turns in which one tile is placed, in reading order.
    static Rivals afterReading(int teams, bool ours)
    {
        Rivals rivals;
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
        const Rivals rivals = afterReading(1, false);
        QVERIFY(rivals.active());
        QVERIFY(rivals.threat(answer(20)) > 0.9);
        QVERIFY(rivals.threat(answer(65)) < 0.01);
    }

    void ourOwnTilesAreNoThreatUnlessShared()
    {
        QVERIFY(!afterReading(1, true).active());
        QCOMPARE(afterReading(1, true).threat(answer(20)), 0.0);
        QVERIFY(afterReading(2, true).threat(answer(20)) > 0.9);
    }

    void remembersHabitsInTheNextRound()
    {
        Rivals rivals = afterReading(1, false);
        rivals.observe(Board({3, 2}), {3, 2}, 30);
        QVERIFY(rivals.threat({Tile(5), Cell(0), 0}) > 0.9);
        QVERIFY(rivals.threat({Tile(5), Cell(4), 0}) < 0.01);
    }
};

BEETLEDECK_SUITE(RivalsTest)
#include "rivals_test.moc"
