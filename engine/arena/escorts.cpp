#include "engine/arena/escorts.h"

#include "engine/arena/bot_player.h"
#include "engine/arena/match_journal.h"
#include "engine/seat/config.h"

#include <QDir>

namespace beetledeck::arena {
namespace {

class TeamEscort : public Escort {
public:
    TeamEscort(const Charge& charge, const EscortOptions& options)
    {
        BotPlayer::Witness witness;
        if (!options.journals.isEmpty() && !charge.journalName.isEmpty()) {
            m_journal.emplace(journalPath(options.journals, charge.journalName), charge);
            witness = [this](const Exchange& exchange) { m_journal->record(exchange); };
        }
        if (charge.botCommand.isEmpty()) {
            charge.match.watch(charge.team, witness);
            return;
        }
        m_bot.emplace(charge, options.botTurnLimit, witness);
        charge.match.seatGuest(charge.team, [this] {
            if (m_journal)
                m_journal->look();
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

EscortMaker escortMaker(const EscortOptions& options)
{
    if (!options.journals.isEmpty() && !(QDir().mkpath(options.journals) && QFileInfo(options.journals).isWritable()))
        throw BadInput(QObject::tr("Cannot write journals to the folder %1").arg(options.journals));
    return [options](const Escort::Charge& charge) { return std::make_unique<TeamEscort>(charge, options); };
}

} // namespace beetledeck::arena
