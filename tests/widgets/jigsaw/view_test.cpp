#include "games/jigsaw/server/referee.h"
#include "games/jigsaw/solver/seams/seams.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/jigsaw/board_canvas.h"
#include "widgets/jigsaw/jigsaw_view.h"
#include "widgets/jigsaw/magnifier.h"
#include "widgets/jigsaw/tray.h"

#include <QListWidget>

using namespace beetledeck;

class JigsawViewTest : public QObject {
    Q_OBJECT

    using Cell = jigsaw::Cell;
    using Placement = jigsaw::Placement;
    using Look = jigsaw::ui::Slot::Kind;

    struct Rig : test::ConsoleRig {
        std::vector<Placement> truth; ///< by cell

        explicit Rig(Mode mode = Mode::Manual)
            : ConsoleRig({"B1"}, {{"columns", 8}, {"rows", 6}, {"first_round_turn", 0}}, mode)
        {
            test::eventually([&] { return snapshot<jigsaw::Snapshot>().solution != nullptr; });
            truth = ask<jigsaw::Referee>([](const auto& world) { return world.unplaced(); });
            std::ranges::sort(truth, {}, &Placement::cell);
        }
        jigsaw::ui::BoardCanvas& board() { return find<jigsaw::ui::BoardCanvas>(); }
        jigsaw::ui::Tray& tray() { return find<jigsaw::ui::Tray>(); }
        const jigsaw::ui::Bench& bench() { return find<jigsaw::ui::View>().bench(); }
        const jigsaw::ui::Slot& slot(int cell) { return bench().layout().at(Cell(cell)); }
        QPointF centre(int cell) { return board().screenRect(Cell(cell)).center(); }
        double trueScore()
        {
            return ask<jigsaw::Referee>([](const auto& world) { return world.score(0); });
        }

        /// Drags the tile from the tray, calling `turn` until it lies as wanted.
        void place(const Placement& placement, const std::function<void()>& turn)
        {
            const auto& entries = tray().entries();
            const int index = static_cast<int>(
                std::ranges::find(entries, placement.tile, [](const auto& entry) { return entry.placement.tile; }) -
                entries.begin());
            tray().reveal(index);
            QWidget& from = *tray().viewport();
            test::drag(from, tray().entryRect(index).center(),
                       from.mapFromGlobal(board().mapToGlobal(centre(placement.cell.value))), {}, [&] {
                           // A whole turn first, so that turning is exercised whatever the tile needs.
                           for (int turns = 4 + ((placement.turns - bench().hand().at(0).turns) & 3); turns > 0;
                                --turns)
                               turn();
                       });
            settle();
        }
        void place(const Placement& placement)
        {
            place(placement, [&] { key(Qt::Key_R); });
        }
    };

private slots:
    void aDraggedAndRotatedTileScores()
    {
        Rig rig;
        std::vector<Placement> turned = rig.truth;
        std::erase_if(turned, [](const Placement& placement) { return placement.turns == 0; });
        QWidget& tray = *rig.tray().viewport();
        const std::function<void()> ways[] = {[&] { rig.key(Qt::Key_R); }, [&] { test::wheel(tray, {}, -1); },
                                              [&] { test::click(tray, {5, 5}, Qt::RightButton); }};
        int placed = 0;
        for (const auto& turn : ways) {
            const Placement placement = turned[placed];
            rig.place(placement, turn);
            QCOMPARE(rig.slot(placement.cell.value).kind, Look::Pinned);
            QVERIFY(rig.playTurns());
            QCOMPARE(rig.trueScore(), ++placed);
            QCOMPARE(rig.slot(placement.cell.value).kind, Look::Confirmed);
            VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre(placement.cell.value)), "Placed by us");
        }
    }

    void selectingACellRanksTheTrayAndTheKeysPlace()
    {
        Rig rig;
        // An edge in the picture can hide a seam from any measure, so the clearest one is taken.
        const auto clarity = [&](int cell) {
            return rig.snapshot<jigsaw::Snapshot>().puzzle->seams->fit(
                sideFacing(rig.truth[cell], jigsaw::Direction::Right),
                sideFacing(rig.truth[cell + 1], jigsaw::Direction::Left));
        };
        const int left = std::ranges::max({17, 19, 21, 25, 27, 29, 33, 35, 37}, {}, clarity);
        rig.place(rig.truth[left]);
        QVERIFY(rig.playTurns());
        rig.key(Qt::Key_Right);
        QVERIFY(rig.tray().isRanked());
        QVERIFY(rig.tray().entries().front().placement == rig.truth[left + 1]);

        auto& magnifier = rig.find<jigsaw::ui::Magnifier>();
        const QImage empty = magnifier.grab().toImage();
        rig.key(Qt::Key_N);
        QVERIFY(magnifier.grab().toImage() != empty);
        const float good = rig.bench().layout().seam(rig.bench().landing().at(0), jigsaw::Direction::Left).value();
        rig.key(Qt::Key_N);
        QVERIFY(rig.bench().layout().seam(rig.bench().landing().at(0), jigsaw::Direction::Left) < good);
        const QImage tinted = rig.board().grab().toImage();
        rig.key(Qt::Key_S);
        QVERIFY(rig.board().grab().toImage() != tinted);
        rig.key(Qt::Key_N, Qt::ShiftModifier);

        rig.key(Qt::Key_Return);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.trueScore(), 2);
    }

    void aWrongTileIsRefuted()
    {
        Rig rig;
        rig.place({rig.truth[0].tile, Cell(9), 0});
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.trueScore(), 0);
        QVERIFY(!rig.slot(9).filled() && rig.bench().layout().isLoose(rig.truth[0].tile));
        VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre(9)), "Ruled out here: 1");
    }

    void theQueueIsReorderedAndUndone()
    {
        Rig rig;
        for (const int cell : {0, 10, 20, 30})
            rig.place(rig.truth[cell]);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.settle());
        QVERIFY(!rig.slot(30).filled());
        rig.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(rig.settle());

        auto& queue = rig.find<QListWidget>("queue");
        QCOMPARE(queue.count(), 4);
        test::click(*queue.viewport(), queue.visualItemRect(queue.item(2)).center());
        rig.find<QAbstractButton>("first").click();
        QVERIFY(rig.settle());
        QVERIFY(queue.model()->moveRow({}, 3, {}, 1));
        for (const int cell : {20, 30, 0, 10}) {
            QVERIFY(rig.settle());
            QCOMPARE(rig.slot(cell).queuePlace, 1);
            QVERIFY(rig.playTurns());
            QCOMPARE(rig.slot(cell).kind, Look::Confirmed);
        }
    }

    void deleteInTheQueueLiftsThatRowAndUndoOutlivesAReplay()
    {
        Rig rig;
        for (const int cell : {0, 10, 20})
            rig.place(rig.truth[cell]);
        auto& queue = rig.find<QListWidget>("queue");
        test::click(*queue.viewport(), queue.visualItemRect(queue.item(1)).center());
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.settle());
        QVERIFY(!rig.slot(10).filled() && rig.slot(20).filled());

        const auto livePuzzle = rig.bench().layout().puzzle();
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(rig.bench().layout().puzzle() != livePuzzle);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.key(Qt::Key_R, Qt::ControlModifier);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.settle());
        QVERIFY(rig.slot(10).filled() && rig.slot(20).filled());
    }

    void aGroupMovesAndTurnsAsOne()
    {
        Rig rig;
        rig.place(rig.truth[33]);
        rig.place(rig.truth[34]);
        test::click(rig.board(), rig.centre(0));
        QTest::mouseDClick(&rig.board(), Qt::LeftButton, {}, rig.centre(33).toPoint());
        QCOMPARE(rig.bench().selection().size(), 2);
        rig.key(Qt::Key_Escape);
        test::drag(rig.board(), rig.centre(24), rig.centre(43), Qt::ShiftModifier);
        QCOMPARE(rig.bench().selection().size(), 2);

        test::drag(rig.board(), rig.centre(33), rig.centre(12), {}, [&] { rig.key(Qt::Key_R); });
        QVERIFY(rig.settle());
        QVERIFY(!rig.slot(33).filled() && !rig.slot(34).filled());
        QVERIFY(rig.slot(12).placement == Placement(rig.truth[33].tile, Cell(12), (rig.truth[33].turns + 1) & 3));
        QVERIFY(rig.slot(20).placement == Placement(rig.truth[34].tile, Cell(20), (rig.truth[34].turns + 1) & 3));
        rig.clickTool("undo");
        QVERIFY(rig.settle());
        QVERIFY(rig.slot(33).placement == rig.truth[33] && rig.slot(34).placement == rig.truth[34] &&
                !rig.slot(12).filled());
    }

    void turningThePictureAndRejectingBindTheSolver()
    {
        Rig rig(Mode::Assist);
        const auto rightTiles = [&] {
            return std::ranges::count_if(
                rig.truth, [&](const Placement& right) { return rig.slot(right.cell.value).placement == right; });
        };
        AWAIT(rig.slot(0).kind == Look::Proposed);
        VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre(0)), "% sure");
        const bool wasUpright = rightTiles() > 24;
        rig.key(Qt::Key_T);
        AWAIT(wasUpright ? rightTiles() == 0 : rightTiles() > 40);
        rig.key(Qt::Key_T);
        AWAIT(wasUpright ? rightTiles() > 40 : rightTiles() == 0);

        int cell = 0;
        while (rig.slot(cell).kind != Look::Proposed)
            ++cell;
        const Placement proposed = rig.slot(cell).placement;
        test::click(rig.board(), rig.centre(cell));
        rig.key(Qt::Key_Delete);
        AWAIT(rig.slot(cell).kind == Look::Proposed && rig.slot(cell).placement != proposed);
        rig.key(Qt::Key_P);
        AWAIT(rig.slot(cell).kind == Look::Pinned);
    }

    void theOperatorsGuessReplacesThePilots()
    {
        Rig rig(Mode::Autopilot);
        QVERIFY(rig.playTurns(3));
        const auto& state = [&]() -> const jigsaw::State& { return rig.snapshot<jigsaw::Snapshot>().state; };
        const Placement mine = *std::ranges::find_if(rig.truth, [&](const Placement& right) {
            return state().board().isFree(right) && state().guess() != right;
        });
        const double before = rig.trueScore();
        rig.place(mine);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.slot(mine.cell.value).kind, Look::Confirmed);
        QCOMPARE(rig.trueScore(), before + 1);
    }
};

BEETLEDECK_SUITE(JigsawViewTest)
#include "view_test.moc"
