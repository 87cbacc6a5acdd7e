#include "app/console/console_tabs.h"
#include "client/alerts/alert_monitor.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QToolBar>

using namespace beetledeck;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theMenuSwitchesToPolishAndTheGamesGoOn()
    {
        test::ConsoleRig rig({"A1", "B1", "C1"}, {{"caves", 30}, {"columns", 6}, {"rows", 5}});
        QVERIFY(rig.playTurns(4));
        rig.window().findChild<QAction*>("language-pl")->trigger();
        AWAIT(rig.window().consoleTabs().tabText(1) == "Łapanka");
        QCOMPARE(rig.window().consoleTabs().tabText(2), "Rekonstrukcja");
        QCOMPARE(rig.window().consoleTabs().tabText(3), "Złodzieje i złodzieje");
        QVERIFY(rig.playTurns());
        QCOMPARE(rig.status().turn, 5);

        QStringList plurals;
        for (const int turns : {1, 2, 5, 22})
            plurals << AlertMonitor::tr("No points for %n turn(s)", nullptr, turns);
        QCOMPARE(plurals.join('|'),
                 "Bez punktów przez 1 turę|Bez punktów przez 2 tury|Bez punktów przez 5 tur|Bez punktów przez 22 tury");

        for (int tab = 0; tab < rig.window().consoleTabs().count(); ++tab) {
            rig.window().consoleTabs().setCurrentIndex(tab);
            QVERIFY(rig.settle());
            QVERIFY(rig.window().minimumSizeHint().width() <= 1366);
            for (const QToolBar* tools : rig.window().findChildren<QToolBar*>())
                QVERIFY2(!tools->isVisible() || tools->sizeHint().width() <= tools->width(),
                         qPrintable(QString::number(tab)));
        }
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text(), "Anuluj");
        rig.restart();
        QCOMPARE(rig.window().consoleTabs().tabText(1), "Łapanka");
    }
};

BEETLEDECK_SUITE(LanguageTest)
#include "language_test.moc"
