#include "games/arena/standings.h"

#include "base/bad_input.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::arena {
namespace {

template <class Named>
Named& findOrAppend(std::vector<Named>& all, const QString& name)
{
    // Search from the back, because the matches of one world usually arrive together.
    const auto found = std::ranges::find(all.rbegin(), all.rend(), name, &Named::name);
    return found == all.rend() ? all.emplace_back(Named{name}) : *found;
}

} // namespace

void Standings::add(const Outcome& outcome)
{
    const std::vector<double> points = outcome.points();
    std::optional<double> bestRival;
    if (!outcome.field.empty())
        bestRival = std::ranges::max(outcome.field, {}, &TeamScore::score).score;
    WorldRecords& world = findOrAppend(m_worlds, outcome.world);
    for (const TeamScore& rival : outcome.field) {
        if (rival.fault)
            ++world.fieldFaults[rival.name];
    }
    for (std::size_t team = 0; team < outcome.entrants.size(); ++team) {
        const auto& [name, score, fault] = outcome.entrants[team];
        Record& record = findOrAppend(world.records, name);
        record.faults += fault ? 1 : 0;
        const auto sample = outcome.wasPlayed() ? std::optional(Sample{score, points[team], bestRival}) : std::nullopt;
        if (!record.bySeed.emplace(outcome.seed, sample).second)
            throw BadInput(QObject::tr("%1 has played seed %2 of %3 twice")
                               .arg(name, QString::number(outcome.seed), outcome.world));
    }
}

std::vector<Standings::Table> Standings::tables() const
{
    int comparisons = 0;
    for (const WorldRecords& world : m_worlds)
        comparisons += std::max(static_cast<int>(world.records.size()) - 1, 1);
    std::vector<Table> tables;
    for (const auto& [world, records, fieldFaults] : m_worlds) {
        const Record* baseline = records.size() > 1 ? &records.front() : nullptr;
        Table& table =
            tables.emplace_back(Table{world, baseline ? baseline->name : QString(), {}, m_sequential, fieldFaults});
        for (const Record& record : records)
            table.rows.push_back(summarise(record, baseline, comparisons));
    }
    return tables;
}

Standings::Row Standings::summarise(const Record& record, const Record* baseline, int comparisons) const
{
    RunningMean scores;
    RunningMean points;
    RunningMean ratios;
    RunningMean leads;
    RunningMean references;
    bool missesMatch = false;
    for (const auto& [seed, sample] : record.bySeed) {
        missesMatch |= !sample;
        if (!sample)
            continue;
        scores.add(sample->score);
        points.add(sample->points);
        if (sample->bestRival)
            ratios.add(sample->score / std::max(*sample->bestRival, 1.0));
        std::optional<double> reference = baseline ? std::nullopt : sample->bestRival;
        if (baseline && baseline != &record && baseline->bySeed.contains(seed)) {
            const std::optional<Sample>& paired = baseline->bySeed.at(seed);
            missesMatch |= !paired;
            if (paired)
                reference = paired->score;
        }
        if (reference) {
            references.add(*reference);
            leads.add(sample->score - *reference);
        }
    }

    const Confidence alone{.sequential = m_sequential};
    Row row{record.name, scores.count(), scores.estimate(alone), points.estimate(alone)};
    row.faults = record.faults;
    row.missesMatch = missesMatch;
    if (ratios.count() > 0)
        row.overBestRival = ratios.estimate(alone);
    if (leads.count() > 0 && !missesMatch) {
        const Estimate lead = leads.estimate({comparisons, m_sequential});
        const double scale = std::max(references.mean(), 1.0);
        row.lead = {lead.mean / scale, lead.margin / scale};
        row.verdict = lead.verdict();
    }
    return row;
}

} // namespace beetledeck::arena
