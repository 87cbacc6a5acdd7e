#pragma once

#include "base/progress.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace beetledeck::jigsaw {

/// One step of a long job, and the part of the job's progress that it fills.
struct Stage {
    Progress& progress;
    double from = 0;
    double to = 1;

    void report(double share) const { progress.report(from + (to - from) * share); }
    Stage part(double begin, double end) const
    {
        return {progress, from + (to - from) * begin, from + (to - from) * end};
    }
};

/// Calls `work(index)` for each index below `count`, on all cores. Throws what `work` throws, or Cancelled.
template <class Work>
void forEachInParallel(int count, Stage stage, const Work& work)
{
    std::atomic<int> next = 0;
    const auto drain = [&](bool reports) {
        for (int index = next++; index < count && !stage.progress.cancelled(); index = next++) {
            if (reports)
                stage.report(static_cast<double>(index) / count);
            work(index);
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < std::min<int>(count, std::thread::hardware_concurrency()); ++thread)
        others.push_back(std::async(std::launch::async, drain, false));
    drain(true);
    for (auto& other : others)
        other.get();
    stage.report(1);
}

} // namespace beetledeck::jigsaw
