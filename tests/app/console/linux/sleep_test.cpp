#include "tests/support/console/contest_rig.h"
#include "tests/support/linux/mock_logind.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class SleepTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerIsKeptAwakeWhileAContestLasts()
    {
        const test::MockLogind logind;
        test::ContestRig rig({"A1", "A2"}, {{"caves", 30}}, [](ServerConfig& server) { server.turns = 3; });
        QVERIFY(rig.playTurns());
        AWAIT(logind.locks() == QStringList{"sleep block"});
        const auto isOver = [&] {
            rig.clock().advance(0.1);
            return !rig.manager().isInContest();
        };
        AWAIT(isOver() && logind.locks().isEmpty());
    }
};

BEETLEDECK_SUITE(SleepTest)
#include "sleep_test.moc"
