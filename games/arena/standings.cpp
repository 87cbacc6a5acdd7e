#include "games/arena/standings.h"

#include "games/common/bad_input.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::arena {
namespace {

template <class Named>
Named& findOrAppend(std::vector<Named>& all, const QString& name)
{
    // From the back: the matches of one world come together.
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
        if (!record.bySeed.emplace(outcome.seed, Sample{score, points[team], bestRival}).second)
            throw BadInput(QObject::tr("%1 has played seed %2 of %3 twice")
                               .arg(name, QString::number(outcome.seed), outcome.world));
    }
}

std::vector<Standings::Table> Standings::tables() const
{
    std::vector<Table> tables;
    for (const auto& [world, records, fieldFaults] : m_worlds) {
        const Record* baseline = records.size() > 1 ? &records.front() : nullptr;
        Table& table = tables.emplace_back(
            Table{world, baseline ? baseline->name : QString(), {}, m_sequential && baseline, fieldFaults});
        for (const Record& record : records)
            table.rows.push_back(summarise(record, baseline));
    }
    return tables;
}

Standings::Row Standings::summarise(const Record& record, const Record* baseline) const
{
    std::vector<double> scores;
    std::vector<double> points;
    std::vector<double> ratios;
    std::vector<double> leads;
    std::vector<double> yardsticks;
    for (const auto& [seed, sample] : record.bySeed) {
        scores.push_back(sample.score);
        points.push_back(sample.points);
        if (sample.bestRival)
            ratios.push_back(sample.score / std::max(*sample.bestRival, 1.0));
        std::optional<double> yardstick = baseline ? std::nullopt : sample.bestRival;
        if (baseline && baseline != &record && baseline->bySeed.contains(seed))
            yardstick = baseline->bySeed.at(seed).score;
        if (yardstick) {
            yardsticks.push_back(*yardstick);
            leads.push_back(sample.score - *yardstick);
        }
    }

    Row row{record.name, static_cast<int>(scores.size()), Estimate::of(scores), Estimate::of(points)};
    row.faults = record.faults;
    if (!ratios.empty())
        row.overBestRival = Estimate::of(ratios);
    if (!leads.empty()) {
        const Estimate lead = Estimate::of(leads);
        const double scale = std::max(Estimate::of(yardsticks).mean, 1.0);
        row.lead = {lead.mean / scale, lead.margin / scale};
        SequentialTest test;
        for (const double difference : leads)
            test.add(difference);
        row.verdict = m_sequential && baseline ? test.verdict() : lead.verdict();
    }
    return row;
}

} // namespace beetledeck::arena
