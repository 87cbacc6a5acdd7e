#include "games/arena/tuning.h"

#include "base/bad_input.h"

#include <QLocale>
#include <QObject>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beetledeck::arena {
namespace {

constexpr int mostTunedParameters = 16;
constexpr int mostRounds = 25;
constexpr int leastSeedsOfCheck = 20;
constexpr int mostSeedsOfSequentialCheck = 200;

QString plainNumber(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

/// A real number is rounded to a power of ten that is a thousandth of its range, or less.
double roundedOn(const Spsa::Axis& axis, double value)
{
    const double decimals = axis.isWhole ? 0 : std::max(3 - std::floor(std::log10(axis.high - axis.low)), 0.0);
    const double scale = std::pow(10, decimals);
    // Adding zero turns -0 into 0.
    return std::clamp(std::round(value * scale) / scale, axis.low, axis.high) + 0.0;
}

/// Each entrant's total score. A score counts as a share of its world's total, so that every world has the same say.
std::vector<double> relativeScores(const std::vector<Outcome>& outcomes, std::size_t entrants)
{
    std::map<QString, double> totals;
    for (const Outcome& outcome : outcomes)
        totals[outcome.world] += outcome.entrants.front().score;
    std::vector<double> scores(entrants);
    for (std::size_t match = 0; const Outcome& outcome : outcomes)
        scores[match++ % entrants] += outcome.entrants.front().score / std::max(totals[outcome.world], 1.0);
    return scores;
}

} // namespace

Tuning::Tuning(Tournament tournament, const QStringList& ranges) : m_tournament(std::move(tournament))
{
    if (m_tournament.entrants.size() != 1 || m_tournament.together)
        throw BadInput(QObject::tr("--tune takes one entrant, and neither --sweep nor --together"));
    if (ranges.size() > mostTunedParameters)
        throw BadInput(QObject::tr("--tune takes at most %1 parameters").arg(mostTunedParameters));
    for (const QString& range : ranges)
        addRange(range);

    Tournament wholeSearch = roundOf(0, Spsa(m_axes, rounds(), 0).trials());
    wholeSearch.seeds = m_tournament.seeds;
    wholeSearch.check();
    checkOf(startingPoint()).check();
}

QStringList Tuning::describe() const
{
    QStringList lines;
    for (qsizetype index = 0; const auto& [low, high, start, isWhole] : m_axes) {
        const QString pattern = isWhole ? QObject::tr("%1: whole numbers from %2 to %3, starting at %4")
                                        : QObject::tr("%1: real numbers from %2 to %3, starting at %4");
        lines << pattern.arg(m_names[index++], plainNumber(low), plainNumber(high), plainNumber(start));
    }
    return lines;
}

int Tuning::rounds() const
{
    return std::min(m_tournament.seeds, mostRounds);
}

int Tuning::matches() const
{
    const auto trials = static_cast<int>(Spsa(m_axes, rounds(), 0).trials().size());
    return trials * m_tournament.matches() + checkOf(startingPoint()).matches();
}

Tuning::Result Tuning::run(const Play& play, const RoundObserver& roundEnded) const
{
    Spsa search(m_axes, rounds(), m_tournament.firstSeed);
    for (int round = 0; round < rounds(); ++round) {
        search.endRound(relativeScores(play(roundOf(round, search.trials())), search.trials().size()));
        roundEnded(round + 1, textOf(rounded(search.estimate())));
    }

    const Spsa::Point found = rounded(search.estimate());
    Result result{textOf(startingPoint()), textOf(found)};
    if (result.found == result.start)
        return result;
    Standings standings;
    for (const Outcome& outcome : play(checkOf(found)))
        standings.add(outcome);
    result.tables = standings.tables();
    const auto anyWorldSays = [&](Verdict verdict) {
        return std::ranges::any_of(result.tables,
                                   [=](const Standings::Table& table) { return table.rows.back().verdict == verdict; });
    };
    result.hasGained = anyWorldSays(Verdict::Better) && !anyWorldSays(Verdict::Worse);
    return result;
}

void Tuning::addRange(const QString& text)
{
    static const QRegularExpression form(
        R"(^([^=]+)=\s*(-?\d{1,9}(?:\.\d{1,9})?)\s*\.\.\s*(-?\d{1,9}(?:\.\d{1,9})?)\s*$)");
    const QRegularExpressionMatch parts = form.match(text);
    Spsa::Axis axis{parts.captured(2).toDouble(), parts.captured(3).toDouble()};
    if (!parts.hasMatch() || axis.low >= axis.high) {
        throw BadInput(
            QObject::tr("--tune takes a rising range, such as depth=1..8 or risk=0.0..1.0, not '%1'").arg(text));
    }
    const QString name = splitAssignment(text).first;
    if (m_names.contains(name))
        throw BadInput(QObject::tr("%1 is named twice").arg(name));
    requireTaker(m_tournament.entrants, name, "--tune");

    Entrant entrant = m_tournament.entrants.front();
    if (entrant.isPilot()) {
        const auto declared = std::ranges::find(entrant.settings.parameters(), name, &Parameter::name);
        axis.isWhole = declared->type == Parameter::Type::Integer;
        axis.start = entrant.settings.real(name);
        // These throw if the range goes beyond the parameter's own.
        entrant.settings.set(name, axis.low);
        entrant.settings.set(name, axis.high);
    } else {
        axis.isWhole = !(parts.captured(2) + parts.captured(3)).contains('.');
        const double middle = std::midpoint(axis.low, axis.high);
        const auto given = entrant.botValues.find(name);
        bool isNumber = true;
        axis.start = given == entrant.botValues.end() ? roundedOn(axis, middle) : given->second.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(axis.start))
            throw BadInput(QObject::tr("To be tuned, %1 must start at a number, not '%2'").arg(name, given->second));
    }
    m_names << name;
    m_axes.push_back(axis);
}

Spsa::Point Tuning::startingPoint() const
{
    Spsa::Point point(m_axes.size());
    std::ranges::transform(m_axes, point.begin(), &Spsa::Axis::start);
    return point;
}

Spsa::Point Tuning::rounded(Spsa::Point point) const
{
    std::ranges::transform(m_axes, point, point.begin(), roundedOn);
    return point;
}

QString Tuning::textOf(const Spsa::Point& point) const
{
    QStringList assignments;
    for (qsizetype index = 0; index < m_names.size(); ++index)
        assignments << m_names[index] + '=' + plainNumber(point[index]);
    return assignments.join(',');
}

Entrant Tuning::entrantAt(const QString& name, const Spsa::Point& point) const
{
    Entrant entrant = m_tournament.entrants.front();
    entrant.name = name;
    entrant.hasShortName = true;
    for (qsizetype index = 0; index < m_names.size(); ++index)
        entrant = entrant.with(m_names[index], plainNumber(point[index]));
    return entrant;
}

Tournament Tuning::roundOf(int round, const std::vector<Spsa::Point>& trials) const
{
    const auto seedsBefore = [this](int number) { return m_tournament.seeds * number / rounds(); };
    Tournament tournament = m_tournament;
    tournament.firstSeed += seedsBefore(round);
    tournament.seeds = seedsBefore(round + 1) - seedsBefore(round);
    tournament.untilDecided = false;
    tournament.keepsJournals = false;
    tournament.entrants.clear();
    for (const Spsa::Point& trial : trials)
        tournament.entrants.push_back(entrantAt("trial", rounded(trial)));
    return tournament;
}

Tournament Tuning::checkOf(const Spsa::Point& point) const
{
    Tournament tournament = m_tournament;
    tournament.firstSeed += m_tournament.seeds;
    tournament.seeds =
        tournament.untilDecided ? mostSeedsOfSequentialCheck : std::max(m_tournament.seeds / 2, leastSeedsOfCheck);
    tournament.entrants = {entrantAt("start", startingPoint()), entrantAt("found", point)};
    return tournament;
}

} // namespace beetledeck::arena
