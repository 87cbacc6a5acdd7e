#include "games/jigsaw/solver/frame_finder.h"

#include "base/bad_input.h"
#include "games/jigsaw/solver/assembly/assembly.h"
#include "games/jigsaw/solver/assembly/local_search.h"

#include <QObject>

namespace beetledeck::jigsaw {
namespace {

constexpr ShapeTuning shapeTuning = assemblyTuning.shape;

/// The log of the ratio of the picture's longer side to its shorter one.
double elongationOf(Grid frame, TileSize tile)
{
    return std::abs(std::log(1.0 * frame.columns * tile.width / frame.rows / tile.height));
}

/// Every frame with so many cells. The less elongated come first, and of two equal ones the wider.
std::vector<Grid> framesFor(int count, TileSize tile)
{
    std::vector<Grid> frames;
    for (int rows = 1; rows <= count; ++rows)
        if (count % rows == 0)
            frames.push_back({count / rows, rows});
    std::ranges::stable_sort(frames, {}, [&](Grid frame) { return static_cast<float>(elongationOf(frame, tile)); });
    return frames;
}

/// If nearly all pieces have the same turns, this turns the fragment so that they have none, and returns true.
bool standUpIfUnturned(std::vector<PlacedPiece>& pieces)
{
    for (int turns = 0; turns < 4 && std::ssize(pieces) >= shapeTuning.fewestUnturned; ++turns) {
        const auto isUndone = [&](const PlacedPiece& placed) { return placed.piece.turned(turns).turns() == 0; };
        if (std::ranges::count_if(pieces, isUndone) < shapeTuning.unturnedShare * std::ssize(pieces))
            continue;
        for (PlacedPiece& placed : pieces)
            placed = {placed.piece.turned(turns), placed.spot.turned(turns)};
        return true;
    }
    return false;
}

/// The fewest pieces that a window of this length cuts off along one axis.
int lostAlong(const std::vector<PlacedPiece>& pieces, int Spot::* axis, int length)
{
    std::vector<int> places;
    places.reserve(pieces.size());
    for (const PlacedPiece& placed : pieces)
        places.push_back(placed.spot.*axis);
    std::ranges::sort(places);
    std::ptrdiff_t held = 0;
    for (auto first = places.begin(); first != places.end(); first = std::ranges::upper_bound(places, *first))
        held = std::max(held, std::ranges::lower_bound(places, *first + length) - first);
    return static_cast<int>(std::ssize(places) - held);
}

class FrameFinder {
public:
    FrameFinder(const Seams& seams, std::uint64_t seed, Stage stage)
        : m_seams(seams), m_random(seed), m_progress(stage.progress),
          m_pieces(largestFreeFragment(seams, m_random, stage)),
          m_mayTurn(!standUpIfUnturned(m_pieces) && seams.allowsTurns(1))
    {
    }

    Grid find(const FrameChoice& choice)
    {
        const std::optional<Grid> ownGrid = choice.ownGrid;
        const int count = m_seams.grid().size();
        std::vector<Grid> frames = choice.frames.empty() ? framesFor(count, m_seams.tile()) : choice.frames;
        const int leastLost = lostIn(std::ranges::min(frames, {}, [&](Grid frame) { return lostIn(frame); }));
        if (!ownGrid && choice.frames.empty() && leastLost > shapeTuning.mostLostShare * count)
            throw BadInput(QObject::tr("%1 tiles fill no frame that has room for their picture. Is one missing, or is "
                                       "there one too many?")
                               .arg(count));
        std::erase_if(frames, [&](Grid frame) {
            return lostIn(frame) > leastLost + shapeTuning.strayShare * std::sqrt(m_pieces.size());
        });
        const auto isOwn = [&](Grid frame) { return frame == ownGrid || (m_mayTurn && turned(frame, 1) == ownGrid); };
        if (ownGrid == m_seams.grid() && std::ranges::any_of(frames, isOwn))
            return *ownGrid;

        frames.resize(std::min<std::size_t>(frames.size(), shapeTuning.mostTrials));
        if (ownGrid && std::ranges::none_of(frames, isOwn))
            frames.push_back(*ownGrid);
        std::optional<Layout> best;
        double bestMerit = 0;
        for (const Grid frame : frames) {
            Layout layout = filled(frame);
            const double merit = layout.score() + (isOwn(frame) ? shapeTuning.ownGridBonus
                                                                : -shapeTuning.elongationCost *
                                                                      std::pow(elongationOf(frame, m_seams.tile()), 2));
            if (!best || merit > bestMerit) {
                best = std::move(layout);
                bestMerit = merit;
            }
        }
        return isOwn(best->grid()) ? *ownGrid : upright(*best);
    }

private:
    int lostIn(Grid frame) const
    {
        return lostAlong(m_pieces, &Spot::x, frame.columns) + lostAlong(m_pieces, &Spot::y, frame.rows);
    }

    Layout filled(Grid frame)
    {
        Layout layout = placeInFrame(m_seams, frame, m_pieces, m_mayTurn, m_random, m_progress);
        const double effort = std::min(1.0, assemblyTuning.constraints.quicklySweptTiles / frame.size());
        LocalSearch(layout, m_random).sweep(effort, m_progress);
        m_progress.report(m_progress.share());
        return layout;
    }

    Grid upright(const Layout& layout) const
    {
        const auto oddsOf = [&](int turns, Grid frame) {
            return std::max(uprightOdds(layout, turns), uprightOdds(layout, turns + 2)) -
                   (frame.rows > frame.columns ? shapeTuning.uprightCost : 0);
        };
        const Grid frame = layout.grid();
        return m_mayTurn && oddsOf(1, turned(frame, 1)) > oddsOf(0, frame) ? turned(frame, 1) : frame;
    }

    const Seams& m_seams;
    Random m_random;
    Progress& m_progress;
    std::vector<PlacedPiece> m_pieces; ///< the largest fragment
    bool m_mayTurn;                    ///< the fragment may be lying on its side
};

} // namespace

std::shared_ptr<const Seams> measureAndFindFrame(const ShuffledImage& image, const FrameChoice& choice,
                                                 std::uint64_t seed, Stage stage)
{
    if (choice.frames.size() == 1)
        return std::make_shared<const Seams>(image, vectorKernels(), stage, choice.frames.front());
    // The fits depend only a little on the frame, through the number of sides that have no partner.
    const Grid guess = choice.ownGrid && elongationOf(*choice.ownGrid, image.tile) < shapeTuning.usualElongation
                           ? *choice.ownGrid
                           : framesFor(image.grid.size(), image.tile).front();
    auto seams = std::make_shared<const Seams>(image, vectorKernels(), stage.part(0, 0.8), guess);
    const Grid frame = seams->hasClues()       ? FrameFinder(*seams, seed, stage.part(0.8, 0.85)).find(choice)
                       : choice.frames.empty() ? choice.ownGrid.value_or(guess)
                                               : choice.frames.front();
    return frame == guess ? seams : std::make_shared<const Seams>(*seams, frame, stage.part(0.85, 1));
}

} // namespace beetledeck::jigsaw
