#include "client/replay/bot_review.h"

#include <algorithm>
#include <ranges>

namespace beetledeck {
namespace {

/// With fewer turns on either side, a difference in earnings is likely to be luck.
constexpr int leastTurnsCompared = 5;
constexpr std::size_t mostShortfalls = 3;

std::optional<PlanTerms> adviceIn(const PlanBook& book)
{
    const auto best = std::ranges::find_if(book.all(), [](const Plan& plan) {
        return plan.stage == Plan::Stage::Offered && plan.recommended && plan.gain > 0 && plan.turns > 0;
    });
    if (best == book.all().end())
        return std::nullopt;
    PlanTerms terms = *best;
    terms.runnersUp.clear();
    return terms;
}

} // namespace

std::optional<BotReview::Fault> BotReview::Turn::fault() const
{
    if (refused)
        return Fault(refused->command.verb, refused->reply.code);
    return orders == 0 ? std::optional(Fault()) : std::nullopt;
}

void BotReview::take(const JournalEntry& entry, const std::vector<JournalEvent>& events)
{
    Turn& turn = m_turns[entry.turn];
    for (const JournalEvent& event : events) {
        const auto* exchange = std::get_if<Exchange>(&event);
        const bool isBots = exchange && exchange->origin == Origin::Bot;
        m_botHasRun |= isBots || std::holds_alternative<BotLine>(event);
        m_holdsAllCommands |= isBots && (exchange->command.isQuery() || !exchange->reply.ok());
        if (isBots)
            m_crashedIn.reset();
        if (const auto* line = std::get_if<BotLine>(&event); line && line->source == BotLine::Source::Crash)
            m_crashedIn = m_crashedIn.value_or(entry.turn);
        if (isBots && !exchange->command.isQuery() && !exchange->command.is(net::waitVerb))
            takeOrder(*exchange, turn);
        else if (const auto* changes = std::get_if<PlanChanges>(&event))
            m_plans.apply(*changes);
    }
    turn.score = entry.score;
    turn.crashedIn = m_crashedIn;
    turn.isBots = m_botHasRun && entry.mode == Mode::External && (entry.marks & (StandInMark | RestMark)) == 0;
    turn.advice = turn.isBots ? adviceIn(m_plans) : std::nullopt;
    // The pilot would have been refused at that place too, so its estimate says nothing about the bot.
    if (turn.advice && !turn.advice->target.empty() &&
        std::ranges::count(turn.refusedArguments, std::vector{turn.advice->target.front()}) > 0)
        turn.advice.reset();
}

std::vector<CostlyMoment> BotReview::moments() const
{
    std::vector<CostlyMoment> all = faults();
    // Once a fault is listed, its single turns would only say the same again.
    std::ranges::move(shortfalls(all.empty()), std::back_inserter(all));
    std::ranges::move(crashes(), std::back_inserter(all));
    return all;
}

bool BotReview::isComparable() const
{
    return std::ranges::any_of(m_turns, [this](const auto& each) { return shortfallFrom(each.first).has_value(); });
}

void BotReview::takeOrder(const Exchange& exchange, Turn& turn)
{
    ++turn.orders;
    m_usedVerbs.insert(exchange.command.verb);
    if (!exchange.reply.ok()) {
        turn.refused = exchange;
        turn.refusedArguments.push_back(exchange.command.arguments);
        return;
    }
    if (!turn.accepted)
        turn.accepted = exchange.command;
    if (turn.refused && turn.refused->command.verb == exchange.command.verb)
        turn.refused.reset();
}

std::optional<double> BotReview::earnedFrom(int turn, int length) const
{
    const auto first = m_turns.find(turn);
    const auto end = m_turns.find(turn + length);
    if (end == m_turns.end() || std::count_if(first, end, [](const auto& each) { return each.second.isBots; }) < length)
        return std::nullopt;
    return end->second.score - first->second.score;
}

std::optional<double> BotReview::shortfallFrom(int turn) const
{
    const std::optional<PlanTerms>& advice = m_turns.at(turn).advice;
    const std::optional<double> earned = advice ? earnedFrom(turn, advice->turns) : std::nullopt;
    return advice && earned ? std::optional(advice->gain - *earned) : std::nullopt;
}

std::vector<CostlyMoment> BotReview::crashes() const
{
    std::map<int, CostlyMoment> byTurn;
    double pilotsRate = 0;
    for (const auto& [number, turn] : m_turns) {
        if (turn.advice)
            pilotsRate = turn.advice->gain / turn.advice->turns;
        const std::optional<double> earned = earnedFrom(number, 1);
        if (!turn.crashedIn || !earned)
            continue;
        const int first = *turn.crashedIn;
        CostlyMoment& moment =
            byTurn.try_emplace(first, CostlyMoment{CostlyMoment::Kind::Bot, 0, first, first, first}).first->second;
        moment.points += pilotsRate - *earned;
        moment.lastTurn = number;
        moment.story = tr("Your bot crashed, and did not play for %Ln turn(s).", nullptr, number - first + 1);
    }
    std::vector<CostlyMoment> moments;
    std::ranges::copy(byTurn | std::views::values, std::back_inserter(moments));
    return moments;
}

std::vector<CostlyMoment> BotReview::faults() const
{
    struct Tally {
        std::vector<int> turns;
        double points = 0;
    };
    Tally all;
    std::map<Fault, Tally> byFault;
    for (const auto& [number, turn] : m_turns) {
        const std::optional<double> earned = earnedFrom(number, 1);
        if (!earned || turn.crashedIn)
            continue;
        all.turns.push_back(number);
        all.points += *earned;
        if (const std::optional<Fault> fault = turn.fault()) {
            byFault[*fault].turns.push_back(number);
            byFault[*fault].points += *earned;
        }
    }

    std::vector<CostlyMoment> moments;
    for (const auto& [fault, tally] : byFault) {
        const int count = static_cast<int>(tally.turns.size());
        const int others = static_cast<int>(all.turns.size()) - count;
        if (std::min(count, others) < leastTurnsCompared)
            continue;
        const double rate = tally.points / count;
        const double usualRate = (all.points - tally.points) / others;
        const int worst = std::ranges::max(tally.turns, {}, std::bind_front(&BotReview::shortfallFrom, this));
        const QStringList sentences{
            describeFault(m_turns.at(worst)),
            tr("That was so in %L1 of %Ln turn(s), which earned %L2 a turn against %L3 in the others.", nullptr,
               count + others)
                .arg(count)
                .arg(rate, 0, 'f', 1)
                .arg(usualRate, 0, 'f', 1),
            describeAdvice(worst)};
        moments.push_back({.kind = CostlyMoment::Kind::Bot,
                           .points = (usualRate - rate) * count,
                           .firstTurn = worst,
                           .lastTurn = worst,
                           .turn = worst,
                           .story = sentences.join(' ').trimmed()});
    }
    std::erase_if(moments, [](const CostlyMoment& moment) { return moment.points <= 0; });
    return moments;
}

std::vector<CostlyMoment> BotReview::shortfalls(bool withFaults) const
{
    std::vector<CostlyMoment> all;
    for (const auto& [number, turn] : m_turns) {
        if (const auto points = shortfallFrom(number);
            points && turn.advice && !turn.crashedIn && (withFaults || !turn.fault()))
            all.push_back({CostlyMoment::Kind::Bot, *points, number, number + turn.advice->turns - 1, number});
    }
    std::ranges::stable_sort(all, std::greater(), &CostlyMoment::points);
    std::vector<CostlyMoment> worst;
    for (CostlyMoment& moment : all) {
        const auto overlaps = [&](const CostlyMoment& other) {
            return other.firstTurn <= moment.lastTurn && moment.firstTurn <= other.lastTurn;
        };
        if (worst.size() == mostShortfalls || std::ranges::any_of(worst, overlaps))
            continue;
        const QStringList sentences{describeOrders(moment.turn), describeAdvice(moment.turn),
                                    worst.empty() ? describeUnusedVerbs() : QString()};
        moment.story = sentences.join(' ').trimmed();
        worst.push_back(moment);
    }
    return worst;
}

QString BotReview::describeFault(const Turn& turn) const
{
    if (!turn.refused)
        return m_holdsAllCommands ? tr("Your bot gave no order.") : tr("The server accepted no order.");
    return tr("The server refused “%1”: %2.")
        .arg(m_task.texts->describe(turn.refused->command),
             m_task.texts->explain(turn.refused->command, turn.refused->reply));
}

QString BotReview::describeOrders(int number) const
{
    const Turn& turn = m_turns.at(number);
    if (!turn.accepted)
        return describeFault(turn);
    const QString order = m_task.texts->describe(*turn.accepted);
    return turn.orders == 1 ? tr("Your bot ordered “%1”.").arg(order)
                            : tr("Your bot gave %Ln order(s), such as “%1”.", nullptr, turn.orders).arg(order);
}

QString BotReview::describeAdvice(int number) const
{
    const std::optional<PlanTerms>& advice = m_turns.at(number).advice;
    const std::optional<double> earned = advice ? earnedFrom(number, advice->turns) : std::nullopt;
    if (!advice || !earned)
        return {};
    return tr("From turn %L1 the pilot expected %L2 in %Ln turn(s) of “%4”, and your bot earned %L3.", nullptr,
              advice->turns)
        .arg(number)
        .arg(qRound(advice->gain))
        .arg(qRound(*earned))
        .arg(m_task.planTexts->title(*advice));
}

QString BotReview::describeUnusedVerbs() const
{
    QStringList names;
    for (const Verb* verb : m_task.vocabulary) {
        if (verb->kind == Verb::Kind::Action && !m_usedVerbs.contains(verb))
            names << QString::fromStdString(std::string(verb->name));
    }
    return names.isEmpty() ? QString() : tr("It never sent %1.").arg(names.join(", "));
}

} // namespace beetledeck
