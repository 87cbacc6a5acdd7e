#include "games/jigsaw/solver/seams/shortlist.h"

#include "games/common/random.h"

#include <mutex>

namespace beetledeck::jigsaw {
namespace {

constexpr int blockSides = 16 * panelWidth;
constexpr float noScore = -1e30F;

/// Works through the upper triangle of the score matrix in square blocks, since a seam scores the same both ways.
class Shortlister {
public:
    Shortlister(const Profiles& profiles, const Kernels& kernels)
        : m_profiles(profiles), m_kernels(kernels), m_lists(profiles.sides()), m_thresholds(profiles.sides(), noScore),
          m_locks(blocks())
    {
    }

    std::vector<Shortlist> run(Stage stage)
    {
        // A long column and a short one make a task, so that all tasks take the same time.
        forEachInParallel((blocks() + 1) / 2, stage, [&](int task) {
            scoreColumn(task, stage.progress);
            if (const int opposite = blocks() - 1 - task; opposite != task)
                scoreColumn(opposite, stage.progress);
        });
        for (int side = 0; side < m_profiles.sides(); ++side) {
            Shortlist& list = m_lists[side];
            std::ranges::sort(list.candidates, Better{side});
            for (const Candidate& candidate : list.candidates)
                list.otherOdds -= std::exp(candidate.score);
            // The subtraction leaves rounding errors that can outweigh the sides left out.
            const double most = list.candidates.empty() ? 0 : std::exp(list.candidates.back().score);
            list.otherOdds = std::clamp(list.otherOdds, 0.0, most * m_profiles.sides());
        }
        return std::move(m_lists);
    }

private:
    /// Ties are broken differently for each side. Otherwise all blank sides would list the same few partners.
    struct Better {
        int side;
        bool operator()(const Candidate& a, const Candidate& b) const
        {
            return a.score != b.score ? a.score > b.score : tieBreak(a) > tieBreak(b);
        }
        std::uint64_t tieBreak(const Candidate& candidate) const { return Random(side ^ candidate.side).next(); }
    };

    int blocks() const { return (m_profiles.sides() + blockSides - 1) / blockSides; }
    int sidesIn(int block) const { return std::min(blockSides, m_profiles.sides() - block * blockSides); }

    void scoreColumn(int column, const Progress& progress)
    {
        const int panelSize = m_profiles.stride() * panelWidth;
        const int columns = sidesIn(column);
        const int panelCount = (columns + panelWidth - 1) / panelWidth;
        std::vector<float> panels(panelCount * panelSize);
        for (int index = 0; index < columns; ++index)
            m_profiles.mirror(column * blockSides + index, &panels[index / panelWidth * panelSize + index % panelWidth],
                              panelWidth);

        std::vector<float> scores(blockSides * blockSides);
        for (int row = 0; row <= column && !progress.cancelled(); ++row) {
            for (int panel = 0; panel < panelCount; ++panel) {
                for (int index = 0; index < sidesIn(row); index += 4)
                    m_kernels.scorePanel(m_profiles.of(row * blockSides + index), &panels[panel * panelSize],
                                         m_profiles.values(), &scores[index * blockSides + panel * panelWidth],
                                         blockSides);
            }
            collect(row, column, scores);
        }
    }

    void collect(int row, int column, std::vector<float>& scores)
    {
        const int rows = sidesIn(row);
        const int columns = sidesIn(column);
        const int firstRow = row * blockSides;
        const int firstColumn = column * blockSides;
        std::array<float, blockSides> columnOdds{};
        std::unique_lock rowLock(m_locks[row]);
        for (int y = 0; y < rows; ++y) {
            float* const line = &scores[y * blockSides];
            std::fill(line + columns, line + blockSides, noScore);
            for (int x = 1 - y % 2; x < columns && !m_profiles.tile().isSquare(); x += 2)
                line[x] = noScore;
            if (row == column)
                std::fill_n(line + y / 4 * 4, 4, noScore);
            m_lists[firstRow + y].otherOdds += m_kernels.addOdds(line, blockSides, columnOdds.data());
            for (int x = 0; x < columns; ++x)
                if (line[x] >= m_thresholds[firstRow + y])
                    offer(firstRow + y, {firstColumn + x, line[x]});
        }
        rowLock.unlock();
        if (row == column)
            return;

        const std::lock_guard columnLock(m_locks[column]);
        for (int x = 0; x < columns; ++x)
            m_lists[firstColumn + x].otherOdds += columnOdds[x];
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < columns; ++x)
                if (const float score = scores[y * blockSides + x]; score >= m_thresholds[firstColumn + x])
                    offer(firstColumn + x, {firstRow + y, score});
    }

    /// A list is a heap with its worst candidate on top.
    void offer(int side, Candidate candidate)
    {
        if (candidate.score == noScore)
            return;
        std::vector<Candidate>& heap = m_lists[side].candidates;
        const Better better{side};
        if (heap.size() == Shortlist::longest) {
            if (!better(candidate, heap.front()))
                return;
            std::ranges::pop_heap(heap, better);
            heap.pop_back();
        }
        heap.reserve(Shortlist::longest);
        heap.push_back(candidate);
        std::ranges::push_heap(heap, better);
        if (heap.size() == Shortlist::longest)
            m_thresholds[side] = heap.front().score;
    }

    const Profiles& m_profiles;
    const Kernels& m_kernels;
    std::vector<Shortlist> m_lists;
    std::vector<float> m_thresholds; ///< the score that it takes to enter each list
    std::vector<std::mutex> m_locks; ///< one for the lists of each block
};

} // namespace

std::vector<Shortlist> shortlistSides(const Profiles& profiles, const Kernels& kernels, Stage stage)
{
    return Shortlister(profiles, kernels).run(stage);
}

} // namespace beetledeck::jigsaw
