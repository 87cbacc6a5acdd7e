#pragma once

#include <span>

namespace beetledeck::arena {

enum class Verdict { Better, Worse, Undecided };

/// A mean and its 95% confidence interval, by Student's t.
struct Estimate {
    double mean = 0;
    double margin = 0; ///< infinite with fewer than two samples

    static Estimate of(std::span<const double> samples);
    /// For a difference: on which side of zero the whole interval lies.
    Verdict verdict() const;
};

} // namespace beetledeck::arena
