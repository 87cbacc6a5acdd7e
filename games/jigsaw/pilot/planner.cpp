#include "games/jigsaw/pilot/planner.h"

#include "games/jigsaw/pilot/forecast.h"
#include "games/jigsaw/pilot/plan_accounts.h"
#include "games/jigsaw/pilot/tuning.h"

#include <QObject>

#include <cmath>
#include <limits>
#include <ranges>

namespace beetledeck::jigsaw {
namespace {

/// The picture has at most three parts across and two down, so that each has a name, such as "top left".
int partOf(Cell cell, Grid grid)
{
    const int across = std::clamp(grid.columns / planTuning.leastPartSide, 1, 3);
    const int down = std::clamp(grid.rows / planTuning.leastPartSide, 1, 2);
    const Spot spot = grid.spot(cell);
    return spot.y * down / grid.rows * across + spot.x * across / grid.columns;
}

int ninthAround(const std::vector<Cell>& cells, Grid grid)
{
    double x = 0;
    double y = 0;
    for (const Cell cell : cells) {
        x += grid.spot(cell).x + 0.5;
        y += grid.spot(cell).y + 0.5;
    }
    const auto count = static_cast<double>(cells.size());
    // The middle band is narrow, as the centre of a lower part lies high once rivals have filled its bottom rows.
    const double height = y / count / grid.rows;
    return 3 * (height < 0.45 ? 0 : height > 0.55 ? 2 : 1) + static_cast<int>(3 * x / count / grid.columns);
}

/// Every change of a plan is journalled, so its numbers are no finer than a person can use.
double coarse(double number)
{
    return number < 3 ? std::round(10 * number) / 10 : std::round(number);
}

/// Leaves out what a runner-up does not need.
PlanTerms asRunnerUp(PlanTerms terms)
{
    terms.target.clear();
    terms.runnersUp.clear();
    return terms;
}

} // namespace

Planner::Planner(const State& state, PlanBook& book, std::vector<GuessOption> options, double rivalPace)
    : m_state(state), m_book(book), m_options(std::move(options)), m_rivalPace(rivalPace), m_grid(state.round().grid),
      m_isAutopilot(book.consent() == Consent::Everything), m_owners(m_grid.size(), nobody)
{
}

Orders Planner::plan()
{
    claimCells();
    updateTargets();
    const GuessOption* guess = m_state.overrules({&verb::guess}) ? nullptr : chooseGuess();
    if (guess && planOf(*guess).stage != Plan::Stage::Running)
        start(m_claims[m_owners[guess->placement.cell.value]]);
    offerPlans();
    valueDraft();
    m_book.setLoss(findLoss(guess));
    if (!guess || guess->placement == m_state.guess())
        return {};
    return {{placementCommand(verb::guess, guess->placement, m_grid),
             QObject::tr("%1% sure").arg(qRound(100 * guess->confidence)), planOf(*guess).id}};
}

void Planner::claimCells()
{
    const auto claimFor = [this](Plan::Source source) {
        // The newest goes first, so that a draft takes cells from an earlier one.
        for (const Plan& plan : std::views::reverse(m_book.all())) {
            if (plan.source == source && !plan.isOver() && plan.stage != Plan::Stage::Offered)
                claim(plan);
        }
    };
    claimFor(Plan::Source::Directive);
    claimNewPins();
    claimFor(Plan::Source::Draft);
    claimFor(Plan::Source::Pilot);
    claimTheRest();
}

void Planner::claim(const Plan& plan)
{
    std::set<Cell> pinned;
    if (plan.source == Plan::Source::Directive) {
        for (const Pin& pin : m_state.board().pins())
            pinned.insert(pin.placement.cell);
    }
    Claim claim{plan};
    // A trial keeps no cells, so that a tile leaves it as soon as the solver is sure of it.
    if (isRunningTrial(plan)) {
        m_claims.push_back(std::move(claim));
        return;
    }
    for (const Cell cell : cellsOf(plan, m_grid)) {
        if (m_owners[cell.value] == nobody && !m_state.board().confirmation(cell) &&
            (plan.source != Plan::Source::Directive || pinned.contains(cell))) {
            m_owners[cell.value] = static_cast<int>(m_claims.size());
            claim.cells.push_back(cell);
        }
    }
    m_claims.push_back(std::move(claim));
}

void Planner::claimNewPins()
{
    Plan plan{{static_cast<int>(PlanKind::Pins), m_state.board().revision()}};
    plan.source = Plan::Source::Directive;
    for (const Pin& pin : m_state.board().pins()) {
        if (m_owners[pin.placement.cell.value] == nobody)
            plan.target.push_back(pin.placement.cell.value);
    }
    if (!plan.target.empty())
        claim(plan);
}

void Planner::claimTheRest()
{
    for (const GuessOption& option : m_options) {
        const Cell cell = option.placement.cell;
        if (m_owners[cell.value] != nobody)
            continue;
        const int kind = static_cast<int>(option.isSure ? PlanKind::Fragment : PlanKind::Unsure);
        const int subject = option.isSure ? partOf(cell, m_grid) : 0;
        auto owner = std::ranges::find_if(
            m_claims, [&](const Claim& claim) { return claim.plan.kind == kind && claim.plan.subject == subject; });
        if (owner == m_claims.end())
            owner = m_claims.insert(owner, {Plan{PlanTerms{kind, subject}}});
        owner->cells.push_back(cell);
        m_owners[cell.value] = static_cast<int>(owner - m_claims.begin());
    }
}

void Planner::updateTargets()
{
    for (Claim& claim : m_claims) {
        Plan& plan = claim.plan;
        if (plan.id == 0) {
            if (plan.source == Plan::Source::Directive)
                plan = *m_book.find(m_book.adopt(value(claim, Start::Now), Plan::Source::Directive));
        } else if (claim.cells.empty()) {
            endPlan(plan, m_book);
        } else if (plan.stage == Plan::Stage::Accepted) {
            m_book.revise(plan.id, value(claim, Start::AfterAcceptedPlans));
        } else {
            // It keeps its valuation, and its placed cells, which show what it has earned.
            std::set<int> target;
            for (const Cell cell : cellsOf(plan, m_grid)) {
                if (m_state.board().confirmation(cell))
                    target.insert(cell.value);
            }
            for (const Cell cell : claim.cells)
                target.insert(cell.value);
            // The cells that join a fragment are sure ones.
            if (plan.source == Plan::Source::Pilot && plan.kind == static_cast<int>(PlanKind::Fragment))
                plan.figures[figure::sureTiles] = static_cast<double>(target.size());
            plan.target.assign(target.begin(), target.end());
            plan.figures[figure::tiles] = static_cast<double>(target.size());
            m_book.revise(plan.id, plan);
        }
    }
}

double Planner::precedenceOf(const Plan& plan) const
{
    if (plan.source == Plan::Source::Draft)
        return planTuning.draftPrecedence;
    // Autopilot takes the best tile anywhere. A person's plans are carried out one after another.
    const bool goesFirst = m_isAutopilot ? plan.byOperator : plan.stage == Plan::Stage::Running;
    return goesFirst ? planTuning.precedence : 0;
}

const GuessOption* Planner::chooseGuess() const
{
    const auto rankOf = [this](const GuessOption& option) { return option.worth + precedenceOf(planOf(option)); };
    std::vector<bool> hasConsent;
    hasConsent.reserve(m_claims.size());
    for (const Claim& claim : m_claims)
        hasConsent.push_back(m_book.mayStart(claim.plan.kind, claim.plan.subject));
    const GuessOption* best = nullptr;
    const GuessOption* standing = nullptr;
    for (const GuessOption& option : m_options) {
        if (option.queuePlace > 0 || !hasConsent[m_owners[option.placement.cell.value]])
            continue;
        if (option.placement == m_state.guess())
            standing = &option;
        if (!best || rankOf(option) > rankOf(*best))
            best = &option;
    }
    return standing && rankOf(*best) <= pilotTuning.worthAnotherCall * rankOf(*standing) ? standing : best;
}

void Planner::start(Claim& claim)
{
    const bool isTrial = claim.plan.kind == static_cast<int>(PlanKind::Unsure) && !claim.plan.byOperator;
    PlanTerms terms = value(claim, isTrial ? Start::AsTrial : Start::Now);
    terms.figures[figure::wait] = 0;
    terms.recommended = claim.plan.id == 0 || claim.plan.recommended;
    const GuessOption* second = nullptr;
    for (const GuessOption& option : m_options) {
        if (&planOf(option) != &claim.plan && option.queuePlace == 0 && (!second || option.worth > second->worth))
            second = &option;
    }
    if (second)
        terms.runnersUp = {asRunnerUp(value(m_claims[m_owners[second->placement.cell.value]], Start::Now))};
    claim.plan = *m_book.find(m_book.start(std::move(terms)));
}

void Planner::offerPlans()
{
    std::vector<PlanTerms> offers;
    for (const Claim& claim : m_claims) {
        if (claim.plan.id == 0)
            offers.push_back(value(claim, Start::AfterAcceptedPlans));
    }
    // Offers that are equal keep their order, so that the list stands still.
    const std::vector<Plan> earlier = m_book.in(Plan::Stage::Offered);
    std::ranges::stable_sort(offers, std::greater(), [&](const PlanTerms& offer) {
        const auto same = std::ranges::find_if(
            earlier, [&](const Plan& plan) { return plan.kind == offer.kind && plan.subject == offer.subject; });
        const double wait = offer.figure(figure::wait);
        return std::tuple(m_isAutopilot ? -wait : 0, wait <= planTuning.turnsAhead,
                          offer.kind != static_cast<int>(PlanKind::Unsure), offer.gain, earlier.end() - same);
    });

    double guessesAhead = 0;
    for (auto offer = offers.begin(); offer != offers.end(); ++offer) {
        offer->recommended = offer->figure(figure::wait) + guessesAhead <= planTuning.turnsAhead;
        if (m_isAutopilot)
            offer->figures[figure::coming] = 1;
        else if (offer->recommended)
            guessesAhead += offer->gain;
        if (offer + 1 != offers.end())
            offer->runnersUp = {asRunnerUp(offer[1])};
    }
    m_book.offer(std::move(offers));
}

void Planner::valueDraft()
{
    const Plan* draft = m_book.draft();
    if (!draft)
        return;
    std::set<Cell> cells;
    for (const Cell cell : cellsOf(*draft, m_grid)) {
        if (!m_state.board().confirmation(cell))
            cells.insert(cell);
    }
    if (cells.empty())
        m_book.drop(draft->id);
    else
        m_book.revise(draft->id, value({*draft, {cells.begin(), cells.end()}}, Start::Now));
}

std::optional<Loss> Planner::findLoss(const GuessOption* guess) const
{
    const GuessOption* best = nullptr;
    for (const GuessOption& option : m_options) {
        if (option.queuePlace == 0 && (!best || option.usualWorth > best->usualWorth))
            best = &option;
    }
    // What a guess of the operator's own is worth, the operator knows best.
    if (!best || m_state.overrules({&verb::guess}))
        return std::nullopt;
    const double lost = best->confidence * best->share - (guess ? guess->confidence * guess->share : 0);
    const Plan* remedy = m_book.find(planOf(*best).kind, planOf(*best).subject);
    if (!remedy || m_book.mayStart(remedy->kind, remedy->subject) || (guess && lost < planTuning.leastLoss))
        return std::nullopt;
    if (guess)
        return Loss{static_cast<int>(LossCause::WeakPlans),
                    10 * std::round(10 * guess->confidence),
                    coarse(lost),
                    {remedy->id}};
    const auto first = std::ranges::find_if(
        m_book.all(), [](const Plan& plan) { return plan.stage == Plan::Stage::Offered && plan.recommended; });
    return Loss{static_cast<int>(LossCause::NoPlan),
                static_cast<double>(m_state.tilesLeft()),
                coarse(lost),
                {first == m_book.all().end() ? remedy->id : first->id}};
}

PlanTerms Planner::value(const Claim& claim, Start start) const
{
    std::vector<bool> isInPlan(m_grid.size());
    PlanTerms terms{claim.plan.kind, claim.plan.subject};
    for (const Cell cell : claim.cells) {
        isInPlan[cell.value] = true;
        terms.target.push_back(cell.value);
    }
    std::ranges::sort(terms.target);

    Plan running = claim.plan;
    running.stage = Plan::Stage::Running;
    const double ownPrecedence = precedenceOf(running);
    const auto precedenceOfOther = [&](const Plan& other) {
        const bool isAhead =
            other.stage == Plan::Stage::Running ||
            (other.stage == Plan::Stage::Accepted && (claim.plan.id == 0 || other.since < claim.plan.since));
        const bool waitsForIt = start == Start::AfterAcceptedPlans && isAhead && !m_isAutopilot;
        return waitsForIt ? std::max(precedenceOf(other), 2 * planTuning.precedence) : precedenceOf(other);
    };
    std::vector<WaitingTile> tiles;
    double confidences = 0;
    int sureTiles = 0;
    for (const GuessOption& option : m_options) {
        const bool isOurs = isInPlan[option.placement.cell.value];
        const bool isPin = option.queuePlace > 0;
        if (!isOurs && (isPin ? m_state.queueIsHeld() : planOf(option).stage == Plan::Stage::Rejected))
            continue;
        const double rank = isPin ? m_grid.size() + 3.0 - option.queuePlace
                                  : option.usualWorth + (isOurs ? ownPrecedence : precedenceOfOther(planOf(option)));
        tiles.push_back({option.trust, option.share, !isPin, isOurs, rank});
        confidences += isOurs ? option.confidence : 0;
        sureTiles += isOurs && option.isSure ? 1 : 0;
    }

    const double mostTurns = start == Start::AsTrial ? planTuning.trialTurns : std::numeric_limits<double>::infinity();
    const Forecast forecast = forecastPlan(std::move(tiles), m_state.tilesLeft(), m_rivalPace, mostTurns);
    const auto count = static_cast<double>(claim.cells.size());
    terms.gain = coarse(forecast.points);
    terms.cost = coarse(forecast.guesses);
    terms.turns = std::max(qRound(forecast.lastTurn - forecast.firstTurn), 1);
    terms.risk = std::round(100 * (1 - confidences / count)) / 100;
    terms.recommended = claim.plan.recommended;
    terms.figures = {{figure::round, roundTag(m_state.round())},
                     {figure::tiles, count},
                     {figure::place, ninthAround(claim.cells, m_grid)},
                     {figure::sureTiles, sureTiles},
                     {figure::wait, std::round(forecast.firstTurn)},
                     {figure::lostToRivals, std::round(forecast.lostToRivals)},
                     {figure::rivalPace, m_rivalPace < 1 ? coarse(m_rivalPace) : std::round(2 * m_rivalPace) / 2}};
    if (start == Start::AsTrial) {
        terms.figures[figure::trial] = 1;
        terms.risk = std::round(100 * (1 - forecast.points / std::max(forecast.guesses, 1.0))) / 100;
    }
    return terms;
}

} // namespace beetledeck::jigsaw
