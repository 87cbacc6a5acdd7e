#include "games/jigsaw/pilot/hint_finder.h"
#include "tests/games/jigsaw/solver/puzzles.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using namespace beetledeck::jigsaw;

class HintFinderTest : public QObject {
    Q_OBJECT

    struct Solved {
        jigsaw::samples::KnownPuzzle puzzle{{8, 6}, 28, 90, 3};
        std::shared_ptr<const Seams> seams = puzzle.measure();
        Board board{puzzle.grid};
        Solution solution;

        Hints hints() const { return findHints(*seams, solution, board); }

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
        QVERIFY(sure.hints().doubts.empty());
    }

    void swappedTilesAreAskedAboutWithTheRightOneFirst()
    {
        Solved world;
        std::swap(world.solution[5].placement.cell, world.solution[30].placement.cell);
        world.solution[5].confidence = world.solution[30].confidence = 0.3F;
        const std::vector<Doubt> doubts = world.hints().doubts;
        QCOMPARE(doubts.size(), 2U);
        for (const Doubt& doubt : doubts) {
            const Placement best = doubt.candidates.at(0).placement;
            QVERIFY(best == world.puzzle.truth[5] || best == world.puzzle.truth[30]);
            world.board.refute(best);
            const LaidTile refuted = world.puzzle.grid.laid(best);
            QCOMPARE(std::ranges::count(world.hints().fits.at(refuted.spot), refuted, &Fit::laid), 0);
        }
    }

    void theTableHasFitsOnlyBesideItsTiles()
    {
        Solved world;
        const Spot spot{2, world.puzzle.grid.rows + 3};
        world.board.lay({{Tile(9), spot}});
        const Hints hints = world.hints();
        QVERIFY(std::ranges::any_of(allDirections, [&](Direction way) { return hints.fits.contains(spot.step(way)); }));
        QVERIFY(!hints.fits.contains(spot) && !hints.fits.contains(spot + Spot{2, 0}));
    }

    void firmFragmentsLeavePinsAlone()
    {
        Solved world;
        const Grid grid = world.puzzle.grid;
        // A pinned column cuts the picture in two.
        for (const Placement& placement : world.puzzle.truth) {
            if (grid.spot(placement.cell).x == 3 && world.board.isFree(placement))
                world.board.pin({placement});
        }
        const std::vector<TableFragment> fragments = world.hints().fragments;
        QVERIFY(fragments.size() >= 2);
        const std::size_t pins = world.board.pins().size();
        for (const TableFragment& fragment : fragments)
            world.board.lay(world.board.table().shiftedToFreeSpace(fragment));
        QCOMPARE(world.board.table().fragments().size(), fragments.size());
        QCOMPARE(world.board.pins().size(), pins);
        QCOMPARE(std::ssize(world.board.table().tiles()), grid.size() - std::ssize(world.board.pins()));
    }
};

BEETLEDECK_SUITE(HintFinderTest)
#include "hint_finder_test.moc"
