#include "games/heist/beliefs/security.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beetledeck::heist {
namespace {

int crackersFor(int security)
{
    return std::min((security + skillPoints - 1) / skillPoints, SecurityBelief::mostCrackers);
}

} // namespace

SecurityBelief::SecurityBelief()
{
    for (int security = 0; security <= highestSecurity; ++security)
        m_needed[crackersFor(security)] += 1.0F / (highestSecurity + 1);
}

void SecurityBelief::age(int turns, const Upgrades& upgrades)
{
    const float further = upgrades.further;
    const float upgraded = -std::expm1(-upgrades.securityRate * turns);
    float rising = 0;
    for (int crackers = 0; crackers < mostCrackers; ++crackers) {
        const float leaving = m_needed[crackers] * upgraded;
        m_needed[crackers] += rising * (1 - further) - leaving;
        rising = rising * further + leaving;
    }
    m_needed.back() += rising;
}

void SecurityBelief::learn(int dexterity, bool opened)
{
    const int first = opened ? 0 : crackersFor(dexterity + 1);
    const int last = opened ? crackersFor(dexterity) : mostCrackers;
    // Keeps a belief that has just been proved wholly wrong from vanishing.
    constexpr float trace = 1e-9F;
    for (int crackers = 0; crackers <= mostCrackers; ++crackers)
        m_needed[crackers] = crackers >= first && crackers <= last ? m_needed[crackers] + trace : 0;
    const float total = std::accumulate(m_needed.begin(), m_needed.end(), 0.0F);
    for (float& share : m_needed)
        share /= total;
}

SecurityBelief::Odds SecurityBelief::chances(int turns, const Prior& prior) const
{
    SecurityBelief now = *this;
    std::ranges::transform(m_needed, prior.security, now.m_needed.begin(), std::multiplies());
    now.age(turns, prior.upgrades);
    Odds enough{};
    std::partial_sum(now.m_needed.begin(), now.m_needed.end(), enough.begin());
    for (float& chance : enough)
        chance /= enough.back();
    return enough;
}

} // namespace beetledeck::heist
