#include "games/common/random.h"
#include "games/roundup/pilot/cage_rank_model.h"
#include "tests/support/suite.h"

#include <numeric>

namespace beetledeck::roundup {

class CageRankModelTest : public QObject {
    Q_OBJECT

    static constexpr int caves = 60;
    static constexpr float vagueRisk = 0.2F;

    /// The risks by rank of inflow, after so many turns in which rivals took the best three caves.
    static std::vector<float> risksAfter(int turns, bool bestIsOurs)
    {
        Random random(1);
        CageRankModel model(caves);
        const std::vector<int> coors(caves);
        std::vector<int> byRank(caves);
        std::iota(byRank.begin(), byRank.end(), 0);
        std::vector<float> caged(caves);
        std::vector<float> inflow(caves);
        std::vector<float> risk;
        for (int turn = 0; turn <= turns; ++turn) {
            random.shuffle(byRank);
            for (int rank = 0; rank < caves; ++rank)
                inflow[byRank[rank]] = static_cast<float>(caves - rank) / 10;
            risk.assign(caves, vagueRisk);
            model.adjustRisks({coors, inflow, caged, 5}, risk);
            for (int rank = 0; rank < caves; ++rank)
                caged[byRank[rank]] = rank < 3 && (rank > 0 || !bestIsOurs) ? 1 : 0;
            model.learn(caged, bestIsOurs ? std::optional(byRank[0]) : std::nullopt);
        }
        std::vector<float> ranked(caves);
        std::ranges::transform(byRank, ranked.begin(), [&](int cave) { return risk[cave]; });
        return ranked;
    }

private slots:
    void changesNothingUntilTaught()
    {
        for (const float risk : risksAfter(0, false))
            QCOMPARE(risk, vagueRisk);
    }

    void learnsThatRivalsTakeTheBestCaves()
    {
        const std::vector<float> risks = risksAfter(60, false);
        QVERIFY(risks[0] > 0.9F);
        QVERIFY(risks[1] > 0.8F);
        QVERIFY(risks[8] < 0.05F);
    }

    void doesNotTakeOurOwnCaveForOneThatRivalsSpurn() { QVERIFY(risksAfter(60, true)[0] > 0.8F); }
};

BEETLEDECK_SUITE(CageRankModelTest)

} // namespace beetledeck::roundup

#include "cage_rank_model_test.moc"
