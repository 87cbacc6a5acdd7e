#pragma once

#include "base/progress.h"

#include <functional>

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

/// Calls `work(index)` for each index below `count`, on this thread and on a thread pool. Throws what `work` throws, or
/// Cancelled. It never waits for a free thread, so `work` may call it too.
void forEachInParallel(int count, Stage stage, const std::function<void(int)>& work);

} // namespace beetledeck::jigsaw
