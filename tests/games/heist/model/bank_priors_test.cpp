#include "games/heist/model/bank_priors.h"
#include "games/heist/server/bank_simulator.h"
#include "games/heist/task.h"
#include "tests/support/suite.h"

#include <numeric>

namespace beetledeck::heist {
namespace {

/// A row of banks that runs away from the nest, after many robberies with any dexterity.
class SurveyedCity {
public:
    explicit SurveyedCity(const Overrides& world)
    {
        constexpr Cell nest{1, 1};
        Settings settings(task().worldParameters());
        settings.apply(world);
        BankSimulator simulator({100, 100, nest}, 1, BankGenerator::from(settings));
        Random random(1);
        for (int column = 2; column <= 81; ++column)
            banks.push_back({.cell = {1, column}});
        for (int turn = 0; turn < 1000; ++turn) {
            for (Bank& bank : banks) {
                if (!random.chance(0.03))
                    continue;
                const int dexterity = skillPoints * random.between(0, SecurityBelief::mostSafecrackers);
                const auto haul = simulator.rob(bank.cell, turn, dexterity, highestLimit);
                priors.recordAttempt(bank, turn, dexterity, haul);
                bank.learn(turn, dexterity, haul);
            }
            priors.update(banks, nest, turn);
        }
    }

    BankPriors priors;
    std::vector<Bank> banks;
};

/// Of the classes from `first` to `last`.
float shareOf(const auto& spread, int first, int last)
{
    return std::accumulate(spread.begin() + first, spread.begin() + last + 1, 0.0F) /
           std::accumulate(spread.begin(), spread.end(), 0.0F);
}

} // namespace

class BankPriorsTest : public QObject {
    Q_OBJECT

private slots:
    void learnsTheSpreadOfEachTrait()
    {
        const SurveyedCity hard({{"least_security", 60}, {"most_gain", 2}, {"least_limit", 70}});
        QVERIFY(shareOf(hard.priors.cityPrior().security, 0, 10) < 0.1);
        QVERIFY(shareOf(hard.priors.cityPrior().gain, 4, 5) < 0.15);
        QVERIFY(shareOf(hard.priors.cityPrior().limit, 0, 10) < 0.15);

        const SurveyedCity easy({{"most_security", 30}, {"least_gain", 4}, {"most_limit", 25}});
        QVERIFY(shareOf(easy.priors.cityPrior().security, 0, 10) > 0.85);
        QVERIFY(shareOf(easy.priors.cityPrior().gain, 3, 5) > 0.7);
        QVERIFY(shareOf(easy.priors.cityPrior().limit, 0, 10) > 0.85);
    }

    void learnsHowTraitsChangeWithPlace()
    {
        const SurveyedCity city({{"security_trend", 2.0}});
        QVERIFY(shareOf(city.banks.back().prior.security, 19, 20) >
                shareOf(city.banks.front().prior.security, 19, 20) + 0.3);
    }

    void learnsHowOftenBanksAreUpgraded()
    {
        const UpgradeModel never = SurveyedCity({{"upgrade_chance", 0.0}}).priors.cityPrior().upgrades;
        const UpgradeModel often = SurveyedCity({{"upgrade_chance", 0.004}}).priors.cityPrior().upgrades;
        QVERIFY(never.securityRate < 0.0003 && never.moneyRate < 0.0003);
        QVERIFY2(often.securityRate > 0.0015 && often.securityRate < 0.008,
                 qPrintable(QString::number(often.securityRate)));
        QVERIFY2(often.moneyRate > 0.0015 && often.moneyRate < 0.008, qPrintable(QString::number(often.moneyRate)));
    }

    void learnsTheShareOfUpgradesThatRaiseTheGain()
    {
        // Half of the upgrades raise the gain, unless they are so small that the rise is rounded away.
        const auto shareFor = [](double size) {
            const SurveyedCity city({{"upgrade_chance", 0.003},
                                     {"upgrade_size", size},
                                     {"most_security", 0},
                                     {"most_gain", 1},
                                     {"least_limit", 30},
                                     {"most_limit", 50}});
            return city.priors.cityPrior().upgrades.gainShare;
        };
        const float none = shareFor(0.4);
        QVERIFY2(none < 0.1, qPrintable(QString::number(none)));
        const float half = shareFor(1);
        QVERIFY2(half > 0.38 && half < 0.8, qPrintable(QString::number(half)));
    }
};
BEETLEDECK_SUITE(BankPriorsTest)

} // namespace beetledeck::heist

#include "bank_priors_test.moc"
