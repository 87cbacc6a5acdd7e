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
            m_log.noteStep(team, *team.step, m_turn, ErrandLog::Event::Banked);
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
        adoptCity(readCity(exchange.reply));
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
    // The turn may have ended unseen. Sending a step again is harmless; believing in one is not.
    for (auto& [id, team] : m_teams)
        team.step.reset();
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

Orders State::standingOrders() const
{
    Orders orders;
    for (const auto& [id, team] : m_teams) {
        if (auto order = team.errand && !m_due.teams ? errandOrder(team, surroundings()) : std::nullopt)
            orders.push_back(std::move(*order));
    }
    if (!m_jobs.empty() && fresh())
        std::ranges::move(jobOrders(m_jobs.front(), Pool(m_thieves, m_recruits), hasTeamSlot()),
                          std::back_inserter(orders));
    return orders;
}

bool State::overrules(const Command& command) const
{
    // The pilot saves up for a job.
    if (!m_jobs.empty() && (command.is(verb::makeTeam) || command.is(verb::trainRecruit)))
        return true;
    if (command.is(verb::makeTeam)) {
        return std::ranges::any_of(membersOf(command),
                                   [&](ThiefId id) { return m_thieves.contains(id) && m_thieves.at(id).held; });
    }
    const auto id = teamOf(command);
    return id && m_teams.contains(*id) && m_teams.at(*id).held;
}

const Bank* State::bankAt(Cell cell) const
{
    const auto found = m_bankIndex.find(cell);
    return found == m_bankIndex.end() ? nullptr : &m_banks[found->second];
}

Surroundings State::surroundings() const
{
    return {m_city.value(), m_explored, m_teams, [this](Cell cell) { return bankAt(cell); }};
}

void State::applyDirective(const Command& directive)
{
    if (directive.is(handOverVerb)) {
        for (auto& [id, thief] : m_thieves)
            thief.held = false;
        for (auto& [id, team] : m_teams) {
            team.held = team.errand.has_value();
            if (team.errand)
                team.errand->thenRelease = true;
        }
    } else if (directive.is(verb::cancelJobs)) {
        for (const Job& job : std::exchange(m_jobs, {}))
            m_log.note(job.errand, ErrandLog::Event::Dropped);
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
        dropErrand(team);
    } else if (directive.is(verb::queue) && team.errand) {
        queueStop(*team.errand, cellOf(directive), surroundings());
        // An errand that is added to all day must not grow with it.
        if (std::ssize(team.errand->sources) <= mostErrandStops)
            team.errand->sources.push_back({m_turn, directive.text()});
    } else {
        Errand errand = readErrand(directive, surroundings());
        errand.sources = {{m_turn, directive.text()}};
        // A double click gives the same order twice, and that does not call it off.
        if (team.errand && team.errand->sources != errand.sources)
            dropErrand(team);
        // The operator asked for a robbery now, whatever was tried earlier in the turn.
        team.triedRobbing &= errand.kind != Errand::Kind::Raid;
        team.errand = std::move(errand);
    }
    team.held = team.errand.has_value();
    review(team);
}

void State::addJobs(const Command& directive)
{
    if (!m_city)
        throw refusal(Error::BadLocation);
    std::vector<Job> jobs = readJobs(directive, surroundings());
    if (std::ssize(m_jobs) + std::ssize(jobs) > mostWaitingJobs)
        throw refusal(Error::TooManyWaiting);
    for (Job& job : jobs) {
        job.errand.sources = {{m_turn, directive.text()}};
        m_jobs.push_back(std::move(job));
    }
}

void State::startJob(Team& team)
{
    team.held = true;
    // The job may have been called off while its team was being made.
    if (m_jobs.empty())
        return;
    team.errand = std::move(m_jobs.front().errand);
    m_jobs.erase(m_jobs.begin());
    m_log.note(*team.errand, ErrandLog::Event::TeamMade, team.id);
    review(team);
}

void State::dropErrand(Team& team)
{
    if (const auto errand = std::exchange(team.errand, std::nullopt))
        m_log.note(*errand, ErrandLog::Event::Dropped);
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
        adoptTeams(readTeams(exchange.reply, *m_city));
    } else if (command.is(verb::listThieves)) {
        adoptThieves(readThieves(exchange.reply));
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
    // Only in a journal from before raids ended at home: there the errand was over, and the team handed back.
    if (exchange.origin == Origin::Pilot && team.errand && team.errand->thenRelease) {
        team.errand.reset();
        team.held = false;
    }
    if (command.is(verb::dismantleTeam)) {
        dropErrand(team);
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
        // A step of the operator's own replaces the errand.
        if (byOperator)
            dropErrand(team);
        return;
    }
    if (command.is(verb::describeTeam)) {
        const TeamReport report = readTeam(net::lineAt(exchange.reply, 0), *m_city);
        relocate(team, report.cell);
        team.loot = report.loot;
    } else if (command.is(verb::describeLocation)) {
        if (readLocation(exchange.reply) == Location::Bank && !bankAt(team.cell)) {
            if (team.errand)
                ++team.errand->tally.found;
            m_log.noteStep(team, team.cell, m_turn - 1, ErrandLog::Event::BankFound);
            noteBank(team.cell);
        }
        m_explored.insert(team.cell);
    } else if (command.is(verb::robBank)) {
        const auto haul = readRobbery(exchange.reply);
        Bank& bank = noteBank(team.cell);
        m_priors.witness(bank, m_turn, team.dexterity, haul);
        bank.learn(m_turn, team.dexterity, haul);
        m_explored.insert(team.cell);
        team.loot += haul ? haul->taken : 0;
        team.triedRobbing = true;
        noteRobbery(team, haul);
    }
    review(team);
}

void State::adoptCity(const City& city)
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

void State::adoptTeams(const std::vector<TeamReport>& reports)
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
        review(team);
}

void State::adoptThieves(const std::vector<ThiefReport>& reports)
{
    const std::map<ThiefId, Thief> known = std::exchange(m_thieves, {});
    for (const ThiefReport& report : reports)
        m_thieves[report.id] = {report.dexterity, report.team, known.contains(report.id) && known.at(report.id).held};
    m_due.thieves = false;
    sumSkills();
    if (m_jobs.empty())
        return;
    // The job's team may have been made by a call whose reply was lost.
    const Lineup lineup = Pool(known, 0).lineUp(m_jobs.front().skills);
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

Bank& State::noteBank(Cell cell)
{
    const auto [entry, isNew] = m_bankIndex.emplace(cell, m_banks.size());
    if (isNew) {
        m_banks.push_back({.cell = cell, .lastVisit = m_turn, .prior = m_priors.usual()});
        m_banks.back().money.summarise(m_priors.usual());
    }
    return m_banks[entry->second];
}

void State::review(Team& team)
{
    if (!team.errand)
        return;
    const int deliveredBefore = team.errand->tally.delivered;
    if (!advanceErrand(team, surroundings())) {
        m_log.note(*team.errand, ErrandLog::Event::Done);
        team.held = !team.errand->thenRelease;
        team.errand.reset();
    } else if (team.errand->tally.delivered > deliveredBefore) {
        m_log.note(*team.errand, ErrandLog::Event::Delivered);
    }
}

} // namespace beetledeck::heist
