#include "games/common/plan_book.h"

#include <algorithm>

namespace beetledeck {
namespace {

using Stage = Plan::Stage;
using Source = Plan::Source;

constexpr int turnsToDecide = 20;
constexpr int endedPlansKept = 60;

auto isOpenPlanOf(int kind, int subject)
{
    return [=](const Plan& plan) { return !plan.isOver() && plan.kind == kind && plan.subject == subject; };
}

bool isPilotsOffer(const Plan& plan)
{
    return plan.stage == Stage::Offered && plan.source != Source::Draft;
}

bool isOfferedDraft(const Plan& plan)
{
    return plan.stage == Stage::Offered && plan.source == Source::Draft;
}

bool isRecommendedOffer(const Plan& plan)
{
    return isPilotsOffer(plan) && plan.recommended;
}

auto* firstOf(auto& plans, auto matches)
{
    const auto found = std::ranges::find_if(plans, matches);
    return found == plans.end() ? nullptr : &*found;
}

} // namespace

bool isAboutPlans(const Command& command)
{
    return command.is(acceptPlanVerb) || command.is(rejectPlanVerb) || command.is(draftPlanVerb);
}

Command draftCommand(int kind, std::vector<int> target)
{
    target.insert(target.begin(), kind);
    return {&draftPlanVerb, std::move(target)};
}

std::vector<Plan> PlanBook::in(Stage stage) const
{
    std::vector<Plan> plans;
    std::ranges::copy_if(m_plans, std::back_inserter(plans), [&](const Plan& plan) { return plan.stage == stage; });
    return plans;
}

const Plan* PlanBook::find(int id) const
{
    return firstOf(m_plans, [&](const Plan& plan) { return plan.id == id; });
}

const Plan* PlanBook::find(int kind, int subject) const
{
    return firstOf(m_plans, isOpenPlanOf(kind, subject));
}

const Plan* PlanBook::draft() const
{
    return firstOf(m_plans, isOfferedDraft);
}

void PlanBook::setConditions(int turn, Consent consent)
{
    m_turn = turn;
    m_consent = consent;
    std::erase_if(m_lapsed, [&](const LapsedOffer& offer) { return offer.turn + turnsToDecide < turn; });
}

void PlanBook::decide(const Command& directive)
{
    std::vector<int> numbers = directive.arguments;
    if (directive.is(draftPlanVerb)) {
        std::erase_if(m_plans, isOfferedDraft);
        // No subject of a pilot's is negative, so a draft is never taken for another plan.
        Plan& plan = enter({numbers.front(), -(m_lastId + 1), {numbers.begin() + 1, numbers.end()}});
        plan.source = Source::Draft;
    } else if (directive.is(rejectPlanVerb)) {
        Plan& plan = planToDecide(numbers.front());
        if (plan.source == Source::Pilot)
            setStage(plan, Stage::Rejected);
        else
            drop(plan.id);
    } else {
        for (const Plan& plan : m_plans) {
            if (directive.arguments.empty() && isRecommendedOffer(plan))
                numbers.push_back(plan.id);
        }
        // One plan that has ended meanwhile must not cost the operator the others.
        const auto isGone = [this](int id) {
            return !findOpen(id) && std::ranges::count(m_lapsed, id, &Plan::id) == 0;
        };
        if (!std::ranges::all_of(numbers, isGone))
            std::erase_if(numbers, isGone);
        for (const int id : numbers)
            accept(id);
    }
}

void PlanBook::offer(std::vector<PlanTerms> offers)
{
    for (Plan& plan : m_plans) {
        if (!isPilotsOffer(plan))
            continue;
        // The book is copied for every batch of orders, and most lapsed offers never come back.
        plan.runnersUp.clear();
        m_lapsed.push_back({plan, m_turn});
    }
    std::erase_if(m_plans, isPilotsOffer);
    for (PlanTerms& terms : offers) {
        if (const Plan* known = find(terms.kind, terms.subject); !known || known->stage == Stage::Accepted)
            enter(std::move(terms));
    }
}

bool PlanBook::mayStart(int kind, int subject) const
{
    const Plan* plan = find(kind, subject);
    if (plan && (plan->stage == Stage::Accepted || plan->stage == Stage::Running))
        return true;
    return m_consent == Consent::Everything && (!plan || isPilotsOffer(*plan));
}

int PlanBook::start(PlanTerms terms)
{
    if (!mayStart(terms.kind, terms.subject))
        return 0;
    Plan& plan = enter(std::move(terms));
    setStage(plan, Stage::Running);
    return plan.id;
}

int PlanBook::adopt(PlanTerms terms, Source source)
{
    Plan& plan = enter(std::move(terms));
    plan.source = source;
    plan.byOperator = source == Source::Directive;
    setStage(plan, Stage::Running);
    return plan.id;
}

void PlanBook::revise(int id, PlanTerms terms)
{
    if (Plan* plan = findOpen(id))
        static_cast<PlanTerms&>(*plan) = std::move(terms);
}

void PlanBook::setEarned(int id, double points)
{
    if (Plan* plan = findOpen(id))
        plan->earned = points;
}

void PlanBook::finish(int id)
{
    end(id, Stage::Finished);
}

void PlanBook::drop(int id)
{
    // What never had anybody's consent leaves no trace.
    std::erase_if(m_plans, [&](const Plan& plan) { return plan.id == id && plan.started < 0 && !plan.byOperator; });
    end(id, Stage::Dropped);
}

PlanChanges PlanBook::changesSince(const PlanBook& earlier) const
{
    PlanChanges changes{.loss = m_loss, .lastId = m_lastId};
    for (const Plan& plan : m_plans) {
        changes.ids.push_back(plan.id);
        if (const Plan* before = earlier.find(plan.id); !before || *before != plan)
            changes.changed.push_back(plan);
    }
    if (m_notes != earlier.m_notes)
        changes.notes = m_notes;
    return changes;
}

void PlanBook::apply(const PlanChanges& changes)
{
    std::vector<Plan> plans;
    for (const int id : changes.ids) {
        if (const auto changed = std::ranges::find(changes.changed, id, &Plan::id); changed != changes.changed.end())
            plans.push_back(*changed);
        else if (const Plan* unchanged = find(id))
            plans.push_back(*unchanged);
    }
    m_plans = std::move(plans);
    m_loss = changes.loss;
    m_notes = changes.notes.value_or(m_notes);
    m_lastId = changes.lastId;
}

bool PlanBook::operator==(const PlanBook& other) const
{
    return m_lastId == other.m_lastId && m_loss == other.m_loss && m_plans == other.m_plans && m_notes == other.m_notes;
}

Plan* PlanBook::findOpen(int id)
{
    return firstOf(m_plans, [&](const Plan& plan) { return plan.id == id && !plan.isOver(); });
}

Plan& PlanBook::enter(PlanTerms terms)
{
    const auto isSame = isOpenPlanOf(terms.kind, terms.subject);
    Plan* plan = firstOf(m_plans, isSame);
    if (!plan) {
        const Plan* lapsed = firstOf(m_lapsed, isSame);
        plan = &m_plans.emplace_back();
        plan->id = lapsed ? lapsed->id : ++m_lastId;
        plan->since = lapsed ? lapsed->since : m_turn;
        std::erase_if(m_lapsed, isSame);
    }
    static_cast<PlanTerms&>(*plan) = std::move(terms);
    return *plan;
}

Plan& PlanBook::planToDecide(int id)
{
    if (Plan* plan = findOpen(id))
        return *plan;
    if (const auto lapsed = std::ranges::find(m_lapsed, id, &Plan::id); lapsed != m_lapsed.end()) {
        Plan* successor = firstOf(m_plans, isOpenPlanOf(lapsed->kind, lapsed->subject));
        return successor ? *successor : enter(static_cast<const PlanTerms&>(*lapsed));
    }
    throw net::Refusal{Reply::failure(net::code::noSuchPlan, "no such plan")};
}

void PlanBook::accept(int id)
{
    Plan& plan = planToDecide(id);
    if (plan.stage == Stage::Running)
        return;
    // Only plans of one kind are alternatives, and nothing is forgone if the recommended one is accepted as well.
    for (Plan& other : m_plans) {
        if (other.kind != plan.kind || other.isOver())
            continue;
        if (plan.recommended)
            other.forgone = 0;
        else if (isRecommendedOffer(other))
            plan.forgone = std::max(plan.forgone, other.gain - plan.gain);
    }
    plan.byOperator = true;
    setStage(plan, Stage::Accepted);
}

void PlanBook::setStage(Plan& plan, Stage stage)
{
    if (std::exchange(plan.stage, stage) == stage)
        return;
    plan.since = m_turn;
    if (stage == Stage::Running) {
        plan.started = m_turn;
        plan.expected = plan.gain;
    }
}

void PlanBook::end(int id, Stage stage)
{
    Plan* plan = findOpen(id);
    if (!plan)
        return;
    setStage(*plan, stage);
    if (std::ranges::count_if(m_plans, &Plan::isOver) > endedPlansKept)
        m_plans.erase(std::ranges::min_element(
            m_plans, {}, [](const Plan& each) { return std::tuple(!each.isOver(), each.since, each.id); }));
}

} // namespace beetledeck
