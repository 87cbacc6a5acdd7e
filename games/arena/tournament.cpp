#include "games/arena/tournament.h"

#include "games/common/bad_input.h"
#include "games/common/match.h"

#include <QObject>
#include <QSet>
#include <QTemporaryDir>

#include <algorithm>

namespace beetledeck::arena {
namespace {

std::pair<QString, QString> splitAssignment(const QString& text)
{
    if (!text.contains('='))
        throw BadInput(QObject::tr("'%1' is not NAME=VALUE").arg(text));
    return {text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed()};
}

template <class Named>
void appendVariants(std::vector<Named>& variants, const Named& original, QChar separator, const QString& values)
{
    const auto [name, list] = splitAssignment(values);
    for (const QString& value : list.split(',')) {
        if (std::ssize(variants) >= mostMatches)
            throw BadInput(QObject::tr("A tournament has at most %1 matches").arg(mostMatches));
        Named& variant = variants.emplace_back(original);
        variant.settings.setFromText(name, value);
        variant.name += separator + name + '=' + value.trimmed();
    }
}

template <class Named>
void requireDistinctNames(const std::vector<Named>& all)
{
    QSet<QString> seen;
    for (const Named& named : all) {
        if (seen.contains(named.name))
            throw BadInput(QObject::tr("%1 is named twice").arg(named.name));
        seen << named.name;
    }
}

} // namespace

Entrant Entrant::read(const QString& text, const Task& task, const Settings& pilotSettings)
{
    Entrant entrant{text.trimmed(), {}, pilotSettings};
    const QString kind = entrant.name.section(':', 0, 0).toLower();
    if (kind == "pilot") {
        for (const QString& assignment : entrant.name.section(':', 1).split(',', Qt::SkipEmptyParts)) {
            const auto [name, value] = splitAssignment(assignment);
            entrant.settings.setFromText(name, value);
        }
        return entrant;
    }
    const QStringList kinds = task.rivalKinds();
    if (!kinds.contains(kind))
        throw BadInput(QObject::tr("There is no player called '%1'. Known: pilot, %2").arg(kind, kinds.join(", ")));
    if (entrant.name.contains(':'))
        throw BadInput(QObject::tr("Only the pilot has parameters, not %1").arg(kind));
    entrant.rivalKind = kind;
    return entrant;
}

std::vector<World> vary(const std::vector<World>& worlds, const QString& values)
{
    std::vector<World> varied;
    for (const World& world : worlds)
        appendVariants(varied, world, ' ', values);
    return varied;
}

std::vector<Entrant> sweep(const std::vector<Entrant>& entrants, const QString& values)
{
    if (std::ranges::none_of(entrants, &QString::isEmpty, &Entrant::rivalKind))
        throw BadInput(QObject::tr("A sweep needs the pilot among the entrants"));
    std::vector<Entrant> swept;
    for (const Entrant& entrant : entrants) {
        if (entrant.rivalKind.isEmpty())
            appendVariants(swept, entrant, entrant.name.contains(':') ? ',' : ':', values);
        else
            swept.push_back(entrant);
    }
    return swept;
}

void Tournament::check() const
{
    if (std::ssize(worlds) * (together ? 1 : std::ssize(entrants)) > mostMatches / seeds)
        throw BadInput(QObject::tr("A tournament has at most %1 matches").arg(mostMatches));
    if (std::ssize(field) + (together ? std::ssize(entrants) : 1) > mostTeams)
        throw BadInput(QObject::tr("A match has at most %1 teams").arg(mostTeams));
    requireDistinctNames(entrants);
    requireDistinctNames(worlds);
}

int Tournament::matches() const
{
    return static_cast<int>(worlds.size() * (together ? 1 : entrants.size())) * seeds;
}

Outcome Tournament::play(int match, Progress& progress) const
{
    const int perSeed = together ? 1 : static_cast<int>(entrants.size());
    const World& world = worlds[match / perSeed / seeds];
    Outcome outcome{world.name, firstSeed + match / perSeed % seeds};
    std::vector<Entrant> teams = together ? entrants : std::vector{entrants[match % perSeed]};
    const auto entered = std::ssize(teams);
    teams.insert(teams.end(), field.begin(), field.end());

    const QTemporaryDir archives;
    if (!archives.isValid())
        throw BadInput(QObject::tr("Cannot make a temporary folder: %1").arg(archives.errorString()));
    Match game(kind, {kind.preset.name, world.settings, outcome.seed, static_cast<int>(teams.size()), pictures,
                      archives.path(), false});
    game.setLength(turns);
    for (int team = 0; team < std::ssize(teams); ++team) {
        if (teams[team].rivalKind.isEmpty()) {
            const PlayerSetup setup{Random::keyed(outcome.seed, team + 1).next(), teams[team].settings,
                                    archives.path()};
            game.seatPlayer(team, kind.task->makePlayer(setup), setup.settings);
        } else {
            game.seatRival(team, teams[team].rivalKind);
        }
    }
    while (game.turn() < turns && !game.referee().over()) {
        progress.report(static_cast<double>(game.turn()) / turns);
        game.beginTurn();
        game.endTurn();
    }

    outcome.turns = game.turn();
    for (int team = 0; team < std::ssize(teams); ++team)
        (team < entered ? outcome.entrants : outcome.field).push_back({teams[team].name, game.referee().score(team)});
    return outcome;
}

} // namespace beetledeck::arena
