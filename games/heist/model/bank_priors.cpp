#include "games/heist/model/bank_priors.h"

#include "games/common/state_archive.h"
#include "games/heist/beliefs/hierarchical_prior.h"
#include "games/heist/model/gang.h"

namespace beetledeck::heist {
namespace {

/// The distributions change slowly, so the priors need not be updated in every turn.
constexpr int turnsBetweenPriorUpdates = 24;
/// For every so many known banks, the updates come one turn further apart. This also bounds the time spent.
constexpr int banksPerExtraTurn = 4;
/// Banks at a similar distance from the nest may be alike, so they are grouped in rings of this width.
constexpr int ringWidth = 8;
/// Neighbouring banks may be alike, so they are also grouped in squares of this side.
constexpr int squareSide = 12;
/// At a higher rate of upgrades, what we know of a bank would be out of date before one tour ended.
constexpr float highestUpgradeRate = 0.03F;

} // namespace

void BankPriors::recordAttempt(const Bank& bank, int turn, int dexterity, std::optional<Haul> haul)
{
    if (bank.securityRose) {
        if (thievesFor(dexterity) == thievesFor(bank.leastSecurity))
            m_furtherRises.add(haul ? 0 : 1, 1);
    } else if (bank.lastRobbed && dexterity >= bank.mostSecurity) {
        // This team can fail only after an upgrade, so risk / rate is about the number of turns in which one could have
        // happened.
        const auto risk = static_cast<float>(1 - bank.chanceFor(dexterity, turn));
        m_securityRises.add(haul ? 0 : 1, risk / bank.prior.upgrades.securityRate);
    }
    const int rise = haul ? haul->taken + haul->left - bank.money.mostSeen() : -1;
    if (bank.lastFull && rise >= 0 && bank.money.mostSeen() < highestLimit) {
        m_limitRises.add(rise > 0 ? 1 : 0, turn - *bank.lastFull);
        if (rise > 0)
            m_limitRiseSizes.add(std::min(rise, highestLimit), 1);
    }
    if (const auto rose = haul ? bank.showsHigherGain(turn, haul->taken + haul->left) : std::nullopt)
        m_gainRises.add(*rose ? 1 : 0, turn - bank.lastGainCheck.value_or(turn));
}

void BankPriors::update(std::vector<Bank>& banks, Cell nest, int turn)
{
    if (turn < m_nextTurn)
        return;
    m_nextTurn = turn + turnsBetweenPriorUpdates + std::ssize(banks) / banksPerExtraTurn;
    m_cityPrior.upgrades = upgrades();
    std::vector<int> rings;
    std::vector<int> squares;
    for (const Bank& bank : banks) {
        rings.push_back(distance(bank.cell, nest) / ringWidth);
        squares.push_back(CellHash()({bank.cell.row / squareSide, bank.cell.column / squareSide}));
    }
    const auto pool = [&](auto Prior::* trait, auto evidenceOf) {
        std::vector<HierarchicalPrior::Weights> evidence;
        std::ranges::transform(banks, std::back_inserter(evidence), evidenceOf);
        HierarchicalPrior estimate(std::move(evidence), (m_cityPrior.*trait).size());
        estimate.refine(rings);
        estimate.refine(squares);
        std::ranges::copy(estimate.city(), (m_cityPrior.*trait).begin());
        for (std::size_t index = 0; index < banks.size(); ++index)
            std::ranges::copy(estimate.priorOf(index), (banks[index].prior.*trait).begin());
    };
    const auto evidenceIf = [](bool seen, const auto& weights) {
        return seen ? HierarchicalPrior::Weights(weights.begin(), weights.end()) : HierarchicalPrior::Weights();
    };
    pool(&Prior::security, [&](const Bank& bank) { return evidenceIf(bank.attempts > 0, bank.security.evidence()); });
    const auto poolMoney = [&](auto Prior::* trait, auto evidenceOf) {
        pool(trait, [&](const Bank& bank) {
            return evidenceIf(bank.lastRobbed.has_value(), (bank.money.*evidenceOf)(bank.prior));
        });
    };
    poolMoney(&Prior::rivals, &MoneyBelief::rivalsEvidence);
    poolMoney(&Prior::limit, &MoneyBelief::limitEvidence);
    poolMoney(&Prior::gain, &MoneyBelief::gainEvidence);
    for (Bank& bank : banks) {
        bank.prior.upgrades = m_cityPrior.upgrades;
        bank.money.summarise(bank.prior);
    }
}

void BankPriors::archive(StateArchive& archive)
{
    archive.field("usual", m_cityPrior).field("nextTurn", m_nextTurn);
    archive.field("securityRises", m_securityRises).field("furtherRises", m_furtherRises);
    archive.field("limitRises", m_limitRises).field("limitRiseSizes", m_limitRiseSizes);
    archive.field("gainRises", m_gainRises);
}

void BankPriors::RateEstimate::add(float moreEvents, float moreExposure)
{
    events += moreEvents;
    exposure += moreExposure;
}

float BankPriors::RateEstimate::ratio(float guess) const
{
    // A guess below 1 counts as one event. A larger guess counts as one observation of that size.
    const float guessedEvents = std::max(guess, 1.0F);
    return (guessedEvents + events) / (guessedEvents / guess + exposure);
}

UpgradeModel BankPriors::upgrades() const
{
    constexpr UpgradeModel guess;
    const float limitRate = m_limitRises.ratio(guess.moneyRate);
    const float gainRate = m_gainRises.ratio(guess.moneyRate * guess.gainShare);
    // The rarer kind of rise is taken to come only together with the other.
    const float moneyRate = std::max(limitRate, gainRate);
    return {.securityRate = std::min(m_securityRises.ratio(guess.securityRate), highestUpgradeRate),
            .further = m_furtherRises.ratio(guess.further),
            .moneyRate = std::min(moneyRate, highestUpgradeRate),
            .gainShare = gainRate / moneyRate,
            .limitRise = m_limitRiseSizes.ratio(guess.limitRise) * limitRate / moneyRate};
}

} // namespace beetledeck::heist
