#include "client/replay/bot_review.h"
#include "games/roundup/model/protocol.h"
#include "games/roundup/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class BotReviewTest : public QObject {
    Q_OBJECT

    struct BotsTurn {
        std::vector<int> codes; ///< the answer to each CAGE 5; 0 for OK
        double earned = 0;
        double expected = 0; ///< by the pilot, in two turns; 0 for no plan
        int marks = 0;
        int cave = 9; ///< of that plan
        bool crashes = false;
    };

    /// Each moment as "turn, points: story".
    static QStringList momentsOf(std::vector<BotsTurn> turns)
    {
        BotReview review(roundup::task());
        double score = 0;
        turns.emplace_back();
        for (int number = 0; const BotsTurn& turn : turns) {
            Plan offer{
                {.subject = turn.cave, .target = {turn.cave}, .gain = turn.expected, .turns = 2, .recommended = true},
                1};
            offer.figures["moves"] = 1;
            std::vector<JournalEvent> events{PlanChanges{{1}, {offer}}};
            for (const int code : turn.codes)
                events.emplace_back(Exchange{number, Origin::Bot, {&roundup::verb::cage, {5}}, {.code = code}});
            if (turn.crashes)
                events.emplace_back(BotLine{number, BotLine::Source::Crash, "Exit status 1"});
            review.take({.turn = number++, .score = score, .marks = turn.marks, .mode = Mode::External}, events);
            score += turn.earned;
        }
        QStringList moments;
        for (const CostlyMoment& moment : review.moments())
            moments << QString("%1, %2: %3").arg(moment.turn).arg(moment.points).arg(moment.story);
        // No translator is installed, so the plurals are as they stand in the source.
        return moments.replaceInStrings("(s)", "s");
    }

    /// The two kinds of turn in alternation, six of each.
    static std::vector<BotsTurn> alternating(const BotsTurn& even, const BotsTurn& odd)
    {
        std::vector<BotsTurn> turns(12, even);
        for (std::size_t index = 1; index < turns.size(); index += 2)
            turns[index] = odd;
        return turns;
    }

private slots:
    void aCrashCostsWhatThePilotWouldHaveEarnedUntilTheBotIsBack()
    {
        std::vector<BotsTurn> turns(12, {{0}, 5, 10});
        std::fill(turns.begin() + 3, turns.begin() + 9, BotsTurn{{}, 1, 10});
        turns[3].crashes = true;
        VERIFY_CONTAINS(momentsOf(turns).join('\n'), "3, 24: Your bot crashed, and did not play for 6 turns.");
        QVERIFY(!momentsOf(turns).join('\n').contains("gave no order"));
    }

    void aRefusalCostsWhatItsTurnsEarnedLess()
    {
        std::vector<BotsTurn> turns = alternating({{0}, 5}, {{103}, 1});
        turns[7].expected = 20;
        QCOMPARE(
            momentsOf(turns),
            QStringList("7, 24: The server refused “Cage in cave 5”: A rival's cage is there. That was so in 6 of "
                        "12 turns, which earned 1.0 a turn against 5.0 in the others. From turn 7 the pilot expected "
                        "20 in 2 turns of “Move to cave 9”, and your bot earned 6."));
    }

    void aRefusalThatIsMadeGoodOrCostsNothingIsNoFault()
    {
        QCOMPARE(momentsOf(alternating({{0}, 5}, {{103, 0}, 1})), QStringList());
        QCOMPARE(momentsOf(alternating({{0}, 5}, {{104}, 7})), QStringList());
    }

    void aPlanForTheCaveThatWasRefusedIsNoReproach()
    {
        QCOMPARE(momentsOf({{{103}, 0, 30}, {{0}, 0}}).size(), 1);
        QCOMPARE(momentsOf({{.codes = {103}, .expected = 30, .cave = 5}, {{0}, 0}}), QStringList());
    }

    void turnsThatOverlapAreOneMomentAndAStandInsAreNone()
    {
        const QStringList moments =
            momentsOf({{{0}, 1, 9}, {{0}, 1, 12}, {{0}, 1, 10}, {{0}, 1, 50}, {{}, 1, 50, StandInMark}, {{0}, 1, 50}});
        QCOMPARE(moments.size(), 1);
        QVERIFY2(moments[0].startsWith("1, 10: Your bot ordered “Cage in cave 5”. From turn 1"),
                 qPrintable(moments[0]));
        VERIFY_CONTAINS(moments[0], "It never sent BBLOCK, MBLOCK, GRENADE, GRAIN.");
    }
};

BEETLEDECK_SUITE(BotReviewTest)
#include "bot_review_test.moc"
