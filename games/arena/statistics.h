#pragma once

namespace beetledeck::arena {

enum class Verdict { Better, Worse, Undecided };

/// The corrections that a confidence interval needs.
struct Confidence {
    /// The chance that any of the intervals misses its true mean.
    static constexpr double risk = 0.05;

    int intervals = 1;       ///< how many intervals share the risk equally (Bonferroni's correction)
    bool sequential = false; ///< true if the sampling may have stopped because of the results so far
};

/// A mean and its confidence interval.
struct Estimate {
    double mean = 0;
    double margin = 0; ///< infinite while the samples are too few

    /// For an estimate of a difference: tells on which side of zero the whole interval lies.
    Verdict verdict() const;
};

/// The mean and the variance of the samples so far.
class RunningMean {
public:
    void add(double sample);

    int count() const { return m_count; }
    double mean() const { return m_mean; }
    /// Student's t interval or, if sequential, a confidence sequence, which is valid however early sampling stops.
    Estimate estimate(const Confidence& confidence = {}) const;

private:
    int m_count = 0;
    double m_mean = 0;
    double m_squares = 0; ///< the sum of the squared distances from the mean
};

} // namespace beetledeck::arena
