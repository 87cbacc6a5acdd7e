#include "games/jigsaw/server/referee.h"

#include "games/common/bad_input.h"
#include "net/wire/words.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::jigsaw {

Referee::Referee(const WorldSetup& setup)
    : m_settings(setup.settings), m_maker(setup), m_opensAt(m_settings.integer("first_round_turn")),
      m_scores(setup.teams)
{
    makeRound();
}

std::vector<Parameter> Referee::parameters()
{
    using enum Parameter::Type;
    return {
        {"columns", Integer, 20, 1, 200, QObject::tr("The columns of a puzzle")},
        {"rows", Integer, 15, 1, 200, QObject::tr("The rows of a puzzle")},
        {"tile", Integer, 32, 16, 128, QObject::tr("The side of a tile, in pixels")},
        {"quality", Integer, 90, 1, 100, QObject::tr("The quality of the JPEG")},
        {"rounds", Integer, 144, 1, 1'000'000, QObject::tr("The number of puzzles")},
        {"first_round_turn", Integer, 3, 0, 1'000'000, QObject::tr("The turn in which the first round opens")},
        {"round_turns", Integer, 600, 0, 100'000, QObject::tr("The turns from one planned start to the next")},
        {"pause", Integer, 1, 0, 100'000, QObject::tr("The fewest turns between two rounds")},
        {"flashback", Integer, 100, 1, 100'000, QObject::tr("How many turns back CHANGES reaches")},
    };
}

Reply Referee::answer(int team, const Command& command)
{
    if (command.is(verb::turn))
        return Reply::data({std::to_string(m_turn)});
    if (command.is(verb::points))
        return Reply::data({net::formatReal(m_scores[team], 3)});
    if (command.is(verb::changes))
        return changes(command);
    if (over())
        throw refusal(Error::GameOver);
    if (command.is(verb::info))
        return infoReply({m_round.name, isOpen() ? m_round.password : "", m_round.grid});
    m_guesses[team] = placementOf(command, m_round.grid);
    return {};
}

void Referee::endTurn()
{
    std::map<Placement, std::vector<int>> winners;
    for (const auto& [team, guess] : std::exchange(m_guesses, {})) {
        if (isOpen() && std::ranges::binary_search(m_unplaced, guess))
            winners[guess].push_back(team);
    }
    Changes changes{m_round.name};
    for (const auto& [placement, teams] : winners) {
        std::erase(m_unplaced, placement);
        changes.placed.push_back({placement, static_cast<int>(teams.size())});
        for (const int team : teams)
            m_scores[team] += 1.0 / static_cast<double>(teams.size());
    }
    const bool ends = std::exchange(m_cutShort, false) || (!winners.empty() && m_unplaced.empty());
    if (ends)
        m_unplaced.clear();
    changes.tilesLeft = static_cast<int>(m_unplaced.size());
    m_recentChanges.push_back(changesReply(changes, m_round.grid));
    if (std::ssize(m_recentChanges) > m_settings.integer("flashback"))
        m_recentChanges.pop_front();

    ++m_turn;
    if (ends)
        scheduleRound();
    if (m_made || over())
        return;
    try {
        makeRound();
    } catch (const BadInput& error) {
        // A full disk delays the round; the next turn tries again.
        qWarning().noquote() << error.message();
    }
}

void Referee::setNextPicture(const QString& path)
{
    m_nextPicture = m_maker.fitted(path);
    if (m_made && !isOpen()) {
        m_maker.retire(m_round);
        m_made = false;
    }
}

Reply Referee::changes(const Command& command) const
{
    if (!command.arguments.empty() && command.arguments[0] < 0)
        throw refusal(Error::BadTurn);
    const int age = command.arguments.empty() ? 1 : m_turn - command.arguments[0];
    if (age < 1)
        throw refusal(Error::TurnUnfinished);
    if (age > std::ssize(m_recentChanges))
        throw refusal(Error::ChangesGone);
    return m_recentChanges[m_recentChanges.size() - age];
}

void Referee::scheduleRound()
{
    m_maker.retire(m_round);
    const qint64 planned =
        m_settings.integer("first_round_turn") + qint64{m_number} * m_settings.integer("round_turns");
    m_opensAt = static_cast<int>(std::clamp<qint64>(planned, m_turn + m_settings.integer("pause"), 2'000'000'000));
    m_made = false;
    ++m_number;
}

void Referee::makeRound()
{
    PuzzleMaker::Made made = m_maker.make(m_number, m_nextPicture);
    m_nextPicture = {};
    m_round = std::move(made.round);
    m_unplaced = std::move(made.truth);
    m_made = true;
}

} // namespace beetledeck::jigsaw
