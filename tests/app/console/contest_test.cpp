#include "app/product.h"
#include "storage/profile/profile_file.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"
#include "widgets/shell/alerts/banner.h"
#include "widgets/shell/task_tab.h"

#include <QAction>
#include <QListWidget>
#include <QMessageBox>
#include <QSpinBox>

using namespace beetledeck;

class ContestTest : public QObject {
    Q_OBJECT

private slots:
    void quittingAndLeavingAskFirst()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(!rig.window().close());
        QTest::keyClick(&rig.find<QMessageBox>(), Qt::Key_Return);
        AWAIT(!rig.shows<QMessageBox>());
        rig.window().findChild<QAction*>("practise")->trigger();
        VERIFY_CONTAINS(rig.find<QMessageBox>().text(), "Leave it");
        QVERIFY(rig.playTurns() && !rig.manager().practice());

        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(rig.window().isVisible());
        rig.find<QAbstractButton>("yes").click();
        AWAIT(!rig.window().isVisible());
    }

    void practiceQuitsAtOnce()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.window().close());
    }

    void savingTheDialogLeavesUnchangedServersAlone()
    {
        test::ContestRig rig({"A1", "A2"}, {{"caves", 30}});
        rig.client().setMode(Mode::External);
        QVERIFY(rig.settle());
        test::LineSocket bot(rig.status().relayPort);
        QCOMPARE(bot.logIn("ants", "hush"), "OK");
        rig.manager().alerts().raise("A1", {Alert::Kind::Problem, "Keep me"});
        const QPointer<ClientHandle> unchanged = &rig.client(0);
        const QPointer<ClientHandle> changed = &rig.client(1);

        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QSpinBox>("calls-A2").setValue(20);
        rig.find<QAbstractButton>("save").click();
        QVERIFY(unchanged && !changed && rig.settle());
        QCOMPARE(rig.client(1).frame().status.callLimit, 20);
        QCOMPARE(rig.manager().alerts().entries().at(0).latest.text, "Keep me");
        QCOMPARE(bot.ask("ENERGY"), "OK");
    }

    void theTestButtonTriesOnlyWhatIsNotBeingPlayed()
    {
        test::ContestRig rig({"A1", "A2"}, {{"caves", 30}});
        rig.stopServer("A2");
        AWAIT(rig.client(1).frame().status.link != net::LinkState::Ready);
        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QAbstractButton>("test").click();
        const auto& findings = rig.find<QListWidget>("findings");
        AWAIT(findings.item(0)->text() == "Something would cost points");
        VERIFY_CONTAINS(findings.item(1)->text(), "✕ A2: No link to 127.0.0.1:");
        VERIFY_CONTAINS(findings.item(2)->text(), "A1: It is being played");
    }

    void theFirstPortFillsInTheOthers()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QSpinBox>("port-B2").setValue(777);
        rig.find<QSpinBox>("port-A1").setValue(31000);
        QCOMPARE(rig.find<QSpinBox>("port-A2").value(), 31001);
        QCOMPARE(rig.find<QSpinBox>("port-B2").value(), 777);
        QCOMPARE(rig.find<QSpinBox>("port-C3").value(), 31008);
    }

    void anAlertStandsInTheBannerAndLeadsToItsServer()
    {
        test::ContestRig rig({"A1", "A2"}, {{"caves", 30}});
        rig.stopServer("A2");
        AWAIT(rig.find<Banner>().text().contains("A2: No link"));
        rig.find<QAbstractButton>("showAlert").click();
        AWAIT(rig.find<TaskTab>().currentClient().name() == "A2");
        QCOMPARE(rig.find<Banner>().text(), "");
    }

    void anotherTurnLengthIsReportedOnceAndCanBeSaved()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}}, [](ServerConfig& server) { server.kind.preset.turnSeconds = 3; });
        for (int turn = 0; turn < 12; ++turn) {
            rig.clock().advance(3);
            AWAIT(rig.settle() && rig.status().turn > turn);
        }
        const auto told = std::ranges::find(rig.manager().alerts().entries(), Alert::Kind::TurnLength,
                                            [](const AlertLog::Entry& alert) { return alert.latest.kind; });
        QVERIFY(told != rig.manager().alerts().entries().end());
        QCOMPARE(told->count, 1);
        VERIFY_CONTAINS(rig.find<Banner>().text(), "Turns last 3 s");
        rig.find<QAbstractButton>("saveTurnLength").click();
        AWAIT(QFile::exists(rig.profilePath()));
        QCOMPARE(loadProfile(rig.profilePath(), allTasks()).server("A1").kind.preset.turnSeconds, 3);
    }
};

BEETLEDECK_SUITE(ContestTest)
#include "contest_test.moc"
