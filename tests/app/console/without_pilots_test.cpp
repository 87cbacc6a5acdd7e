#include "tests/support/console/contest_rig.h"
#include "tests/support/suite.h"
#include "widgets/shell/help/actions.h"

#include <QAction>
#include <QLabel>

using namespace beetledeck;

class WithoutPilotsTest : public QObject {
    Q_OBJECT

private slots:
    void theContestOffersNoPilotButPracticeDoes()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        rig.options().profile.pilots = false;
        rig.restart();
        rig.window().consoleTabs().showServer("A1");
        for (const Qt::Key key : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F9})
            rig.key(key);
        QVERIFY(rig.playTurns(2) && rig.status().mode == Mode::Manual);
        VERIFY_CONTAINS(rig.find<QLabel>("loss").text(), "without pilots");
        QVERIFY(!rig.shows<QAbstractButton>("accept"));
        const QRegularExpression ofPilot("autopilot|assist| plans?\\b|^funnel",
                                         QRegularExpression::CaseInsensitiveOption);
        for (const ListedAction& listed : availableActions(rig.window()))
            QVERIFY2(!listed.action->text().contains(ofPilot), qPrintable(listed.action->text()));

        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QAbstractButton>("save").click();
        QVERIFY(!rig.status().hasPilot && !rig.manager().profile().pilots);

        rig.window().findChild<QAction*>("practise")->trigger();
        rig.find<QAbstractButton>("yes").click();
        AWAIT(rig.manager().practice());
        rig.client().setMode(Mode::Autopilot);
        AWAIT(rig.status().hasPilot && rig.status().mode == Mode::Autopilot);
    }
};

BEETLEDECK_SUITE(WithoutPilotsTest)
#include "without_pilots_test.moc"
