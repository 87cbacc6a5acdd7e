// Plays a round on each picture of a folder, prints how accurate the confidences were, and refits their weights.

#include "base/bad_input.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/solver/assembly/assembly.h"
#include "games/jigsaw/solver/solver.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>
#include <numeric>

namespace beetledeck::jigsaw {
namespace {

constexpr int tileSize = 28;
constexpr int guessesInTurn = 5; // as if a few teams were playing
constexpr int turnsBetweenSamples = 4;

struct Case {
    ConfidenceFeatures features;
    bool isRight = false;
};

/// Adds every tile that is not yet confirmed.
void sample(const Seams& seams, const Solution& solution, const Constraints& known, const Scrambled& puzzle,
            std::vector<Case>& cases)
{
    Layout layout(seams);
    for (const auto& [placement, confidence] : solution)
        layout.put(Piece::of(placement), placement.cell.value);
    for (const Placement& miss : known.refuted)
        layout.penalise(Piece::of(miss), miss.cell.value, Layout::banCost);
    std::vector<int> anchors;
    for (const Placement& hit : known.confirmed) {
        anchors.push_back(hit.cell.value);
        layout.setFixed(hit.cell.value, true);
    }
    const std::vector<ConfidenceFeatures> features = featuresOf(layout, anchors);
    for (const auto& [placement, confidence] : solution)
        if (!layout.isFixed(placement.cell.value))
            cases.push_back({features[placement.cell.value], placement == puzzle.truth[placement.tile.value]});
}

void playRound(const QImage& picture, int quality, Random& random, std::vector<Case>& cases)
{
    const Scrambled puzzle = scramble(picture, tileSize, random);
    const QByteArray jpeg = encodeJpeg(puzzle.image, quality);
    Progress progress;
    const auto seams = Seams::measure(std::vector<std::uint8_t>(jpeg.begin(), jpeg.end()), puzzle.grid, progress);
    Solver solver(seams, random.next());
    Constraints known;
    for (int turn = 0; turn * guessesInTurn < puzzle.grid.size(); ++turn) {
        Solution solution = solver.solve(known, progress);
        if (!known.confirmed.empty() && turn % turnsBetweenSamples == 1)
            sample(*seams, solution, known, puzzle, cases);
        std::erase_if(solution,
                      [&](const Proposal& one) { return std::ranges::count(known.confirmed, one.placement); });
        std::ranges::stable_sort(solution, std::greater(), &Proposal::confidence);
        solution.resize(std::min<std::size_t>(solution.size(), known.confirmed.empty() ? 1 : guessesInTurn));
        for (const auto& [guess, confidence] : solution)
            (guess == puzzle.truth[guess.tile.value] ? known.confirmed : known.refuted).push_back(guess);
    }
}

/// A logistic regression, by Newton's method.
ConfidenceFeatures fit(const std::vector<Case>& cases)
{
    constexpr std::size_t count = std::tuple_size_v<ConfidenceFeatures>;
    constexpr double ridge = 10; // keeps the weights of correlated features small
    ConfidenceFeatures weights{};
    for (int round = 0; round < 20; ++round) {
        std::array<std::array<double, count + 1>, count> system{};
        for (std::size_t row = 0; row < count; ++row) {
            system[row][row] = ridge;
            system[row][count] = -ridge * weights[row];
        }
        for (const auto& [features, isRight] : cases) {
            const double chance = confidenceOf(features, weights);
            for (std::size_t row = 0; row < count; ++row) {
                system[row][count] += ((isRight ? 1 : 0) - chance) * features[row];
                for (std::size_t column = 0; column < count; ++column)
                    system[row][column] += chance * (1 - chance) * features[row] * features[column];
            }
        }
        for (std::size_t pivot = 0; pivot < count; ++pivot) {
            for (std::size_t row = 0; row < count; ++row) {
                const double share = row == pivot ? 0 : system[row][pivot] / system[pivot][pivot];
                for (std::size_t column = 0; column <= count; ++column)
                    system[row][column] -= share * system[pivot][column];
            }
        }
        for (std::size_t row = 0; row < count; ++row)
            weights[row] += static_cast<float>(system[row][count] / system[row][row]);
    }
    return weights;
}

void printBands(const char* title, const std::vector<Case>& cases, const ConfidenceFeatures& weights)
{
    constexpr std::array bounds = {0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99, 1.01};
    std::printf("%s\n", title);
    for (std::size_t band = 0; band + 1 < bounds.size(); ++band) {
        int tiles = 0;
        double claimed = 0;
        double right = 0;
        for (const auto& [features, isRight] : cases) {
            if (const double chance = confidenceOf(features, weights);
                chance >= bounds[band] && chance < bounds[band + 1]) {
                ++tiles;
                claimed += chance;
                right += isRight ? 1 : 0;
            }
        }
        if (tiles > 0)
            std::printf("  from %.2f: %6d tiles, mean confidence %.3f, right %.3f\n", bounds[band], tiles,
                        claimed / tiles, right / tiles);
    }
}

void run(const QString& folder)
{
    std::vector<Case> cases;
    Random random(1);
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.png", "*.jpg", "*.jpeg"}, QDir::Files, QDir::Name))
        for (const int quality : {90, 75})
            playRound(decodePicture(readPictureFile(file.filePath()), file.filePath(), true), quality, random, cases);
    if (cases.empty())
        throw BadInput(QString("%1 has no picture on which a tile was confirmed").arg(folder));
    printBands("With the weights in tuning.h:", cases, assemblyTuning.confidence.featureWeights);
    const ConfidenceFeatures weights = fit(cases);
    printBands("With the weights below:", cases, weights);
    for (const float weight : weights)
        std::printf("%.3fF, ", weight);
    std::printf("\n");
}

} // namespace
} // namespace beetledeck::jigsaw

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        if (argc != 2)
            throw beetledeck::BadInput("usage: fit_confidence FOLDER");
        beetledeck::jigsaw::run(QCoreApplication::arguments().at(1));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
