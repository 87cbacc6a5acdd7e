#include "widgets/roundup/scene/advice.h"

#include "games/roundup/model/flow.h"
#include "games/roundup/task.h"

#include <QLocale>
#include <QObject>

#include <algorithm>

namespace beetledeck::roundup::ui {
namespace {

/// How many more coors the next move should bring into our cage.
double expectedGain(const State& state, std::vector<Operation> before, const Operation& operation)
{
    const auto haul = [&](std::optional<Cave> cage, const std::vector<Operation>& operations) {
        return cage ? expectedIn(*cage, *state.graph(), state.coors(), operations) : 0;
    };
    if (std::ranges::count(state.operations(), operation) == 0)
        std::erase(before, operation);
    std::vector<Operation> after = before;
    after.push_back(operation);
    return haul(operation.kind == Operation::Kind::Cage ? operation.cave : state.cage(), after) -
           haul(state.cage(), before);
}

} // namespace

Command commandFor(const State& state, const Operation& operation, bool funnels)
{
    if (funnels)
        return state.funnel() == operation.cave ? Command{&verb::lift} : Command{&verb::funnel, {operation.cave.value}};
    if (const auto queued = std::ranges::find(state.queue(), operation); queued != state.queue().end())
        return {&verb::unqueue, {static_cast<int>(queued - state.queue().begin()) + 1}};
    const bool goesAtOnce = state.affords(operation.kind) && state.queue().empty();
    return goesAtOnce ? toCommand(operation) : toQueueDirective(operation);
}

QString adviceOn(const Snapshot& snapshot, const std::vector<Operation>& planned, const Operation& operation,
                 bool funnels)
{
    const State& state = snapshot.state;
    const Command command = commandFor(state, operation, funnels);
    const QString what = task().texts->describe(toCommand(operation));
    const int price = state.prices()->of(operation.kind);
    if (command.is(verb::lift))
        return QObject::tr("The funnel is here: click to lift it");
    if (command.is(verb::unqueue))
        return QObject::tr("%1 waits for energy: click to cancel it").arg(what);

    QString line;
    if (!funnels && operation.kind == Operation::Kind::Cage && operation.cave == state.cage()) {
        line = QObject::tr("Our cage is here");
    } else if (funnels) {
        line = QObject::tr("%1: the cage stays there, and each turn's energy herds coors into it")
                   .arg(task().texts->describe(command));
    } else if (command.isDirective()) {
        line = state.affords(operation.kind)
                   ? QObject::tr("%1: costs %2 energy, and will wait behind your other orders").arg(what).arg(price)
                   : QObject::tr("%1: costs %2 energy, and we have only %3, so it will wait")
                         .arg(what)
                         .arg(price)
                         .arg(state.energy());
    } else {
        const double gain = expectedGain(state, planned, operation);
        line = QObject::tr("%1: costs %2 energy, expected catch %3")
                   .arg(what)
                   .arg(price)
                   .arg((gain < 0 ? QString() : QLocale().positiveSign()) + QLocale().toString(gain, 'f', 1));
    }
    if (operation.kind != Operation::Kind::Cage)
        return line;
    if (const double risk = snapshot.refusalRisk(operation.cave); risk >= notableRisk)
        line += QString(" · ") + QObject::tr("%1% risk that it is occupied").arg(qRound(100 * risk));
    if (!funnels && state.funnel() && state.funnel() != operation.cave)
        line += QString(" · ") + QObject::tr("ends the funnel");
    if (const auto waiting = std::ranges::find(state.queue(), Operation::Kind::Cage, &Operation::kind);
        waiting != state.queue().end())
        line += QString(" · ") + QObject::tr("cancels the cage that waits for cave %1").arg(waiting->cave.value);
    return line;
}

std::optional<Operation> placeOf(const Command& command, const CaveGraph& graph)
{
    std::optional<Operation> operation = command.isDirective() ? toQueuedOperation(command) : toOperation(command);
    if (command.is(verb::funnel))
        operation = {Operation::Kind::Cage, Cave(command.arguments[0])};
    return operation && operation->liesIn(graph) ? operation : std::nullopt;
}

std::vector<Cave> bestCaves(const Snapshot& snapshot, const PerCave<double>& expected, bool funnels)
{
    const CaveGraph& graph = *snapshot.state.graph();
    std::vector<Cave> caves = graph.caves();
    std::ranges::stable_sort(caves, std::greater(), [&](Cave cave) {
        const double yield = funnels ? static_cast<double>(graph.exits(cave).size()) : expected[cave];
        return snapshot.state.refusedThisTurn(cave) ? -1 : yield * (1 - snapshot.refusalRisk(cave));
    });
    return caves;
}

std::optional<Command> nextBestAfterRefusal(const Snapshot& snapshot, const PerCave<double>& expected)
{
    const State& state = snapshot.state;
    if (!state.refusedCage())
        return std::nullopt;
    const bool funnels = state.refusedCage() == state.funnel();
    for (const Cave cave : bestCaves(snapshot, expected, funnels)) {
        const Operation cage{Operation::Kind::Cage, cave};
        if (cave != state.refusedCage() && (funnels || cave != state.cage()) &&
            std::ranges::count(state.queue(), cage) == 0)
            return commandFor(state, cage, funnels);
    }
    return std::nullopt;
}

int energyNeeded(const State& state, std::size_t position)
{
    int needed = 0;
    for (std::size_t index = 0; index <= position && state.prices(); ++index)
        needed += state.prices()->of(state.queue()[index].kind);
    return needed;
}

} // namespace beetledeck::roundup::ui
