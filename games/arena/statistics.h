#pragma once

#include <array>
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

/// Judges differences as they come, and may be asked after each. Between equal players a difference is as likely as
/// its negative; then the chance of ever giving a verdict is at most `risk`, whatever the distribution.
///
/// It bets on each difference's sign at even odds, the more the larger the difference. In a fair game the chance of
/// ever multiplying one's money by 1 / risk is at most `risk` (Ville's inequality).
class SequentialTest {
public:
    static constexpr double risk = 0.05;

    void add(double difference);
    /// Once given, it stands.
    Verdict verdict() const { return m_verdict; }

private:
    /// The shares of their money that the gamblers stake on "better". Bold ones find a wide gap soon, timid ones a
    /// narrow one at all.
    static constexpr std::array stakes = {-1.0, -0.7, -0.4, -0.15, 0.15, 0.4, 0.7, 1.0};

    std::array<double, stakes.size()> m_money = {1, 1, 1, 1, 1, 1, 1, 1};
    double m_largest = 0;
    Verdict m_verdict = Verdict::Undecided;
};

} // namespace beetledeck::arena
