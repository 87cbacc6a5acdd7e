#include "host/contest/handouts/team_journals.h"

#include "base/file_writing.h"
#include "host/contest/handouts/handouts.h"
#include "host/contest/saved_contest.h"
#include "storage/journal/journal.h"
#include "storage/journal/journal_files.h"

#include <QTemporaryDir>

namespace beetledeck {
namespace {

/// A client syncs its journal in every turn. Here that would take hours, so turns are written in batches, each with a
/// snapshot.
constexpr std::size_t turnsInBatch = 100;

/// Follows one team through a world that is being played again.
class TeamJournal {
public:
    TeamJournal(const QString& path, const ServerConfig& config, int team, Referee& referee)
        : m_config(config), m_team(team), m_referee(referee),
          m_player(config.kind.task->clientSide->makePlayer(
              {.settings = config.kind.pilotSettings(), .archives = config.world.archives})),
          m_journal(path, {config.kind.task->id, config.world.server, config.teams()[team], config.kind.preset.calls})
    {
    }

    Player& player() { return *m_player; }

    void runQueries()
    {
        // One answer may make another query necessary. The rounds are limited, because a refused query stays pending.
        constexpr int mostRounds = 4;
        for (int round = 0; round < mostRounds; ++round) {
            for (const Order& order : m_player->state().pendingQueries(m_config.kind.preset.calls))
                send(order.command, Origin::Routine);
        }
    }

    void send(const Command& command, Origin origin)
    {
        Exchange exchange{m_player->state().turn(), origin, command};
        try {
            exchange.reply = m_referee.answer(m_team, command);
        } catch (const net::Refusal& refusal) {
            // The contest accepted this action, so the saved game is damaged.
            if (origin == Origin::Bot)
                throw;
            exchange.reply = refusal.reply;
        }
        m_calls += origin == Origin::Bot ? 1 : 0;
        replayEvent(exchange, m_player->state());
        m_config.kind.task->clientSide->conceal(exchange);
        m_events.emplace_back(std::move(exchange));
    }

    void note(const JournalEvent& event)
    {
        replayEvent(event, m_player->state());
        m_events.push_back(event);
    }

    void attach(const Attachment& attachment) { m_batch.attachments.push_back(attachment); }

    void endEntry()
    {
        const GameState& state = m_player->state();
        const int marks = (std::exchange(m_chapter, state.chapter()) == state.chapter() ? 0 : RoundMark) |
                          (state.scoringPhase() == ScoringPhase::Open ? 0 : RestMark);
        m_batch.entries.push_back({.turn = state.turn(),
                                   .time = QDateTime::currentMSecsSinceEpoch(),
                                   .score = state.score(),
                                   .gauge = state.gauge(),
                                   .calls = std::exchange(m_calls, 0),
                                   .marks = marks,
                                   .mode = Mode::External,
                                   .events = encodeEvents(std::exchange(m_events, {}))});
        if (m_batch.entries.size() == turnsInBatch)
            flush();
    }

    /// Flushes, and copies the journal to a file that needs no log beside it.
    void copyTo(const QString& path)
    {
        flush();
        const auto fill = [this](QIODevice& file) {
            m_journal.readCopy([&](const QByteArray& piece) { file.write(piece); });
        };
        writeFile(path, fill, FileAccess::Private);
    }

private:
    void flush()
    {
        if (m_batch.entries.empty())
            return;
        m_batch.snapshot = saveState(m_player->state());
        m_journal.append(std::exchange(m_batch, {}));
    }

    const ServerConfig& m_config;
    int m_team;
    Referee& m_referee;
    std::unique_ptr<Player> m_player;
    Journal m_journal;
    Journal::Batch m_batch;
    std::vector<JournalEvent> m_events;
    std::string m_chapter;
    int m_calls = 0;
};

/// Plays one server's world again, with a journal for each team that is not a sparring rival.
class WorldRerun {
public:
    WorldRerun(ServerConfig config, const QDir& scratch)
        : m_config(std::move(config)), m_file(m_config.savedIn, SavedWorld::Use::Watch),
          m_match(m_config.kind, m_config.world)
    {
        const QStringList logins = m_config.teams();
        for (int team = 0; team < logins.size(); ++team) {
            if (m_config.accountOf(logins[team]))
                m_journals.try_emplace(team, scratch.filePath(QString::number(team)), m_config, team,
                                       m_match.referee());
        }
    }

    void run(const QDir& folder, const std::function<void(double share)>& report)
    {
        const int last = m_file.lastTurn();
        for (int elapsed = 0;; elapsed = playTurn()) {
            for (auto& [team, journal] : m_journals) {
                if (elapsed > 0)
                    journal.note(TurnBegan{elapsed});
                journal.runQueries();
            }
            sharePicture();
            if (m_match.turn() == last)
                break;
            report(static_cast<double>(m_match.turn()) / last);
        }
        for (auto& [team, journal] : m_journals) {
            journal.endEntry();
            journal.copyTo(journalPath(folder.filePath(fileNameOf(m_config.teams()[team])), m_config.world.server));
        }
    }

private:
    /// Returns how many turns have passed, which is more than one across a gap in the file.
    int playTurn()
    {
        const int turn = m_match.turn();
        const std::optional<QByteArray> actions = m_file.actionsBefore(turn + 1);
        for (const QByteArray& action : actions.value_or(QByteArray()).split('\n')) {
            if (!action.isEmpty())
                act(action);
        }
        for (auto& [team, journal] : m_journals)
            journal.endEntry();
        if (actions) {
            m_match.replayTurn({});
            return 1;
        }
        // The first turn after a gap has the whole world.
        int next = turn + 2;
        while (!m_file.actionsBefore(next))
            ++next;
        m_file.seek(m_match, next);
        if (m_match.turn() != next)
            throw std::runtime_error(QObject::tr("turn %1 cannot be read").arg(turn).toStdString());
        for (auto& [team, journal] : m_journals)
            journal.note(Invalidated());
        return next - turn;
    }

    void act(const QByteArray& action)
    {
        const qsizetype gap = action.indexOf(' ');
        const int team = action.left(gap).toInt();
        if (team < 0 || team >= m_config.world.teams)
            throw std::runtime_error("there is no such team: " + action.toStdString());
        const Command command = net::parseCommand(action.constData() + gap + 1, m_config.kind.task->vocabulary);
        if (const auto journal = m_journals.find(team); journal != m_journals.end())
            journal->second.send(command, Origin::Bot);
        else
            m_match.referee().answer(team, command);
    }

    /// A round's picture is the same for all, so one player unpacks it. That player is given time only until it has
    /// done so, because it would go on to solve the puzzle.
    void sharePicture()
    {
        if (m_journals.empty())
            return;
        Player& player = m_journals.begin()->second.player();
        if (std::exchange(m_chapter, player.state().chapter()) != player.state().chapter() ||
            player.attachment().name.empty())
            player.attend();
        if (const Attachment picture = player.attachment();
            !picture.name.empty() && std::exchange(m_attached, picture.name) != picture.name) {
            for (auto& [team, journal] : m_journals)
                journal.attach(picture);
        }
    }

    ServerConfig m_config;
    SavedWorld m_file;
    Match m_match;
    std::map<int, TeamJournal> m_journals;
    std::string m_chapter;
    std::string m_attached;
};

} // namespace

void writeTeamJournals(const Contest& contest, const QString& folder, const Tasks& tasks, Progress& progress)
{
    const SavedContest saved = SavedContest::load(contest.state, tasks);
    if (!saved.hasBegun())
        throw BadInput(QObject::tr("No turn of this contest has been played"));
    QDir().mkpath(folder);
    for (int done = 0; ServerConfig config : saved.servers) {
        const QTemporaryDir scratch(QDir(folder).filePath(".unfinished"));
        if (!scratch.isValid())
            throw BadInput(QObject::tr("Cannot write %1: %2").arg(folder, scratch.errorString()));
        // The saved contest knows neither the call limit nor which of its teams are sparring rivals.
        for (const ServerConfig& inFile : contest.servers) {
            if (inFile.world.server == config.world.server)
                config.kind = inFile.kind;
        }
        config.accounts = contest.servers.front().accounts;
        std::erase_if(config.accounts, [&](const Account& team) { return !config.earlierTeams.contains(team.login); });
        config.world.archives = scratch.path();
        const auto report = [&](double share) {
            progress.report((done + share) / static_cast<double>(saved.servers.size()));
        };
        const auto damage = [&](const QString& cause) {
            return BadInput(QObject::tr("%1 is damaged: %2").arg(config.savedIn, cause));
        };
        try {
            WorldRerun(config, scratch.path()).run(folder, report);
        } catch (const BadInput&) {
            throw;
        } catch (const net::Refusal& refusal) {
            throw damage(QString::fromStdString(refusal.reply.text()).trimmed());
        } catch (const std::runtime_error& error) {
            throw damage(QString::fromUtf8(error.what()));
        }
        ++done;
    }
}

} // namespace beetledeck
