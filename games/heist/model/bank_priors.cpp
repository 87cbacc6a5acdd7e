#include "games/heist/model/bank_priors.h"

#include "games/common/state_archive.h"
#include "games/heist/beliefs/pooling.h"
#include "games/heist/model/gang.h"

namespace beetledeck::heist {
namespace {

/// The spreads change slowly...
constexpr int turnsBetweenPriorUpdates = 24;
/// ...and the more slowly the more banks are known, which also bounds the time spent.
constexpr int banksPerExtraTurn = 4;
/// Banks may resemble those at the same distance from the nest...
constexpr int ringWidth = 8;
/// ...and those in the same square.
constexpr int squareSide = 12;
/// Beyond it, nothing that was learned of a bank would outlast a tour.
constexpr float highestUpgradeRate = 0.03F;

} // namespace

void BankPriors::witness(const Bank& bank, int turn, int dexterity, std::optional<Haul> haul)
{
    if (bank.outgrewUs) {
        if (thievesFor(dexterity) == thievesFor(bank.leastSecurity))
            m_furtherRises.add(haul ? 0 : 1, 1);
    } else if (bank.lastRobbed && dexterity >= bank.mostSecurity) {
        // Only an upgrade can foil this team, so its odds of failing tell how long the bank has had for one.
        const auto risk = static_cast<float>(1 - bank.chanceFor(dexterity, turn));
        m_securityRises.add(haul ? 0 : 1, risk / bank.prior.upgrades.securityRate);
    }
    const int rise = haul ? haul->taken + haul->left - bank.money.mostSeen() : -1;
    if (bank.lastFull && rise >= 0 && bank.money.mostSeen() < highestLimit) {
        m_limitRises.add(rise > 0 ? 1 : 0, turn - *bank.lastFull);
        if (rise > 0)
            m_limitRiseSizes.add(std::min(rise, highestLimit), 1);
    }
}

void BankPriors::update(std::vector<Bank>& banks, Cell nest, int turn)
{
    if (turn < m_nextTurn)
        return;
    m_nextTurn = turn + turnsBetweenPriorUpdates + std::ssize(banks) / banksPerExtraTurn;
    m_usual.upgrades = upgrades();
    std::vector<int> rings;
    std::vector<int> squares;
    for (const Bank& bank : banks) {
        rings.push_back(distance(bank.cell, nest) / ringWidth);
        squares.push_back(CellHash()({bank.cell.row / squareSide, bank.cell.column / squareSide}));
    }
    const auto pool = [&](auto Prior::* trait, auto evidenceOf) {
        std::vector<Pooling::Weights> evidence;
        std::ranges::transform(banks, std::back_inserter(evidence), evidenceOf);
        Pooling pooling(std::move(evidence), (m_usual.*trait).size());
        pooling.refine(rings);
        pooling.refine(squares);
        std::ranges::copy(pooling.city(), (m_usual.*trait).begin());
        for (std::size_t index = 0; index < banks.size(); ++index)
            std::ranges::copy(pooling.priorOf(index), (banks[index].prior.*trait).begin());
    };
    const auto ifSo = [](bool seen, const auto& spread) {
        return seen ? Pooling::Weights(spread.begin(), spread.end()) : Pooling::Weights();
    };
    pool(&Prior::security, [&](const Bank& bank) { return ifSo(bank.attempts > 0, bank.security.evidence()); });
    pool(&Prior::rivals,
         [&](const Bank& bank) { return ifSo(bank.lastRobbed.has_value(), bank.money.rivalsEvidence(bank.prior)); });
    pool(&Prior::limit,
         [&](const Bank& bank) { return ifSo(bank.lastRobbed.has_value(), bank.money.limitEvidence(bank.prior)); });
    pool(&Prior::gain,
         [&](const Bank& bank) { return ifSo(bank.lastRobbed.has_value(), bank.money.gainEvidence(bank.prior)); });
    for (Bank& bank : banks) {
        bank.prior.upgrades = m_usual.upgrades;
        bank.money.summarise(bank.prior);
    }
}

void BankPriors::archive(StateArchive& archive)
{
    archive.field("usual", m_usual).field("nextTurn", m_nextTurn);
    archive.field("securityRises", m_securityRises).field("furtherRises", m_furtherRises);
    archive.field("limitRises", m_limitRises).field("limitRiseSizes", m_limitRiseSizes);
}

void BankPriors::Tally::add(float moreEvents, float moreExposure)
{
    events += moreEvents;
    exposure += moreExposure;
}

float BankPriors::Tally::ratio(float guess) const
{
    // The guess counts as one event, or as one trial where that has more.
    const float guessedEvents = std::max(guess, 1.0F);
    return (guessedEvents + events) / (guessedEvents / guess + exposure);
}

Upgrades BankPriors::upgrades() const
{
    constexpr Upgrades guess;
    return {.securityRate = std::min(m_securityRises.ratio(guess.securityRate), highestUpgradeRate),
            .further = m_furtherRises.ratio(guess.further),
            .moneyRate = std::min(m_limitRises.ratio(guess.moneyRate), highestUpgradeRate),
            .limitRise = m_limitRiseSizes.ratio(guess.limitRise)};
}

} // namespace beetledeck::heist
