#include "games/jigsaw/server/referee.h"

#include "base/bad_input.h"
#include "base/log.h"
#include "games/common/state_archive.h"
#include "games/jigsaw/pictures/reading.h"
#include "net/wire/words.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::jigsaw {

Referee::Referee(const WorldSetup& setup)
    : m_settings(setup.settings), m_maker(setup), m_opensAt(m_settings.integer("first_round_turn")),
      m_scores(setup.teams), m_isContest(setup.isContest)
{
    makeRound();
    m_shownRound = {m_number, m_puzzle};
}

std::vector<Parameter> Referee::parameters()
{
    using enum Parameter::Type;
    return {
        {"columns",
         Integer,
         20,
         1,
         200,
         QObject::tr("The columns of a puzzle"),
         {QObject::tr("Width"), QObject::tr("tiles")}},
        {"rows",
         Integer,
         15,
         1,
         200,
         QObject::tr("The rows of a puzzle"),
         {QObject::tr("Height"), QObject::tr("tiles")}},
        {"tile",
         Integer,
         32,
         16,
         128,
         QObject::tr("The side of a tile, in pixels"),
         {QObject::tr("Tile size"), QStringLiteral("px")}},
        {"quality",
         Integer,
         90,
         1,
         100,
         QObject::tr("The quality of the JPEG"),
         {QObject::tr("JPEG quality"), QStringLiteral("%")}},
        {"rounds",
         Integer,
         144,
         1,
         1'000'000,
         QObject::tr("The number of puzzles"),
         {QObject::tr("Puzzles"), {}, Parameter::Use::Rare}},
        {"first_round_turn",
         Integer,
         3,
         0,
         1'000'000,
         QObject::tr("The turn in which the first round opens"),
         {QObject::tr("First round after"), QObject::tr("turns"), Parameter::Use::Rare}},
        {"round_turns",
         Integer,
         600,
         0,
         100'000,
         QObject::tr("The turns from one planned start to the next"),
         {QObject::tr("A round every"), QObject::tr("turns"), Parameter::Use::Rare}},
        {"pause",
         Integer,
         1,
         0,
         100'000,
         QObject::tr("The fewest turns between two rounds"),
         {QObject::tr("Pause between rounds"), QObject::tr("turns"), Parameter::Use::Rare}},
        {"flashback",
         Integer,
         100,
         1,
         100'000,
         QObject::tr("How many turns back CHANGES reaches"),
         {QObject::tr("Server's memory"), QObject::tr("turns"), Parameter::Use::Rare}},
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
    if (isOpen() && m_shownRound.puzzle->name != m_round.name)
        m_shownRound = {m_number, m_puzzle};
    if (m_isContest && !m_nextRound.valid() && m_number < m_settings.integer("rounds"))
        m_nextRound = std::async(std::launch::async, [this, next = m_number + 1] { return m_maker.makeForPlay(next); });
    Changes changes{m_round.name};
    for (const auto& [placement, teams] : winners) {
        std::erase(m_unplaced, placement);
        changes.placed.push_back({placement, static_cast<int>(teams.size())});
        m_shownRound.placed.push_back({placement, teams});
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
        m_problem.clear();
    } catch (const BadInput& error) {
        // A full disk delays the round; the next turn tries again.
        m_problem = error.message();
        qCWarning(lcBeetledeck).noquote() << error.message();
    }
}

void Referee::archive(StateArchive& archive)
{
    // A round can be made again from its number, so neither its answers nor its password are stored.
    int number = m_number;
    int shownNumber = m_shownRound.number;
    std::vector<std::vector<std::string>> changes;
    std::ranges::transform(m_recentChanges, std::back_inserter(changes), &Reply::lines);
    archive.field("turn", m_turn).field("number", number).field("opensAt", m_opensAt).field("changes", changes);
    archive.field("exhibited", shownNumber).field("placed", m_shownRound.placed).teams("score", m_scores);
    if (!archive.reads())
        return;
    m_recentChanges.clear();
    for (std::vector<std::string>& lines : changes)
        m_recentChanges.push_back(Reply::data(std::move(lines)));
    remakeRounds(number, shownNumber);
    const QString played =
        QString::fromStdString(m_recentChanges.empty() ? "" : readChangesRound(m_recentChanges.back()));
    const QString made = QString::fromStdString(m_round.name);
    // A name ends in a tag. The same round under another tag is in an archive that the teams do not have.
    if (m_isContest && played != made && played.section('.', 0, -2) == made.section('.', 0, -2)) {
        throw BadInput(QObject::tr("The teams hold the round %1, which cannot be made again here. Put the archives "
                                   "that they were given, and no others, in the contest's folder of archives.")
                           .arg(played));
    }
}

void Referee::remakeRounds(int number, int shownNumber)
{
    const auto turnTo = [this](int wanted) {
        if (std::exchange(m_number, wanted) == wanted && m_made)
            return;
        m_nextRound = {};
        m_made = false;
        if (!over())
            makeRound();
    };
    if (std::exchange(m_shownRound.number, shownNumber) != shownNumber) {
        turnTo(shownNumber);
        m_shownRound.puzzle = m_puzzle;
    }
    turnTo(number);
    m_unplaced = m_answers;
    for (const PlacedTile& tile : shownNumber == number ? m_shownRound.placed : std::vector<PlacedTile>())
        std::erase(m_unplaced, tile.placement);
}

std::shared_ptr<const beetledeck::Truth> Referee::reveal() const
{
    const Puzzle& puzzle = *m_shownRound.puzzle;
    Changes changes{puzzle.name, puzzle.grid.size() - static_cast<int>(m_shownRound.placed.size())};
    for (const PlacedTile& tile : m_shownRound.placed)
        changes.placed.push_back({tile.placement, static_cast<int>(tile.teams.size())});
    auto ground = std::make_shared<Snapshot>();
    ground->puzzle = m_shownRound.puzzle;
    ground->state.beginTurn(1);
    ground->state.apply({.command = {&verb::info}, .reply = infoReply({puzzle.name, "-", puzzle.grid})});
    ground->state.apply({.command = {&verb::changes}, .reply = changesReply(changes, puzzle.grid)});
    auto truth = std::make_shared<Truth>();
    truth->ground = ground;
    truth->round = puzzle.name;
    truth->placed = m_shownRound.placed;
    return truth;
}

void Referee::setNextPicture(const QString& path)
{
    m_nextPicture = m_maker.loadScaled(path);
    if (m_made && !isOpen()) {
        m_maker.removeArchive(m_round);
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
    m_maker.removeArchive(m_round);
    const qint64 planned =
        m_settings.integer("first_round_turn") + qint64{m_number} * m_settings.integer("round_turns");
    m_opensAt = static_cast<int>(std::clamp<qint64>(planned, m_turn + m_settings.integer("pause"), 2'000'000'000));
    m_made = false;
    ++m_number;
}

void Referee::makeRound()
{
    PuzzleMaker::MadeRound made =
        m_nextRound.valid() ? m_nextRound.get() : m_maker.makeForPlay(m_number, m_nextPicture);
    m_nextPicture = {};
    m_round = std::move(made.round);
    m_unplaced = m_answers = std::move(made.truth);
    m_puzzle =
        std::make_shared<const Puzzle>(Puzzle{m_round.name, m_round.grid, cropToGrid(made.shuffled, m_round.grid)});
    m_made = true;
}

} // namespace beetledeck::jigsaw
