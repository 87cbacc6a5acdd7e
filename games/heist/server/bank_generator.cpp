#include "games/heist/server/bank_generator.h"

#include "base/bad_input.h"

#include <QObject>

#include <cmath>

namespace beetledeck::heist {
namespace {

/// The density of banks outside the banking districts, as a share of the city's mean density.
constexpr double outskirtsDensity = 0.05;
constexpr double trendSteps = 100;

Random districtRandom(Cell cell, int side, std::uint64_t seed)
{
    return Random::keyed(seed, CellHash()({cell.row / side, cell.column / side}));
}

int roundAndClamp(double value, int highest)
{
    return std::clamp(static_cast<int>(std::lround(value)), 0, highest);
}

} // namespace

std::vector<Parameter> BankGenerator::parameters()
{
    using enum Parameter::Type;
    return {
        {"upgrade_chance",
         Real,
         0.0005,
         0,
         1,
         QObject::tr("The chance, each turn, that a bank is upgraded"),
         {QObject::tr("Chance of an upgrade"), {}, Parameter::Use::Rare}},
        {"upgrade_size",
         Real,
         1,
         0,
         10,
         QObject::tr("Scales what an upgrade adds to a bank"),
         {QObject::tr("Size of an upgrade"), QStringLiteral("×"), Parameter::Use::Rare}},
        {"least_security",
         Integer,
         0,
         0,
         highestSecurity,
         QObject::tr("The lowest security of a new bank"),
         {QObject::tr("Lowest security"), {}, Parameter::Use::Rare}},
        {"most_security",
         Integer,
         highestSecurity,
         0,
         highestSecurity,
         QObject::tr("The highest security of a new bank"),
         {QObject::tr("Highest security"), {}, Parameter::Use::Rare}},
        {"least_gain",
         Integer,
         0,
         0,
         highestGain,
         QObject::tr("The lowest gain of a new bank"),
         {QObject::tr("Lowest gain"), QObject::tr("a turn"), Parameter::Use::Rare}},
        {"most_gain",
         Integer,
         highestGain,
         0,
         highestGain,
         QObject::tr("The highest gain of a new bank"),
         {QObject::tr("Highest gain"), QObject::tr("a turn"), Parameter::Use::Rare}},
        {"least_limit",
         Integer,
         0,
         0,
         highestLimit,
         QObject::tr("The lowest limit of a new bank"),
         {QObject::tr("Lowest limit"), QObject::tr("coins"), Parameter::Use::Rare}},
        {"most_limit",
         Integer,
         highestLimit,
         0,
         highestLimit,
         QObject::tr("The highest limit of a new bank"),
         {QObject::tr("Highest limit"), QObject::tr("coins"), Parameter::Use::Rare}},
        {"district_side",
         Integer,
         15,
         1,
         1000,
         QObject::tr("The side of a district, in cells"),
         {QObject::tr("District size"), QObject::tr("cells"), Parameter::Use::Rare}},
        {"banking_share",
         Real,
         1,
         0.01,
         1,
         QObject::tr("The share of the districts that hold nearly all the banks"),
         {QObject::tr("Districts with banks"), {}, Parameter::Use::Rare}},
        {"district_likeness",
         Real,
         0,
         0,
         1,
         QObject::tr("How alike the banks of one district are"),
         {QObject::tr("Likeness in a district"), {}, Parameter::Use::Rare}},
        {"security_trend",
         Real,
         0,
         -5,
         5,
         QObject::tr("The change in security over 100 steps from the nest, as a share of its range"),
         {QObject::tr("Security by distance"), {}, Parameter::Use::Rare}},
        {"wealth_trend",
         Real,
         0,
         -5,
         5,
         QObject::tr("The same for gains and limits"),
         {QObject::tr("Wealth by distance"), {}, Parameter::Use::Rare}},
    };
}

BankGenerator BankGenerator::from(const Settings& world)
{
    for (const QString& trait : QStringList{"security", "gain", "limit"}) {
        if (world.integer("least_" + trait) > world.integer("most_" + trait))
            throw BadInput(QObject::tr("least_%1 must not be above most_%1").arg(trait));
    }
    return {.density = world.real("bank_density"),
            .upgradeChance = world.real("upgrade_chance"),
            .upgradeSize = world.real("upgrade_size"),
            .least = {world.integer("least_security"), world.integer("least_gain"), world.integer("least_limit")},
            .most = {world.integer("most_security"), world.integer("most_gain"), world.integer("most_limit")},
            .districtSide = world.integer("district_side"),
            .bankingShare = world.real("banking_share"),
            .districtLikeness = world.real("district_likeness"),
            .securityTrend = world.real("security_trend"),
            .wealthTrend = world.real("wealth_trend")};
}

double BankGenerator::densityAt(Cell cell, std::uint64_t seed) const
{
    if (!districtRandom(cell, districtSide, seed + 2).chance(bankingShare))
        return density * outskirtsDensity;
    return density * (1 - (1 - bankingShare) * outskirtsDensity) / bankingShare;
}

BankTraits BankGenerator::build(Cell cell, int fromNest, std::uint64_t seed, Random& random) const
{
    Random district = districtRandom(cell, districtSide, seed + 3);
    const auto draw = [&](int BankTraits::* trait, double trend) {
        const int range = most.*trait - least.*trait;
        const double own = random.between(0, range);
        const double local = std::lerp(own, district.real(0, range), districtLikeness);
        return least.*trait + roundAndClamp(local + trend * range * fromNest / trendSteps, range);
    };
    return {draw(&BankTraits::security, securityTrend), draw(&BankTraits::gain, wealthTrend),
            draw(&BankTraits::limit, wealthTrend)};
}

BankTraits BankGenerator::upgrade(BankTraits traits, Random& random) const
{
    const auto raise = [&](int value, int greatestStep, int highest) {
        return roundAndClamp(value + upgradeSize * random.between(0, greatestStep), highest);
    };
    return {raise(traits.security, 10, highestSecurity), raise(traits.gain, 1, highestGain),
            raise(traits.limit, 15, highestLimit)};
}

} // namespace beetledeck::heist
