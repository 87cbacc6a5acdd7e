#include "games/common/random.h"
#include "net/wire/line_reader.h"
#include "net/wire/reply_parser.h"
#include "net/wire/words.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using namespace beetledeck::net;

namespace {

constexpr Verb plainVerb{.name = "PLAIN"};
constexpr Verb numberVerb{.name = "NUMBER", .shape = {1}};
constexpr Verb rowVerb{.name = "ROW", .shape = {1, ReplyShape::Tail::OneLine}};
constexpr Verb listVerb{.name = "LIST", .shape = {1, ReplyShape::Tail::CountedLines}};
constexpr std::array parserVerbs = {&plainVerb, &numberVerb, &rowVerb, &listVerb};

/// What the parser makes of a stream that arrives in pieces of at most `piece` bytes.
QString transcribe(const QString& asked, const std::string& stream, Random& random, int piece)
{
    ReplyParser parser;
    LineReader reader(1000);
    for (const QString& name : asked.split(' '))
        parser.expect(*parseCommand(name.toStdString(), parserVerbs).verb);
    QStringList events;
    try {
        for (std::size_t sent = 0, size = 0; sent < stream.size(); sent += size) {
            size = random.between(1, piece);
            reader.append(std::string_view(stream).substr(sent, size));
            while (auto line = reader.next()) {
                for (const ReplyParser::Event& event : parser.feed(*line)) {
                    if (const auto* answer = std::get_if<ReplyParser::Answered>(&event))
                        events << QString::fromStdString(answer->reply.text()).trimmed().replace('\n', '/').left(30);
                    else if (const auto* parked = std::get_if<ReplyParser::WaitBegan>(&event))
                        events << QString("parked %1").arg(parked->seconds.value_or(-1));
                    else
                        events << "released";
                }
            }
        }
    } catch (const ProtocolError&) {
        events << "broken";
    }
    return events.join("; ");
}

} // namespace

class ReplyParserTest : public QObject {
    Q_OBJECT

private slots:
    void anExcerptEndsBetweenCharacters()
    {
        QCOMPARE(net::excerpt("x🐞🐞", 8), "x🐞...");
        QCOMPARE(net::excerpt("x🐞🐞", 9), "x🐞🐞");
    }

    void readsStreamsSplitAnywhere_data()
    {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QByteArray>("stream");
        QTest::addColumn<QString>("events");
        const auto row = [](const char* name, const char* asked, const QByteArray& stream, const char* events) {
            QTest::newRow(name) << QString::fromUtf8(asked) << stream << QString::fromUtf8(events);
        };
        row("pipelined", "PLAIN NUMBER ROW", "OK\nOK\n7\nOK\n2\n5 6\n", "OK; OK/7; OK/2/5 6");
        row("refusal", "LIST NUMBER", "FAILED 105 invalid id\nOK\n1\n", "FAILED 105 invalid id; OK/1");
        row("white space", "LIST", " OK \r\n\t2\r\na b \r\n\r\nc\r\n", "OK/2/a b/c");
        row("empty list as a line", "ROW PLAIN", "OK\n0\n\nOK\n", "OK/0; OK");
        row("empty list as no line", "ROW LIST PLAIN", "OK\n0\nOK\n0\nOK\n", "OK/0; OK/0; OK");
        row("more lines than we know of", "NUMBER PLAIN", "OK\n1 2 3 4\n9 2 3\nOK\n", "OK/1 2 3 4; OK");
        row("wait", "WAIT", "OK\nWAITING 0.25\nOK\n", "OK; parked 0.25; released");
        row("bare wait", "WAIT PLAIN", "WAITING 2\nOK\nOK\n", "OK; parked 2; released; OK");
        row("warning", "PLAIN", "FAILED 6 next call will force waiting\n", "FAILED 6 next call will force ");
        row("forced", "PLAIN NUMBER", "FAILED 7 forced waiting\nFORCED_WAITING 1.5\nOK\nOK\n3\n",
            "FAILED 7 forced waiting; parked 1.5; released; OK/3");
        row("forced, code 6", "WAIT", "FAILED 6 forced waiting\nWAITING 1\nOK\n",
            "FAILED 6 forced waiting; parked 1; released");
        row("forced, no number", "LIST", "FAILED 6 forced waiting\nFORCED_WAITING\nOK\n",
            "FAILED 6 forced waiting; parked -1; released");
        row("unasked", "PLAIN", "OK\nOK\n", "OK; broken");
        row("negative count", "LIST", "OK\n-1\n", "broken");
        row("absurd count", "LIST", "OK\n999999999\n", "broken");
        row("no code", "PLAIN", "FAILED oops\n", "broken");
        row("endless line", "NUMBER", "OK\n" + QByteArray(1001, '7'), "broken");
        row("chatter in a wait", "WAIT", "OK\nWAITING 1\nhello\n", "OK; parked 1; broken");
    }

    void readsStreamsSplitAnywhere()
    {
        QFETCH(QString, asked);
        QFETCH(QByteArray, stream);
        QFETCH(QString, events);
        Random random(1);
        for (const int piece : {1, 2, 3, 5, 8, 13, 5000})
            QCOMPARE(transcribe(asked, stream.toStdString(), random, piece), events);
    }

    void anyRepliesSurviveTheWire()
    {
        Random random(2);
        for (int trial = 0; trial < 300; ++trial) {
            QStringList asked;
            QStringList expected;
            std::string stream;
            for (int count = random.between(1, 8); count > 0; --count) {
                const int items = random.below(4);
                Reply reply = Reply::data({std::to_string(items)});
                reply.lines.resize(1 + items, joinNumbers({random.below(99), -1}));
                if (random.chance(0.3))
                    reply = Reply::failure(random.between(100, 109), "no");
                asked << "LIST";
                expected << QString::fromStdString(reply.text()).trimmed().replace('\n', '/').left(30);
                stream += reply.text();
            }
            QCOMPARE(transcribe(asked.join(' '), stream, random, 9), expected.join("; "));
        }
    }

    void commandsSurviveAnySpelling()
    {
        static constexpr Verb move{"MOVE", "a b [c]", Verb::Kind::Action, 2, 3};
        static constexpr std::array verbs = {&move};
        const std::vector<std::string> gaps = {" ", "\t", "  \r "};
        Random random(3);
        for (int trial = 0; trial < 300; ++trial) {
            Command command{&move};
            std::string line = random.pick(gaps) + random.pick(std::vector<std::string>{"MOVE", "move", "mOvE"});
            for (int count = random.between(2, 3); count > 0; --count) {
                command.arguments.push_back(random.between(-999'999'999, 999'999'999));
                line += random.pick(gaps) + std::to_string(command.arguments.back());
            }
            QVERIFY(parseCommand(line + '\r', verbs) == command);
            QVERIFY(parseCommand(command.text(), verbs) == command);
        }
    }
};

BEETLEDECK_SUITE(ReplyParserTest)
#include "reply_parser_test.moc"
