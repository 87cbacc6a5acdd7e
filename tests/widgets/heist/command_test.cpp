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
    void clicksChangeADraftAndEnterSendsItsTeam()
    {
        Rig rig(1);
        rig.scout(street);
        rig.dragOver(street, Qt::ControlModifier);
        QCOMPARE(heist::cellsOf(*rig.draft()).size(), 4);
        const double gain = rig.draft()->gain;
        rig.clickCell(street.last);
        const Plan draft = *rig.draft();
        QVERIFY(heist::cellsOf(draft).size() == 3 && draft.gain > 0 && draft.gain < gain);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.trueTeams().size(), 1);
        QCOMPARE(rig.state().teams().begin()->second.dexterity, draft.figure(heist::figure::dexterity));
        QVERIFY(rig.playTurns(30));
        QVERIFY(rig.state().score() > 0);

        rig.clickCell(street.first);
        QVERIFY(rig.draft());
        rig.clickCell(street.first);
        QVERIFY(!rig.draft());
    }

    void oneKeyMakesATeamThatRepeatsTheTour()
    {
        Rig rig(1);
        rig.scout(street);
        rig.dragOver(street, Qt::ControlModifier);
        const double dexterity = rig.draft()->figure(heist::figure::dexterity);
        rig.key(Qt::Key_J);
        QCOMPARE(rig.trueTeams().size(), 1);
        QCOMPARE(rig.state().teams().begin()->second.dexterity, dexterity);
        QVERIFY(!rig.draft() && rig.playTurns(30));
        QVERIFY(rig.state().score() > 0 && rig.state().teams().size() == 1);
        VERIFY_CONTAINS(rig.orders(), "Keep robbing 4 bank");
    }

    void aJobThatCannotBeMannedWaitsVisiblyAndIsCalledOff()
    {
        Rig rig(1);
        rig.scout(street);
        rig.client().order({heist::jobCommand({100, 250}, {street.last})});
        QVERIFY(rig.playTurns());
        VERIFY_CONTAINS(rig.cardText("waitingCard"), "needs 10 more");
        rig.key(Qt::Key_X);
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
        rig.key(Qt::Key_E, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Return, Qt::Key_Down, Qt::Key_Return})
            rig.key(key);
        QVERIFY(rig.playTurns(5));
        QCOMPARE(rig.state().banks().size(), 2);
        rig.makeTeam();
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_Up, Qt::Key_I, Qt::Key_J}) {
            rig.key(key);
            QVERIFY(rig.settle());
        }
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
        rig.key(Qt::Key_Y, Qt::ShiftModifier);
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

    void theMapShowsThePlanAccessAndTheOrderPointedAt()
    {
        Rig rig(1);
        rig.scout(street);
        const QImage plain = pictureAt(rig, street.last);
        auto& view = rig.find<GameView>();
        const Plan tour{{.kind = heist::plan::tour, .target = heist::targetOf({street.last})}};
        view.showPlan(&tour);
        QVERIFY(pictureAt(rig, street.last) != plain);
        view.showPlan(nullptr);
        view.pointOut(heist::jobCommand({5, 5}, {street.last}));
        QVERIFY(pictureAt(rig, street.last) != plain);
        view.pointOut(std::nullopt);
        QCOMPARE(pictureAt(rig, street.last), plain);

        rig.makeTeam();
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

    void teamsHaveShortNamesAndGoOnAfterAChangeOfMode()
    {
        Rig rig(0.05);
        rig.key(Qt::Key_F7);
        QVERIFY(rig.playTurns(2));
        rig.key(Qt::Key_F6);
        QVERIFY(rig.playTurns());
        QVERIFY(activities(rig).contains("Scouting") && !activities(rig).contains("Idle"));
        QCOMPARE(rig.map().scene().names.begin()->second, "A");
        QCOMPARE(rig.map().scene().names.size(), rig.state().teams().size());
        rig.key(Qt::Key_F5);
        QVERIFY(rig.playTurns(12));
        QVERIFY(rig.state().teams().empty());
    }

    void everyActionHasATextAndAKeyAndEveryToolAnIcon()
    {
        Rig rig(0);
        const auto& view = rig.find<GameView>();
        QVERIFY(!view.actions().empty() && !view.findChildren<QToolBar*>().empty());
        for (const QAction* action : view.actions())
            QVERIFY2(!action->text().isEmpty() && (action->isCheckable() || !action->shortcut().isEmpty()),
                     qPrintable(action->objectName()));
        for (const QToolBar* row : view.findChildren<QToolBar*>()) {
            for (QAction* tool : row->actions())
                QVERIFY(tool->isSeparator() || (!tool->icon().isNull() && row->widgetForAction(tool)->isVisible()));
        }
    }
};

BEETLEDECK_SUITE(HeistCommandTest)
#include "command_test.moc"
