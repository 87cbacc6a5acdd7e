#include "games/jigsaw/pilot/pilot.h"

#include "games/jigsaw/pilot/plan_accounts.h"
#include "games/jigsaw/pilot/planner.h"
#include "games/jigsaw/pilot/solution_notes.h"
#include "games/jigsaw/pilot/tuning.h"

#include <QObject>

namespace beetledeck::jigsaw {

std::vector<Parameter> Pilot::parameters()
{
    return {
        {"spread",
         Parameter::Type::Real,
         0.01,
         0,
         1,
         QObject::tr("The confidence to give up for a random choice, so that rivals who think alike pick other tiles"),
         {QObject::tr("Variety of choice")}},
        {"caution",
         Parameter::Type::Real,
         0.5,
         0,
         1,
         QObject::tr("The share of a tile's point that counts as lost if a rival places it too"),
         {QObject::tr("Wariness of rivals")}}};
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

Orders Pilot::plan(const PlanContext& context)
{
    attend();
    if (m_state.phase() != State::Phase::Unknown)
        settlePlans(m_state, context.plans);
    if (!m_state.fresh())
        return {};
    noteSolution(context.plans);
    // The random numbers depend only on the turn, so that a second call in the same turn gives the same guess.
    std::vector<GuessOption> options = guessOptions(m_state, m_solverWorker.solution().get(), m_rivals,
                                                    context.settings, Random::keyed(m_seed, m_state.turn()));
    return Planner(m_state, context.plans, std::move(options), m_rivals.pace()).plan();
}

void Pilot::noteSolution(PlanBook& book)
{
    const auto& solution = m_solverWorker.solution();
    if (!solution)
        return;
    if (const Solution noted = readSolution(book.notes(), m_state.round()); !noted.empty()) {
        const bool isDue = m_state.turn() >= m_notedTurn + notesTuning.turnsBetween;
        if (countVisibleChanges(noted, *solution, m_state.board()) <= (isDue ? 0 : notesTuning.fewTiles))
            return;
    }
    book.setNotes(writeSolution(*solution, m_state));
    m_notedTurn = m_state.turn();
}

std::shared_ptr<const beetledeck::Snapshot> Pilot::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    if (m_solverWorker.puzzle() && m_solverWorker.puzzle()->name == m_state.round().name &&
        m_solverWorker.puzzle()->grid == m_state.round().grid) {
        picture->puzzle = m_solverWorker.puzzle();
        picture->solution = m_solverWorker.solution();
        picture->hints = m_solverWorker.hints();
        picture->solvedRevision = m_solverWorker.solutionRevision();
    }
    picture->progress = m_solverWorker.progress();
    return picture;
}

} // namespace beetledeck::jigsaw
