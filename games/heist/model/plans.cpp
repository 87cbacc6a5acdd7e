#include "games/heist/model/plans.h"

namespace beetledeck::heist {

std::vector<int> targetOf(const std::vector<Cell>& cells)
{
    std::vector<int> target;
    for (const Cell cell : cells)
        target.insert(target.end(), {cell.row, cell.column});
    return target;
}

std::vector<Cell> cellsOf(const PlanTerms& terms)
{
    std::vector<Cell> cells;
    for (std::size_t index = 0; index + 1 < terms.target.size(); index += 2)
        cells.push_back({terms.target[index], terms.target[index + 1]});
    return cells;
}

std::optional<TeamId> teamOf(const PlanTerms& terms)
{
    const auto found = terms.figures.find(figure::team);
    return found == terms.figures.end() ? std::nullopt : std::optional(TeamId(static_cast<int>(found->second)));
}

std::optional<Area> areaOf(const PlanTerms& terms)
{
    const std::vector<Cell> corners = cellsOf(terms);
    const bool explores = terms.figure(figure::task) == static_cast<int>(Assignment::Kind::Explore);
    return explores && corners.size() == 2 ? std::optional(areaBetween(corners[0], corners[1])) : std::nullopt;
}

int subjectOf(const Assignment::Source& source)
{
    // This is FNV-1a, because the number is stored and so must be the same on every platform.
    std::uint32_t hash = 2'166'136'261U;
    for (const char letter : std::to_string(source.turn) + source.order)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619U;
    return static_cast<int>(hash >> 1U);
}

int subjectOf(const Assignment& assignment)
{
    // The snapshots of the first releases have no sources.
    return assignment.sources.empty() ? static_cast<int>(assignment.kind) : subjectOf(assignment.sources.front());
}

const Plan* findPlan(const PlanBook& book, int kind, Plan::Stage stage)
{
    const auto found =
        std::ranges::find_if(book.all(), [&](const Plan& each) { return each.kind == kind && each.stage == stage; });
    return found == book.all().end() ? nullptr : &*found;
}

} // namespace beetledeck::heist
