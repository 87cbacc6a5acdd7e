#include "games/arena/report.h"

#include <QObject>
#include <QStringList>

#include <algorithm>
#include <cmath>

namespace beetledeck::arena {
namespace {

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
