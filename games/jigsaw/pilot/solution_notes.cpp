#include "games/jigsaw/pilot/solution_notes.h"

#include "games/jigsaw/model/hints.h"
#include "games/jigsaw/pilot/plan_accounts.h"
#include "games/jigsaw/pilot/tuning.h"

#include <QDataStream>
#include <QIODevice>

namespace beetledeck::jigsaw {
namespace {

/// It stands in place of a percentage.
constexpr quint8 placedMark = 255;

/// Whether a cell and its quarter turns fit into 16 bits.
bool hasShortCodes(Grid grid)
{
    return grid.size() <= 1 << 14;
}

} // namespace

QByteArray writeSolution(const Solution& solution, const State& state)
{
    QByteArray notes;
    QDataStream stream(&notes, QIODevice::WriteOnly);
    stream << static_cast<quint16>(roundTag(state.round()));
    for (const auto& [placement, confidence] : solution) {
        if (state.board().confirmation(placement.tile)) {
            stream << placedMark;
            continue;
        }
        const int code = 4 * placement.cell.value + placement.turns;
        stream << static_cast<quint8>(qRound(100 * confidence)) << static_cast<quint16>(code);
        if (!hasShortCodes(state.round().grid))
            stream << static_cast<quint8>(code >> 16);
    }
    return notes;
}

Solution readSolution(const QByteArray& notes, const Round& round)
{
    QDataStream stream(notes);
    quint16 tag = 0;
    stream >> tag;
    if (tag != roundTag(round))
        return {};
    Solution solution;
    for (int tile = 0; tile < round.grid.size(); ++tile) {
        quint8 percent = 0;
        quint16 low = 0;
        quint8 high = 0;
        stream >> percent;
        if (percent != placedMark)
            stream >> low;
        if (percent != placedMark && !hasShortCodes(round.grid))
            stream >> high;
        const int code = high << 16 | low;
        if (stream.status() != QDataStream::Ok || code / 4 >= round.grid.size())
            return {};
        solution.push_back(
            {{Tile(tile), Cell(code / 4), code % 4}, percent > 100 ? 0 : static_cast<float>(percent) / 100});
    }
    return solution;
}

int countVisibleChanges(const Solution& before, const Solution& after, const Board& board)
{
    const float scale = confidenceScale(after, board);
    return static_cast<int>(std::ranges::count_if(after, [&](const Proposal& now) {
        const Proposal& then = before[now.placement.tile.value];
        if (board.confirmation(now.placement.tile))
            return false;
        return std::abs(now.confidence - then.confidence) >= notesTuning.visibleChange ||
               (now.placement != then.placement && now.confidence / scale >= notesTuning.visibleChange);
    }));
}

} // namespace beetledeck::jigsaw
