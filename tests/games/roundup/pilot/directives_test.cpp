#include "games/roundup/model/snapshot.h"
#include "games/roundup/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

namespace beetledeck::roundup {
namespace {

/// Our own player behind a dispatcher, in a match whose second team the test plays.
class DispatcherRig {
public:
    explicit DispatcherRig(Mode mode, const Overrides& world = {{"caves", 120}, {"coors", 600}})
        : match(kind, test::worldOf(kind, world, 2)),
          dispatcher(task().clientSide->makePlayer({}), kind.pilotSettings(), mode)
    {
        dispatch();
    }

    State& state() { return static_cast<State&>(dispatcher.player().state()); }

    /// As typed in the command line. Returns the code of its refusal, or 0.
    int order(const QString& line)
    {
        const Command command = net::parseCommand(line.toStdString(), vocabulary(), net::Directives::Allowed);
        try {
            const Reply reply = command.isDirective() ? Reply() : match.call(0, command);
            dispatcher.record({match.turn(), Origin::Operator, command, reply});
            dispatch();
            return reply.code;
        } catch (const net::Refusal& refusal) {
            return refusal.reply.code;
        }
    }

    void play(int turns)
    {
        for (; turns > 0; --turns) {
            match.endTurn();
            match.beginTurn();
            dispatcher.beginTurn(1);
            dispatch();
        }
    }

    const ServerKind kind = test::kindOf(task());
    Match match;
    Dispatcher dispatcher;
    std::vector<Exchange> sent; ///< all but the queries and the operator's own orders

private:
    void dispatch()
    {
        const Dispatcher::Allowance allowance{.pilotCalls = 30, .operatorCalls = 30, .callsPerTurn = 48};
        for (auto batch = dispatcher.next(allowance); !batch.orders.empty(); batch = dispatcher.next(allowance)) {
            for (const auto& [command, reason, plan] : batch.orders) {
                const Exchange exchange{match.turn(), batch.origin, command, match.call(0, command), reason, plan};
                dispatcher.record(exchange);
                if (batch.origin != Origin::Routine)
                    sent.push_back(exchange);
            }
        }
    }
};

} // namespace

class DirectivesTest : public QObject {
    Q_OBJECT

    static QString onHub(const char* verb, DispatcherRig& table)
    {
        return QString("%1 %2").arg(QString::fromUtf8(verb)).arg(table.state().graph()->hub().value);
    }

private slots:
    void oneFunnelEarnsMostOfWhatThePilotDoes()
    {
        // At the preset's full size, where the arms are far longer than the planning horizon, and for a whole match.
        DispatcherRig piloted(Mode::Autopilot, {});
        DispatcherRig funnelled(Mode::Manual, {});
        DispatcherRig caged(Mode::Manual, {});
        QCOMPARE(funnelled.order(onHub("FUNNEL", funnelled)), 0);
        QCOMPARE(caged.order(onHub("CAGE", caged)), 0);
        for (DispatcherRig* table : {&piloted, &funnelled, &caged})
            table->play(1000);
        QVERIFY(funnelled.state().score() > 0.85 * piloted.state().score());
        QVERIFY(funnelled.state().score() > 2 * caged.state().score());
        for (const Exchange& exchange : funnelled.sent) {
            QVERIFY(exchange.reply.ok() && exchange.origin == Origin::Standing);
            VERIFY_CONTAINS(exchange.reason.toLower(), "funnel");
        }
    }

    void aFunnelHoldsTheCageInEveryMode()
    {
        for (const Mode mode : {Mode::Manual, Mode::Assist, Mode::Autopilot, Mode::External}) {
            DispatcherRig table(mode);
            QCOMPARE(table.order("FUNNEL 7"), 0);
            table.play(3);
            table.sent.clear();
            table.play(3 * operatorHoldTurns);
            QCOMPARE(table.state().cage(), Cave(7));
            QVERIFY(!table.sent.empty());
            QVERIFY(std::ranges::none_of(table.sent, [](const Exchange& sent) { return sent.command.is(verb::cage); }));
        }
    }

    void liftingOrAnotherCageEndsTheHerding()
    {
        for (const auto& [ending, cage] : {std::pair("LIFT", 7), std::pair("QUEUE_CAGE 9", 9)}) {
            DispatcherRig table(Mode::Manual);
            table.order("FUNNEL 7");
            table.play(10);
            QCOMPARE(table.order(QString::fromUtf8(ending)), 0);
            table.play(2);
            table.sent.clear();
            table.play(10);
            QVERIFY(!table.state().funnel() && table.sent.empty());
            QCOMPARE(table.state().cage(), Cave(cage));
        }
    }

    void aFunnelWaitsForAnOccupiedCave()
    {
        DispatcherRig table(Mode::Manual);
        QVERIFY(table.match.call(1, {&verb::cage, {7}}).ok());
        table.order("FUNNEL 7");
        table.play(4);
        QVERIFY(!table.state().cage());
        QCOMPARE(table.state().refusedCage(), Cave(7));
        QCOMPARE(table.sent.size(), 5U);
        QVERIFY(table.match.call(1, {&verb::cage, {8}}).ok());
        table.play(1);
        QCOMPARE(table.state().cage(), Cave(7));
        QVERIFY(!table.state().refusedCage());
    }

    void thePilotSavesUpForAWaitingOrder()
    {
        DispatcherRig table(Mode::Autopilot, {{"caves", 60}, {"coors", 600}, {"grenade_price", 150}});
        table.play(30);
        QVERIFY(table.state().energy() < 120);
        table.sent.clear();
        QCOMPARE(table.order("QUEUE_GRENADE 5"), 0);
        table.play(1);
        QCOMPARE(table.state().queue().size(), 1U);
        table.play(30);
        QVERIFY(table.state().queue().empty() && table.sent.size() > 1);
        QCOMPARE(table.sent[0].command, (Command{&verb::grenade, {5}}));
        QVERIFY(table.sent[0].reply.ok() && table.sent[1].origin == Origin::Pilot);
    }

    void waitingOrdersGoInTurnAndCanBeCancelled()
    {
        DispatcherRig table(Mode::Manual, {{"caves", 30}, {"cage_price", 40}});
        QCOMPARE(table.order("CAGE 1"), 0);
        for (const char* line : {"QUEUE_CAGE 2", "QUEUE_GRAIN 4", "QUEUE_CAGE 3", "QUEUE_GRAIN 5", "QUEUE_GRAIN 6"}) {
            QCOMPARE(table.order(QString::fromUtf8(line)), 0);
            QVERIFY(table.sent.empty());
        }
        QCOMPARE(table.order("UNQUEUE 3"), 0);
        table.play(12);
        QStringList lines;
        for (const Exchange& exchange : table.sent)
            lines << QString::fromStdString(exchange.command.text());
        QCOMPARE(lines, QStringList({"GRAIN 4", "CAGE 3", "GRAIN 6"}));
    }

    void aBadDirectiveIsRefusedWithItsCause()
    {
        DispatcherRig table(Mode::Manual, {{"caves", 30}, {"grain_price", 1000}});
        const auto [first, second] = table.state().graph()->tunnels().front();
        const std::pair<QString, Error> cases[] = {
            {"FUNNEL 31", Error::BadCave},
            {"FUNNEL 0", Error::BadCave},
            {"QUEUE_BBLOCK 1 -4", Error::BadCave},
            {"QUEUE_BBLOCK 1 1", Error::NoTunnel},
            {QString("QUEUE_MBLOCK %1 %2 2").arg(first.value).arg(second.value), Error::BadDirection},
            {"LIFT", Error::NoFunnel},
            {"UNQUEUE", Error::NotQueued}};
        for (const auto& [line, error] : cases)
            QCOMPARE(table.order(line), static_cast<int>(error));
        for (int cave = 1; cave <= mostQueued; ++cave)
            QCOMPARE(table.order(QString("QUEUE_GRAIN %1").arg(cave)), 0);
        QCOMPARE(table.order("QUEUE_GRAIN 30"), static_cast<int>(Error::QueueFull));
        QCOMPARE(table.order("UNQUEUE 21"), static_cast<int>(Error::NotQueued));
        QCOMPARE(std::ssize(table.state().queue()), mostQueued);
    }

    void anOrderIsToldWhatCameOfIt()
    {
        DispatcherRig table(Mode::Manual);
        const Command funnel{&verb::funnel, {table.state().graph()->hub().value}};
        table.order(onHub("FUNNEL", table));
        table.play(9);
        QVERIFY(!table.state().resultOf(funnel, 0));
        table.play(1);
        QVERIFY(table.state().score() > 0);
        VERIFY_CONTAINS(table.state().resultOf(funnel, 0)->text,
                        QString("caught %1 in 10 turn").arg(table.state().score()));
        QCOMPARE(table.state().resultOf({&verb::grain, {1}}, 9)->text,
                 QString("that move caught %1").arg(table.state().lastCatch()));
    }
};

BEETLEDECK_SUITE(DirectivesTest)

} // namespace beetledeck::roundup

#include "directives_test.moc"
