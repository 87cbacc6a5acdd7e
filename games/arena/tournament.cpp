#include "games/arena/tournament.h"

#include "base/bad_input.h"
#include "base/bot_command.h"
#include "games/arena/statistics.h"

#include <QObject>
#include <QScopeGuard>
#include <QSet>
#include <QTemporaryDir>
#include <QThreadPool>

#include <algorithm>
#include <deque>
#include <future>

namespace beetledeck::arena {
namespace {

template <class Named>
void appendVariants(std::vector<Named>& variants, const Named& original, const QString& values)
{
    const auto [name, list] = splitAssignment(values);
    for (const QString& value : list.split(',')) {
        if (std::ssize(variants) >= mostMatches)
            throw BadInput(QObject::tr("A tournament has at most %1 matches").arg(mostMatches));
        variants.push_back(original.with(name, value.trimmed()));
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

/// Compares each entrant with the first one in a single world. It must get the outcomes in the tournament's order.
class SequentialTest {
public:
    explicit SequentialTest(const Tournament& tournament)
        : m_leads(tournament.entrants.size() - 1, RunningMean()),
          m_confidence{static_cast<int>(tournament.worlds.size() * m_leads.size()), true}
    {
    }

    /// Returns true once all matches of a seed are in and every entrant has a verdict, or can never get one.
    bool addOutcome(const Outcome& outcome)
    {
        for (const TeamScore& entrant : outcome.entrants)
            m_scores.push_back(outcome.wasPlayed() ? std::optional(entrant.score) : std::nullopt);
        if (m_scores.size() <= m_leads.size())
            return false;
        for (std::size_t index = 0; index < m_leads.size(); ++index) {
            if (!m_scores.front() || !m_scores[index + 1])
                m_leads[index].reset();
            else if (m_leads[index])
                m_leads[index]->add(*m_scores[index + 1] - *m_scores.front());
        }
        m_scores.clear();
        return std::ranges::none_of(m_leads, [this](const std::optional<RunningMean>& lead) {
            return lead && lead->estimate(m_confidence).verdict() == Verdict::Undecided;
        });
    }

private:
    /// One for each entrant but the first. It becomes empty if that entrant or the first misses a match.
    std::vector<std::optional<RunningMean>> m_leads;
    Confidence m_confidence;
    std::vector<std::optional<double>> m_scores;
};

} // namespace

World World::with(const QString& setting, const QString& value) const
{
    World variant{name + ' ' + setting + '=' + value, settings};
    variant.settings.setFromText(setting, value);
    return variant;
}

std::vector<World> vary(const std::vector<World>& worlds, const QString& values)
{
    std::vector<World> varied;
    for (const World& world : worlds)
        appendVariants(varied, world, values);
    return varied;
}

std::vector<Entrant> sweep(const std::vector<Entrant>& entrants, const QString& values)
{
    const QString parameter = splitAssignment(values).first;
    requireTaker(entrants, parameter, "--sweep");
    std::vector<Entrant> swept;
    for (const Entrant& entrant : entrants) {
        if (entrant.takes(parameter))
            appendVariants(swept, entrant, values);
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
    if (untilDecided && entrants.size() < 2)
        throw BadInput(QObject::tr("--until-decided needs two entrants or more"));
    // An invalid command is refused now, not when its first match comes up.
    for (const auto* players : {&entrants, &field}) {
        for (const Entrant& player : *players) {
            if (player.isBot())
                static_cast<void>(BotCommand(player.filledCommand()));
        }
    }
    requireDistinctNames(entrants);
    requireDistinctNames(worlds);
}

int Tournament::matches() const
{
    return static_cast<int>(worlds.size()) * matchesPerSeed() * seeds;
}

Outcome Tournament::play(int match, Progress& progress) const
{
    progress.report(0);
    const int perSeed = matchesPerSeed();
    const int worldIndex = match / perSeed / seeds;
    const World& world = worlds[worldIndex];
    Outcome outcome{world.name, firstSeed + match / perSeed % seeds};
    std::vector<Entrant> teams = together ? entrants : std::vector{entrants[match % perSeed]};
    if (auto earlier = recall ? recall(world.name, outcome.seed, teams.front().name) : std::nullopt)
        return *std::move(earlier);
    const auto entrantCount = std::ssize(teams);
    teams.insert(teams.end(), field.begin(), field.end());

    const QTemporaryDir archives;
    if (!archives.isValid())
        throw BadInput(QObject::tr("Cannot make a temporary folder: %1").arg(archives.errorString()));
    Match game(kind, {kind.preset.name, world.settings, outcome.seed, static_cast<int>(teams.size()), pictures,
                      archives.path(), false});
    game.setLength(turns);
    const auto abandon = [&](const QString& cause) {
        throw std::runtime_error(
            QObject::tr("%1, seed %2, turn %3: the match of %4 cannot be played. %5")
                .arg(world.name, QString::number(outcome.seed), QString::number(game.turn()), teams.front().name, cause)
                .toStdString());
    };
    game.setFailureHandler(abandon);
    const QString label = kind.preset.name + (worlds.size() > 1 ? QString("-world%1").arg(worldIndex + 1) : QString()) +
                          QString("-seed%1-entrant").arg(outcome.seed);
    std::vector<const Player*> pilots;
    std::vector<std::unique_ptr<TeamRunner>> runners(teams.size());
    for (int team = 0; team < std::ssize(teams); ++team) {
        if (teams[team].isPilot()) {
            const PlayerSetup setup{Random::keyed(outcome.seed, team + 1).next(), teams[team].settings,
                                    archives.path()};
            std::unique_ptr<Player> pilot = kind.task->clientSide->makePlayer(setup);
            pilots.push_back(pilot.get());
            game.addPlayer(team, std::move(pilot), setup.settings);
        } else if (!teams[team].isBot()) {
            game.addRival(team, teams[team].rivalKind);
        }
        if (makeRunner || teams[team].isBot()) {
            const QString journal = label + QString::number(match % perSeed + team + 1) + teams[team].fileSuffix();
            runners[team] = makeRunner({kind, game, progress, team, archives.path(), teams[team].filledCommand(),
                                        keepsJournals && team < entrantCount ? journal : QString()});
        }
    }
    while (game.turn() < turns && !game.referee().over()) {
        progress.report(static_cast<double>(game.turn()) / turns);
        game.beginTurn();
        game.endTurn();
        if (const QString problem = game.referee().problem(); !problem.isEmpty())
            abandon(problem);
        // A pilot's background work reports its exceptions here.
        for (const Player* pilot : pilots) {
            if (const QString problem = pilot->problem(); !problem.isEmpty())
                abandon(problem);
        }
        for (const auto& runner : runners) {
            if (runner)
                runner->turnEnded();
        }
    }

    outcome.turns = game.turn();
    for (int team = 0; team < std::ssize(teams); ++team) {
        (team < entrantCount ? outcome.entrants : outcome.field)
            .push_back({teams[team].name, game.referee().score(team),
                        runners[team] ? runners[team]->matchEnded() : std::nullopt});
    }
    return outcome;
}

void run(const Tournament& tournament, int jobs, const TournamentObserver& observer)
{
    struct Queued {
        Progress progress;
        std::promise<Outcome> promise;
        std::future<Outcome> outcome = promise.get_future();
    };
    // The queue is long enough that a slow match at its head leaves no core idle.
    constexpr int queuedPerJob = 8;

    tournament.check();
    const int matches = tournament.matches();
    const int perWorld = tournament.seeds * tournament.matchesPerSeed();
    SequentialTest test(tournament);
    std::deque<std::shared_ptr<Queued>> queue;
    QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    const auto cancelTheRest = qScopeGuard([&] {
        pool.clear();
        for (const auto& queued : queue)
            queued->progress.cancel();
    });

    for (int ended = 0; ended < matches;) {
        for (int match = ended + static_cast<int>(queue.size()); match < std::min(matches, ended + jobs * queuedPerJob);
             ++match) {
            pool.start([&tournament, match, queued = queue.emplace_back(std::make_shared<Queued>())] {
                try {
                    queued->promise.set_value(tournament.play(match, queued->progress));
                } catch (...) {
                    queued->promise.set_exception(std::current_exception());
                }
            });
        }
        if (queue.front()->outcome.wait_for(std::chrono::milliseconds(100)) == std::future_status::ready) {
            Outcome outcome = queue.front()->outcome.get();
            outcome.untilDecided = tournament.untilDecided;
            observer.matchEnded(outcome);
            const bool decided = tournament.untilDecided && test.addOutcome(outcome);
            do {
                if (!queue.empty()) {
                    queue.front()->progress.cancel();
                    queue.pop_front();
                }
                ++ended;
            } while (decided && ended % perWorld != 0);
            if (ended % perWorld == 0)
                test = SequentialTest(tournament);
        }
        double done = ended;
        for (const auto& queued : queue)
            done += queued->progress.share();
        observer.advanced(done / matches);
    }
}

} // namespace beetledeck::arena
