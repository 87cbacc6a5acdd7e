#include "client/link/link_pair.h"
#include "games/roundup/model/protocol.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/sockets.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class LinkPairTest : public QObject {
    Q_OBJECT

    using Lane = LinkPair::Lane;

    struct Rig {
        Rig()
        {
            server.listen(QHostAddress::LocalHost);
            links.emplace(Endpoint{"127.0.0.1", server.serverPort(), "us", "hush"}, net::CallBudget(30, 0), clock);
            QObject::connect(&*links, &LinkPair::answered,
                             [this](const Call& call, const Reply& reply) { codes[call.ticket] = reply.code; });
            links->main().open();
            main.emplace(server).admit();
            if (!test::eventually([&] { return links->usable(Lane::Main); }))
                qFatal("The link did not come up");
        }

        test::ManualClock clock;
        QTcpServer server;
        std::optional<LinkPair> links;
        std::optional<test::LineSocket> main;
        std::map<int, int> codes; ///< by ticket
    };

    static Call cage(int ticket, Origin origin = Origin::Operator)
    {
        return {{{&roundup::verb::cage, {ticket}}}, origin, ticket};
    }

private slots:
    void bothConnectionsShareTheBudgetAndALossAnswersEveryCall()
    {
        Rig rig;
        rig.links->send(Lane::Main, {});
        rig.links->sendForNextTurn(cage(1));
        rig.links->openSide();
        test::LineSocket side(rig.server);
        side.admit();
        AWAIT(rig.links->usable(Lane::Side));
        rig.links->send(Lane::Side, cage(2));
        QCOMPARE(rig.links->budget().used(), 2);
        QVERIFY(!rig.links->awaitsReplies(Lane::Main) && rig.links->awaitsReplies(Lane::Side));

        rig.main->socket().abort();
        AWAIT(rig.links->sideFailed());
        QVERIFY(rig.codes == (std::map<int, int>{{1, net::code::replyLost}, {2, net::code::replyLost}}));
    }

    void theLimitIsLearnedOnlyFromATurnFollowedFromItsStart()
    {
        for (const bool exact : {false, true}) {
            Rig rig;
            rig.links->beginTurn(exact);
            for (int ticket = 1; ticket <= 9; ++ticket)
                rig.links->send(Lane::Main, cage(ticket));
            rig.main->send(QByteArray("OK\n").repeated(8) + "FAILED 6 commands limit reached\n");
            AWAIT(rig.links->budget().exhausted());
            QCOMPARE(rig.links->budget().limit(), exact ? 8 : 30);
        }
    }

    void theQueuePutsTheOperatorFirstAndHasALimit()
    {
        CallQueue queue;
        QVERIFY(queue.add(cage(1, Origin::Bot)) && queue.add(cage(2)) && queue.add(cage(3)));
        QVERIFY(!queue.take(Origin::Bot));
        QCOMPARE(queue.take(Origin::Operator)->ticket, 2);
        QCOMPARE(queue.take(Origin::Operator)->ticket, 3);
        QCOMPARE(queue.take(Origin::Bot)->ticket, 1);
        while (queue.add(cage(4))) {
        }
        QCOMPARE(queue.count(Origin::Operator), 2000);
    }
};

BEETLEDECK_SUITE(LinkPairTest)
#include "link_pair_test.moc"
