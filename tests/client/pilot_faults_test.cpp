#include "games/roundup/model/snapshot.h"
#include "games/roundup/task.h"
#include "tests/support/client/client_rig.h"
#include "tests/support/suite.h"

#include <QSemaphore>

using namespace beetledeck;

namespace {

/// Roundup, with a pilot and a referee that do what the test says.
class RiggedTask : public Task, ClientSide, ServerSide {
public:
    std::function<Orders()> plan = [] { return Orders(); };
    /// What the first pilot was given.
    mutable const roundup::State* state = nullptr;

    RiggedTask() : Task(roundup::task())
    {
        clientSide = {clientSide, static_cast<const ClientSide*>(this)};
        serverSide = {serverSide, static_cast<const ServerSide*>(this)};
    }

    void checkWorld(const Settings& /*world*/) const override {}

    std::unique_ptr<Referee> makeReferee(const WorldSetup& /*setup*/) const override
    {
        struct Broken : Referee {
            Reply answer(int /*team*/, const Command& /*command*/) override
            {
                throw std::logic_error("as the test wishes");
            }
            void endTurn() override {}
            void archive(StateArchive& /*archive*/) override {}
            double score(int /*team*/) const override { return 0; }
        };
        return std::make_unique<Broken>();
    }

    std::unique_ptr<Player> makePlayer(const PlayerSetup& /*setup*/) const override
    {
        struct Puppet {
            const RiggedTask* task;
            Orders plan(const roundup::State& given, const PlanContext& /*context*/) const
            {
                if (!task->state)
                    task->state = &given;
                return task->plan();
            }
        };
        return std::make_unique<PlainPlayer<roundup::State, Puppet, roundup::Snapshot>>(Puppet{this});
    }
};

} // namespace

class PilotFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aPilotThatThrowsStillEndsItsTurn()
    {
        RiggedTask task;
        task.plan = []() -> Orders { throw std::runtime_error("no idea"); };
        test::ClientRig rig("A2");
        rig.clientConfig.kind.task = &task;
        QVERIFY(rig.start() && rig.playTurns(2));
        QCOMPARE(rig.proxy.commands().count("WAIT"), 3);
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::PilotTrouble), "The pilot failed: no idea");
    }

    void aLatePilotsOrdersAreDroppedAndTheTurnEndsWithWait()
    {
        RiggedTask task;
        test::ClientRig rig("A2");
        task.plan = [&] {
            rig.clock.advance(0.925 * test::ClientRig::turnSeconds);
            return Orders{{{&roundup::verb::cage, {1}}}};
        };
        rig.clientConfig.kind.task = &task;
        QVERIFY(rig.start());
        QCOMPARE(rig.server->match().turn(), 0);
        QVERIFY(rig.proxy.commands().endsWith("WAIT\n") && !rig.proxy.commands().contains("CAGE"));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::PilotTrouble), "overran its deadline");
    }

    void aLinkThatFailsUnderALatePilotLeavesItsStateAlone()
    {
        RiggedTask task;
        QSemaphore waitWasSent;
        bool stayedFresh = false;
        test::ClientRig rig("A2");
        task.plan = [&] {
            if (stayedFresh)
                return Orders();
            if (!test::breakConnection(rig.proxy.clientDescriptor()))
                return Orders();
            rig.clock.advance(0.925 * test::ClientRig::turnSeconds);
            do
                stayedFresh = task.state->fresh();
            while (!waitWasSent.tryAcquire());
            stayedFresh = task.state->fresh();
            return Orders();
        };
        rig.clientConfig.kind.task = &task;
        rig.startServer();
        rig.startClient();
        connect(&*rig.client, &Client::alerted, this,
                [&](const Alert& alert) { waitWasSent.release(alert.kind == Alert::Kind::PilotTrouble ? 1 : 0); });
        AWAIT(!rig.alertsOf(Alert::Kind::LinkLost).isEmpty());
        QVERIFY(stayedFresh && rig.playTurns());
    }

    void aStuckPilotIsReplaced()
    {
        RiggedTask task;
        QSemaphore freed;
        QSemaphore ended;
        std::atomic<int> plans = 0;
        test::ClientRig rig("A2");
        task.plan = [&] {
            if (++plans == 1) {
                rig.clock.advance(0.95 * test::ClientRig::turnSeconds);
                freed.acquire();
                ended.release();
            }
            return Orders();
        };
        rig.clientConfig.kind.task = &task;
        QVERIFY(rig.start() && rig.playTurns(2));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::PilotTrouble), "a new one has taken its place");
        QVERIFY(plans > 1);
        QCOMPARE(rig.state<roundup::Snapshot>().graph()->size(), 12);
        freed.release();
        ended.acquire();
        QVERIFY(rig.playTurns());
    }

    void aServerThatAnswersOnlyErrorFiveCostsFewCalls()
    {
        const RiggedTask task;
        test::ClientRig rig("A2");
        rig.serverConfig.kind.task = &task;
        QVERIFY(rig.start() && rig.playTurns(2));
        QCOMPARE(rig.exchanges.front().reply.text(), "FAILED 5 internal error, sorry...\n");
        QCOMPARE(rig.status().callsUsed, 13);
    }
};

BEETLEDECK_SUITE(PilotFaultsTest)
#include "pilot_faults_test.moc"
