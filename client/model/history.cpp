#include "client/model/history.h"

#include <algorithm>
#include <ranges>

namespace beetledeck {
namespace {

double rateBetween(const Sample& from, const Sample& to)
{
    return to.turn > from.turn ? (to.score - from.score) / (to.turn - from.turn) : 0;
}

} // namespace

void History::add(const Sample& sample)
{
    if (!m_tiers[0].empty() && sample.turn == m_tiers[0].back().turn)
        m_tiers[0].pop_back();
    else if (!m_tiers[0].empty() && sample.turn < m_tiers[0].back().turn)
        m_tiers = {};
    m_tiers[0].push_back({sample});
    m_tiers[0].back().rate = rate(turnsInRate);
    for (std::size_t level = 0; level < m_tiers.size() && m_tiers[level].size() > samplesInTier; ++level) {
        std::deque<Entry>& tier = m_tiers[level];
        Entry merged = tier[mergedAtOnce - 1];
        merged.gauge = 0;
        for (std::size_t count = 0; count < mergedAtOnce; ++count, tier.pop_front())
            merged.gauge += tier.front().gauge / mergedAtOnce;
        if (level + 1 < m_tiers.size())
            m_tiers[level + 1].push_back(merged);
    }
}

std::vector<Sample> History::samples() const
{
    std::vector<Sample> all;
    for (const std::deque<Entry>& tier : m_tiers)
        all.insert(all.begin(), tier.begin(), tier.end());
    return all;
}

std::vector<double> History::rates() const
{
    std::vector<double> all;
    for (const auto& tier : std::views::reverse(m_tiers))
        std::ranges::transform(tier, std::back_inserter(all), &Entry::rate);
    return all;
}

double History::rate(int turns) const
{
    const std::deque<Entry>& recent = m_tiers[0];
    if (recent.empty())
        return 0;
    return rateBetween(*std::ranges::lower_bound(recent, recent.back().turn - turns, {}, &Sample::turn), recent.back());
}

void plot(Charts& charts, const QString& name, int turn, double value)
{
    constexpr std::size_t mostNames = 32;
    if (!charts.contains(name) && charts.size() == mostNames)
        charts.erase(std::ranges::min_element(charts, {}, [](const auto& chart) { return chart.second.lastTurn(); }));
    charts[name].add({turn, value});
}

} // namespace beetledeck
