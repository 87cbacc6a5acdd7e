#include "games/jigsaw/model/state.h"

#include "games/common/state_archive.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::jigsaw {
namespace {

constexpr int verdictsInHitRate = 50;
constexpr int callsKeptForGuessing = 2;
constexpr std::size_t verdictsKept = 128;

} // namespace

void State::beginTurn(int elapsed)
{
    m_turn += elapsed;
    m_due = {};
}

void State::apply(const Exchange& exchange)
{
    const Command& command = exchange.command;
    const Reply& reply = exchange.reply;
    const auto error = static_cast<Error>(reply.code);
    if (command.isDirective()) {
        applyDirective(command);
    } else if (error == Error::GameOver) {
        m_phase = Phase::GameOver;
        m_due.info = false;
        m_due.turn &= !command.is(verb::turn);
        m_due.points &= !command.is(verb::points);
    } else if (command.is(verb::changes)) {
        const int turn = command.arguments.empty() ? m_turn - 1 : command.arguments[0];
        if (reply.ok())
            adoptChanges(turn, reply);
        else if (error == Error::ChangesGone || error == Error::BadTurn)
            m_oldestTurn = std::max(m_oldestTurn, std::min(turn + 1, m_turn));
    } else if (!reply.ok()) {
        return;
    } else if (command.is(verb::turn)) {
        adoptTurn(net::readCount(reply));
    } else if (command.is(verb::info)) {
        adoptRound(readInfo(reply));
    } else if (command.is(verb::points)) {
        m_score = std::clamp(net::readReal(net::lineAt(reply, 0)), 0.0, 1e12);
        m_due.points = false;
    } else if (command.is(verb::guess) && m_phase == Phase::Open) {
        try {
            m_guesses[m_turn] = {placementOf(command, m_round.grid), exchange.origin};
        } catch (const net::Refusal&) {
            throw net::ProtocolError("a guess outside the grid was accepted");
        }
    }
}

void State::invalidate()
{
    m_due = {};
    m_countsTurns = false;
    // This turn's guess may have been replaced by a later one whose reply was lost.
    m_guesses.erase(m_turn);
}

Orders State::pendingQueries(int calls) const
{
    Orders orders;
    const auto askChanges = [&](int turn) { orders.push_back({{&verb::changes, {turn}}}); };
    // Ask for CHANGES before INFO, so that a round's last changes are applied before the next round replaces it.
    const bool follows = m_countsTurns && m_phase == Phase::Open;
    if (m_due.turn)
        orders.push_back({{&verb::turn}});
    // After an outage, read again a turn that we already know, to check that the server has not been restarted.
    if (m_due.turn && !m_countsTurns && !m_readTurns.empty())
        askChanges(m_board.confirmed().empty() ? *m_readTurns.rbegin()
                                               : std::ranges::max(m_board.confirmed(), {}, &Confirmation::turn).turn);
    if (follows && lacksChanges(m_turn - 1))
        askChanges(m_turn - 1);
    if (m_due.info)
        orders.push_back({{&verb::info}});
    if (m_due.points)
        orders.push_back({{&verb::points}});
    if (!orders.empty() || !follows)
        return orders;

    const int unseen = m_round.grid.size() - m_tilesLeft - static_cast<int>(m_board.confirmed().size());
    const int oldestWanted = unseen > 0 ? m_oldestTurn : m_guesses.empty() ? m_turn : m_guesses.begin()->first;
    const int most = std::min(calls - callsKeptForGuessing, std::max(unseen, 4));
    for (int turn = m_turn - 2; turn >= std::max(oldestWanted, m_oldestTurn) && std::ssize(orders) < most; --turn) {
        if (lacksChanges(turn) && (unseen > 0 || m_guesses.contains(turn)))
            askChanges(turn);
    }
    return orders;
}

Orders State::standingOrders() const
{
    const auto standing = m_guesses.find(m_turn);
    const bool guessed = standing != m_guesses.end();
    if (!fresh() || m_queueIsHeld || m_board.pins().empty() || (guessed && standing->second.origin == Origin::Operator))
        return {};
    const Placement& next = m_board.pins().front().placement;
    if (guessed && standing->second.origin == Origin::Standing && standing->second.placement == next)
        return {};
    const auto plan = std::ranges::find_if(plans().all(), [&](const Plan& each) {
        return each.source == Plan::Source::Directive && !each.isOver() &&
               std::ranges::count(each.target, next.cell.value) > 0;
    });
    return {{placementCommand(verb::guess, next, m_round.grid), QObject::tr("First in the queue"),
             plan == plans().all().end() ? 0 : plan->id}};
}

std::vector<Command> State::withdrawalOf(const Plan& plan) const
{
    const std::set<int> cells(plan.target.begin(), plan.target.end());
    std::vector<Command> directives;
    for (const Pin& pin : m_board.pins()) {
        if (cells.contains(pin.placement.cell.value))
            directives.push_back(tileCommand(verb::unpin, pin.placement.tile, m_round.grid));
    }
    return directives;
}

bool State::overrules(const Command& command) const
{
    const auto standing = m_guesses.find(m_turn);
    return command.is(verb::guess) && standing != m_guesses.end() &&
           (standing->second.origin == Origin::Operator || standing->second.origin == Origin::Standing);
}

bool State::fresh() const
{
    return m_phase == Phase::Open && !m_due.turn && !m_due.info && !lacksChanges(m_turn - 1);
}

std::optional<Placement> State::guess() const
{
    const auto standing = m_guesses.find(m_turn);
    return standing == m_guesses.end() ? std::nullopt : std::optional(standing->second.placement);
}

void State::adoptTurn(int turn)
{
    // If we missed turns, the last guess may have counted in any of them, so its absence from CHANGES is not a miss.
    if (turn != m_turn) {
        m_guesses.erase(m_guesses.lower_bound(std::min(turn, m_turn - 1)), m_guesses.end());
        m_readTurns.erase(m_readTurns.lower_bound(turn), m_readTurns.end());
        m_oldestTurn = std::min(m_oldestTurn, turn);
    }
    m_turn = m_reportedTurn = turn;
    m_countsTurns = true;
    m_due.turn = false;
}

void State::adoptRound(Round round)
{
    m_due.info = false;
    m_phase = round.password.empty() ? Phase::BetweenRounds : Phase::Open;
    m_nextRoundName = m_phase == Phase::Open ? "" : round.name;
    m_nextGrid = m_phase == Phase::Open ? Grid() : round.grid;
    if (m_phase != Phase::Open)
        return;
    // The passwords are not compared, because a state that was loaded from a journal has none.
    if (round.name != m_round.name || round.grid != m_round.grid || m_tilesLeft == 0) {
        m_board = Board(round.grid);
        m_tilesLeft = round.grid.size();
        m_guesses.clear();
        m_readTurns.clear();
        m_oldestTurn = 0;
        m_lastSummary = std::exchange(m_summary, {round.name, round.grid.size()});
    }
    m_round = std::move(round);
}

void State::adoptChanges(int turn, const Reply& reply)
{
    if (turn >= m_turn || m_readTurns.contains(turn))
        return;
    if (readChangesRound(reply) != m_round.name) {
        m_oldestTurn = std::max(m_oldestTurn, turn + 1);
        return;
    }
    const Changes changes = readChanges(reply, m_round.grid);
    m_readTurns.insert(turn);
    m_tilesLeft = std::min(m_tilesLeft, changes.tilesLeft);
    const auto guess = m_guesses.extract(turn);
    bool hit = false;
    for (const Change& change : changes.placed) {
        const bool ours = guess && guess.mapped().placement == change.placement;
        m_board.confirm({change.placement, turn, change.teams, ours});
        hit |= ours;
    }
    if (!guess)
        return;
    if (!hit && m_board.isFree(guess.mapped().placement))
        m_board.refute(guess.mapped().placement);
    noteVerdict(turn, guess.mapped().placement);
    m_verdicts = std::min(m_verdicts + 1, verdictsInHitRate);
    m_hitRate += ((hit ? 1 : 0) - m_hitRate) / m_verdicts;
}

void State::noteVerdict(int turn, const Placement& guess)
{
    Verdict verdict{guess, m_round.grid};
    if (const Confirmation* placed = m_board.confirmation(guess.tile); placed && placed->placement == guess) {
        verdict.kind = placed->ours && placed->turn == turn ? Verdict::Kind::Right : Verdict::Kind::Late;
        verdict.teams = placed->teams;
    }
    m_summary.count(verdict);
    m_recentVerdicts[turn] = verdict;
    if (m_recentVerdicts.size() > verdictsKept)
        m_recentVerdicts.erase(m_recentVerdicts.begin());
}

void State::applyDirective(const Command& directive)
{
    const Grid grid = m_round.grid;
    if (directive.is(handOverVerb)) {
        m_board.handOverTable();
    } else if (directive.is(verb::hold) || directive.is(verb::resume)) {
        m_queueIsHeld = directive.is(verb::hold);
    } else if (directive.is(verb::lay)) {
        lay(laidTilesOf(directive, grid));
    } else if (directive.is(verb::take)) {
        m_board.take(tilesOf(directive, grid));
    } else if (directive.is(verb::drop)) {
        drop(placementsOf(directive, grid));
    } else if (directive.is(verb::unpin)) {
        m_board.unpin(tileOf(directive, grid));
    } else if (directive.is(verb::requeue)) {
        m_board.requeue(tileOf(directive, grid), directive.arguments[2] - 1);
    } else if (const Placement placement = placementOf(directive, grid); !m_board.isFree(placement)) {
        throw refusal(Error::AlreadyPlaced);
    } else if (directive.is(verb::answer) && !m_board.confirmed().empty()) {
        m_board.answer(placement);
    } else if (directive.is(verb::pin) || directive.is(verb::answer)) {
        // Until a tile is placed, an answer also claims which way is up. Only a guess can test that.
        m_board.pin({placement, directive.arguments.size() > 5 ? directive.arguments[5] : 0});
    } else {
        m_board.setRejected(placement, directive.is(verb::reject));
    }
}

void State::lay(const std::vector<LaidTile>& tiles)
{
    if (!std::ranges::all_of(tiles, [&](const LaidTile& laid) { return m_board.table().contains(laid.spot); }))
        throw refusal(Error::OffTable);
    if (!m_board.table().hasRoomFor(tiles))
        throw refusal(Error::SpotTaken);
    m_board.lay(tiles);
}

void State::drop(std::vector<Placement> placements)
{
    // A rival may have placed some of the tiles while the operator was dragging them.
    std::erase_if(placements, [&](const Placement& placement) { return !m_board.isFree(placement); });
    if (placements.empty())
        throw refusal(Error::AlreadyPlaced);
    m_board.drop(placements);
}

std::optional<OrderResult> State::resultOf(const Command& command, int turn) const
{
    const bool guesses = command.is(verb::guess);
    if (!guesses && !command.is(verb::pin) && !command.is(verb::drop))
        return std::nullopt;
    // A pin is guessed in some later turn, so the result is the first later verdict on any of the command's tiles.
    for (auto later = m_recentVerdicts.lower_bound(turn); later != m_recentVerdicts.end(); ++later) {
        const auto& [judgedTurn, verdict] = *later;
        if (guesses && judgedTurn != turn)
            break;
        const bool judged = mentions(command, verdict.placement, verdict.grid);
        if (judged && command.is(verb::drop)) {
            const bool wrong = verdict.kind == Verdict::Kind::Wrong;
            return OrderResult{!wrong, wrong ? QObject::tr("its first tile was wrong")
                                             : QObject::tr("its first tile was right")};
        }
        if (judged)
            return verdict.result();
        if (guesses)
            return OrderResult{false, QObject::tr("replaced by a later guess")};
    }
    return std::nullopt;
}

void State::archive(StateArchive& archive)
{
    archive.field("turn", m_turn);
    archive.field("score", m_score);
    archive.field("due", m_due);
    archive.field("reportedTurn", m_reportedTurn);
    archive.field("countsTurns", m_countsTurns);
    archive.field("phase", m_phase);
    // The password is not stored, because the next INFO reply gives it again.
    archive.field("roundName", m_round.name);
    archive.field("grid", m_round.grid);
    archive.field("nextRoundName", m_nextRoundName);
    if (archive.reads()) {
        const auto [columns, rows] = m_round.grid;
        if (columns < 0 || rows < 0 || qint64{columns} * rows > mostTilesInRound)
            throw std::runtime_error("the stored grid is impossible");
        m_board = Board(m_round.grid);
    }
    archive.field("board", m_board);
    archive.field("tilesLeft", m_tilesLeft);
    archive.field("guesses", m_guesses);
    archive.field("readTurns", m_readTurns);
    archive.field("oldestTurn", m_oldestTurn);
    archive.field("verdicts", m_verdicts);
    archive.field("hitRate", m_hitRate);
    archive.field("holds", m_queueIsHeld);
    archive.field("nextGrid", m_nextGrid);
    archive.field("recentVerdicts", m_recentVerdicts);
    archive.field("summary", m_summary);
    archive.field("lastSummary", m_lastSummary);
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::info)) {
        const Round round = readInfo(query.reply);
        return round.name == m_round.name && round.grid != m_round.grid;
    }
    if (query.command.is(verb::changes) && !query.command.arguments.empty() &&
        m_readTurns.contains(query.command.arguments[0]))
        return contradictsKnownChanges(query.command.arguments[0], query.reply);
    return (query.command.is(verb::turn) && net::readCount(query.reply) < m_reportedTurn) ||
           (query.command.is(verb::points) && net::readReal(net::lineAt(query.reply, 0)) < m_score);
}

bool State::contradictsKnownChanges(int turn, const Reply& reply) const
{
    if (readChangesRound(reply) != m_round.name)
        return true;
    const std::vector<Change> placed = readChanges(reply, m_round.grid).placed;
    const auto isKnown = [&](const Change& change) {
        const Confirmation* known = m_board.confirmation(change.placement.tile);
        return known && known->placement == change.placement;
    };
    return !std::ranges::all_of(placed, isKnown) ||
           std::ranges::count(m_board.confirmed(), turn, &Confirmation::turn) > std::ssize(placed);
}

} // namespace beetledeck::jigsaw
