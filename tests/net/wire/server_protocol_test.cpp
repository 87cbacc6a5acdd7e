#include "net/wire/server_protocol.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class ServerProtocolTest : public QObject {
    Q_OBJECT

    /// A game with a limit of three calls. ECHO is answered at once, and SLOW when the test says so.
    struct Rig {
        static constexpr net::Verb echo{.name = "ECHO", .least = 1, .most = 1};
        static constexpr net::Verb slow{.name = "SLOW"};
        static constexpr std::array vocabulary{&echo, &slow};

        std::optional<net::ServerProtocol::Backend> logIn(const std::string& login, const std::string& password)
        {
            if (login != "ants" || password != "hush")
                return std::nullopt;
            const auto execute = [this](const net::Command& command, const net::ServerProtocol::Respond& respond) {
                if (command.is(echo))
                    respond(net::Reply::data({std::to_string(command.arguments[0])}));
                else
                    respondToSlow = respond;
            };
            return {{vocabulary, [this](const auto&) { return ++calls - limit; }, execute, [this] { return turnsLeft; },
                     [] { return 0.5; }, [](const auto&) {}}};
        }

        /// Returns what has been sent since the last call, with | for each line end.
        QString feed(std::string_view input = {})
        {
            protocol->receive(input);
            while (protocol->processLine()) {
            }
            return QString::fromStdString(std::exchange(output, {})).replace('\n', '|');
        }

        int limit = 3;
        int calls = 0;
        std::optional<int> turnsLeft;
        net::ServerProtocol::Respond respondToSlow;
        std::string output;
        std::optional<net::ServerProtocol> protocol{std::in_place, [this](const std::string& text) { output += text; },
                                                    std::bind_front(&Rig::logIn, this)};
    };
    struct LoggedInRig : Rig {
        LoggedInRig() { feed("ants\nhush\n"); }
    };

private slots:
    void logsInFromBytesSplitAnywhere()
    {
        Rig rig;
        QCOMPARE(rig.feed("an"), "LOGIN|");
        QCOMPARE(rig.feed("ts\r\nhush\n\necho 7\n"), "PASS|OK|OK|7|");
        QCOMPARE(rig.calls, 1);
    }

    void aWrongPasswordOrAnEndlessLineEndsTheSession()
    {
        Rig rig;
        QCOMPARE(rig.feed("ants\nguess\nECHO 1\n"), "LOGIN|PASS|FAILED 1 bad login or password|");
        QVERIFY(rig.protocol->hasEnded());
        LoggedInRig flooded;
        QCOMPARE(flooded.feed(std::string(net::longestCommandLine + 1, 'x')),
                 "FAILED 3 bad format: a line is longer than 1048576 bytes|");
        QVERIFY(flooded.protocol->hasEnded());
    }

    void aWaitingClientGetsOnlyPingAnswersUntilTheNextTurn()
    {
        LoggedInRig rig;
        rig.protocol->answerPing(net::ping);
        QCOMPARE(rig.feed("WAIT\nECHO 1\n"), "OK|WAITING 0.500000|");
        rig.protocol->answerPing("ECHO");
        rig.protocol->answerPing(net::ping);
        QCOMPARE(rig.feed(), "|");
        rig.protocol->endWait();
        rig.protocol->endWait();
        QCOMPARE(rig.feed(), "OK|OK|1|");
    }

    void theLimitWarnsOnceAndThenForcesAWait()
    {
        LoggedInRig rig;
        QCOMPARE(rig.feed("DANCE\nECHO\nECHO 1 2\n"),
                 "FAILED 2 unknown command|FAILED 3 bad format|FAILED 4 too many arguments|");
        QCOMPARE(rig.feed("WAIT\n"), "FAILED 6 commands limit reached, next call will force waiting|");
        QCOMPARE(rig.feed("ECHO 1\nECHO 2\n"),
                 "FAILED 7 commands limit reached, forced waiting activated|FORCED_WAITING 0.500000|");
        rig.calls = 0;
        rig.protocol->endWait();
        QCOMPARE(rig.feed(), "OK|OK|2|");
    }

    void turnsLeftIsKnownOnlyInAGameOfSetLength()
    {
        LoggedInRig rig;
        QCOMPARE(rig.feed("TURNS_LEFT\n"), "FAILED 2 unknown command|");
        rig.turnsLeft = 12;
        QCOMPARE(rig.feed(" turns_left \n"), "OK|12|");
        QCOMPARE(rig.calls, 2);
    }

    void repliesKeepTheOrderOfTheCommands()
    {
        LoggedInRig rig;
        QCOMPARE(rig.feed("SLOW\nECHO 1\nWAIT\n"), "");
        QVERIFY(rig.protocol->owesReplies());
        rig.respondToSlow(net::Reply::data({"late"}));
        QCOMPARE(rig.feed(), "OK|late|OK|1|OK|WAITING 0.500000|");
        QVERIFY(!rig.protocol->owesReplies());
    }

    void tooManyOpenCommandsEndTheSessionAndALateReplyIsDropped()
    {
        LoggedInRig rig;
        rig.limit = 2000;
        rig.feed(QByteArray("SLOW\n").repeated(1500).toStdString());
        QVERIFY(rig.protocol->hasEnded());
        QCOMPARE(rig.calls, 1001);
        rig.protocol.reset();
        rig.respondToSlow({});
        QVERIFY(rig.output.empty());
    }
};

BEETLEDECK_SUITE(ServerProtocolTest)
#include "server_protocol_test.moc"
