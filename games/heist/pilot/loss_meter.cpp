#include "games/heist/pilot/loss_meter.h"

#include "games/heist/pilot/tuning.h"

#include <cmath>

namespace beetledeck::heist {
namespace {

/// The warning lasts for a fixed number of turns, over which the loss adds up to the loot.
Loss lateLootIn(const PlanBook& book)
{
    Loss late{.cause = loss::lateLoot};
    for (const Plan& offer : book.all()) {
        if (offer.stage == Plan::Stage::Offered && offer.kind == plan::recall) {
            late.amount += offer.gain;
            late.remedy.push_back(offer.id);
        }
    }
    late.pointsPerTurn = late.amount / tuning.plans.warningTurns;
    return late;
}

Loss idlenessIn(const PlanBook& book, const Schedule& schedule, const Workforce& workforce)
{
    const bool anyRuns = std::ranges::count(book.all(), Plan::Stage::Running, &Plan::stage) > 0;
    Loss idle{.cause = anyRuns ? loss::idleThieves : loss::noPlan,
              .amount = static_cast<double>(thievesFor(workforce.idlePoints()))};
    if (book.consent() == Consent::Everything || workforce.freeSlots() == 0 || idle.amount == 0)
        return idle;
    double wanted = 0;
    for (const Plan& offer : book.all()) {
        if (offer.stage != Plan::Stage::Offered || !offer.recommended || offer.figures.contains(figure::departs) ||
            offer.figures.contains(figure::lacking))
            continue;
        idle.remedy.push_back(offer.id);
        // Scouts bring no coins themselves, so they count for what thieves earn on average.
        if (offer.kind == plan::scouting) {
            idle.pointsPerTurn += offer.cost * skillPoints * schedule.inputs().prices.point;
            wanted += offer.cost;
        }
    }
    // More tours may be due than the list has room for.
    for (int index = 0; index < std::ssize(schedule.tours()); ++index) {
        const Tour& tour = schedule.tours()[index];
        if (tour.stops.empty() || tour.departs > 0 || schedule.isAgreed(index))
            continue;
        idle.pointsPerTurn += tour.capacity / static_cast<double>(tour.returns(schedule.inputs().nest));
        wanted += (tour.dexterity + tour.capacity) / skillPoints;
    }
    idle.pointsPerTurn *= idle.amount / std::max(wanted, idle.amount);
    return idle;
}

} // namespace

std::optional<Loss> LossMeter::measure(const PlanBook& book, const Schedule& schedule, const Workforce& workforce,
                                       int turn)
{
    Loss idle = idlenessIn(book, schedule, workforce);
    if (idle.remedy.empty()) {
        m_idleTurns = 0;
    } else if (std::exchange(m_turn, turn) != turn) {
        m_idleRate = std::lerp(m_idleRate, idle.pointsPerTurn, m_idleTurns == 0 ? 1 : tuning.plans.lossSmoothing);
        ++m_idleTurns;
    }
    idle.pointsPerTurn = m_idleTurns > tuning.plans.graceTurns ? m_idleRate : 0;
    Loss largest = std::ranges::max(idle, lateLootIn(book), {}, &Loss::pointsPerTurn);
    largest.pointsPerTurn = std::round(10 * largest.pointsPerTurn) / 10;
    return largest.pointsPerTurn > 0 ? std::optional(largest) : std::nullopt;
}

} // namespace beetledeck::heist
