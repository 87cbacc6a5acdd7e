#include "games/jigsaw/solver/assembly/hole_filler.h"

namespace beetledeck::jigsaw {

HoleFiller::HoleFiller(Layout& layout, Random& random)
    : m_layout(layout), m_random(random), m_looseIndex(layout.size(), -1), m_versions(layout.size()),
      m_tried(4 * layout.size())
{
}

bool HoleFiller::refill(float noise, double target)
{
    m_noise = noise;
    std::vector<int> holes;
    for (const auto& [cell, before] : m_layout.changes()) {
        if (before)
            addLoose(before.tile());
        if (!m_layout.at(cell))
            holes.push_back(cell);
    }
    return fill(holes, target);
}

void HoleFiller::fillAll()
{
    m_noise = 0;
    std::vector<int> holes;
    for (int index = 0; index < m_layout.size(); ++index) {
        addLoose(index);
        if (!m_layout.at(index))
            holes.push_back(index);
    }
    fill(holes, anyScore);
}

void HoleFiller::addLoose(int tile)
{
    if (m_layout.cellOf(tile) != Layout::nowhere || m_looseIndex[tile] >= 0)
        return;
    m_looseIndex[tile] = static_cast<int>(m_loose.size());
    m_loose.push_back(tile);
}

void HoleFiller::removeLoose(int tile)
{
    m_looseIndex[m_loose.back()] = m_looseIndex[tile];
    m_loose[m_looseIndex[tile]] = m_loose.back();
    m_loose.pop_back();
    m_looseIndex[tile] = -1;
}

bool HoleFiller::fill(const std::vector<int>& holes, double target)
{
    m_queue.clear();
    for (const int cell : holes)
        consider(cell);
    // No fit is above 0, so the score only falls as the holes fill.
    while (!m_loose.empty() && m_layout.score() >= target) {
        std::ranges::pop_heap(m_queue, std::less());
        const Choice choice = m_queue.back();
        m_queue.pop_back();
        if (choice.version != m_versions[choice.cell])
            continue;
        if (m_looseIndex[choice.piece.tile()] < 0) {
            consider(choice.cell);
            continue;
        }
        m_layout.put(choice.piece, choice.cell);
        removeLoose(choice.piece.tile());
        for (int direction = 0; direction < 4; ++direction)
            if (const int next = m_layout.neighbour(choice.cell, direction);
                next != Layout::nowhere && !m_layout.at(next))
                consider(next);
    }
    while (!m_loose.empty())
        removeLoose(m_loose.back());
    return m_layout.score() >= target;
}

void HoleFiller::consider(int cell)
{
    ++m_stamp;
    Piece best;
    float bestGain = -1e9F;
    float secondGain = -1e9F;
    int weighed = 0;
    const auto weigh = [&](Piece piece) {
        if (std::exchange(m_tried[piece.code], m_stamp) == m_stamp)
            return;
        ++weighed;
        const float jitter = m_noise > 0 ? m_noise * m_random.real() : 0;
        const float floor = std::max(secondGain, bestGain - assemblyTuning.fill.ampleLead) - jitter;
        const float gain = m_layout.gain(piece, cell, floor) + jitter;
        secondGain = std::max(secondGain, std::min(gain, bestGain));
        if (gain > bestGain) {
            bestGain = gain;
            best = piece;
        }
    };

    const int loose = static_cast<int>(m_loose.size());
    int neighbours = 0;
    int frameSides = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const int next = m_layout.neighbour(cell, direction);
        frameSides += next == Layout::nowhere;
        if (next == Layout::nowhere || !m_layout.at(next))
            continue;
        ++neighbours;
        int left = loose > assemblyTuning.fill.fewTiles ? assemblyTuning.fill.triedPerSide : 0;
        for (const Candidate& candidate : m_layout.candidatesFrom(cell, direction)) {
            if (left == 0)
                break;
            if (m_looseIndex[candidate.side / 4] >= 0) {
                weigh(Piece::showing(candidate.side, direction));
                --left;
            }
        }
    }
    if (neighbours == 0 && frameSides == 0)
        return;
    if (weighed < assemblyTuning.fill.fewestWeighed || bestGain < -Layout::banCost / 2) {
        const int first = m_random.below(loose);
        for (int index = 0; index < std::min(loose, neighbours > 0 ? 2 * assemblyTuning.fill.fewTiles : 1); ++index)
            for (int turns = 0; turns < 4; ++turns)
                weigh(Piece::of(m_loose[(first + index) % loose], turns));
    }

    m_work += weighed;

    // The priority is the best tile's lead over both the runner-up and an unrelated tile that fits by chance.
    const float chance = assemblyTuning.fill.chanceGain - assemblyTuning.fill.chancePerSeam * neighbours -
                         assemblyTuning.fill.chancePerFrameSide * frameSides;
    const float priority =
        neighbours == 0 ? -1e6F
                        : bestGain - std::max(secondGain, chance) + assemblyTuning.fill.gainInPriority * bestGain;
    m_queue.push_back({priority, cell, m_versions[cell] = m_stamp, best});
    std::ranges::push_heap(m_queue, std::less());
}

} // namespace beetledeck::jigsaw
