#include "games/jigsaw/advice/advice.h"
#include "tests/games/jigsaw/solver/puzzles.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using namespace beetledeck::jigsaw;

class AdviceTest : public QObject {
    Q_OBJECT

    struct Solved {
        jigsaw::samples::KnownPuzzle puzzle{{8, 6}, 28, 90, 3};
        std::shared_ptr<const Seams> seams = puzzle.measure();
        Board board{puzzle.grid};
        Solution solution;

        Solved()
        {
            board.confirm({puzzle.truth[0]});
            for (const Placement& placement : puzzle.truth)
                solution.push_back({placement, 1});
        }
    };

private slots:
    void aSureSolutionAsksNothing()
    {
        const Solved sure;
        QVERIFY(!greatestDoubt(*sure.seams, sure.solution, sure.board));
    }

    void swappedTilesAreAskedAboutWithTheRightOneFirst()
    {
        Solved world;
        std::swap(world.solution[5].placement.cell, world.solution[30].placement.cell);
        world.solution[5].confidence = world.solution[30].confidence = 0.3F;
        std::set<Cell> passed;
        for (int asked = 0; asked < 2; ++asked) {
            const Doubt doubt = greatestDoubt(*world.seams, world.solution, world.board, passed).value();
            const Placement best = doubt.candidates.at(0).placement;
            QVERIFY(best == world.puzzle.truth[5] || best == world.puzzle.truth[30]);
            QVERIFY(passed.insert(doubt.cell).second);

            Board rejecting = world.board;
            rejecting.setRejected(best, true);
            const Doubt next = greatestDoubt(*world.seams, world.solution, rejecting).value();
            for (const Proposal& candidate : next.candidates)
                QVERIFY(candidate.placement != best);
        }
        QVERIFY(!greatestDoubt(*world.seams, world.solution, world.board, passed));
    }

    void spreadFragmentsLieApartAndLeavePinsAlone()
    {
        Solved world;
        const Grid grid = world.puzzle.grid;
        // A pinned column cuts the picture in two.
        for (const Placement& placement : world.puzzle.truth) {
            if (grid.spot(placement.cell).x == 3 && world.board.isFree(placement))
                world.board.pin({placement});
        }
        const std::vector<TableFragment> fragments = spreadFirmFragments(*world.seams, world.solution, world.board);
        QVERIFY(fragments.size() >= 2);
        const std::size_t pins = world.board.pins().size();
        for (const TableFragment& fragment : fragments) {
            QVERIFY(world.board.table().hasRoomFor(fragment));
            world.board.lay(fragment);
        }
        QCOMPARE(world.board.table().fragments().size(), fragments.size());
        QCOMPARE(world.board.pins().size(), pins);
        QCOMPARE(std::ssize(world.board.table().tiles()), grid.size() - std::ssize(world.board.pins()));
    }
};

BEETLEDECK_SUITE(AdviceTest)
#include "advice_test.moc"
