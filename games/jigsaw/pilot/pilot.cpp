#include "games/jigsaw/pilot/pilot.h"

#include "games/common/random.h"
#include "games/jigsaw/pilot/tuning.h"

#include <QObject>

namespace beetledeck::jigsaw {

std::vector<Parameter> Pilot::parameters()
{
    return {
        {"spread", Parameter::Type::Real, 0.01, 0, 1,
         QObject::tr("The confidence to give up for a random choice, so that rivals who think alike pick other tiles")},
        {"caution", Parameter::Type::Real, 0.5, 0, 1,
         QObject::tr("The share of a tile's point that counts as lost if a rival places it too")}};
}

void Pilot::attend()
{
    m_solverWorker.attend(m_state);
    if (m_state.fresh())
        m_rivals.observe(m_state.board(), m_state.round().grid, m_state.turn());
}

bool Pilot::busy() const
{
    return m_solverWorker.busy() && !operatorHasGuessed();
}

std::set<Tile> Pilot::withheldTiles() const
{
    const Board& board = m_state.board();
    std::set<Tile> tiles;
    if (!board.tableIsHandedOver())
        for (const auto& [tile, laid] : board.table().tiles())
            tiles.insert(tile);
    if (m_state.queueIsHeld())
        for (const Pin& pin : board.pins())
            tiles.insert(pin.placement.tile);
    return tiles;
}

Orders Pilot::plan(const PlanContext& context)
{
    attend();
    if (!m_state.fresh() || operatorHasGuessed() || !m_solverWorker.solution())
        return {};
    const Board& board = m_state.board();
    const Solution& solution = *m_solverWorker.solution();
    // The solution may be older than the latest misses and rejections.
    const std::set<Placement> ruledOut = board.ruledOut();
    const std::set<Tile> withheld = withheldTiles();

    const double spread = m_rivals.active() ? context.settings.real("spread") : 0;
    const double caution = context.settings.real("caution");
    // The random numbers depend only on the turn, so that a second call in the same turn gives the same guess.
    Random random = Random::keyed(m_seed, m_state.turn());
    const Proposal* best = nullptr;
    double bestWorth = 0;
    double standingWorth = -1;
    for (const Proposal& proposal : solution) {
        const double jitter = random.real(0, spread);
        if (!board.isFree(proposal.placement) || ruledOut.contains(proposal.placement) ||
            withheld.contains(proposal.placement.tile))
            continue;
        const double worth = proposal.confidence * (1 - caution * m_rivals.sharingChance(proposal.placement)) + jitter;
        if (proposal.placement == m_state.guess())
            standingWorth = worth;
        if (!best || worth > bestWorth) {
            best = &proposal;
            bestWorth = worth;
        }
    }
    if (!best || bestWorth <= pilotTuning.worthAnotherCall * standingWorth)
        return {};
    return {{placementCommand(verb::guess, best->placement, m_state.round().grid),
             QObject::tr("%1% sure").arg(qRound(100 * best->confidence))}};
}

std::shared_ptr<const beetledeck::Snapshot> Pilot::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    if (m_solverWorker.puzzle() && m_solverWorker.puzzle()->name == m_state.round().name &&
        m_solverWorker.puzzle()->grid == m_state.round().grid) {
        picture->puzzle = m_solverWorker.puzzle();
        picture->solution = m_solverWorker.solution();
        picture->solvedRevision = m_solverWorker.solutionRevision();
    }
    picture->progress = m_solverWorker.progress();
    return picture;
}

} // namespace beetledeck::jigsaw
