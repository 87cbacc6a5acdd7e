#pragma once

#include <vector>

namespace beetledeck::heist {

/// Estimates how one trait is distributed over a city's banks, by pooling the little that is known of each bank.
class HierarchicalPrior {
public:
    using Weights = std::vector<float>;

    /// `evidence` holds, for each bank, the likelihood of each class. It is empty for a bank without observations.
    HierarchicalPrior(std::vector<Weights> evidence, std::size_t classes);

    const Weights& city() const { return m_city; }
    /// The prior for one bank, as estimated from the other banks.
    const Weights& priorOf(std::size_t bank) const { return m_priors[bank]; }
    /// Moves each bank's prior towards the other banks of its group, but only if the groups predict the evidence better
    /// than the present priors do. `groups` holds the number of each bank's group.
    void refine(const std::vector<int>& groups);

private:
    std::vector<Weights> m_evidence;
    Weights m_city;
    std::vector<Weights> m_priors;
};

} // namespace beetledeck::heist
