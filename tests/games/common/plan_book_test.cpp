#include "games/common/plan_book.h"
#include "games/common/random.h"
#include "games/common/state_archive.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class PlanBookTest : public QObject {
    Q_OBJECT

    using Stage = Plan::Stage;

    static PlanTerms terms(int subject, double gain = 1, bool recommended = false)
    {
        return {.subject = subject, .target = {subject}, .gain = gain, .recommended = recommended};
    }

    static std::vector<int> subjects(const PlanBook& book, Stage stage)
    {
        std::vector<int> found;
        for (const Plan& plan : book.in(stage))
            found.push_back(plan.subject);
        return found;
    }

    static void changeAtRandom(PlanBook& book, Random& random)
    {
        const int subject = random.between(1, 8);
        const Plan* plan = book.find(0, subject);
        const int id = plan ? plan->id : 0;
        switch (random.between(0, 7)) {
        case 0: book.offer({terms(subject, random.real(0, 9)), terms(random.between(1, 8))}); break;
        case 1: book.start(terms(subject)); break;
        case 2: book.finish(id); break;
        case 3: book.drop(id); break;
        case 4: book.setNotes(QByteArray(subject - 1, 'x')); break;
        case 5: book.setLoss(subject > 4 ? std::optional(Loss{subject, 1, 2, {id}}) : std::nullopt); break;
        case 6: book.decide(draftCommand(1, {subject})); break;
        default:
            if (plan)
                book.decide({subject % 2 == 0 ? &acceptPlanVerb : &rejectPlanVerb, {id}});
        }
    }

private slots:
    void anOfferKeepsItsIdentityWhileItsRankChanges()
    {
        PlanBook book;
        book.offer({terms(1), terms(2)});
        const int id = book.find(0, 2)->id;
        book.offer({terms(2, 5), terms(3)});
        QCOMPARE(subjects(book, Stage::Offered), (std::vector{2, 3}));
        QCOMPARE(book.find(id)->gain, 5);
    }

    void onlyAutopilotStartsWhatWasNotAccepted()
    {
        for (const Consent consent : {Consent::Nothing, Consent::Chores, Consent::Everything}) {
            PlanBook book;
            book.setConditions(7, consent);
            book.offer({terms(1, 4, true), terms(2), terms(3)});
            book.decide({&rejectPlanVerb, {book.find(0, 3)->id}});
            book.decide({&acceptPlanVerb});
            QCOMPARE(book.start(terms(3)), 0);
            QCOMPARE(book.start(terms(2)) != 0, consent == Consent::Everything);
            const Plan* started = book.find(book.start(terms(1, 6)));
            QVERIFY(started->byOperator && started->started == 7 && started->expected == 6);
            book.offer({terms(1), terms(3), terms(4)});
            QCOMPARE(subjects(book, Stage::Offered), std::vector{4});
        }
    }

    void anOfferThatHasJustLapsedCanStillBeAccepted()
    {
        PlanBook book;
        book.offer({terms(1, 2), terms(2)});
        const int first = book.find(0, 1)->id;
        const int second = book.find(0, 2)->id;
        book.offer({terms(3, 5, true)});
        book.setConditions(5, Consent::Nothing);
        book.decide({&acceptPlanVerb, {first}});
        QCOMPARE(book.find(first)->stage, Stage::Accepted);
        QCOMPARE(book.find(first)->forgone, 3);
        book.setConditions(50, Consent::Nothing);
        QVERIFY_THROWS_EXCEPTION(net::Refusal, book.decide({&acceptPlanVerb, {second}}));
    }

    void aPlanThatHasEndedDoesNotSpoilTheAcceptanceOfOthers()
    {
        PlanBook book;
        const int ended = book.start(terms(1));
        book.finish(ended);
        book.offer({terms(2)});
        book.decide({&acceptPlanVerb, {ended, book.find(0, 2)->id}});
        QCOMPARE(subjects(book, Stage::Accepted), std::vector{2});
    }

    void nothingIsForgoneForAPlanOfAnotherKindOrOneThatIsAcceptedToo()
    {
        PlanBook book;
        book.offer({terms(1, 2), terms(2, 5, true), {.kind = 1, .gain = 100, .recommended = true}});
        const int lesser = book.find(0, 1)->id;
        book.decide({&acceptPlanVerb, {lesser}});
        QCOMPARE(book.find(lesser)->forgone, 3);
        book.decide({&acceptPlanVerb});
        QCOMPARE(book.find(lesser)->forgone, 0);
    }

    void aDraftReplacesTheLastAndIsNeverStartedUnasked()
    {
        PlanBook book;
        book.decide(draftCommand(0, {4}));
        book.decide(draftCommand(0, {5, 6}));
        book.offer({terms(1)});
        QCOMPARE(book.all().size(), 2);
        const Plan draft = *book.draft();
        QCOMPARE(draft.target, (std::vector{5, 6}));
        QCOMPARE(book.start(draft), 0);
        book.decide({&acceptPlanVerb, {draft.id}});
        QCOMPARE(book.start(draft), draft.id);
    }

    void onlyTheLatestEndedPlansAreKept()
    {
        PlanBook book;
        const int lasting = book.start(terms(0));
        for (int turn = 1; turn <= 500; ++turn) {
            book.setConditions(turn, Consent::Everything);
            book.finish(book.start(terms(1)));
        }
        QVERIFY(book.find(lasting) && book.all().size() < 100);
        QCOMPARE(book.in(Stage::Finished).back().since, 500);
    }

    void storedChangesRebuildAnyBook()
    {
        Random random(25);
        PlanBook book;
        PlanBook rebuilt;
        for (int turn = 0; turn < 1000; ++turn) {
            const PlanBook before = book;
            book.setConditions(turn, static_cast<Consent>(random.between(0, 2)));
            for (int changes = random.between(0, 3); changes > 0; --changes)
                changeAtRandom(book, random);
            StateArchive written;
            book.changesSince(before).archive(written);
            StateArchive read(written.bytes());
            PlanChanges changes;
            changes.archive(read);
            rebuilt.apply(changes);
            QVERIFY(rebuilt == book);
        }
    }
};

BEETLEDECK_SUITE(PlanBookTest)
#include "plan_book_test.moc"
