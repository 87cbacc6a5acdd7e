#include "games/common/match.h"

#include "games/common/state_archive.h"
#include "net/wire/words.h"

#include <QObject>

#include <algorithm>
#include <numeric>

namespace beetledeck {

Match::Match(const ServerKind& kind, const WorldSetup& setup)
    : m_kind(kind), m_seed(setup.seed), m_referee(kind.task->server().makeReferee(setup)), m_calls(setup.teams),
      m_random(Random::keyed(setup.seed, 0))
{
}

void Match::seatPlayer(int team, std::unique_ptr<Player> player, Settings settings)
{
    m_seated.push_back({team, Dispatcher(std::move(player), std::move(settings), Mode::Autopilot)});
}

void Match::seatRival(int team, const QString& kind)
{
    const auto rival = std::ranges::find(m_kind.task->rivals, kind, &RivalKind::name);
    if (rival == m_kind.task->rivals.end())
        throw std::invalid_argument("there is no rival called " + kind.toStdString());
    seatPlayer(team, rival->make(Random::keyed(m_seed, team + 1).next(), *m_referee), m_kind.pilotSettings());
}

void Match::seatGuest(int team, std::function<void()> move)
{
    m_seated.push_back({team, std::nullopt, std::move(move)});
}

void Match::watch(int team, std::function<void(const Exchange&)> witness)
{
    if (const auto seated = std::ranges::find(m_seated, team, &Seated::team); seated != m_seated.end())
        seated->witness = std::move(witness);
}

Reply Match::call(int team, const Command& command)
{
    const auto refusal = countCall(team);
    return refusal ? *refusal : carryOut(team, command);
}

Reply Match::call(int team, std::string_view line, bool& waits)
{
    waits = false;
    if (const auto refusal = countCall(team)) {
        waits = refusal->forcesWaiting();
        return *refusal;
    }
    if (const auto words = net::splitWords(line);
        m_length && words.size() == 1 && net::upperCased(words[0]) == net::turnsLeftVerb.name)
        return Reply::data({std::to_string(*m_length - m_turn)});
    try {
        const Command command = net::parseCommand(line, m_kind.task->vocabulary);
        waits = command.is(net::waitVerb);
        return carryOut(team, command);
    } catch (const net::Refusal& refusal) {
        return refusal.reply;
    }
}

void Match::beginTurn()
{
    m_yetToMove.resize(m_seated.size());
    std::iota(m_yetToMove.begin(), m_yetToMove.end(), 0);
    m_random.shuffle(m_yetToMove);
    for (int early = m_random.between(0, static_cast<int>(m_seated.size())); early > 0; --early) {
        play(m_seated[m_yetToMove.back()]);
        m_yetToMove.pop_back();
    }
}

void Match::endTurn()
{
    for (const int index : std::exchange(m_yetToMove, {}))
        play(m_seated[index]);
    m_referee->endTurn();
    std::ranges::fill(m_calls, 0);
    for (Seated& seated : m_seated) {
        if (seated.dispatcher)
            seated.dispatcher->beginTurn(1);
    }
    ++m_turn;
}

void Match::repeatTurn(const QByteArray& actions)
{
    for (const QByteArray& action : actions.split('\n')) {
        if (action.isEmpty())
            continue;
        const qsizetype gap = action.indexOf(' ');
        const int team = action.left(gap).toInt();
        if (team < 0 || team >= std::ssize(m_calls))
            throw std::runtime_error("there is no such team: " + action.toStdString());
        try {
            m_referee->answer(team, net::parseCommand(action.constData() + gap + 1, m_kind.task->vocabulary));
        } catch (const net::Refusal&) {
            throw std::runtime_error("the world refuses " + action.toStdString());
        }
    }
    m_referee->endTurn();
    ++m_turn;
}

QByteArray Match::saveWorld()
{
    StateArchive archive;
    return m_referee->archive(archive) ? archive.bytes() : QByteArray();
}

QByteArray Match::savePlayers()
{
    StateArchive archive;
    archivePlayers(archive);
    return archive.bytes();
}

void Match::loadWorld(int turn, const QByteArray& bytes)
{
    StateArchive archive(bytes);
    m_referee->archive(archive);
    m_turn = turn;
}

void Match::loadPlayers(const QByteArray& bytes)
{
    StateArchive archive(bytes);
    archivePlayers(archive);
}

void Match::archivePlayers(StateArchive& archive)
{
    archive.field("lot", m_random);
    for (Seated& seated : m_seated)
        archive.field(std::to_string(seated.team).c_str(), seated);
}

void Match::Seated::archive(StateArchive& archive)
{
    if (dispatcher)
        dispatcher->player().archivePilot(archive.field("state", dispatcher->player().state()));
}

std::vector<double> Match::scores() const
{
    std::vector<double> all(m_calls.size());
    for (int team = 0; team < std::ssize(all); ++team)
        all[team] = m_referee->score(team);
    return all;
}

std::optional<Reply> Match::countCall(int team)
{
    const int excess = ++m_calls[team] - m_kind.preset.calls;
    if (excess <= 0)
        return std::nullopt;
    return Reply::failure(excess == 1 ? net::code::limitReached : net::code::forcedWaiting);
}

Reply Match::carryOut(int team, const Command& command)
{
    try {
        if (command.is(net::waitVerb))
            return {};
        Reply reply = m_referee->answer(team, command);
        if (m_actions && !command.isQuery())
            m_actions->append(QByteArray::number(team)).append(' ').append(command.text().c_str()).append('\n');
        return reply;
    } catch (const net::Refusal& refusal) {
        return refusal.reply;
    } catch (const std::exception& error) {
        m_failed(QObject::tr("The referee failed at %1: %2")
                     .arg(QString::fromStdString(command.text()), QString::fromUtf8(error.what())));
        return Reply::failure(net::code::internalError);
    }
}

void Match::play(Seated& seated)
{
    if (!seated.dispatcher) {
        seated.guestMove();
        return;
    }
    // A seat on the wire keeps two calls for WAIT.
    Dispatcher::Allowance allowance{.callsPerTurn = std::max(m_kind.preset.calls - 2, 0)};
    if (m_length)
        allowance.turnsLeft = *m_length - m_turn;
    for (;;) {
        allowance.pilotCalls = allowance.operatorCalls = allowance.callsPerTurn - m_calls[seated.team];
        Dispatcher::Batch batch = seated.dispatcher->next(allowance);
        if (batch.orders.empty())
            break;
        for (Order& order : batch.orders) {
            Reply reply = call(seated.team, order.command);
            const Exchange exchange{m_turn, batch.origin, std::move(order.command), std::move(reply),
                                    std::move(order.reason)};
            seated.dispatcher->record(exchange);
            if (seated.witness)
                seated.witness(exchange);
        }
    }
    if (const QString failure = seated.dispatcher->takePilotFailure(); !failure.isEmpty())
        m_failed(QObject::tr("The pilot of team %1 failed: %2").arg(QString::number(seated.team + 1), failure));
}

std::vector<double> rankingPoints(const std::vector<double>& scores)
{
    std::vector<double> best(std::min<std::size_t>(scores.size(), 3));
    std::ranges::partial_sort_copy(scores, best, std::greater());
    const double total = std::accumulate(best.begin(), best.end(), 0.0);
    std::vector<double> points = scores;
    for (double& score : points)
        score = total > 0 ? 100 * score * static_cast<double>(best.size()) / total : 0;
    return points;
}

} // namespace beetledeck
