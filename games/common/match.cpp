#include "games/common/match.h"

#include "games/common/state_archive.h"

#include <QObject>

#include <algorithm>
#include <numeric>

namespace beetledeck {

Match::Match(const ServerKind& kind, const WorldSetup& setup)
    : m_kind(kind), m_seed(setup.seed), m_referee(kind.task->server().makeReferee(setup)), m_calls(setup.teams),
      m_random(Random::keyed(setup.seed, 0))
{
}

void Match::addPlayer(int team, std::unique_ptr<Player> player, Settings settings)
{
    m_participants.push_back({team, Dispatcher(std::move(player), std::move(settings), Mode::Autopilot)});
}

void Match::addRival(int team, const QString& kind)
{
    const auto rival = std::ranges::find(m_kind.task->rivals, kind, &RivalKind::name);
    if (rival == m_kind.task->rivals.end())
        throw std::invalid_argument("there is no rival called " + kind.toStdString());
    addPlayer(team, rival->make(Random::keyed(m_seed, team + 1).next(), *m_referee), m_kind.pilotSettings());
}

void Match::addExternalPlayer(int team, std::function<void()> move)
{
    m_participants.push_back({team, std::nullopt, std::move(move)});
}

void Match::setObserver(int team, std::function<void(const Exchange&)> observer)
{
    if (const auto participant = std::ranges::find(m_participants, team, &Participant::team);
        participant != m_participants.end())
        participant->observer = std::move(observer);
}

Reply Match::call(int team, const Command& command)
{
    const auto refusal = net::ServerProtocol::callLimitError(countCall(team));
    return refusal ? *refusal : carryOut(team, command);
}

net::ServerProtocol::Backend Match::backend(int team)
{
    return {.vocabulary = m_kind.task->vocabulary,
            .countCall = [this, team](const auto&) { return countCall(team); },
            .execute = [this, team](const Command& command, const auto& respond) { respond(carryOut(team, command)); },
            .turnsLeft = [this] { return turnsLeft(); }};
}

void Match::beginTurn()
{
    m_yetToMove.resize(m_participants.size());
    std::iota(m_yetToMove.begin(), m_yetToMove.end(), 0);
    m_random.shuffle(m_yetToMove);
    for (int early = m_random.between(0, static_cast<int>(m_participants.size())); early > 0; --early) {
        play(m_participants[m_yetToMove.back()]);
        m_yetToMove.pop_back();
    }
}

void Match::endTurn()
{
    for (const int index : std::exchange(m_yetToMove, {}))
        play(m_participants[index]);
    m_referee->endTurn();
    std::ranges::fill(m_calls, 0);
    for (Participant& participant : m_participants) {
        if (participant.dispatcher)
            participant.dispatcher->beginTurn(1);
    }
    ++m_turn;
}

void Match::replayTurn(const QByteArray& actions)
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
    m_referee->archive(archive);
    return archive.bytes();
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
    for (Participant& participant : m_participants)
        archive.field(std::to_string(participant.team).c_str(), participant);
}

void Match::Participant::archive(StateArchive& archive)
{
    if (!dispatcher)
        return;
    Player& player = dispatcher->player();
    player.state().archivePlans(archive.field("state", player.state()));
    player.archivePilot(archive);
}

std::vector<double> Match::scores() const
{
    std::vector<double> all(m_calls.size());
    for (int team = 0; team < std::ssize(all); ++team)
        all[team] = m_referee->score(team);
    return all;
}

const PlanBook* Match::plansOf(int team) const
{
    const auto participant = std::ranges::find(m_participants, team, &Participant::team);
    const bool hasPlayer = participant != m_participants.end() && participant->dispatcher;
    return hasPlayer ? &participant->dispatcher->player().state().plans() : nullptr;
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

void Match::play(Participant& participant)
{
    if (!participant.dispatcher) {
        participant.externalMove();
        return;
    }
    // A client on the network keeps two calls for WAIT, so a player here gets two fewer as well.
    Dispatcher::Allowance allowance{.callsPerTurn = std::max(m_kind.preset.calls - 2, 0), .turnsLeft = turnsLeft()};
    for (;;) {
        allowance.pilotCalls = allowance.operatorCalls = allowance.callsPerTurn - m_calls[participant.team];
        Dispatcher::Batch batch = participant.dispatcher->next(allowance);
        if (batch.orders.empty())
            break;
        for (Order& order : batch.orders) {
            Reply reply = call(participant.team, order.command);
            const Exchange exchange{
                m_turn, batch.origin, std::move(order.command), std::move(reply), std::move(order.reason), order.plan};
            participant.dispatcher->record(exchange);
            if (participant.observer)
                participant.observer(exchange);
        }
    }
    if (const QString failure = participant.dispatcher->takePilotFailure(); !failure.isEmpty())
        m_failed(QObject::tr("The pilot of team %1 failed: %2").arg(QString::number(participant.team + 1), failure));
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
