#include "games/jigsaw/solver/seams/parallel.h"

#include <QThreadPool>

#include <memory>
#include <mutex>
#include <shared_mutex>
#include <utility>

namespace beetledeck::jigsaw {
namespace {

struct ParallelLoop {
    std::atomic<int> next = 0;
    std::shared_mutex running; ///< each thread holds it shared while it works
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
};

} // namespace

void forEachInParallel(int count, Stage stage, const std::function<void(int)>& work)
{
    // Qt scales images on the global pool, and the window must not wait for the solver. This pool is never destroyed,
    // because its destructor would wait for ever for a thread that failed to start.
    static auto* const pool = new QThreadPool;

    // A job that starts after this function has returned finds no index left, and so uses nothing but `loop`.
    const auto loop = std::make_shared<ParallelLoop>();
    const auto guarded = [loop, count](const auto& body) {
        const std::shared_lock lock(loop->running);
        try {
            body();
        } catch (...) {
            loop->next = count;
            if (!loop->failed.exchange(true))
                loop->failure = std::current_exception();
        }
    };
    const auto help = [loop, count, stage, &work] {
        for (int index = loop->next++; index < count && !stage.progress.cancelled(); index = loop->next++)
            work(index);
    };
    guarded([&] {
        for (int thread = 1; thread < std::min(count, pool->maxThreadCount()); ++thread)
            pool->start([guarded, help] { guarded(help); });
        for (int index = loop->next++; index < count; index = loop->next++) {
            stage.report(static_cast<double>(index) / count);
            work(index);
        }
    });

    const std::unique_lock finished(loop->running);
    if (loop->failure)
        std::rethrow_exception(std::exchange(loop->failure, nullptr));
    stage.report(1);
}

} // namespace beetledeck::jigsaw
