#pragma once

#include <vector>

namespace beetledeck::heist {

/// Learns the spread of one trait over a city's banks, from the little that is known of each.
class Pooling {
public:
    using Weights = std::vector<float>;

    /// For each bank, how well each class fits what was seen of it; empty if nothing was.
    Pooling(std::vector<Weights> evidence, std::size_t classes);

    const Weights& city() const { return m_city; }
    /// What the other banks suggest for this one.
    const Weights& priorOf(std::size_t bank) const { return m_priors[bank]; }
    /// Leans each bank's prior towards the others of its group, as far as that would have predicted the evidence.
    /// `groups` has a number for each bank.
    void refine(const std::vector<int>& groups);

private:
    std::vector<Weights> m_evidence;
    Weights m_city;
    std::vector<Weights> m_priors;
};

} // namespace beetledeck::heist
