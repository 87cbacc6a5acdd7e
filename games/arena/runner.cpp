#include "games/arena/runner.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <deque>
#include <future>

namespace beetledeck::arena {

void run(const Tournament& tournament, int jobs, const Audience& audience)
{
    struct Queued {
        Progress progress;
        std::promise<Outcome> promise;
        std::future<Outcome> outcome = promise.get_future();
    };
    // Enough that a slow match at the head of the queue leaves no core idle.
    constexpr int queuedPerJob = 8;

    tournament.check();
    const int matches = tournament.matches();
    std::deque<std::shared_ptr<Queued>> queue;
    QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    const auto cancelTheRest = qScopeGuard([&] {
        pool.clear();
        for (const auto& queued : queue)
            queued->progress.cancel();
    });

    for (int ended = 0; ended < matches;) {
        for (int match = ended + static_cast<int>(queue.size()); match < std::min(matches, ended + jobs * queuedPerJob);
             ++match) {
            pool.start([&tournament, match, queued = queue.emplace_back(std::make_shared<Queued>())] {
                try {
                    queued->promise.set_value(tournament.play(match, queued->progress));
                } catch (...) {
                    queued->promise.set_exception(std::current_exception());
                }
            });
        }
        if (queue.front()->outcome.wait_for(std::chrono::milliseconds(100)) == std::future_status::ready) {
            audience.matchEnded(queue.front()->outcome.get());
            queue.pop_front();
            ++ended;
        }
        double done = ended;
        for (const auto& queued : queue)
            done += queued->progress.share();
        audience.advanced(done / matches);
    }
}

} // namespace beetledeck::arena
