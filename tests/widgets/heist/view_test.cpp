#include "tests/support/suite.h"
#include "tests/widgets/heist/heist_rig.h"
#include "widgets/common/data_table.h"

#include <QHeaderView>
#include <QToolBar>

using namespace beetledeck;

class HeistViewTest : public QObject {
    Q_OBJECT

    using Cell = heist::Cell;
    using Rig = test::HeistRig;
    static constexpr Cell nest = Rig::nest;

private slots:
    void aTeamIsSelectedAndMovedByClicks()
    {
        Rig rig(0);
        rig.makeTeam();
        QCOMPARE(rig.state().teams().begin()->second.dexterity, 100);
        rig.key(Qt::Key_Escape);
        rig.clickCell({502, 703});
        QVERIFY(rig.playTurns());
        QVERIFY(rig.trueTeams().at(0).cell == nest);

        rig.clickCell(nest);
        rig.clickCell({502, 703});
        QVERIFY(rig.playTurns());
        QCOMPARE(distance(rig.trueTeams().at(0).cell, nest), 1);
        QVERIFY(rig.playTurns(6));
        QVERIFY(rig.trueTeams().at(0).cell == Cell(502, 703));
        QCOMPARE(rig.state().explored().count(), 6);
        VERIFY_CONTAINS(rig.tip(rig.map(), rig.map().screenPlace({502, 703})),
                        "loot 0 of 25, dexterity 100. Awaits your orders");

        rig.key(Qt::Key_Delete);
        QCOMPARE(rig.trueTeams().size(), 1);
        VERIFY_CONTAINS(rig.orders(), "refused: Teams are dismantled only in the nest");
        rig.clickTool("home");
        QVERIFY(rig.playTurns(2));
        rig.clickTool("halt");
        QVERIFY(rig.playTurns(3));
        QCOMPARE(distance(rig.trueTeams().at(0).cell, nest), 2);
        rig.key(Qt::Key_2);
        QVERIFY(rig.playTurns(2));
        rig.clickTool("dismantle");
        QVERIFY(rig.trueTeams().empty());
    }

    void toolsAndTheMinimapAppearWhenTheyAreOfUse()
    {
        Rig rig(0);
        const auto hasButton = [&](const QString& name) {
            return std::ranges::any_of(rig.find<GameView>().findChildren<QToolBar*>(), [&](const QToolBar* bar) {
                return bar->actions().contains(rig.find<GameView>().findChild<QAction*>(name));
            });
        };
        QVERIFY(hasButton("explore") && !hasButton("halt"));
        rig.makeTeam();
        QVERIFY(hasButton("halt") && rig.map().minimapRect().isEmpty());
        test::wheel(rig.map(), rig.map().rect().center(), 5);
        QVERIFY(!rig.map().minimapRect().isEmpty());
        rig.key(Qt::Key_Escape);
        VERIFY_CONTAINS(rig.find<GameView>().hint(), "press N");
        rig.key(Qt::Key_F7);
        QVERIFY(rig.playTurns());
        QVERIFY(!hasButton("halt") && rig.find<GameView>().hint().startsWith("Click a team"));
    }

    void thePanelFitsASmallDock()
    {
        Rig rig(0);
        const QSize least = rig.find<GameView>().panel()->minimumSizeHint();
        QVERIFY(least.width() <= 300 && least.height() <= 200);
    }

    void aSelectionThatIsCutShortSaysSo()
    {
        Rig rig(1);
        const heist::Area area{{496, 696}, {504, 704}};
        rig.scout(area);
        for (int turn = 0; turn < 100 && std::ssize(rig.state().banks()) <= heist::mostAssignedStops; ++turn)
            QVERIFY(rig.playTurns());
        rig.dragOver(area, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.find<GameView>().hint(), "60 banks at most");
    }

    void aLargeBatchIsOneOrderAndTypingGoesOnAfterATeamIsMade()
    {
        Rig rig(1);
        rig.openPage(2);
        rig.find<QSpinBox>("trainCount").setValue(60);
        rig.find<QComboBox>("skills").setCurrentIndex(0);
        QTest::mouseClick(&rig.find<QAbstractButton>("train"), Qt::LeftButton);
        QVERIFY(rig.settle());
        auto& thieves = rig.find<DataTable>();
        thieves.setFocus();
        rig.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(thieves.selectedKeys().size(), 60);

        rig.key(Qt::Key_L, Qt::ControlModifier);
        QWidget* line = rig.window().focusWidget();
        QTest::keyClicks(line, QString("MAKE_TEAM 1 %1\r").arg(thieves.keys().front()));
        QCOMPARE(rig.trueTeams().size(), 1);
        QCOMPARE(rig.window().focusWidget(), line);

        rig.clickCell({501, 700});
        QVERIFY(rig.playTurns());
        rig.clickTool("rob");
        rig.showPanel("orders");
        QVERIFY(rig.settle());
        VERIFY_CONTAINS(rig.orders(), "failed in turn 1: the team has too little dexterity");
        VERIFY_CONTAINS(rig.orders(), "×60");
    }

    void theKeyboardAloneScores()
    {
        Rig rig(1);
        rig.makeTeam();
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Y, Qt::Key_Down, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.playTurns());
        rig.key(Qt::Key_1);
        const int loot = rig.trueTeams().at(0).loot;
        QVERIFY(loot > 0);
        VERIFY_CONTAINS(rig.orders(), QString("took %1, left").arg(loot));
        rig.key(Qt::Key_2);
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.state().score(), loot);
        VERIFY_CONTAINS(rig.tip(rig.map(), rig.map().screenPlace({501, 700})), "Bank, last tried 1 turn");
    }

    void teamsExploreAnAreaAndRaidFromTheTable()
    {
        Rig rig(0.4);
        rig.makeTeam();
        rig.makeTeam();
        rig.key(Qt::Key_Escape);
        test::drag(rig.map(), rig.map().screenPlace({499, 699}), rig.map().screenPlace({501, 701}), Qt::ShiftModifier);
        QCOMPARE(rig.map().selection().size(), 2);
        rig.key(Qt::Key_E, Qt::ShiftModifier);
        test::drag(rig.map(), rig.map().screenPlace({501, 701}), rig.map().screenPlace({503, 704}));
        QVERIFY(rig.playTurns(14));
        QVERIFY(
            !rig.state().explored().nearestUnexplored(nest, {{501, 701}, {503, 704}}, [](Cell) { return true; }, nest));

        rig.openPage(0);
        test::click(*rig.find<DataTable>("teams").viewport(), {10, 5});
        QVERIFY(rig.map().selection() == std::set{rig.state().teams().begin()->first});

        rig.openPage(1);
        auto& banks = rig.find<DataTable>("banks");
        const auto steps = [&](int key) { return distance(rig.state().banks()[key].cell, nest); };
        QVERIFY(banks.keys().size() > 2 && std::ranges::is_sorted(banks.keys(), {}, steps));
        test::click(*banks.horizontalHeader()->viewport(), {10, 5});
        QVERIFY(std::ranges::is_sorted(banks.keys(), std::greater(), steps));
        const Cell farthest = rig.state().banks()[banks.keys().front()].cell;
        test::click(*banks.viewport(), {10, 5});
        QVERIFY(rig.map().cursorCell() == farthest);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.playTurns(7));
        QVERIFY(rig.state().bankAt(farthest)->lastRobbed.has_value());

        const int nearest = banks.keys().back();
        test::click(rig.map(), rig.map().screenPlace(rig.state().banks()[nearest].cell), Qt::RightButton);
        QVERIFY(banks.selectedKeys() == std::set{nearest});
    }

    void theOperatorTakesATeamFromThePilotAndHandsItBack()
    {
        Rig rig(0.05);
        rig.key(Qt::Key_F7);
        QVERIFY(rig.playTurns(5));
        const heist::TeamReport team = rig.trueTeams().at(0);
        const Cell goal{team.cell.row - 3, team.cell.column};
        rig.key(Qt::Key_Y);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            rig.key(key);
        for (const int left : {2, 1, 0, 0, 0}) {
            QVERIFY(rig.playTurns());
            QCOMPARE(distance(rig.trueTeams().at(0).cell, goal), left);
        }
        rig.key(Qt::Key_H);
        QVERIFY(rig.playTurns());
        QVERIFY(rig.trueTeams().at(0).cell != goal);
    }

    void theViewGoesFromTheWholeCityToOneCell()
    {
        Rig rig(0);
        rig.key(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(rig.map().visibleWorld().contains(QRectF(0, 0, 3000, 2000)));
        test::wheel(rig.map(), rig.map().rect().center(), 40);
        QVERIFY(rig.map().scale() > 50);
        test::click(rig.map(), rig.map().minimapRect().center());
        QVERIFY(QLineF(rig.map().visibleWorld().center(), {nest.column - 0.5, nest.row - 0.5}).length() < 1);

        rig.key(Qt::Key_F);
        rig.makeTeam();
        rig.clickCell({500, 707});
        QVERIFY(rig.playTurns(8));
        const QImage picture = rig.map().grab().toImage();
        const auto colourAt = [&](Cell cell) {
            return picture.pixel(rig.map().screenPlace(cell).toPoint() + QPoint(0, 5));
        };
        const Theme theme(rig.map().palette());
        QCOMPARE(colourAt({500, 704}), heist::ui::Terrain::groundColour(theme).rgb());
        QCOMPARE(colourAt({503, 697}), heist::ui::Terrain::fogColour(theme).rgb());
    }
};

BEETLEDECK_SUITE(HeistViewTest)
#include "view_test.moc"
