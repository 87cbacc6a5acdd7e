#include "games/heist/model/state.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::heist {
namespace {

constexpr std::size_t trailLength = 30;
constexpr double incomeMemory = 0.99;

void relocate(Team& team, Cell cell)
{
    if (team.cell == cell)
        return;
    if (team.trail.size() == trailLength)
        team.trail.erase(team.trail.begin());
    team.trail.push_back(std::exchange(team.cell, cell));
}

} // namespace

void State::beginTurn(int elapsed)
{
    for (auto& [id, team] : m_teams) {
        if (team.step && team.loot > 0 && *team.step == m_city->nest)
            m_log.noteStep(team, *team.step, m_turn, AssignmentLog::Event::Banked);
        relocate(team, std::exchange(team.step, std::nullopt).value_or(team.cell));
        team.triedRobbing = false;
    }
    m_turn += elapsed;
    if (m_city)
        m_priors.update(m_banks, m_city->nest, m_turn);
    m_due.teams = m_due.recruits = m_due.score = true;
}

void State::apply(const Exchange& exchange)
{
    const Command& command = exchange.command;
    if (command.isDirective()) {
        applyDirective(command);
    } else if (!exchange.reply.ok()) {
        applyRefusal(command, static_cast<Error>(exchange.reply.code));
    } else if (command.is(verb::describeCity)) {
        updateCity(readCity(exchange.reply));
    } else if (const auto id = teamOf(command)) {
        if (const auto team = m_teams.find(*id); team != m_teams.end())
            applyTeamReply(team->second, exchange);
    } else if (m_city) {
        applyGangReply(exchange);
    }
}

void State::invalidate()
{
    m_due = {};
    // The turn may have ended without our noticing. It is harmless to send a step twice, but wrong to rely on a step
    // that the server has forgotten.
    for (auto& [id, team] : m_teams)
        team.step.reset();
}

void State::archive(StateArchive& archive)
{
    archive.field("turn", m_turn);
    archive.field("score", m_score);
    archive.field("due", m_due);
    archive.field("city", m_city);
    archive.field("explored", m_explored);
    archive.field("banks", m_banks);
    archive.field("census", m_priors);
    archive.field("recruits", m_recruits);
    archive.field("thieves", m_thieves);
    archive.field("newestThieves", m_newestThieves);
    archive.field("trainingTurn", m_trainingTurn);
    archive.field("teams", m_teams);
    archive.field("jobs", m_jobs);
    archive.field("log", m_log);
    archive.field("teamLimit", m_teamLimit);
    archive.field("scoreTurn", m_scoreTurn);
    archive.field("income", m_income);
    if (!archive.reads())
        return;
    m_bankIndex.clear();
    for (const Bank& bank : m_banks)
        m_bankIndex.emplace(bank.cell, m_bankIndex.size());
}

bool State::isContradictedBy(const Exchange& query) const
{
    if (query.command.is(verb::describeCity))
        return m_city && readCity(query.reply) != *m_city;
    if (query.command.is(verb::getScore))
        return net::readAmount(net::lineAt(query.reply, 0)) < m_score;
    if (!query.command.is(verb::listThieves))
        return false;
    // Thieves never leave or change, so a missing or changed one means a different game. The newest thieves are an
    // exception, because a restarted server loses the turn that was under way.
    std::map<ThiefId, int> reported;
    for (const ThiefReport& report : readThieves(query.reply))
        reported[report.id] = report.dexterity;
    return std::ranges::any_of(m_thieves, [&](const auto& entry) {
        const auto& [id, thief] = entry;
        return !m_newestThieves.contains(id) && (!reported.contains(id) || reported.at(id) != thief.dexterity);
    });
}

Orders State::pendingQueries(int /*calls*/) const
{
    Orders orders;
    const auto askIf = [&](bool due, const Verb& query) {
        if (due)
            orders.push_back({{&query}});
    };
    askIf(m_due.city, verb::describeCity);
    askIf(m_due.teams, verb::listTeams);
    askIf(m_due.thieves, verb::listThieves);
    askIf(m_due.recruits, verb::countRecruits);
    askIf(m_due.score, verb::getScore);
    for (const auto& [id, team] : m_teams) {
        if (team.held && !m_due.teams && !m_explored.contains(team.cell))
            orders.push_back({teamCommand(verb::describeLocation, id)});
    }
    return orders;
}

const Bank* State::bankAt(Cell cell) const
{
    const auto found = m_bankIndex.find(cell);
    return found == m_bankIndex.end() ? nullptr : &m_banks[found->second];
}

KnownCity State::knownCity() const
{
    return {m_city.value(), m_explored, m_teams, [this](Cell cell) { return bankAt(cell); }};
}

void State::applyRefusal(const Command& command, Error error)
{
    m_due.recruits |= error == Error::NoRecruits;
    m_due.thieves |= command.is(verb::makeTeam);
    m_due.teams |= error == Error::BadId || error == Error::BadLocation || error == Error::TooFar;
    if (error == Error::TooManyTeams)
        m_teamLimit = std::max<int>(m_teams.size(), 1);
}

void State::applyGangReply(const Exchange& exchange)
{
    const Command& command = exchange.command;
    const bool byOperator = exchange.origin == Origin::Operator;
    if (command.is(verb::listTeams)) {
        updateTeams(readTeams(exchange.reply, *m_city));
    } else if (command.is(verb::listThieves)) {
        updateThieves(readThieves(exchange.reply));
    } else if (command.is(verb::countRecruits)) {
        m_recruits = net::readCount(exchange.reply);
        m_due.recruits = false;
    } else if (command.is(verb::getScore)) {
        const double score = net::readAmount(net::lineAt(exchange.reply, 0));
        if (const int turns = m_turn - m_scoreTurn.value_or(m_turn); turns > 0)
            m_income = std::lerp(std::max(score - m_score, 0.0) / turns, m_income, std::pow(incomeMemory, turns));
        m_score = score;
        m_scoreTurn = m_turn;
        m_due.score = false;
    } else if (command.is(verb::trainRecruit)) {
        const ThiefId id(net::readCount(exchange.reply));
        m_thieves[id] = {std::clamp(command.arguments[0], 0, skillPoints), std::nullopt, byOperator};
        if (std::exchange(m_trainingTurn, m_turn) != m_turn)
            m_newestThieves.clear();
        m_newestThieves.insert(id);
        m_recruits = std::max(m_recruits - 1, 0);
    } else if (command.is(verb::makeTeam)) {
        const TeamId id(net::readCount(exchange.reply));
        m_teams[id] = {.id = id, .cell = m_city->nest, .held = byOperator};
        for (const ThiefId member : membersOf(command)) {
            m_due.thieves |= !m_thieves.contains(member);
            m_thieves[member].team = id;
        }
        sumSkills();
        if (exchange.origin == Origin::Standing)
            startJob(m_teams[id]);
    }
}

void State::applyTeamReply(Team& team, const Exchange& exchange)
{
    const Command& command = exchange.command;
    const bool byOperator = exchange.origin == Origin::Operator;
    // This happens only when replaying a journal from a version in which raids ended at the bank, not at home. In that
    // version the assignment was over by now, and the pilot had the team back.
    if (exchange.origin == Origin::Pilot && team.assignment && team.assignment->thenRelease) {
        team.assignment.reset();
        team.held = false;
    }
    if (command.is(verb::dismantleTeam)) {
        dropAssignment(team);
        for (auto& [id, thief] : m_thieves) {
            if (thief.team == team.id)
                thief = {thief.dexterity, std::nullopt, byOperator};
        }
        m_teams.erase(TeamId(team.id));
        return;
    }
    if (command.is(verb::moveTeam) && m_city->contains(cellOf(command))) {
        team.step = cellOf(command);
        team.held |= byOperator;
        // When the operator moves the team by hand, its assignment is called off.
        if (byOperator)
            dropAssignment(team);
        return;
    }
    if (command.is(verb::describeTeam)) {
        const TeamReport report = readTeam(net::lineAt(exchange.reply, 0), *m_city);
        relocate(team, report.cell);
        team.loot = report.loot;
    } else if (command.is(verb::describeLocation)) {
        if (readLocation(exchange.reply) == Location::Bank && !bankAt(team.cell)) {
            if (team.assignment)
                ++team.assignment->results.found;
            m_log.noteStep(team, team.cell, m_turn - 1, AssignmentLog::Event::BankFound);
            findOrAddBank(team.cell);
        }
        m_explored.insert(team.cell);
    } else if (command.is(verb::robBank)) {
        const auto haul = readRobbery(exchange.reply);
        Bank& bank = findOrAddBank(team.cell);
        m_priors.recordAttempt(bank, m_turn, team.dexterity, haul);
        bank.learn(m_turn, team.dexterity, haul);
        m_explored.insert(team.cell);
        team.loot += haul ? haul->taken : 0;
        team.triedRobbing = true;
        noteRobbery(team, haul);
    }
    updateAssignment(team);
}

void State::updateCity(const City& city)
{
    if (m_city != city) {
        const int turn = m_turn;
        *this = {};
        m_turn = turn;
        m_city = city;
        m_explored = ExploredMap(city);
        m_explored.insert(city.nest);
    }
    m_due.city = false;
}

void State::updateTeams(const std::vector<TeamReport>& reports)
{
    std::map<TeamId, Team> known = std::exchange(m_teams, {});
    for (const TeamReport& report : reports) {
        if (auto entry = known.extract(report.id)) {
            m_teams.insert(std::move(entry));
        } else {
            m_teams[report.id] = {.id = report.id, .cell = report.cell};
            m_due.thieves = true;
        }
        Team& team = m_teams[report.id];
        relocate(team, report.cell);
        team.loot = report.loot;
    }
    m_due.thieves |= !known.empty();
    m_due.teams = false;
    for (auto& [id, team] : m_teams)
        updateAssignment(team);
}

void State::updateThieves(const std::vector<ThiefReport>& reports)
{
    const std::map<ThiefId, Thief> known = std::exchange(m_thieves, {});
    for (const ThiefReport& report : reports)
        m_thieves[report.id] = {report.dexterity, report.team, known.contains(report.id) && known.at(report.id).held};
    m_due.thieves = false;
    sumSkills();
    if (m_jobs.empty())
        return;
    // The job's team may have been made by a call whose reply was lost.
    const Lineup lineup = ThiefPool(known, 0).lineUp(m_jobs.front().skills);
    for (auto& [id, team] : m_teams) {
        const auto isIn = [&, teamId = id](ThiefId thief) {
            return m_thieves.contains(thief) && m_thieves.at(thief).team == teamId;
        };
        if (!team.held && lineup.training.empty() && std::ranges::all_of(lineup.members, isIn))
            startJob(team);
    }
}

void State::sumSkills()
{
    for (auto& [id, team] : m_teams)
        team.members = team.dexterity = team.capacity = 0;
    for (const auto& [id, thief] : m_thieves) {
        if (const auto found = thief.team ? m_teams.find(*thief.team) : m_teams.end(); found != m_teams.end()) {
            ++found->second.members;
            found->second.dexterity += thief.dexterity;
            found->second.capacity += thief.capacity();
        }
    }
}

Bank& State::findOrAddBank(Cell cell)
{
    const auto [entry, isNew] = m_bankIndex.emplace(cell, m_banks.size());
    if (isNew) {
        m_banks.push_back({.cell = cell, .lastVisit = m_turn, .prior = m_priors.cityPrior()});
        m_banks.back().money.summarise(m_priors.cityPrior());
    }
    return m_banks[entry->second];
}

} // namespace beetledeck::heist
