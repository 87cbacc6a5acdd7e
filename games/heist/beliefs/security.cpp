#include "games/heist/beliefs/security.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beetledeck::heist {
namespace {

int safecrackersFor(int security)
{
    return std::min((security + skillPoints - 1) / skillPoints, SecurityBelief::mostSafecrackers);
}

} // namespace

SecurityBelief::SecurityBelief()
{
    for (int security = 0; security <= highestSecurity; ++security)
        m_needed[safecrackersFor(security)] += 1.0F / (highestSecurity + 1);
}

void SecurityBelief::age(int turns, const UpgradeModel& upgrades)
{
    const float further = upgrades.further;
    const float upgraded = -std::expm1(-upgrades.securityRate * turns);
    float rising = 0;
    for (int safecrackers = 0; safecrackers < mostSafecrackers; ++safecrackers) {
        const float leaving = m_needed[safecrackers] * upgraded;
        m_needed[safecrackers] += rising * (1 - further) - leaving;
        rising = rising * further + leaving;
    }
    m_needed.back() += rising;
}

void SecurityBelief::learn(int dexterity, bool opened)
{
    const int first = opened ? 0 : safecrackersFor(dexterity + 1);
    const int last = opened ? safecrackersFor(dexterity) : mostSafecrackers;
    // This keeps the total above zero when the result contradicts everything that was believed.
    constexpr float leastOdds = 1e-9F;
    for (int safecrackers = 0; safecrackers <= mostSafecrackers; ++safecrackers)
        m_needed[safecrackers] = safecrackers >= first && safecrackers <= last ? m_needed[safecrackers] + leastOdds : 0;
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
