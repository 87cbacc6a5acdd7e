#include "games/arena/standings.h"

#include "base/bad_input.h"

#include <QObject>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace beetledeck::arena {
namespace {

template <class Named>
Named& findOrAppend(std::vector<Named>& all, const QString& name)
{
    // Search from the back, because the matches of one world usually arrive together.
    const auto found = std::ranges::find(all.rbegin(), all.rend(), name, &Named::name);
    return found == all.rend() ? all.emplace_back(Named{name}) : *found;
}

QString withMargin(const Estimate& estimate, int decimals)
{
    const QString margin = std::isfinite(estimate.margin) ? QString::number(estimate.margin, 'f', decimals) : "?";
    return QString("%1 ± %2").arg(QString::number(estimate.mean, 'f', decimals), margin);
}

QString verdictText(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Better: return QObject::tr("better");
    case Verdict::Worse: return QObject::tr("worse");
    case Verdict::Undecided: break;
    }
    return QObject::tr("undecided");
}

QStringList cellsOf(const Standings::Row& row)
{
    const auto cell = [&](const std::optional<Estimate>& estimate, int decimals) {
        return estimate && row.matches > 0 ? withMargin(*estimate, decimals) : QString("-");
    };
    QStringList cells{row.name, QString::number(row.matches), cell(row.score, 1), cell(row.points, 1),
                      cell(row.overBestRival, 3)};
    if (!row.lead)
        return cells << "-" << (row.missesMatch ? QObject::tr("not played") : QString("-"));
    const Estimate percent{100 * row.lead->mean, 100 * row.lead->margin};
    return cells << QString(percent.mean > 0 ? 1 : 0, '+') + withMargin(percent, 1) << verdictText(row.verdict);
}

} // namespace

void Standings::add(const Outcome& outcome)
{
    m_sequential |= outcome.untilDecided;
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

QString formatTable(const Standings::Table& table)
{
    std::vector<QStringList> rows{{QObject::tr("entrant"), QObject::tr("matches"), QObject::tr("score"),
                                   QObject::tr("points"), QObject::tr("over best rival"), QObject::tr("lead, %"),
                                   QObject::tr("verdict")}};
    const bool anyFailed = std::ranges::any_of(table.rows, std::identity(), &Standings::Row::faults);
    if (anyFailed)
        rows.front().insert(2, QObject::tr("failed"));
    for (const Standings::Row& row : table.rows) {
        rows.push_back(cellsOf(row));
        if (anyFailed)
            rows.back().insert(2, QString::number(row.faults));
    }
    for (int column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, row[column].size());
        for (QStringList& row : rows)
            row[column] = column == 0 ? row[column].leftJustified(width) : row[column].rightJustified(width);
    }

    QStringList lines{table.baseline.isEmpty() ? QObject::tr("%1, against the best rival").arg(table.world)
                                               : QObject::tr("%1, against %2").arg(table.world, table.baseline)};
    if (table.sequential)
        lines.front() = QObject::tr("%1, by the sequential test").arg(lines.front());
    for (const QStringList& row : rows)
        lines << "  " + row.join("  ");
    for (const auto& [name, faults] : table.fieldFaults)
        lines << "  " + QObject::tr("In the field, %1 failed %n time(s)", nullptr, faults).arg(name);
    return lines.join('\n');
}

} // namespace beetledeck::arena
