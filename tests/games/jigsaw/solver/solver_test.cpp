#include "tests/games/jigsaw/solver/puzzles.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <rapidcheck.h>

#include <set>

using namespace beetledeck;
using namespace beetledeck::jigsaw;
using jigsaw::samples::KnownPuzzle;

namespace {

Solution solved(Solver& solver, const Constraints& constraints = {})
{
    Progress progress;
    return solver.solve(constraints, progress);
}

bool proposes(const Solution& solution, const Placement& placement)
{
    return solution[placement.tile.value].placement == placement;
}

bool isWellFormed(const Solution& solution, Grid grid)
{
    std::set<Cell> cells;
    for (int tile = 0; tile < std::ssize(solution); ++tile) {
        const auto& [placement, confidence] = solution[tile];
        if (placement.tile == Tile(tile) && placement.cell.value >= 0 && placement.cell.value < grid.size() &&
            placement.turns >= 0 && placement.turns < 4 && confidence >= 0 && confidence <= 1)
            cells.insert(placement.cell);
    }
    return std::ssize(solution) == grid.size() && std::ssize(cells) == grid.size();
}

/// Guesses the surest tile until all are placed, and returns the misses.
int missesToFinish(const KnownPuzzle& puzzle, int mostMisses)
{
    Solver solver(puzzle.measure(), 1);
    Constraints known;
    while (std::ssize(known.confirmed) < puzzle.grid.size() && std::ssize(known.refuted) <= mostMisses) {
        Solution open = solved(solver, known);
        std::erase_if(open, [&](const Proposal& p) { return std::ranges::count(known.confirmed, p.placement) > 0; });
        const Placement guess = std::ranges::max(open, {}, &Proposal::confidence).placement;
        (guess == puzzle.truth[guess.tile.value] ? known.confirmed : known.refuted).push_back(guess);
    }
    return static_cast<int>(known.refuted.size());
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void assembles_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("tileSize");
        QTest::addColumn<int>("quality");
        QTest::newRow("lossless") << QSize(9, 6) << 28 << 0;
        QTest::newRow("contest") << QSize(9, 6) << 28 << 90;
        QTest::newRow("coarse, upright") << QSize(5, 8) << 28 << 60;
        QTest::newRow("small tiles") << QSize(7, 7) << 16 << 90;
        QTest::newRow("odd tiles") << QSize(6, 5) << 37 << 85;
        QTest::newRow("large tiles") << QSize(4, 3) << 128 << 75;
        QTest::newRow("one row") << QSize(7, 1) << 48 << 0;
    }
    void assembles()
    {
        QFETCH(QSize, size);
        QFETCH(int, tileSize);
        QFETCH(int, quality);
        const KnownPuzzle puzzle({size.width(), size.height()}, tileSize, quality, 3);
        Solver solver(puzzle.measure(), 1);
        const Solution solution = solved(solver);
        QVERIFY(isWellFormed(solution, puzzle.grid));
        QCOMPARE(puzzle.neighbourAccuracy(solution), 1.0);
    }

    void oneConfirmedTileFixesThePicture()
    {
        const KnownPuzzle puzzle({7, 7}, 28, 90, 4);
        const auto seams = puzzle.measure();
        for (const int tile : {0, 20, 48}) {
            Solver solver(seams, tile);
            const Solution solution = solved(solver, {.confirmed = {puzzle.truth[tile]}});
            QCOMPARE(puzzle.rightPlacements(solution), puzzle.grid.size());
            QCOMPARE(solution[tile].confidence, 1.F);
            QVERIFY(std::ranges::min(solution, {}, &Proposal::confidence).confidence > 0.8F);
        }
    }

    void admitsNotKnowingWhichWayIsUp()
    {
        const KnownPuzzle puzzle({8, 5}, 28, 90, 5);
        Solver solver(puzzle.measure(), 1);
        const float highest = std::ranges::max(solved(solver), {}, &Proposal::confidence).confidence;
        QCOMPARE_GT(highest, 0.3F);
        QCOMPARE_LT(highest, 0.9F);
    }

    void leavesTilesUnturnedIfTheyNeverWereTurned()
    {
        for (int seed = 1; seed <= 6; ++seed) {
            // Not even shuffled, which the solver cannot tell.
            const Grid grid{6, seed % 2 == 0 ? 6 : 4};
            const QImage picture = jigsaw::samples::paintWaves(28 * grid.columns, 28 * grid.rows, seed);
            Progress progress;
            Solver solver(Seams::measure(jigsaw::samples::encode(picture, 90), grid, progress), seed);
            for (const Proposal& proposal : solved(solver))
                QCOMPARE(proposal.placement.turns, 0);
        }
    }

    void settlesWhichWayIsUpInFewGuesses()
    {
        for (const std::uint64_t seed : {1, 2, 3}) {
            QVERIFY(missesToFinish(KnownPuzzle({6, 4}, 28, 90, seed), 1) <= 1);
            QVERIFY(missesToFinish(KnownPuzzle({5, 5}, 28, 90, seed), 3) <= 3);
        }
    }

    void eachMissBeforeTheFirstHitTestsANewPose()
    {
        const KnownPuzzle puzzle({7, 5}, 28, 90, 13);
        Solver solver(puzzle.measure(), 1);
        Constraints known;
        std::set<Motion> tested;
        for (int miss = 0; miss < 25; ++miss) {
            const Placement guess = std::ranges::max(solved(solver, known), {}, &Proposal::confidence).placement;
            const Placement truth = puzzle.truth[guess.tile.value];
            tested.insert(Motion::taking(Piece::of(0, truth.turns), puzzle.grid.spot(truth.cell),
                                         Piece::of(0, guess.turns), puzzle.grid.spot(guess.cell)));
            known.refuted.push_back(guess);
        }
        // The two likeliest poses may earn a second try.
        QVERIFY(tested.size() >= 23);
    }

    void doubtsFlatTilesButFindsThemInTheEnd()
    {
        QImage picture = jigsaw::samples::paintWaves(6 * 32, 5 * 32, 6);
        QPainter(&picture).fillRect(0, 0, 4 * 32, 32, Qt::white);
        const KnownPuzzle puzzle(picture, 32, 90, 6);
        const auto isFlat = [](const Placement& truth) { return truth.cell.value < 4; };
        Solver solver(puzzle.measure(), 1);
        const Solution solution = solved(solver, {.confirmed = {std::ranges::max(puzzle.truth, {}, &Placement::cell)}});
        for (const Placement& truth : puzzle.truth)
            QCOMPARE(solution[truth.tile.value].confidence < 0.4F, isFlat(truth));
        const int everyWrongGuess = 15 + 11 + 7 + 3 + 1;
        QVERIFY(missesToFinish(puzzle, everyWrongGuess) <= everyWrongGuess);
    }

    void confirmedOutranksPinned()
    {
        const KnownPuzzle puzzle({5, 4}, 28, 90, 7);
        Solver solver(puzzle.measure(), 1);
        const Placement pin{Tile(1), puzzle.truth[0].cell, 0};
        const Solution solution = solved(solver, {.confirmed = {puzzle.truth[0]}, .pinned = {pin}});
        QCOMPARE(puzzle.rightPlacements(solution), puzzle.grid.size());
    }

    void recoversWhenConstraintsAreTakenBack()
    {
        const KnownPuzzle puzzle({6, 5}, 28, 90, 8);
        Solver solver(puzzle.measure(), 1);
        const Placement pin{Tile(1), puzzle.truth[2].cell, 1};
        const Solution misled = solved(solver, {{puzzle.truth[0]}, {pin}, {puzzle.truth[3]}});
        QVERIFY(proposes(misled, pin));
        QVERIFY(misled[1].confidence < 0.5F);
        QVERIFY(!proposes(misled, puzzle.truth[3]));
        QCOMPARE(puzzle.rightPlacements(solved(solver, {.confirmed = {puzzle.truth[0]}})), puzzle.grid.size());
    }

    void obeysAnyConstraints()
    {
        std::vector<std::shared_ptr<const Seams>> puzzles;
        for (const Grid grid : {Grid{1, 1}, Grid{2, 1}, Grid{1, 5}, Grid{3, 3}, Grid{5, 4}})
            puzzles.push_back(KnownPuzzle(grid, 16, 75, 9).measure());
        const auto property = [&](std::uint64_t seed) {
            Random random(seed);
            const auto seams = random.pick(puzzles);
            const Grid grid = seams->grid();
            const KnownPuzzle other(grid, 8, 0, seed); // its truth is a consistent set of arbitrary placements
            Solver solver(seams, seed);
            Solution solution = solved(solver);
            for (int step = 0; step < 3; ++step) {
                Constraints constraints;
                for (const Placement& placement : other.truth) {
                    const Placement proposed = solution[placement.tile.value].placement;
                    if (random.chance(0.2))
                        (random.chance(0.5) ? constraints.confirmed : constraints.pinned).push_back(placement);
                    if (random.chance(0.3) && proposed != placement)
                        constraints.refuted.push_back(proposed);
                }
                solution = solved(solver, constraints);
                RC_ASSERT(isWellFormed(solution, grid));
                const auto proposed = [&](const Placement& placement) { return proposes(solution, placement); };
                RC_ASSERT(std::ranges::all_of(constraints.confirmed, proposed));
                RC_ASSERT(std::ranges::all_of(constraints.pinned, proposed));
                RC_ASSERT(std::ranges::none_of(constraints.refuted, proposed));
            }
        };
        QVERIFY(rc::check(property));
    }

    void aJoinWithoutAPositionBindsUntilItIsSplit()
    {
        const KnownPuzzle puzzle({7, 5}, 28, 90, 4);
        Solver solver(puzzle.measure(), 1);
        const TableFragment strangers{{Tile(3), {20, 20}, 1}, {Tile(17), {21, 20}, 0}, {Tile(9), {21, 21}, 2}};
        const Solution bound = solved(solver, {.confirmed = {puzzle.truth[0]}, .fragments = {strangers}});
        QVERIFY(isWellFormed(bound, puzzle.grid) && proposes(bound, puzzle.truth[0]));
        const LaidTile first = puzzle.grid.laid(bound[3].placement);
        const int turns = first.turns - strangers[0].turns;
        for (const LaidTile& laid : strangers) {
            const LaidTile wanted{laid.tile, first.spot + (laid.spot - strangers[0].spot).turned(turns),
                                  (laid.turns + turns) & 3};
            QVERIFY(puzzle.grid.laid(bound[laid.tile.value].placement) == wanted);
        }
        QCOMPARE(puzzle.rightPlacements(solved(solver, {.confirmed = {puzzle.truth[0]}})), puzzle.grid.size());
    }

    void draftsComeToAnEnd()
    {
        const KnownPuzzle puzzle({20, 16}, 8, 0, 12);
        Solver solver(puzzle.measure(), 1);
        Progress progress;
        QVERIFY(isWellFormed(solver.draft({}, progress), puzzle.grid));
        QVERIFY(!solver.finished());
        QVERIFY(proposes(solver.draft({.confirmed = {puzzle.truth[0]}}, progress), puzzle.truth[0]));
        solver.draft({.confirmed = {puzzle.truth[0]}}, progress);
        QVERIFY(solver.finished());
    }

    void theSameSeedGivesTheSameSolution()
    {
        const KnownPuzzle puzzle({12, 10}, 8, 60, 10);
        Solver first(puzzle.measure(), 5);
        Solver second(puzzle.measure(), 5);
        QVERIFY(std::ranges::equal(solved(first), solved(second), {}, &Proposal::placement, &Proposal::placement));
    }

    void canBeCancelledAndAskedAgain()
    {
        const KnownPuzzle puzzle({5, 4}, 28, 90, 11);
        Solver solver(puzzle.measure(), 1);
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, solver.solve({}, cancelled));
        Progress progress;
        QCOMPARE(puzzle.neighbourAccuracy(solver.solve({}, progress)), 1.0);
        QCOMPARE(progress.share(), 1.0);
    }
};

BEETLEDECK_SUITE(SolverTest)
#include "solver_test.moc"
