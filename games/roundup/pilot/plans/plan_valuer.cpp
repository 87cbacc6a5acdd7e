#include "games/roundup/pilot/plans/plan_valuer.h"

#include <cmath>

namespace beetledeck::roundup {
namespace {

/// Figures are rounded to what a person can use, so that a plan is not journalled again for a tiny change.
double roundedTo(double step, double number)
{
    return std::round(number / step) * step;
}

} // namespace

PlanTerms PlanValuer::alternative(const Site& site, const Turn& turn) const
{
    if (!m_planner.hubs().includes(site.cave))
        return termsOf(PlanKind::Stay, site, correction(), turn);
    return termsOf(PlanKind::Hub, m_planner.site(site.cave, turn, turn.withinGame(tuning.plans.stretchTurns)), 1, turn);
}

PlanTerms PlanValuer::stay(Cave cave, const Turn& turn) const
{
    PlanTerms terms = alternative(m_planner.site(cave, turn), turn);
    for (const Site& site : m_planner.sites(turn)) {
        if (site.cave == cave || !turn.isOpen(site.cave) || std::ssize(terms.runnersUp) == tuning.plans.runnersUp)
            continue;
        terms.runnersUp.push_back(alternative(site, turn));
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
            .gain = std::round(m_planner.site(cave, turn, turns).lastCatch * correction()),
            .turns = 1};
}

PlanTerms PlanValuer::hunt(int subject, Cave first, const Turn& turn) const
{
    const int turns = turn.withinGame(tuning.plans.huntTurns);
    const double modelled = turns * tuning.losses.firstCatchPerInflow * m_planner.topInflow();
    // The pilot spends what comes in, and draws on savings only slowly.
    const double energy = turns * m_planner.estimator().income() +
                          tuning.plans.savingsSpentInHunt * m_planner.estimator().savings(turn.state);
    return {.kind = static_cast<int>(PlanKind::Hunt),
            .subject = subject,
            .target = {first.value},
            .gain = roundedTo(5, modelled * m_hunts.value()),
            .cost = roundedTo(10, energy),
            .turns = turns,
            .figures = {{figure::modelled, roundedTo(5, modelled)}}};
}

PlanTerms PlanValuer::siege(Cave hub, const Turn& turn) const
{
    const int turns = turn.withinGame(tuning.hubs.firstSiegeTurns);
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
    const int turns = turn.withinGame(tuning.plans.stretchTurns);
    PlanTerms terms = termsOf(PlanKind::Funnel, m_planner.site(cave, turn, turns), 1, turn);
    // A forecast does not see the heaps that are swept in from far away, so earlier stretches are the better guide.
    double earned = 0;
    int turnsSeen = 0;
    for (const Plan& earlier : turn.plans.all()) {
        if (kindOf(earlier) == PlanKind::Funnel && caveOf(earlier) == cave && earlier.stage == Stage::Finished) {
            earned += earlier.earned;
            turnsSeen += earlier.since - earlier.started;
        }
    }
    if (turnsSeen >= turns) {
        terms.gain = std::round(earned * turns / turnsSeen);
        terms.cost = roundedTo(10, static_cast<double>(turns) * m_planner.estimator().income());
    }
    return terms;
}

void PlanValuer::noteResult(const Plan& plan)
{
    const auto modelled = static_cast<float>(plan.figure(figure::modelled));
    if (modelled > 0 && kindOf(plan) == PlanKind::Stay)
        m_stays.add(static_cast<float>(plan.earned) / modelled, modelled);
    else if (modelled > 0 && kindOf(plan) == PlanKind::Hunt)
        m_hunts.add(static_cast<float>(plan.earned) / modelled, modelled);
}

PlanTerms PlanValuer::termsOf(PlanKind kind, const Site& site, double correction, const Turn& turn) const
{
    const State& state = turn.state;
    const bool moves = state.cage() != site.cave;
    const std::size_t closures = std::min(site.closures.size(), tuning.plans.closuresShown);
    return {.kind = static_cast<int>(kind),
            .subject = site.cave.value,
            .target = targetOf(site.cave, std::span(site.closures).first(closures)),
            .gain = std::round(site.coors * correction),
            .cost = static_cast<double>(site.energy),
            .turns = site.turns,
            .risk = moves ? roundedTo(0.05, m_planner.chanceTaken(site.cave)) : 0,
            .figures = {{figure::moves, moves ? 1 : 0},
                        {figure::heap, state.coors()[site.cave]},
                        {figure::firstCatch, std::round(site.firstCatch)},
                        {figure::profit, roundedTo(0.5, site.value)},
                        {figure::modelled, std::round(site.coors)}}};
}

} // namespace beetledeck::roundup
