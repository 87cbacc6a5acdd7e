#include "tests/support/suite.h"
#include "tests/widgets/jigsaw/jigsaw_rig.h"

#include <QLabel>

using namespace beetledeck;

class TableViewTest : public QObject {
    Q_OBJECT

    using Rig = jigsaw::ui::JigsawRig;
    using Spot = jigsaw::Spot;
    using CellKind = jigsaw::ui::ShownCell::Kind;

    /// Largest first.
    static QList<int> fragmentSizes(Rig& rig)
    {
        rig.settle();
        QList<int> sizes;
        for (const jigsaw::TableFragment& fragment : rig.state().board().table().fragments())
            sizes << static_cast<int>(fragment.size());
        std::ranges::sort(sizes, std::greater());
        return sizes;
    }

    static QString notice(Rig& rig)
    {
        const auto* label = rig.window().findChild<QLabel*>("displaced");
        return label->isVisible() ? label->text() : QString();
    }

private slots:
    void twoFragmentsAreJoinedDroppedAndScore()
    {
        Rig rig;
        rig.lay(18, {0, 7});
        rig.lay(19, {1, 7});
        // The pair below them, built upside down.
        rig.lay({rig.truth[27].tile, {5, 8}, (rig.truth[27].turns + 2) & 3});
        rig.lay({rig.truth[26].tile, {6, 8}, (rig.truth[26].turns + 2) & 3});
        QCOMPARE(fragmentSizes(rig), QList({2, 2}));
        QVERIFY(rig.playTurns(2));

        test::drag(rig.board(), rig.centre({6, 8}), rig.centre({0, 8}), {}, [&] {
            test::wheel(rig.board(), rig.centre({0, 8}), -2);
            const QImage tinted = rig.board().grab().toImage();
            rig.toggle("seams");
            QVERIFY(rig.board().grab().toImage() != tinted);
        });
        QCOMPARE(fragmentSizes(rig), QList({4}));
        VERIFY_CONTAINS(rig.tip(rig.board(), rig.centre({1, 8})), "In a fragment of 4 tile");
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.guessesSent(), 0);

        test::drag(rig.board(), rig.centre({1, 7}), rig.centre(19));
        QVERIFY(rig.playTurns(4));
        QCOMPARE(rig.trueScore(), 4);
        QCOMPARE(rig.guessesSent(), 4);
        QVERIFY(fragmentSizes(rig).empty());
    }

    void fragmentsSplitAndUndoJoinsThemAgain()
    {
        Rig rig;
        for (int column = 0; column < 4; ++column)
            rig.lay(18 + column, {column, 7});
        test::drag(rig.board(), rig.centre({1, 7}), rig.centre({7, 9}), Qt::ControlModifier);
        QCOMPARE(fragmentSizes(rig), QList({2, 1, 1}));
        rig.clickTool("undo");
        QCOMPARE(fragmentSizes(rig), QList({4}));

        test::drag(rig.board(), rig.centre({2, 7}), rig.centre({4, 8}), Qt::ShiftModifier);
        rig.key(Qt::Key_B, Qt::ShiftModifier);
        QCOMPARE(fragmentSizes(rig), QList({2, 2}));
        rig.key(Qt::Key_Delete);
        QCOMPARE(fragmentSizes(rig), QList({2}));
        QVERIFY(rig.editModel().shown().isLoose(rig.truth[21].tile));
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fragmentSizes(rig), QList({4}));
    }

    void aHeldDropCanBeUndoneAndAWrongOneComesBack()
    {
        Rig rig;
        rig.lay(18, {0, 7});
        rig.lay(19, {1, 7});
        rig.clickTool("hold");
        // Its second tile would hang over the edge.
        test::drag(rig.board(), rig.centre({0, 7}), rig.centre(7));
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.guessesSent(), 0);
        QVERIFY(rig.cellAt(6).kind == CellKind::Pinned && rig.cellAt(7).kind == CellKind::Pinned);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fragmentSizes(rig), QList({2}));
        QVERIFY(rig.state().board().pins().empty());

        rig.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        rig.key(Qt::Key_P);
        QVERIFY(rig.playTurns(2));
        QCOMPARE(rig.guessesSent(), 1);
        QCOMPARE(fragmentSizes(rig), QList({2}));
    }

    void aDropMovesThePinsThatItCoversToTheTable()
    {
        Rig rig;
        rig.clickTool("hold");
        rig.lay(18, {0, 7});
        rig.lay(19, {1, 7});
        rig.place(rig.truth[26]);
        rig.place(rig.truth[27]);
        test::drag(rig.board(), rig.centre({0, 7}), rig.centre(26));
        QCOMPARE(fragmentSizes(rig), QList({2}));
        QVERIFY(rig.state().board().table().find(rig.truth[26].tile));
        AWAIT(notice(rig).contains("No room on the board: 2 tile"));
        rig.clickTool("undo");
        QVERIFY(rig.settle());
        QVERIFY(rig.cellAt(26).placement == rig.truth[26] && rig.cellAt(27).placement == rig.truth[27]);
        AWAIT(notice(rig).isEmpty());
    }

    void aPinPushedOverTheEdgeGoesToTheTable()
    {
        Rig rig;
        rig.clickTool("hold");
        rig.place(rig.truth[22]);
        rig.place(rig.truth[23]);
        rig.toggle("proposals");
        rig.key(Qt::Key_A, Qt::ControlModifier);
        test::drag(rig.board(), rig.centre(22), rig.centre(23));
        QCOMPARE(fragmentSizes(rig), QList({1}));
        QVERIFY(rig.state().board().table().find(rig.truth[23].tile));
        QCOMPARE(rig.cellAt(23).placement.tile, rig.truth[22].tile);
    }

    void aPinThatLosesItsCellToAPlacedTileIsReported()
    {
        Rig rig;
        rig.clickTool("hold");
        rig.place({rig.truth[0].tile, jigsaw::Cell(9), 0});
        rig.client().order({placementCommand(jigsaw::verb::guess, rig.truth[9], Rig::grid)});
        QVERIFY(rig.playTurns());
        AWAIT(notice(rig).contains("back in the tray: 1 tile"));
    }

    void theKeysAloneBuildAFragmentAndBringItHome()
    {
        Rig rig;
        rig.key(Qt::Key_A);
        const jigsaw::Tile first = rig.editModel().held().tiles().at(0).tile;
        rig.key(Qt::Key_B, Qt::ShiftModifier);
        for (int more = 0; more < 3; ++more) {
            QVERIFY(rig.awaitSolver());
            rig.key(Qt::Key_A);
            rig.key(Qt::Key_Return);
        }
        QCOMPARE(fragmentSizes(rig), QList({4}));

        // Once one of its tiles is placed, the fragment knows where it belongs and which way is up.
        const auto home = std::ranges::find(rig.truth, first, &jigsaw::Placement::tile);
        rig.client().order({placementCommand(jigsaw::verb::guess, *home, Rig::grid)});
        QVERIFY(rig.playTurns());
        rig.key(Qt::Key_Z, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.playTurns(3));
        QCOMPARE(rig.trueScore(), 4);
    }

    void theQueueIsClearedAndTheTableHandedOver()
    {
        Rig rig;
        rig.lay(18, {0, 7});
        rig.place(rig.truth[22]);
        rig.key(Qt::Key_X);
        rig.key(Qt::Key_H);
        QVERIFY(rig.settle());
        QVERIFY(rig.state().board().pins().empty() && rig.state().board().tableIsHandedOver());
    }

    void theSolversFragmentsAreSpreadAndCleared()
    {
        Rig rig(Mode::Assist);
        rig.clickTool("spread");
        QVERIFY(fragmentSizes(rig).at(0) > 20);
        for (const auto& [tile, laid] : rig.state().board().table().tiles())
            QVERIFY(rig.board().rect().contains(rig.centre(laid.spot).toPoint()));
        rig.key(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(fragmentSizes(rig).empty());
    }

    void theTableAndTheHoldAreReadBackFromTheJournal()
    {
        Rig rig;
        rig.lay(18, {0, 7});
        rig.lay(19, {1, 7});
        rig.key(Qt::Key_P);
        QVERIFY(rig.playTurns(3));
        const auto before = rig.state().board().table().fragments();
        const auto livePuzzle = rig.editModel().shown().puzzle();
        rig.key(Qt::Key_R, Qt::ControlModifier);
        AWAIT(rig.editModel().shown().puzzle() != livePuzzle);
        QVERIFY(rig.editModel().shown().table().fragments() == before);
        QVERIFY(rig.editModel().shown().snapshot().state.queueIsHeld());
    }
};

BEETLEDECK_SUITE(TableViewTest)
#include "table_view_test.moc"
