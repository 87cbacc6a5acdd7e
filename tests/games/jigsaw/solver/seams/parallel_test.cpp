#include "games/jigsaw/solver/seams/parallel.h"
#include "tests/support/suite.h"

#include <QThread>

#include <atomic>

using namespace beetledeck;
using namespace beetledeck::jigsaw;

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsVisitEachIndexOnce()
    {
        constexpr int count = 100;
        std::vector<int> visits(count * count);
        Progress progress;
        forEachInParallel(count, {progress}, [&](int outer) {
            forEachInParallel(count, {progress}, [&](int inner) { ++visits[outer * count + inner]; });
        });
        QCOMPARE(visits, std::vector(count * count, 1));
        QCOMPARE(progress.share(), 1.0);
    }

    void anExceptionOnEitherThreadReachesTheCaller()
    {
        if (QThread::idealThreadCount() < 2)
            QSKIP("It needs two cores");
        for (const bool inCaller : {true, false}) {
            // MinGW's std::latch can miss a wake-up.
            std::atomic<int> started = 0;
            const auto work = [&, caller = QThread::currentThreadId()](int) {
                for (++started; started < 2;)
                    QThread::yieldCurrentThread();
                if ((QThread::currentThreadId() == caller) == inCaller)
                    throw std::range_error("failed");
            };
            Progress progress;
            QVERIFY_THROWS_EXCEPTION(std::range_error, forEachInParallel(2, {progress}, work));
        }
    }

    void cancellingStopsEveryThread()
    {
        Progress progress;
        std::atomic<int> calls = 0;
        const auto work = [&](int) {
            ++calls;
            progress.cancel();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, forEachInParallel(100'000, {progress}, work));
        QCOMPARE_LE(calls.load(), QThread::idealThreadCount());
    }
};

BEETLEDECK_SUITE(ParallelTest)
#include "parallel_test.moc"
