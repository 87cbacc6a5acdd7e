#include "games/heist/beliefs/pooling.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace beetledeck::heist {
namespace {

using Weights = Pooling::Weights;

/// In banks: the even spread keeps every class possible, so that a wrong lesson can be unlearned.
constexpr float evenSpreadWeight = 3;
/// Of expectation and maximisation. More would fit the noise of a few banks.
constexpr int fittingRounds = 6;
/// What a bank lends to the class on either side of its own.
constexpr float blur = 0.2F;
/// In banks: what the wider prior may count for beside a group's own banks.
constexpr std::array<float, 3> widerWeights = {1, 4, 16};
/// In log odds: groups must predict this much better than the wider prior before they are believed.
constexpr float groupsBurden = 1;

float dot(const Weights& left, const Weights& right)
{
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0F);
}

/// Adds to `sum` one bank, shared among the classes that it may be in.
void addBank(Weights& sum, const Weights& evidence, const Weights& prior)
{
    const float total = dot(evidence, prior);
    for (std::size_t index = 0; index < evidence.size(); ++index) {
        const float share = evidence[index] * prior[index] / total;
        sum[index] += (1 - 2 * blur) * share;
        sum[index == 0 ? 0 : index - 1] += blur * share;
        sum[std::min(index + 1, sum.size() - 1)] += blur * share;
    }
}

float totalOf(const Weights& weights)
{
    return std::accumulate(weights.begin(), weights.end(), 0.0F);
}

} // namespace

Pooling::Pooling(std::vector<Weights> evidence, std::size_t classes)
    : m_evidence(std::move(evidence)), m_city(classes, 1.0F / classes)
{
    for (int round = 0; round < fittingRounds; ++round) {
        Weights sum(classes, evenSpreadWeight / classes);
        for (const Weights& bank : m_evidence)
            addBank(sum, bank, m_city);
        std::ranges::transform(sum, m_city.begin(), [total = totalOf(sum)](float weight) { return weight / total; });
    }
    m_priors.assign(m_evidence.size(), m_city);
}

void Pooling::refine(const std::vector<int>& groups)
{
    const std::size_t classes = m_city.size();
    std::map<int, Weights> sums;
    for (std::size_t bank = 0; bank < groups.size(); ++bank)
        addBank(sums.try_emplace(groups[bank], classes).first->second, m_evidence[bank], m_priors[bank]);

    // Each bank is predicted from the others alone, or every grouping would seem to help.
    std::vector<Weights> others(groups.size(), Weights(classes));
    std::array<float, widerWeights.size()> scores{};
    for (std::size_t bank = 0; bank < groups.size(); ++bank) {
        Weights& rest = others[bank];
        addBank(rest, m_evidence[bank], m_priors[bank]);
        std::ranges::transform(sums.at(groups[bank]), rest, rest.begin(),
                               [](float all, float own) { return std::max(all - own, 0.0F); });
        if (m_evidence[bank].empty())
            continue;
        const float fit = dot(m_evidence[bank], rest) / dot(m_evidence[bank], m_priors[bank]);
        for (std::size_t choice = 0; choice < scores.size(); ++choice)
            scores[choice] += std::log((widerWeights[choice] + fit) / (widerWeights[choice] + totalOf(rest)));
    }
    const auto* best = std::ranges::max_element(scores);
    if (*best < groupsBurden)
        return;
    const float wider = widerWeights[best - scores.data()];
    for (std::size_t bank = 0; bank < groups.size(); ++bank) {
        const float total = wider + totalOf(others[bank]);
        std::ranges::transform(m_priors[bank], others[bank], m_priors[bank].begin(),
                               [&](float prior, float rest) { return (wider * prior + rest) / total; });
    }
}

} // namespace beetledeck::heist
