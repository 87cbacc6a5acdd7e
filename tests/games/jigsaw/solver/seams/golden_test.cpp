#include "games/jigsaw/solver/seams/pair_scorer.h"
#include "games/jigsaw/solver/seams/shortlist.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace beetledeck;
using namespace beetledeck::jigsaw;

/// golden.json is made from the shipped weights by scripts/train_seams/golden.py.
class GoldenVectorTest : public QObject {
    Q_OBJECT

    static ShuffledImage imageOf(const QJsonObject& golden)
    {
        const QByteArray pixels = QByteArray::fromHex(golden["pixels"].toString().toLatin1());
        ShuffledImage image{.grid = {golden["columns"].toInt(), golden["rows"].toInt()},
                            .tile = {golden["tile"].toInt(), golden["tile"].toInt()},
                            .damage = {static_cast<float>(golden["quantisationStep"].toDouble()),
                                       golden["subsampled"].toBool(), golden["grey"].toBool()}};
        const auto units = [&](int at) { return toUnits(static_cast<std::uint8_t>(pixels[at]) - 128.F); };
        for (int at = 0; at < pixels.size(); at += 3)
            image.pixels.push_back({units(at), units(at + 1), units(at + 2)});
        return image;
    }

private slots:
    void theNetworkComputesWhatTheTrainingScriptDoes_data()
    {
        QTest::addColumn<QString>("image");
        QTest::addColumn<bool>("vector");
        for (const char* image : {"lossless", "subsampled", "grey"}) {
            QTest::addRow("%s, scalar", image) << image << false;
            QTest::addRow("%s, vector", image) << image << true;
        }
    }

    void theNetworkComputesWhatTheTrainingScriptDoes()
    {
        QFETCH(QString, image);
        QFETCH(bool, vector);
        const QByteArray file =
            beetledeck::test::readFile(BEETLEDECK_SOURCES "/tests/games/jigsaw/solver/seams/golden.json");
        const QJsonObject golden = QJsonDocument::fromJson(file).object().value(image).toObject();
        QVERIFY(!golden.isEmpty());
        const Kernels kernels = vector ? vectorKernels() : scalarKernels();
        Progress progress;
        const Profiles profiles(imageOf(golden), kernels, Stage{progress});
        const auto expected = [&](const char* name, int index) {
            return golden[QLatin1String(name)][index].toDouble();
        };

        QCOMPARE(golden["features"].toArray().size(), profiles.values());
        const float* profile = profiles.of(golden["side"].toInt());
        for (int index = 0; index < profiles.values(); ++index) {
            QCOMPARE_LT(std::abs(profile[index] - expected("features", index)), 0.002);
            QCOMPARE_LT(std::abs(profile[profiles.values() + index] / expected("trust", index) - 1), 0.0002);
        }

        // The script expands the squares into matrix products, which costs it some digits.
        constexpr double scoreTolerance = 0.005;
        const int sides = profiles.sides();
        const std::vector<Shortlist> shortlists = shortlistSides(profiles, kernels, Stage{progress});
        PairScorer scorer(profiles, profiles.tile().width, kernels);
        for (int side = 0; side < sides; ++side) {
            QCOMPARE(std::ssize(shortlists[side].candidates), sides - 4);
            for (const auto [other, listed] : shortlists[side].candidates) {
                const auto score = static_cast<float>(expected("scores", side * sides + other));
                QCOMPARE_LT(std::abs(listed - score), scoreTolerance);
                QCOMPARE_LT(std::abs(profiles.score(side, other) - score), scoreTolerance);
                QCOMPARE_LT(
                    std::abs(scorer.correction(side, other, score) - expected("corrections", side * sides + other)),
                    0.001);
            }
        }
    }
};

BEETLEDECK_SUITE(GoldenVectorTest)
#include "golden_test.moc"
