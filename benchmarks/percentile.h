#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <functional>
#include <vector>

namespace beetledeck {

inline double percentile(std::vector<double> values, int percent)
{
    std::ranges::sort(values);
    return values[(values.size() - 1) * percent / 100];
}

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

} // namespace beetledeck
