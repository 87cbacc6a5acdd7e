#include "games/common/random.h"
#include "games/roundup/pilot/rivals/cage_model.h"
#include "tests/support/suite.h"

#include <numeric>

namespace beetledeck::roundup {

class CageModelTest : public QObject {
    Q_OBJECT

    static constexpr int caves = 60;

    /// The risks by rank of inflow, after 60 turns in which teams took so many of the best caves.
    static std::vector<float> risksAmong(int teams, bool bestIsOurs)
    {
        Random random(1);
        CageModel model;
        const std::vector<int> coors(caves);
        std::vector<int> byRank(caves);
        std::iota(byRank.begin(), byRank.end(), 0);
        std::vector<float> caged(caves);
        std::vector<float> inflow(caves);
        std::vector<float> risk;
        for (int turn = 0; turn <= 60; ++turn) {
            random.shuffle(byRank);
            for (int rank = 0; rank < caves; ++rank)
                inflow[byRank[rank]] = static_cast<float>(caves - rank) / 10;
            risk = model.predict(coors, inflow, caged, 5);
            for (int rank = 0; rank < caves; ++rank)
                caged[byRank[rank]] = rank < teams && (rank > 0 || !bestIsOurs) ? 1 : 0;
            model.learn(caged, bestIsOurs ? std::optional(byRank[0]) : std::nullopt);
        }
        std::vector<float> ranked(caves);
        std::ranges::transform(byRank, ranked.begin(), [&](int cave) { return risk[cave]; });
        return ranked;
    }

private slots:
    void learnsThatThereAreNoRivals() { QVERIFY(std::ranges::max(risksAmong(0, false)) < 0.1F); }

    void learnsThatRivalsTakeTheBestCaves()
    {
        const std::vector<float> risks = risksAmong(3, false);
        QVERIFY(risks[0] > 0.9F);
        QVERIFY(risks[1] > 0.8F);
        QVERIFY(risks[8] < 0.05F);
    }

    void doesNotTakeOurOwnCaveForOneThatRivalsSpurn() { QVERIFY(risksAmong(3, true)[0] > 0.8F); }
};

BEETLEDECK_SUITE(CageModelTest)

} // namespace beetledeck::roundup

#include "cage_model_test.moc"
