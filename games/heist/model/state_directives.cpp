// The part of State that keeps the operator's directives and turns them into orders. state.cpp follows the server.

#include "games/heist/model/plans.h"
#include "games/heist/model/state.h"

#include <QObject>

#include <algorithm>

namespace beetledeck::heist {

Orders State::standingOrders() const
{
    Orders orders;
    for (const auto& [id, team] : m_teams) {
        if (auto order = team.held && !m_due.teams ? standingOrderFor(team) : std::nullopt)
            orders.push_back(std::move(*order));
    }
    if (m_jobs.empty() || !fresh())
        return orders;
    for (const Order& order : jobOrders(m_jobs.front(), ThiefPool(m_thieves, m_recruits), hasTeamSlot()))
        orders.push_back({order.command, order.reason, planOf(m_jobs.front().assignment)});
    return orders;
}

void State::cancelJobs(const std::vector<int>& position)
{
    if (!position.empty() && (position[0] < 1 || position[0] > std::ssize(m_jobs)))
        throw refusal(Error::BadId);
    const auto first = m_jobs.begin() + (position.empty() ? 0 : position[0] - 1);
    const auto last = position.empty() ? m_jobs.end() : first + 1;
    for (auto job = first; job != last; ++job)
        m_log.note(job->assignment, AssignmentLog::Event::Dropped);
    m_jobs.erase(first, last);
}

std::vector<Command> State::withdrawalOf(const Plan& directive) const
{
    std::vector<Command> commands;
    for (const auto& [id, team] : m_teams) {
        if (team.assignment && subjectOf(*team.assignment) == directive.subject)
            commands.push_back(teamCommand(verb::release, id));
    }
    // The last goes first, so that the positions of the others hold.
    for (int position = static_cast<int>(m_jobs.size()); position > 0; --position) {
        if (subjectOf(m_jobs[position - 1].assignment) == directive.subject)
            commands.push_back({&verb::cancelJobs, {position}});
    }
    return commands;
}

bool State::overrules(const Command& command) const
{
    // While a job waits, the pilot may not use up recruits or thieves.
    if (!m_jobs.empty() && (command.is(verb::makeTeam) || command.is(verb::trainRecruit)))
        return true;
    if (command.is(verb::makeTeam)) {
        return std::ranges::any_of(membersOf(command),
                                   [&](ThiefId id) { return m_thieves.contains(id) && m_thieves.at(id).held; });
    }
    const auto id = teamOf(command);
    return id && m_teams.contains(*id) && m_teams.at(*id).held;
}

std::optional<Order> State::standingOrderFor(const Team& team) const
{
    const Plan* recall = plans().find(plan::recall, team.id.value);
    if (recall && recall->stage == Plan::Stage::Running) {
        const Cell nest = m_city->nest;
        if (team.cell == nest || (team.step && distance(*team.step, nest) < distance(team.cell, nest)))
            return std::nullopt;
        return Order{teamCommand(verb::moveTeam, team.id, m_explored.stepToward(team.cell, nest)),
                     QObject::tr("Bringing the loot home"), recall->id};
    }
    std::optional<Order> order = team.assignment ? nextOrder(team, knownCity()) : std::nullopt;
    if (order)
        order->plan = planOf(*team.assignment);
    return order;
}

int State::planOf(const Assignment& assignment) const
{
    const Plan* entered = plans().find(plan::assignment, subjectOf(assignment));
    return entered ? entered->id : 0;
}

void State::applyDirective(const Command& directive)
{
    if (directive.is(handOverVerb)) {
        for (auto& [id, thief] : m_thieves)
            thief.held = false;
        for (auto& [id, team] : m_teams) {
            team.held = team.assignment.has_value();
            if (team.assignment)
                team.assignment->thenRelease = true;
        }
    } else if (directive.is(verb::cancelJobs)) {
        cancelJobs(directive.arguments);
    } else if (const auto id = teamOf(directive)) {
        if (!m_teams.contains(*id))
            throw refusal(Error::BadId);
        directTeam(m_teams.at(*id), directive);
    } else {
        addJobs(directive);
    }
}

void State::directTeam(Team& team, const Command& directive)
{
    if (directive.is(verb::release)) {
        dropAssignment(team);
    } else if (directive.is(verb::queue) && team.assignment) {
        queueStop(*team.assignment, cellOf(directive), knownCity());
        // The operator may queue stops all day, so the list of sources needs a limit.
        if (std::ssize(team.assignment->sources) <= mostAssignedStops)
            team.assignment->sources.push_back({m_turn, directive.text()});
    } else {
        Assignment assignment = readAssignment(directive, knownCity());
        assignment.sources = {{m_turn, directive.text()}};
        // A double click gives the same order twice, and the second must not be logged as calling off the first.
        if (team.assignment && team.assignment->sources != assignment.sources)
            dropAssignment(team);
        // The operator asked for a robbery now, whatever was tried earlier in the turn.
        team.triedRobbing &= assignment.kind != Assignment::Kind::Raid;
        team.assignment = std::move(assignment);
    }
    team.held = team.assignment.has_value();
    updateAssignment(team);
}

void State::addJobs(const Command& directive)
{
    if (!m_city)
        throw refusal(Error::BadLocation);
    std::vector<Job> jobs = readJobs(directive, knownCity());
    if (std::ssize(m_jobs) + std::ssize(jobs) > mostWaitingJobs)
        throw refusal(Error::TooManyWaiting);
    for (Job& job : jobs) {
        job.assignment.sources = {{m_turn, directive.text()}};
        m_jobs.push_back(std::move(job));
    }
}

void State::startJob(Team& team)
{
    team.held = true;
    // The job may have been called off while its team was being made.
    if (m_jobs.empty())
        return;
    team.assignment = std::move(m_jobs.front().assignment);
    m_jobs.erase(m_jobs.begin());
    m_log.note(*team.assignment, AssignmentLog::Event::TeamMade, team.id);
    updateAssignment(team);
}

void State::dropAssignment(Team& team)
{
    if (const auto assignment = std::exchange(team.assignment, std::nullopt))
        m_log.note(*assignment, AssignmentLog::Event::Dropped);
}

void State::updateAssignment(Team& team)
{
    if (!team.assignment)
        return;
    const int deliveredBefore = team.assignment->results.delivered;
    if (!advanceAssignment(team, knownCity())) {
        m_log.note(*team.assignment, AssignmentLog::Event::Done);
        team.held = !team.assignment->thenRelease;
        team.assignment.reset();
    } else if (team.assignment->results.delivered > deliveredBefore) {
        m_log.note(*team.assignment, AssignmentLog::Event::Delivered);
    }
}

} // namespace beetledeck::heist
