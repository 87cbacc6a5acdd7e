#include "games/jigsaw/solver/seams/seams.h"
#include "tests/support/suite.h"
#include "tests/widgets/jigsaw/jigsaw_rig.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/jigsaw/doubt_panel.h"
#include "widgets/jigsaw/magnifier.h"

#include <QLabel>
#include <QListWidget>

using namespace beetledeck;

class JigsawViewTest : public QObject {
    Q_OBJECT

    using Cell = jigsaw::Cell;
    using Placement = jigsaw::Placement;
    using CellKind = jigsaw::ui::ShownCell::Kind;

    using Rig = jigsaw::ui::JigsawRig;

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
            QCOMPARE(rig.cellAt(placement.cell.value).kind, CellKind::Pinned);
            QVERIFY(rig.playTurns());
            QCOMPARE(rig.trueScore(), ++placed);
            QCOMPARE(rig.cellAt(placement.cell.value).kind, CellKind::Confirmed);
            VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre(placement.cell.value)), "Placed by us");
        }
    }

    void selectingACellRanksTheTrayAndTheKeysPlace()
    {
        Rig rig;
        rig.toggle("proposals");
        // An edge in the picture can hide a seam from any measure, so the clearest one is taken.
        const auto clarity = [&](int cell) {
            return rig.snapshot<jigsaw::Snapshot>().puzzle->seams->fit(
                sideFacing(Rig::grid.laid(rig.truth[cell]), jigsaw::Direction::Right),
                sideFacing(Rig::grid.laid(rig.truth[cell + 1]), jigsaw::Direction::Left));
        };
        const int left = std::ranges::max({17, 19, 21, 25, 27, 29, 33, 35, 37}, {}, clarity);
        rig.place(rig.truth[left]);
        QVERIFY(rig.playTurns());
        QVERIFY(rig.awaitSolver());
        rig.key(Qt::Key_Right);
        QVERIFY(rig.tray().isRanked());
        QVERIFY(rig.tray().entries().front().laid == Rig::grid.laid(rig.truth[left + 1]));

        auto& magnifier = rig.find<jigsaw::ui::Magnifier>();
        const QImage empty = magnifier.grab().toImage();
        rig.key(Qt::Key_A);
        QVERIFY(magnifier.grab().toImage() != empty);
        QVERIFY(rig.editModel().hovering().at(0) == Rig::grid.laid(rig.truth[left + 1]));
        const QImage tinted = rig.board().grab().toImage();
        rig.toggle("seams");
        QVERIFY(rig.board().grab().toImage() != tinted);

        rig.key(Qt::Key_Return);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.trueScore(), 2);

        // From here the cursor finds its own way.
        for (int placed = 0; placed < 8; ++placed) {
            QVERIFY(rig.awaitSolver());
            rig.key(Qt::Key_A);
            rig.key(Qt::Key_Return);
            QVERIFY(rig.playTurns());
        }
        QCOMPARE(rig.trueScore(), 10);
        VERIFY_CONTAINS(rig.find<QLabel>("verdict").text(), "right: +1");
    }

    void bestFitLeavesACellThatIsTaken()
    {
        Rig rig;
        rig.place(rig.truth[27]);
        QVERIFY(rig.playTurns());
        QVERIFY(rig.awaitSolver());
        rig.key(Qt::Key_A);
        const Cell contested = Rig::grid.cellAt(rig.editModel().cursor().value()).value();
        rig.client().order({placementCommand(jigsaw::verb::guess, rig.truth[contested.value], Rig::grid)});
        QVERIFY(rig.playTurns());
        rig.key(Qt::Key_A);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.trueScore(), 3);
    }

    void nothingIsOfferedForABareSpotOrAfterItWasRefuted()
    {
        Rig rig;
        test::click(rig.board(), rig.centre(47));
        rig.key(Qt::Key_Down);
        rig.key(Qt::Key_A);
        QVERIFY(rig.editModel().cursor().has_value() && rig.editModel().held().empty());

        const Placement wrong{rig.truth[0].tile, Cell(9), 0};
        rig.place(wrong);
        QVERIFY(rig.playTurns() && rig.awaitSolver());
        const std::vector<jigsaw::Fit> fits = rig.editModel().shown().fitsAt({1, 1});
        QVERIFY(!fits.empty() && std::ranges::count(fits, Rig::grid.laid(wrong), &jigsaw::Fit::laid) == 0);
    }

    void aPlanIsShownChangedAndAcceptedWhateverWasClickedBefore()
    {
        Rig rig;
        rig.place(rig.truth[0]);
        QVERIFY(rig.playTurns() && rig.awaitSolver() && rig.playTurns(5));
        test::click(rig.board(), rig.centre({3, 8}));
        QVERIFY(!rig.editModel().cursor());
        const QImage plain = rig.board().grab().toImage();
        const Plan offer = rig.status().plans->in(Plan::Stage::Offered).at(0);
        rig.key(Qt::Key_N);
        QVERIFY(rig.board().grab().toImage() != plain);

        test::click(rig.board(), rig.centre(offer.target.back()));
        AWAIT(rig.status().plans->draft() && rig.status().plans->draft()->gain > 0);
        QVERIFY(rig.settle());
        QCOMPARE(rig.status().plans->draft()->target.size(), offer.target.size() - 1);
        test::click(rig.board(), rig.centre({3, 8}));
        rig.key(Qt::Key_Return);
        QVERIFY(rig.playTurns(static_cast<int>(offer.target.size()) + 3));
        QCOMPARE(rig.trueScore(), offer.target.size());
        QVERIFY(rig.cellAt(offer.target.back()).kind != CellKind::Confirmed);
    }

    void aReplayShowsTheProposals()
    {
        Rig rig(Mode::Autopilot);
        QVERIFY(rig.playTurns(10));
        const auto livePuzzle = rig.editModel().shown().puzzle();
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(rig.editModel().shown().puzzle() != livePuzzle);
        const std::vector<jigsaw::ui::ShownCell> proposed = rig.editModel().shown().movableCells();
        QCOMPARE_GE(
            std::ranges::count_if(
                proposed, [&](const auto& one) { return one.placement == rig.truth[one.placement.cell.value]; }),
            35);
    }

    void aNewWorldKeepsTheTileSizeTheOverlaysAndTheChart()
    {
        Rig rig;
        const int usual = rig.tray().entryRect(0).width();
        QWheelEvent wheel({5, 5}, {}, {}, {0, 240}, Qt::NoButton, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(rig.tray().viewport(), &wheel);
        const int chosen = rig.tray().entryRect(0).width();
        QVERIFY(chosen != usual);
        rig.toggle("seams");
        rig.key(Qt::Key_O, Qt::ShiftModifier);
        rig.clickSegment("figure", 1);

        rig.key(Qt::Key_N, Qt::ControlModifier);
        rig.find<QAbstractButton>("start").click();
        AWAIT(rig.shows<jigsaw::ui::Tray>() && rig.tray().entryRect(0).width() == chosen);
        QVERIFY(!rig.board().overlays().seams && !rig.board().overlays().progress);
        QCOMPARE(rig.find<SegmentedButtons>("figure").current(), 1);
    }

    void aWrongTileIsRefuted()
    {
        Rig rig;
        rig.toggle("proposals");
        rig.place({rig.truth[0].tile, Cell(9), 0});
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.trueScore(), 0);
        QVERIFY(!rig.cellAt(9).filled() && rig.editModel().shown().isLoose(rig.truth[0].tile));
        VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre(9)), "Ruled out here: 1");
        VERIFY_CONTAINS(rig.find<QLabel>("verdict").text(), "cell 2,2: wrong");
    }

    void theQueueIsReorderedAndUndone()
    {
        Rig rig;
        rig.toggle("proposals");
        for (const int cell : {0, 10, 20, 30})
            rig.place(rig.truth[cell]);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.settle());
        QVERIFY(!rig.cellAt(30).filled());
        rig.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(rig.settle());

        rig.showPanel("game");
        auto& queue = rig.find<QListWidget>("queue");
        QCOMPARE(queue.count(), 4);
        test::click(*queue.viewport(), queue.visualItemRect(queue.item(2)).center());
        rig.key(Qt::Key_Home);
        QVERIFY(rig.settle());
        QVERIFY(queue.model()->moveRow({}, 3, {}, 1));
        for (const int cell : {20, 30, 0, 10}) {
            QVERIFY(rig.settle());
            QCOMPARE(rig.cellAt(cell).queuePlace, 1);
            QVERIFY(rig.playTurns());
            QCOMPARE(rig.cellAt(cell).kind, CellKind::Confirmed);
        }
    }

    void deleteInTheQueueLiftsThatRowAndUndoOutlivesAReplay()
    {
        Rig rig;
        rig.toggle("proposals");
        for (const int cell : {0, 10, 20})
            rig.place(rig.truth[cell]);
        rig.showPanel("game");
        auto& queue = rig.find<QListWidget>("queue");
        test::click(*queue.viewport(), queue.visualItemRect(queue.item(1)).center());
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.settle());
        QVERIFY(!rig.cellAt(10).filled() && rig.cellAt(20).filled());

        const auto livePuzzle = rig.editModel().shown().puzzle();
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(rig.editModel().shown().puzzle() != livePuzzle);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.key(Qt::Key_R, Qt::ControlModifier);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.settle());
        QVERIFY(rig.cellAt(10).filled() && rig.cellAt(20).filled());
    }

    void aGroupMovesAndTurnsAsOne()
    {
        Rig rig;
        rig.toggle("proposals");
        rig.place(rig.truth[33]);
        rig.place(rig.truth[34]);
        test::click(rig.board(), rig.centre(0));
        QTest::mouseDClick(&rig.board(), Qt::LeftButton, {}, rig.centre(33).toPoint());
        QCOMPARE(rig.editModel().selection().size(), 2);
        rig.key(Qt::Key_Escape);
        test::drag(rig.board(), rig.centre(24), rig.centre(43), Qt::ShiftModifier);
        QCOMPARE(rig.editModel().selection().size(), 2);

        test::drag(rig.board(), rig.centre(33), rig.centre(12), {}, [&] { rig.key(Qt::Key_R); });
        QVERIFY(rig.settle());
        QVERIFY(!rig.cellAt(33).filled() && !rig.cellAt(34).filled());
        QVERIFY(rig.cellAt(12).placement == Placement(rig.truth[33].tile, Cell(12), (rig.truth[33].turns + 1) & 3));
        QVERIFY(rig.cellAt(20).placement == Placement(rig.truth[34].tile, Cell(20), (rig.truth[34].turns + 1) & 3));
        rig.clickTool("undo");
        QVERIFY(rig.settle());
        QVERIFY(rig.cellAt(33).placement == rig.truth[33] && rig.cellAt(34).placement == rig.truth[34] &&
                !rig.cellAt(12).filled());
    }

    void turningThePictureAndRejectingBindTheSolver()
    {
        Rig rig(Mode::Assist);
        const auto rightTiles = [&] {
            return std::ranges::count_if(
                rig.truth, [&](const Placement& right) { return rig.cellAt(right.cell.value).placement == right; });
        };
        AWAIT(rig.cellAt(0).kind == CellKind::Proposed);
        VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre(0)), "% sure");
        const bool wasUpright = rightTiles() > 24;
        rig.key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        AWAIT(wasUpright ? rightTiles() == 0 : rightTiles() > 40);
        rig.key(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        AWAIT(wasUpright ? rightTiles() > 40 : rightTiles() == 0);

        int cell = 0;
        while (rig.cellAt(cell).kind != CellKind::Proposed)
            ++cell;
        const Placement proposed = rig.cellAt(cell).placement;
        test::click(rig.board(), rig.centre(cell));
        rig.key(Qt::Key_Delete);
        AWAIT(rig.cellAt(cell).kind == CellKind::Proposed && rig.cellAt(cell).placement != proposed);
        rig.key(Qt::Key_K);
        AWAIT(rig.cellAt(cell).kind == CellKind::Pinned);
    }

    void proposedQueuedAndPlacedTilesLookDifferent()
    {
        Rig rig(Mode::Assist);
        rig.place(rig.truth[0]);
        QVERIFY(rig.playTurns(6));
        const int cell = 36;
        AWAIT(rig.cellAt(cell).placement == rig.truth[cell] && rig.cellAt(cell).trust > 0.9F);
        const auto look = [&] { return rig.board().grab(rig.board().screenRect(Cell(cell)).toRect()).toImage(); };
        const auto bareLook = [&] {
            rig.toggle("progress");
            QImage bare = look();
            rig.toggle("progress");
            return bare;
        };
        const QImage proposed = look();
        const QImage bare = bareLook();
        rig.key(Qt::Key_P);
        rig.client().order({placementCommand(jigsaw::verb::pin, rig.truth[cell], Rig::grid)});
        AWAIT(rig.cellAt(cell).kind == CellKind::Pinned);
        const QImage queued = look();
        rig.key(Qt::Key_P);
        QVERIFY(rig.playTurns(7));
        QCOMPARE(rig.cellAt(cell).kind, CellKind::Confirmed);
        QVERIFY(proposed != bare && queued != proposed && look() != proposed && look() != queued && look() != bare);
        QVERIFY(bareLook() == bare);
    }

    void doubtsAreAnsweredOneAfterAnother()
    {
        Rig rig(Mode::Manual, {{"tile", 16}, {"quality", 12}});
        rig.place(rig.truth[27]);
        QVERIFY(rig.playTurns());
        AWAIT(rig.snapshot<jigsaw::Snapshot>().solvedRevision == rig.state().board().revision());
        const double fitted = rig.board().scale();
        const QImage plain = rig.board().grab().toImage();
        rig.key(Qt::Key_D, Qt::ShiftModifier);
        QVERIFY(rig.board().grab().toImage() != plain);

        rig.key(Qt::Key_D);
        const auto& doubt = rig.find<jigsaw::ui::DoubtPanel>().doubt();
        const jigsaw::Doubt first = doubt.value();
        QVERIFY(rig.editModel().cursor() == Rig::grid.spot(first.cell));
        rig.key(Qt::Key_D);
        const jigsaw::Doubt second = doubt.value();
        QVERIFY(second.cell != first.cell);

        rig.key(Qt::Key_0);
        AWAIT(doubt.has_value());
        QCOMPARE(rig.state().board().rejected().size(), second.candidates.size());
        const Placement picked = doubt->candidates.at(1).placement;
        test::click(rig.find<QAbstractButton>("candidate2"), {40, 40});
        AWAIT(doubt.has_value());
        QVERIFY(rig.snapshot<jigsaw::Snapshot>().solution->at(picked.tile.value).placement == picked);
        QVERIFY(rig.state().board().answers().contains(picked) && rig.state().board().pins().empty());
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        AWAIT(rig.state().board().answers().empty());

        rig.key(Qt::Key_Escape);
        AWAIT(rig.board().scale() == fitted);
    }

    void theTrayTheDoubtAndTheBoardGiveOneChanceForATile()
    {
        Rig rig(Mode::Manual, {{"tile", 16}, {"quality", 12}});
        rig.place(rig.truth[27]);
        QVERIFY(rig.playTurns());
        AWAIT(rig.snapshot<jigsaw::Snapshot>().solvedRevision == rig.state().board().revision());
        const auto tipInTray = [&](const Placement& placement) {
            const auto& entries = rig.tray().entries();
            const auto entry = std::ranges::find(entries, Rig::grid.laid(placement), &jigsaw::Fit::laid);
            const int index = static_cast<int>(entry - entries.begin());
            rig.tray().reveal(index);
            return rig.tip(*rig.tray().viewport(), rig.tray().entryRect(index).center());
        };
        int proposalsCompared = 0;
        for (int asked = 0; asked < 6; ++asked) {
            rig.key(Qt::Key_D);
            const jigsaw::Doubt doubt = rig.find<jigsaw::ui::DoubtPanel>().doubt().value();
            const Placement first = doubt.candidates.at(0).placement;
            QVERIFY(rig.tray().entries().front().laid == Rig::grid.laid(first));
            VERIFY_CONTAINS(tipInTray(first),
                            QString("cell: %1%").arg(qRound(100 * doubt.candidates.at(0).confidence)));
            // The tray lists a tile in its likeliest rotation alone, which need not be the proposed one.
            const jigsaw::ui::ShownCell proposed = rig.cellAt(doubt.cell.value);
            if (std::ranges::count(rig.tray().entries(), Rig::grid.laid(proposed.placement), &jigsaw::Fit::laid) == 0)
                continue;
            VERIFY_CONTAINS(tipInTray(proposed.placement), QString("cell: %1%").arg(qRound(100 * proposed.confidence)));
            ++proposalsCompared;
        }
        QVERIFY(proposalsCompared >= 2);
    }

    void aPannedPictureIsSmoothAgainAtRest()
    {
        Rig rig;
        rig.place(rig.truth[27]);
        const auto picture = [&] { return rig.board().grab(rig.board().screenRect(Cell(27)).toRect()).toImage(); };
        const QImage atRest = picture();
        for (const int pixels : {16, 16, -32}) {
            rig.board().panBy({static_cast<double>(pixels), 0});
            rig.board().repaint();
        }
        AWAIT(picture() == atRest);
    }

    void anOrderIsPointedOut()
    {
        Rig rig;
        auto& view = rig.find<jigsaw::ui::View>();
        const QImage plain = rig.board().grab().toImage();
        view.pointOut(placementCommand(jigsaw::verb::guess, rig.truth[20], Rig::grid));
        QVERIFY(rig.board().grab().toImage() != plain);
        for (const Command& nowhere : {Command{&jigsaw::verb::hold}, Command{&jigsaw::verb::guess, {99, 99, 1, 1}}}) {
            view.pointOut(nowhere);
            QVERIFY(rig.board().grab().toImage() == plain);
        }
    }

    void aReplayedOrderIsDrawnWithItsReasonExceptInAMiniature()
    {
        Rig rig;
        jigsaw::ui::View view;
        view.setReplaying(true);
        const auto pictureWith = [&](const QString& reason) {
            Frame frame = rig.client().frame();
            frame.status.replayedOrders = {{placementCommand(jigsaw::verb::guess, rig.truth[20], Rig::grid), reason}};
            view.present(frame);
            return view.findChild<jigsaw::ui::BoardCanvas*>()->grab().toImage();
        };
        view.resize(900, 600);
        view.show();
        QVERIFY(pictureWith("97% sure") != pictureWith("a shot in the dark"));
        view.showMapAlone();
        QCoreApplication::processEvents();
        QVERIFY(pictureWith("97% sure") == pictureWith("a shot in the dark"));
    }

    void theFinishedPictureStaysWithItsSummary()
    {
        Rig rig(Mode::Autopilot, {{"columns", 3}, {"rows", 2}, {"pause", 3}});
        const QString name = QString::fromStdString(rig.state().round().name);
        for (int turn = 0; turn < 40 && rig.state().phase() == jigsaw::State::Phase::Open; ++turn)
            QVERIFY(rig.playTurns());
        QCOMPARE(rig.cellAt(5).kind, CellKind::Confirmed);
        AWAIT(rig.find<QLabel>("roundSummary").text().contains("is over"));
        const QString summary = rig.find<QLabel>("roundSummary").text();
        VERIFY_CONTAINS(summary, "Points: 6 of 6");
        VERIFY_CONTAINS(summary, QString::fromStdString(rig.state().nextRoundName()) + ", 3×2 tiles");

        QVERIFY(rig.playTurns(4));
        QVERIFY(rig.state().round().name != name.toStdString());
        VERIFY_CONTAINS(rig.find<QLabel>("roundSummary").text(), name);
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
        QCOMPARE(rig.cellAt(mine.cell.value).kind, CellKind::Confirmed);
        QCOMPARE(rig.trueScore(), before + 1);
    }
};

BEETLEDECK_SUITE(JigsawViewTest)
#include "view_test.moc"
