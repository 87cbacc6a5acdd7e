#include "games/jigsaw/pilot.h"

#include <QObject>

namespace beetledeck::jigsaw {

std::vector<Parameter> Pilot::parameters()
{
    return {{"spread", Parameter::Type::Real, 0.02, 0, 1,
             QObject::tr("The confidence to give up for a tile that rivals are less likely to choose")}};
}

Orders Pilot::plan(const Briefing& briefing)
{
    if (!m_state.fresh() || m_state.guess() || m_workshop.busy() || !m_workshop.solution())
        return {};
    const double spread = briefing.settings.real("spread");
    const Proposal* best = nullptr;
    double bestWorth = 0;
    for (const Proposal& proposal : *m_workshop.solution()) {
        const double worth = proposal.confidence + m_random.real(0, spread);
        if (m_state.board().isFree(proposal.placement) && (!best || worth > bestWorth)) {
            best = &proposal;
            bestWorth = worth;
        }
    }
    if (!best)
        return {};
    return {{placementCommand(verb::guess, best->placement, m_state.round().grid),
             QObject::tr("%1% sure").arg(qRound(100 * best->confidence))}};
}

std::shared_ptr<const beetledeck::Snapshot> Pilot::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    if (m_workshop.puzzle() && m_workshop.puzzle()->name == m_state.round().name &&
        m_workshop.puzzle()->grid == m_state.round().grid) {
        picture->puzzle = m_workshop.puzzle();
        picture->solution = m_workshop.solution();
    }
    picture->progress = m_workshop.progress();
    return picture;
}

} // namespace beetledeck::jigsaw
