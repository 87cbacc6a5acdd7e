#include "tests/support/suite.h"
#include "tests/widgets/heist/heist_rig.h"
#include "widgets/common/data_table.h"
#include "widgets/heist/heist_view.h"

#include <QAction>
#include <QToolBar>
#include <QToolTip>

using namespace beetledeck;

class HeistCommandTest : public QObject {
    Q_OBJECT

    using Cell = heist::Cell;
    using Rig = test::HeistRig;
    static constexpr Cell nest = Rig::nest;
    static constexpr heist::Area street{{502, 700}, {502, 703}};

    static QStringList activities(Rig& rig)
    {
        const QAbstractItemModel& table = *rig.find<DataTable>("teams").model();
        QStringList texts;
        for (int row = 0; row < table.rowCount(); ++row)
            texts << table.index(row, 3).data().toString();
        return texts;
    }

    /// Around the cell, as it is drawn.
    static QImage pictureAt(Rig& rig, Cell cell)
    {
        return rig.map().grab(QRect(rig.map().screenPlace(cell).toPoint() - QPoint(24, 24), QSize(48, 48))).toImage();
    }

private slots:
    void oneKeyMakesAndSendsATeamForTheSelectedBanks()
    {
        Rig rig(1);
        rig.scout(street);
        rig.dragOver(street, Qt::ControlModifier);
        VERIFY_CONTAINS(rig.cardText("jobCard"), "A team for 4 bank");
        const heist::Skills proposed{rig.find<QSpinBox>("jobDexterity").value(),
                                     rig.find<QSpinBox>("jobCapacity").value()};
        rig.key(Qt::Key_J);
        QCOMPARE(rig.trueTeams().size(), 1);
        const heist::Team team = rig.state().teams().begin()->second;
        QVERIFY(heist::Skills(team.dexterity, team.capacity) == proposed);
        QVERIFY(rig.playTurns(20));
        QVERIFY(rig.state().score() > 0);
    }

    void aJobThatCannotBeMannedWaitsVisiblyAndIsCalledOff()
    {
        Rig rig(1);
        rig.scout(street);
        rig.clickCell(street.last);
        rig.find<QSpinBox>("jobDexterity").setValue(100);
        rig.find<QSpinBox>("jobCapacity").setValue(250);
        VERIFY_CONTAINS(rig.cardText("jobCard"), "Will wait for 10 more");
        QTest::mouseClick(&rig.find<QAbstractButton>("sendJob"), Qt::LeftButton);
        QVERIFY(rig.playTurns());
        VERIFY_CONTAINS(rig.cardText("waitingCard"), "needs 10 more");
        rig.key(Qt::Key_J, Qt::ShiftModifier);
        QVERIFY(rig.trueTeams().empty() && rig.state().jobs().empty());
    }

    void shiftClicksQueueStopsAndTheLootComesHome()
    {
        Rig rig(1);
        rig.scout(street);
        rig.makeTeam();
        rig.clickCell({498, 702});
        rig.clickCell(street.last, Qt::ShiftModifier);
        rig.clickCell(street.first, Qt::ShiftModifier);
        QVERIFY(rig.settle());
        const QString card = rig.cardText("teamCard");
        for (const QString& line :
             QStringList{"1. 498, 702, in 4", "2. Bank 502, 703, in 9", "3. Bank 502, 700, in 12", "4. Nest"})
            VERIFY_CONTAINS(card, line);
        QVERIFY(rig.playTurns(14));
        QVERIFY(rig.trueTeams().at(0).cell == nest);
        QVERIFY(rig.state().score() > 0);
    }

    void theKeyboardAloneExploresAndSetsUpATour()
    {
        Rig rig(1);
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_E, Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.playTurns(5));
        QCOMPARE(rig.state().banks().size(), 2);
        rig.makeTeam();
        for (const Qt::Key key : {Qt::Key_G, Qt::Key_B, Qt::Key_G, Qt::Key_B, Qt::Key_T})
            rig.key(key);
        QVERIFY(rig.playTurns(30));
        for (const heist::Bank& bank : rig.state().banks())
            QVERIFY(bank.attempts > 2);
        QVERIFY(rig.state().score() > 0);
    }

    void theCameraFollowsATeamUntilTheMapIsPanned()
    {
        Rig rig(0);
        rig.makeTeam();
        rig.clickCell({505, 708});
        rig.clickTool("follow");
        const auto offCentre = [&] {
            return QLineF(rig.map().screenPlace(rig.trueTeams().at(0).cell), QRectF(rig.map().rect()).center())
                .length();
        };
        QVERIFY(rig.playTurns(5));
        QVERIFY(offCentre() < 1);
        rig.key(Qt::Key_Left, Qt::ControlModifier);
        QVERIFY(rig.playTurns());
        QVERIFY(offCentre() > 40 && !rig.map().follows());
    }

    void theMapShowsYieldAccessAndTheOrderPointedAt()
    {
        Rig rig(1);
        rig.scout(street);
        const QImage glowing = pictureAt(rig, street.last);
        rig.clickTool("yield");
        const QImage plain = pictureAt(rig, street.last);
        QVERIFY(plain != glowing);

        auto& view = rig.find<GameView>();
        view.pointOut(heist::jobCommand({5, 5}, {street.last}));
        QVERIFY(pictureAt(rig, street.last) != plain);
        view.pointOut(std::nullopt);
        QCOMPARE(pictureAt(rig, street.last), plain);

        rig.makeTeam();
        QVERIFY(pictureAt(rig, street.last) != plain);
        VERIFY_CONTAINS(rig.tip(rig.map(), rig.map().screenPlace(street.last)), "opens it with a chance of 100%");
    }

    void aReplayedOrderIsDrawnWithItsReasonButNotInAMiniature()
    {
        Rig rig(1);
        rig.scout(street);
        const auto pictureOf = [&](bool miniature, const Orders& orders) {
            heist::ui::View view;
            if (miniature)
                view.showMapAlone();
            view.resize(900, 600);
            Frame frame = rig.client().frame();
            frame.status.replayedOrders = orders;
            view.present(frame);
            return view.grab().toImage();
        };
        const Command job = heist::jobCommand({5, 5}, {street.last});
        QVERIFY(pictureOf(false, {{job}}) != pictureOf(false, {}));
        QVERIFY(pictureOf(false, {{job, "Why"}}) != pictureOf(false, {{job}}));
        QCOMPARE(pictureOf(true, {{job, "Why"}}), pictureOf(true, {}));
    }

    void aTooltipAgesWithTheTurns()
    {
        Rig rig(1);
        rig.makeTeam();
        rig.clickCell({502, 700});
        QVERIFY(rig.playTurns(3));
        VERIFY_CONTAINS(rig.tip(rig.map(), rig.map().screenPlace({501, 700})), "found 2 turn");
        QVERIFY(rig.playTurns(2));
        VERIFY_CONTAINS(QToolTip::text().simplified(), "found 4 turn");
    }

    void teamsOfARestingPilotSayThatTheyAreIdle()
    {
        Rig rig(0.05);
        rig.key(Qt::Key_F7);
        QVERIFY(rig.playTurns(2));
        QVERIFY(activities(rig).contains("Scouting"));
        rig.key(Qt::Key_F6);
        QVERIFY(rig.playTurns());
        QVERIFY(activities(rig).contains("Proposed: Scouting"));
        rig.key(Qt::Key_F5);
        QVERIFY(rig.playTurns());
        QVERIFY(!rig.state().teams().empty());
        QCOMPARE(activities(rig), QStringList(rig.state().teams().size(), "Idle"));
    }

    void everyActionHasATextAndAKeyAndEveryToolAnIcon()
    {
        Rig rig(0);
        const auto& view = rig.find<GameView>();
        QVERIFY(!view.actions().empty() && !view.findChildren<QToolBar*>().empty());
        for (const QAction* action : view.actions())
            QVERIFY2(!action->text().isEmpty() && !action->shortcut().isEmpty(), qPrintable(action->objectName()));
        for (const QToolBar* row : view.findChildren<QToolBar*>()) {
            for (QAction* tool : row->actions())
                QVERIFY(tool->isSeparator() || (!tool->icon().isNull() && row->widgetForAction(tool)->isVisible()));
        }
    }
};

BEETLEDECK_SUITE(HeistCommandTest)
#include "command_test.moc"
