// Measures how much the solver gains from right answers to its doubts, on a folder of photographs.

#include "base/bad_input.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/pilot/hint_finder.h"
#include "games/jigsaw/pilot/solver_worker.h"

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

namespace beetledeck::jigsaw {
namespace {

constexpr int tileSize = 28;
constexpr int quality = 90;
constexpr int answers = 20;

/// One team alone on a puzzle, with no other strategy than to guess the surest tile.
class SoloRound {
public:
    SoloRound(const std::shared_ptr<const Seams>& seams, std::vector<Placement> truth, std::uint64_t seed)
        : m_seams(seams), m_truth(std::move(truth)), m_solver(seams, seed), m_board(seams->grid())
    {
        solve();
        // A person who sees the picture knows which way is up.
        const Tile surest = std::ranges::max(m_solution, {}, &Proposal::confidence).placement.tile;
        m_board.confirm({m_truth[surest.value]});
        solve();
    }

    int tilesInPlace() const
    {
        return static_cast<int>(
            std::ranges::count_if(m_solution, [&](const Proposal& proposal) { return isRight(proposal); }));
    }

    /// Picks the right candidate, or rejects them all. False if there was no right one.
    bool answerDoubt()
    {
        const std::vector<Doubt> doubts = findHints(*m_seams, m_solution, m_board).doubts;
        if (doubts.empty())
            return false;
        const auto doubt = doubts.begin();
        const auto right = std::ranges::find_if(doubt->candidates, [&](const Proposal& one) { return isRight(one); });
        if (right != doubt->candidates.end())
            m_board.answer(right->placement);
        else
            for (const Proposal& candidate : doubt->candidates)
                m_board.setRejected(candidate.placement, true);
        solve();
        return right != doubt->candidates.end();
    }

    /// For comparison: confirms a random free tile, as a rival's hit would.
    void revealAnyTile(Random& random)
    {
        std::vector<Placement> open = m_truth;
        std::erase_if(open, [&](const Placement& placement) { return !m_board.isFree(placement); });
        if (!open.empty())
            m_board.confirm({random.pick(open)});
        solve();
    }

    int missesToFinish()
    {
        int misses = 0;
        while (m_board.confirmed().size() < m_truth.size() && misses < 10 * std::ssize(m_truth)) {
            const Proposal guess = std::ranges::max(m_solution, {}, [&](const Proposal& proposal) {
                const bool refuted = std::ranges::count(m_board.refuted(), proposal.placement) > 0;
                return m_board.isFree(proposal.placement) && !refuted ? proposal.confidence : -1;
            });
            if (isRight(guess)) {
                m_board.confirm({guess.placement});
            } else {
                m_board.refute(guess.placement);
                ++misses;
            }
            solve();
        }
        return misses;
    }

    std::vector<TableFragment> spread() const { return findHints(*m_seams, m_solution, m_board).fragments; }

    /// The size of the largest set of the fragment's tiles that lie rightly relative to each other.
    int rightTilesOf(const TableFragment& fragment) const
    {
        std::map<std::pair<int, Spot>, int> votes;
        for (const LaidTile& laid : fragment) {
            const LaidTile home = m_seams->grid().laid(m_truth[laid.tile.value]);
            const int turns = (home.turns - laid.turns) & 3;
            ++votes[{turns, home.spot - laid.spot.turned(turns)}];
        }
        return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->second;
    }

private:
    bool isRight(const Proposal& proposal) const
    {
        return m_truth[proposal.placement.tile.value] == proposal.placement;
    }

    void solve()
    {
        Progress progress;
        m_solution = m_solver.solve(constraintsOf(m_board, m_board.refuted()), progress);
        trustAnswers(m_solution, m_board);
    }

    std::shared_ptr<const Seams> m_seams;
    std::vector<Placement> m_truth;
    Solver m_solver;
    Board m_board;
    Solution m_solution;
};

void measurePicture(const QFileInfo& file, int seeds, bool playsToEnd)
{
    const QImage picture = decodePicture(readPictureFile(file.filePath()), file.filePath(), true);
    if (std::min(picture.width(), picture.height()) < 2 * tileSize)
        throw BadInput(QString("%1 is smaller than two tiles of %2 pixels").arg(file.filePath()).arg(tileSize));
    std::map<std::string, double> means;
    const auto add = [&](const char* figure, auto value) { means[figure] += static_cast<double>(value) / seeds; };
    for (int seed = 1; seed <= seeds; ++seed) {
        Random random(seed);
        const Scrambled puzzle = scramble(picture, tileSize, random);
        const QByteArray jpeg = encodeJpeg(puzzle.image, quality);
        Progress progress;
        SoloRound alone(Seams::measure(std::vector<std::uint8_t>(jpeg.begin(), jpeg.end()), puzzle.grid, progress),
                        puzzle.truth, seed);
        SoloRound helped = alone;
        SoloRound lucky = alone;
        for (int answer = 0; answer < answers; ++answer) {
            add("picks", helped.answerDoubt());
            lucky.revealAnyTile(random);
        }
        for (const TableFragment& fragment : alone.spread()) {
            add("fragments", 1);
            add("spread", fragment.size());
            add("spread right", alone.rightTilesOf(fragment));
        }
        add("tiles", puzzle.grid.size());
        add("alone", alone.tilesInPlace());
        add("helped", helped.tilesInPlace());
        add("lucky", lucky.tilesInPlace());
        if (playsToEnd) {
            add("misses alone", alone.missesToFinish());
            add("misses helped", helped.missesToFinish());
        }
    }
    std::printf("%s: %.0f tiles, mean of %d shuffles\n", qPrintable(file.fileName()), means["tiles"], seeds);
    std::printf("  tiles in place: %.1f alone, %.1f after %d answers (%.1f were picks), %.1f after %d random tiles\n",
                means["alone"], means["helped"], answers, means["picks"], means["lucky"], answers);
    if (playsToEnd)
        std::printf("  wrong guesses until the end: %.1f alone, %.1f after the answers\n", means["misses alone"],
                    means["misses helped"]);
    std::printf("  spread: %.1f fragments of %.1f tiles, %.1f of them right\n", means["fragments"], means["spread"],
                means["spread right"]);
    std::fflush(stdout);
}

} // namespace
} // namespace beetledeck::jigsaw

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    // Guessing a blank sky to its end takes most of the time.
    const bool playsToEnd = !arguments.removeOne("--quick");
    const int seeds = arguments.value(2, "3").toInt();
    try {
        if (arguments.size() < 2 || arguments.size() > 3 || seeds < 1)
            throw beetledeck::BadInput("Usage: benchmark_doubts FOLDER [SHUFFLES] [--quick]");
        const QFileInfoList files = QDir(arguments[1]).entryInfoList({"*.png", "*.jpg", "*.jpeg"}, QDir::Files);
        if (files.isEmpty())
            throw beetledeck::BadInput(QString("There is no PNG or JPEG file in %1").arg(arguments[1]));
        for (const QFileInfo& file : files)
            beetledeck::jigsaw::measurePicture(file, seeds, playsToEnd);
    } catch (const beetledeck::BadInput& error) {
        std::fprintf(stderr, "%s\n", qPrintable(error.message()));
        return 2;
    }
}
