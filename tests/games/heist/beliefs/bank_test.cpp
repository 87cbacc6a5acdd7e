#include "games/heist/model/bank.h"
#include "games/heist/server/bank_simulator.h"
#include "tests/support/suite.h"

namespace beetledeck::heist {
namespace {

/// Robs a bank with a known gain and limit at random times, with rivals emptying it at the given rate.
Bank bankAfterVisits(int gain, int limit, double rivalRate, Random& random)
{
    Bank bank;
    int money = limit;
    for (int turn = 1; bank.attempts < 60; ++turn) {
        money = std::min(money + gain, limit);
        if (random.chance(rivalRate))
            money = 0;
        if (random.chance(0.04))
            bank.learn(turn, highestSecurity, Haul{std::exchange(money, 0), 0});
    }
    return bank;
}

} // namespace

class BankTest : public QObject {
    Q_OBJECT

private slots:
    void boundsAlwaysHoldTheSecurity()
    {
        Random random(1);
        for (int security = 0; security <= highestSecurity; ++security) {
            Bank bank;
            for (int turn = 0; turn < 12; ++turn) {
                const int dexterity = random.between(0, 120);
                bank.learn(turn, dexterity, dexterity >= security ? std::optional(Haul{1, 1}) : std::nullopt);
                QVERIFY(bank.leastSecurity <= security && security <= bank.mostSecurity);
                const auto chances = bank.chancesAt(turn);
                QVERIFY(std::ranges::is_sorted(chances));
                QVERIFY(chances[(security + skillPoints - 1) / skillPoints] > 0);
                QVERIFY(std::abs(chances.back() - 1) < 1e-4);
            }
        }
    }

    void successWeakensWithTime()
    {
        Bank bank;
        bank.learn(0, 35, std::nullopt);
        bank.learn(1, 40, Haul{10, 0});
        QCOMPARE(bank.chancesAt(1)[7], 0.0F);
        QVERIFY(bank.chancesAt(1)[8] > 0.999);
        QVERIFY(bank.chancesAt(3000)[8] < 0.5);
        QVERIFY(bank.chancesAt(3000)[12] > 0.9);
    }

    void failureAfterSuccessMeansASmallUpgrade()
    {
        Bank bank;
        bank.learn(0, 40, Haul{10, 0});
        bank.learn(0, 40, std::nullopt);
        QCOMPARE(bank.leastSecurity, 41);
        QCOMPARE(bank.mostSecurity, highestSecurity);
        QCOMPARE(bank.chancesAt(0)[8], 0.0F);

        Bank later;
        later.learn(0, 40, Haul{10, 0});
        later.learn(50, 40, std::nullopt);
        QVERIFY(later.chancesAt(50)[11] > 0.8);

        Bank inAGentleCity{.prior = {.upgrades = {.further = 0.1F}}};
        inAGentleCity.learn(0, 40, Haul{10, 0});
        inAGentleCity.learn(50, 40, std::nullopt);
        QVERIFY(inAGentleCity.chancesAt(50)[9] > 0.8);
    }

    void learnsGainAndLimit()
    {
        Random random(2);
        for (int gain = 1; gain <= 5; ++gain) {
            const int limit = random.between(20, 50);
            const Bank bank = bankAfterVisits(gain, limit, 0, random);
            const RefillModel refill = bank.refillAt(bank.lastVisit);
            QVERIFY(std::abs(refill.gain - gain) < 0.1);
            QVERIFY(std::abs(refill.limit - limit) < 5);
            QVERIFY(refill.rivalRate < 0.005);
            QVERIFY(std::abs(bank.moneyAt(bank.lastVisit + 3) - 3 * gain) < 1);
        }
    }

    void learnsHowOftenRivalsCome()
    {
        Random random(3);
        for (const double rate : {0.02, 0.06, 0.2}) {
            constexpr int banks = 10;
            double mean = 0;
            for (int count = 0; count < banks; ++count) {
                const Bank bank = bankAfterVisits(3, 80, rate, random);
                mean += bank.refillAt(bank.lastVisit).rivalRate / banks;
            }
            QVERIFY2(mean > rate / 1.5 && mean < rate * 1.5, qPrintable(QString::number(mean)));
        }
    }

    void aBankWithoutGainKeepsWhatWasLeft()
    {
        Bank bank;
        bank.learn(5, 100, Haul{40, 30});
        bank.learn(45, 100, Haul{10, 20});
        bank.learn(85, 100, Haul{0, 20});
        QVERIFY(bank.refillAt(85).noGainChance > 0.9);
        QVERIFY2(std::abs(bank.moneyAt(120) - 20) < 3, qPrintable(QString::number(bank.moneyAt(120))));
        QVERIFY(bank.describeBeliefs(120).contains("gain nothing"));
    }

    void predictsUpgradingBanks()
    {
        Random random(4);
        BankSimulator simulator({100, 100, {100, 100}}, 4, {.density = 1, .upgradeChance = 0.001});
        double missed = 0;
        double found = 0;
        for (int column = 1; column <= 40; ++column) {
            Bank bank{.cell = {1, column}};
            for (int turn = 0; turn < 2000; turn += random.between(5, 60)) {
                const auto haul = simulator.rob(bank.cell, turn, highestSecurity, random.between(0, 150));
                missed += std::abs(bank.moneyAt(turn) - haul->taken - haul->left);
                found += haul->taken + haul->left;
                bank.learn(turn, highestSecurity, haul);
            }
        }
        QVERIFY2(missed < 0.1 * found, qPrintable(QString::number(missed / found)));
    }

    void survivesRepliesOutsideTheRules()
    {
        Random random(5);
        Bank bank;
        for (int turn = 0; turn < 50'000'000; turn += random.pick(std::vector{0, 1, 30, 1'000'000})) {
            const Haul haul{random.pick(std::vector{0, 7, 100'000}), random.pick(std::vector{0, 100, 100'000})};
            bank.learn(turn, random.between(0, 500), random.chance(0.7) ? std::optional(haul) : std::nullopt);
            QVERIFY(std::isfinite(bank.moneyAt(turn + 10)) && bank.moneyAt(turn + 10) >= 0);
            QVERIFY(std::abs(bank.chancesAt(turn + 10).back() - 1) < 1e-4);
        }
    }

    void describesItself()
    {
        Bank bank;
        bank.learn(3, 20, std::nullopt);
        QCOMPARE(bank.describeBeliefs(3), "Security 21 to 100\nNever robbed");
        bank.learn(4, 60, Haul{50, 0});
        bank.learn(9, 60, Haul{20, 0});
        bank.learn(16, 60, Haul{28, 0});
        const QString text = bank.describeBeliefs(16);
        QVERIFY2(text.contains("Security 21 to 60") && text.contains("Gains about 4") && text.contains("98 taken"),
                 qPrintable(text));
    }
};
BEETLEDECK_SUITE(BankTest)

} // namespace beetledeck::heist

#include "bank_test.moc"
