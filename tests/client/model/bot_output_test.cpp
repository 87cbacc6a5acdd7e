#include "client/bots/traffic_parser.h"
#include "games/common/random.h"
#include "storage/journal/bot_output.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace beetledeck;

class TracesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachMarkHoweverItIsSpaced()
    {
        const Drawing label = Drawing::read("  @LABEL\t40,52  <b>rich  bank\r").value();
        QVERIFY(label.place.kind == Place::Kind::Pair && label.place.first == 40 && label.place.second == 52);
        QCOMPARE(label.text, "<b>rich bank");
        const Drawing line = Drawing::read("@line Tile:3,4 7 #FF8800").value();
        QVERIFY(line.place.kind == Place::Kind::Tile && line.other.first == 7 && line.text == "#ff8800");
        QCOMPARE(Drawing::read("@chart gain -1.5")->value, -1.5);
        QVERIFY(!Drawing::read("@someone label 3") && !Drawing::read(""));
        VERIFY_CONTAINS(test::complaintOf([] { Drawing::read("@colour twelve red"); }), "'twelve' is no place");
        VERIFY_CONTAINS(test::complaintOf([] { Drawing::read("@chart gain nan"); }), "a number");
    }

    void anyLineIsReadWithinBoundsOrRefused()
    {
        const QStringList words = {"@label",      "@colour",         "@line", "@chart", "12",
                                   "3,4",         "tile:1,1",        "red",   "-1",     "1e999",
                                   "99999999999", QString(500, 'x'), ","};
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Random random(seed);
            QString line = words[random.below(4)];
            for (int count = random.below(5); count > 0; --count)
                line += ' ' + words[random.below(words.size())];
            std::optional<Drawing> drawing;
            if (test::complaintOf([&] { drawing = Drawing::read(line); }).isEmpty())
                RC_ASSERT(drawing && drawing->text.size() <= 60 && drawing->place.first >= 0 &&
                          std::isfinite(drawing->value));
        }));
    }

    void longTextIsCutBetweenCharacters()
    {
        const QString beetle = QString::fromUtf8("🐞");
        QCOMPARE(Drawing::read("@label 1 x" + beetle.repeated(40))->text, 'x' + beetle.repeated(29));
        QCOMPARE(Drawing::read("@chart x" + beetle.repeated(40) + " 1")->text, 'x' + beetle.repeated(11));

        QString logged;
        TrafficParser listener({[&](const QString& line, const QString&) { logged = line; }});
        listener.feedFromBot("ants\nhush\nx" + beetle.repeated(20'000).toUtf8() + '\n');
        listener.flush(true);
        QVERIFY(logged == 'x' + beetle.repeated(16'383));
    }

    void drawingsAreBoundedAndFadeAfterATurn()
    {
        RecentDrawings drawings;
        for (int count = 0; count < 2 * mostDrawingsInTurn; ++count)
            drawings.add(4, {});
        QCOMPARE(std::ssize(drawings.shownIn(5)), mostDrawingsInTurn);
        QVERIFY(drawings.shownIn(6).empty());
        drawings.add(5, {});
        QCOMPARE(drawings.shownIn(5).size(), 1);
    }
};

BEETLEDECK_SUITE(TracesTest)
#include "bot_output_test.moc"
