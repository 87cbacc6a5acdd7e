#include "host/arena/team_runners.h"

#include "host/arena/bot_player.h"
#include "host/arena/match_journal.h"
#include "platform/resources.h"
#include "storage/journal/journal_files.h"

#include <QDir>

namespace beetledeck::arena {
namespace {

class BotAndJournalRunner : public TeamRunner {
public:
    BotAndJournalRunner(const Context& context, const TeamRunnerOptions& options)
    {
        BotPlayer::Observer observer;
        if (!options.journals.isEmpty() && !context.journalName.isEmpty()) {
            m_journal.emplace(journalPath(options.journals, context.journalName), context);
            observer = {[this](const Exchange& exchange) { m_journal->record(exchange); },
                        [this](const BotLine& line) { m_journal->recordOutput(line); }};
        }
        if (context.botCommand.isEmpty()) {
            context.match.setObserver(context.team, observer.exchanged);
            return;
        }
        m_bot.emplace(context, options.botTurnLimit, observer);
        context.match.addExternalPlayer(context.team, [this] {
            if (m_journal) {
                m_journal->runQueries();
                m_journal->takeSecondOpinion();
            }
            m_bot->move();
        });
    }

    void turnEnded() override
    {
        if (m_journal)
            m_journal->turnEnded();
    }

    std::optional<Fault> matchEnded() override
    {
        if (m_journal)
            m_journal->matchEnded();
        return m_bot ? m_bot->fault() : std::nullopt;
    }

private:
    std::optional<MatchJournal> m_journal;
    std::optional<BotPlayer> m_bot;
};

} // namespace

TeamRunnerFactory teamRunnerFactory(const TeamRunnerOptions& options)
{
    if (!options.journals.isEmpty() && !(QDir().mkpath(options.journals) && QFileInfo(options.journals).isWritable()))
        throw BadInput(QObject::tr("Cannot write journals to the folder %1").arg(options.journals));
    return [options](const TeamRunner::Context& context) {
        return std::make_unique<BotAndJournalRunner>(context, options);
    };
}

int jobsWithinFileLimit(const Tournament& tournament, bool keepsJournals, int wanted)
{
    // Qt aborts if a new thread gets no descriptor, so a shortage must be detected beforehand.
    constexpr int filesOfMatch = 6;    // the thread's event loop, an archive and a picture
    constexpr int filesToStartBot = 6; // pipes that are closed once it runs
    constexpr int filesOfBot = 6;      // its port, three connections, its standard error and its process
    constexpr int filesOfJournal = 6;  // its lock, SQLite's three files, their folder and the bot's output

    const auto teams = tournament.together ? std::ssize(tournament.entrants) : 1;
    const auto bots = std::min(teams, std::ranges::count_if(tournament.entrants, &Entrant::isBot)) +
                      std::ranges::count_if(tournament.field, &Entrant::isBot);
    const int needed = static_cast<int>(filesOfMatch + (bots > 0 ? filesToStartBot : 0) + bots * filesOfBot +
                                        (keepsJournals ? teams * filesOfJournal : 0));
    const int spare = spareOpenFiles(wanted * needed);
    if (spare < needed) {
        throw std::runtime_error(
            QObject::tr("Too many open files: a match needs %1 more, and the limit (ulimit -n) leaves %2")
                .arg(needed)
                .arg(spare)
                .toStdString());
    }
    return spare / needed;
}

} // namespace beetledeck::arena
