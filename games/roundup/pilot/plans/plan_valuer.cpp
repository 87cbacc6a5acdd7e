#include "games/roundup/pilot/plans/plan_valuer.h"

#include <cmath>

namespace beetledeck::roundup {
namespace {

/// Figures are rounded to what a person can use, so that a plan is not journalled again for a tiny change.
double roundedTo(double step, double number)
{
    return std::round(number / step) * step;
}

int withinGame(int turns, const Turn& turn)
{
    return std::clamp(turn.context.turnsLeft.value_or(turns), 1, turns);
}

} // namespace

PlanTerms PlanValuer::stay(Cave cave, const Turn& turn) const
{
    if (m_planner.hubs().includes(cave))
        return termsOf(PlanKind::Hub, m_planner.siteFor(withinGame(tuning.plans.stretchTurns, turn), cave, turn), 1,
                       turn);
    return termsOf(PlanKind::Stay, m_planner.site(cave, turn), correction(), turn);
}

PlanTerms PlanValuer::stay(const Site& site, const Turn& turn) const
{
    return m_planner.hubs().includes(site.cave) ? stay(site.cave, turn)
                                                : termsOf(PlanKind::Stay, site, correction(), turn);
}

PlanTerms PlanValuer::stayWithRunnersUp(Cave cave, const Turn& turn) const
{
    PlanTerms terms = stay(cave, turn);
    for (const Site& site : m_planner.sites(turn)) {
        if (std::ssize(terms.runnersUp) == tuning.plans.runnersUp)
            break;
        if (site.cave == cave || !turn.isOpen(site.cave))
            continue;
        terms.runnersUp.push_back(stay(site, turn));
        terms.runnersUp.back().target.resize(1);
    }
    return terms;
}

PlanTerms PlanValuer::extraTurn(const Plan& stay, const Turn& turn) const
{
    const int turns = stay.started + stay.turns - turn.state.turn() + 1;
    const Cave cave = caveOf(stay);
    return {.kind = static_cast<int>(PlanKind::ExtraTurn),
            .subject = cave.value,
            .target = {cave.value},
            .gain = std::round(m_planner.siteFor(turns, cave, turn).outlook.lastCatch * correction()),
            .turns = 1};
}

PlanTerms PlanValuer::hunt(int subject, Cave first, const Turn& turn) const
{
    const int turns = withinGame(tuning.plans.huntTurns, turn);
    // The pilot spends what comes in, and draws on savings only slowly.
    const double energy = turns * m_planner.income() + tuning.plans.savingsSpentInHunt * m_planner.savings(turn.state);
    return {.kind = static_cast<int>(PlanKind::Hunt),
            .subject = subject,
            .target = {first.value},
            .gain = roundedTo(5, turns * m_bestRate * m_hunts.value()),
            .cost = roundedTo(10, energy),
            .turns = turns,
            .figures = {{figure::modelled, roundedTo(5, turns * m_bestRate)}}};
}

PlanTerms PlanValuer::siege(Cave hub, const Turn& turn) const
{
    const int turns = withinGame(tuning.hubs.firstSiegeTurns, turn);
    return {.kind = static_cast<int>(PlanKind::Siege),
            .subject = hub.value,
            .target = targetOf(hub, std::array{Operation{Operation::Kind::Grenade, hub}}),
            .cost = static_cast<double>(turns) * turn.state.prices()->of(Operation::Kind::Grenade),
            .turns = turns,
            .recommended = true,
            .figures = {{figure::denied, m_planner.inflow(hub)}}};
}

PlanTerms PlanValuer::funnel(Cave cave, const Turn& turn) const
{
    const int turns = withinGame(tuning.plans.stretchTurns, turn);
    PlanTerms terms = termsOf(PlanKind::Funnel, m_planner.siteFor(turns, cave, turn), 1, turn);
    // A forecast does not see the heaps that are swept in from far away, so earlier stretches are the better guide.
    double earned = 0;
    int turnsSeen = 0;
    for (const Plan& earlier : turn.context.plans.all()) {
        if (kindOf(earlier) == PlanKind::Funnel && caveOf(earlier) == cave && earlier.stage == Plan::Stage::Finished) {
            earned += earlier.earned;
            turnsSeen += earlier.since - earlier.started;
        }
    }
    if (turnsSeen >= turns) {
        terms.gain = std::round(earned * turns / turnsSeen);
        terms.cost = roundedTo(10, static_cast<double>(turns) * m_planner.income());
    }
    return terms;
}

void PlanValuer::noteBestSite(const Site& site, int turn)
{
    if (std::exchange(m_notedTurn, turn) == turn)
        return;
    const double rate = static_cast<double>(site.outlook.coors) / site.outlook.turns;
    m_bestRate = m_bestRate == 0 ? rate : std::lerp(m_bestRate, rate, tuning.plans.ratePace);
}

void PlanValuer::noteResult(const Plan& plan)
{
    if (kindOf(plan) == PlanKind::Stay)
        m_stays.add(plan, tuning.plans.keptOfStays);
    else if (kindOf(plan) == PlanKind::Hunt)
        m_hunts.add(plan, tuning.plans.keptOfHunts);
}

void PlanValuer::archive(StateArchive& archive)
{
    archive.field("stays", m_stays).field("hunts", m_hunts).field("bestRate", m_bestRate);
}

void PlanValuer::Correction::add(const Plan& plan, double kept)
{
    if (plan.figure(figure::modelled) <= 0)
        return;
    earned = earned * kept + plan.earned;
    modelled = modelled * kept + plan.figure(figure::modelled);
}

PlanTerms PlanValuer::termsOf(PlanKind kind, const Site& site, double correction, const Turn& turn) const
{
    const State& state = turn.state;
    const bool moves = state.cage() != site.cave;
    const StayOutlook& outlook = site.outlook;
    const std::size_t closures = std::min(outlook.closures.size(), tuning.plans.closuresShown);
    return {.kind = static_cast<int>(kind),
            .subject = site.cave.value,
            .target = targetOf(site.cave, std::span(outlook.closures).first(closures)),
            .gain = std::round(outlook.coors * correction),
            .cost = std::round(outlook.energy) + (moves ? state.prices()->of(Operation::Kind::Cage) : 0.0),
            .turns = outlook.turns,
            .risk = moves ? roundedTo(0.05, m_planner.chanceTaken(site.cave)) : 0,
            .figures = {{figure::moves, moves ? 1 : 0},
                        {figure::heap, state.coors()[site.cave]},
                        {figure::firstCatch, std::round(outlook.firstCatch)},
                        {figure::profit, roundedTo(0.5, site.value)},
                        {figure::modelled, std::round(outlook.coors)}}};
}

} // namespace beetledeck::roundup
