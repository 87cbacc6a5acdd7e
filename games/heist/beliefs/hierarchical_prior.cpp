#include "games/heist/beliefs/hierarchical_prior.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace beetledeck::heist {
namespace {

using Weights = HierarchicalPrior::Weights;

/// A uniform distribution counts as this many banks. It keeps every class possible, so that errors can be corrected.
constexpr float uniformWeight = 3;
/// The rounds of expectation-maximisation. More rounds would overfit when few banks are known.
constexpr int fittingRounds = 6;
/// The share of a bank's weight that goes to each of the two neighbouring classes, for smoothing.
constexpr float neighbourShare = 0.2F;
/// The weights, in banks, that are tried for the present prior when it is mixed with the banks of a group.
constexpr std::array<float, 3> priorWeights = {1, 4, 16};
/// Groups are used only if they improve the log-likelihood of the evidence by this much.
constexpr float leastGroupGain = 1;

float dot(const Weights& left, const Weights& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0F);
}

/// Adds one bank to `sum`, dividing it among the classes by their posterior probabilities.
void addBank(Weights& sum, const Weights& evidence, const Weights& prior)
{
    const float total = dot(evidence, prior);
    for (std::size_t index = 0; index < evidence.size(); ++index) {
        const float share = evidence[index] * prior[index] / total;
        sum[index] += (1 - 2 * neighbourShare) * share;
        sum[index == 0 ? 0 : index - 1] += neighbourShare * share;
        sum[std::min(index + 1, sum.size() - 1)] += neighbourShare * share;
    }
}

float totalOf(const Weights& weights)
{
    return std::accumulate(weights.begin(), weights.end(), 0.0F);
}

} // namespace

HierarchicalPrior::HierarchicalPrior(std::vector<Weights> evidence, std::size_t classes)
    : m_evidence(std::move(evidence)), m_city(classes, 1.0F / classes)
{
    for (int round = 0; round < fittingRounds; ++round) {
        Weights sum(classes, uniformWeight / classes);
        for (const Weights& bank : m_evidence)
            addBank(sum, bank, m_city);
        std::ranges::transform(sum, m_city.begin(), [total = totalOf(sum)](float weight) { return weight / total; });
    }
    m_priors.assign(m_evidence.size(), m_city);
}

void HierarchicalPrior::refine(const std::vector<int>& groups)
{
    const std::size_t classes = m_city.size();
    std::map<int, Weights> sums;
    for (std::size_t bank = 0; bank < groups.size(); ++bank)
        addBank(sums.try_emplace(groups[bank], classes).first->second, m_evidence[bank], m_priors[bank]);

    // Each bank is predicted from the other banks alone. Otherwise every grouping would seem to help.
    std::vector<Weights> others(groups.size(), Weights(classes));
    std::array<float, priorWeights.size()> scores{};
    for (std::size_t bank = 0; bank < groups.size(); ++bank) {
        Weights& rest = others[bank];
        addBank(rest, m_evidence[bank], m_priors[bank]);
        std::ranges::transform(sums.at(groups[bank]), rest, rest.begin(),
                               [](float all, float own) { return std::max(all - own, 0.0F); });
        if (m_evidence[bank].empty())
            continue;
        const float fit = dot(m_evidence[bank], rest) / dot(m_evidence[bank], m_priors[bank]);
        for (std::size_t choice = 0; choice < scores.size(); ++choice)
            scores[choice] += std::log((priorWeights[choice] + fit) / (priorWeights[choice] + totalOf(rest)));
    }
    const auto* best = std::ranges::max_element(scores);
    if (*best < leastGroupGain)
        return;
    const float priorWeight = priorWeights[best - scores.data()];
    for (std::size_t bank = 0; bank < groups.size(); ++bank) {
        const float total = priorWeight + totalOf(others[bank]);
        std::ranges::transform(m_priors[bank], others[bank], m_priors[bank].begin(),
                               [&](float prior, float rest) { return (priorWeight * prior + rest) / total; });
    }
}

} // namespace beetledeck::heist
