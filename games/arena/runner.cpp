#include "games/arena/runner.h"

#include "games/arena/statistics.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <algorithm>
#include <deque>
#include <future>

namespace beetledeck::arena {
namespace {

/// Compares each entrant with the first one in a single world. It must get the outcomes in the tournament's order.
class SequentialTest {
public:
    explicit SequentialTest(const Tournament& tournament)
        : m_leads(tournament.entrants.size() - 1, RunningMean()),
          m_confidence{static_cast<int>(tournament.worlds.size() * m_leads.size()), true}
    {
    }

    /// Returns true once all matches of a seed are in and every entrant has a verdict, or can never get one.
    bool addOutcome(const Outcome& outcome)
    {
        for (const TeamScore& entrant : outcome.entrants)
            m_scores.push_back(outcome.wasPlayed() ? std::optional(entrant.score) : std::nullopt);
        if (m_scores.size() <= m_leads.size())
            return false;
        for (std::size_t index = 0; index < m_leads.size(); ++index) {
            if (!m_scores.front() || !m_scores[index + 1])
                m_leads[index].reset();
            else if (m_leads[index])
                m_leads[index]->add(*m_scores[index + 1] - *m_scores.front());
        }
        m_scores.clear();
        return std::ranges::none_of(m_leads, [this](const std::optional<RunningMean>& lead) {
            return lead && lead->estimate(m_confidence).verdict() == Verdict::Undecided;
        });
    }

private:
    /// One for each entrant but the first. It becomes empty if that entrant or the first misses a match.
    std::vector<std::optional<RunningMean>> m_leads;
    Confidence m_confidence;
    std::vector<std::optional<double>> m_scores;
};

} // namespace

void run(const Tournament& tournament, int jobs, const TournamentObserver& observer)
{
    struct Queued {
        Progress progress;
        std::promise<Outcome> promise;
        std::future<Outcome> outcome = promise.get_future();
    };
    // The queue is long enough that a slow match at its head leaves no core idle.
    constexpr int queuedPerJob = 8;

    tournament.check();
    const int matches = tournament.matches();
    const int perWorld = tournament.seeds * tournament.matchesPerSeed();
    SequentialTest test(tournament);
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
            const Outcome outcome = queue.front()->outcome.get();
            observer.matchEnded(outcome);
            const bool decided = tournament.untilDecided && test.addOutcome(outcome);
            do {
                if (!queue.empty()) {
                    queue.front()->progress.cancel();
                    queue.pop_front();
                }
                ++ended;
            } while (decided && ended % perWorld != 0);
            if (ended % perWorld == 0)
                test = SequentialTest(tournament);
        }
        double done = ended;
        for (const auto& queued : queue)
            done += queued->progress.share();
        observer.advanced(done / matches);
    }
}

} // namespace beetledeck::arena
