
#include "games/jigsaw/solver/seams/seams.h"
#include "games/jigsaw/solver/seams/tuning.h"

#include <numeric>
#include <utility>

namespace beetledeck::jigsaw {
namespace {

/// A list for each side, all in one block of memory.
template <class Item>
class SideLists {
public:
    /// `forEachItem(add)` must call `add(side, item)` for the same items both times that it is called.
    template <class ForEachItem>
    void fill(int sides, const ForEachItem& forEachItem)
    {
        m_starts.assign(sides + 2, 0);
        forEachItem([&](int side, const Item&) { ++m_starts[side + 2]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_items.resize(m_starts.back());
        forEachItem([&](int side, const Item& item) { m_items[m_starts[side + 1]++] = item; });
    }

    std::span<const Item> operator[](int side) const
    {
        return {m_items.data() + m_starts[side], m_items.data() + m_starts[side + 1]};
    }

private:
    std::vector<int> m_starts;
    std::vector<Item> m_items;
};

using Pairs = std::vector<std::pair<int, int>>;

/// A loop walks around a corner: it leaves a tile by a side, enters the partner, and leaves that by its next side
/// clockwise. So a seam is crossed one way by the loop on one flank, and the other way by the other's.
class LoopPropagation {
public:
    explicit LoopPropagation(const Seams& seams)
        : m_seams(seams), m_count(4 * seams.grid().size()),
          m_frameSides(static_cast<float>(2 * (seams.grid().columns + seams.grid().rows))), m_sides(m_count)
    {
        Pairs pairs;
        for (int side = 0; side < m_count; ++side)
            for (const auto [partner, fit] : seams.candidates(side))
                if (fit > loopTuning.leastFit)
                    pairs.emplace_back(std::minmax(side, partner));
        link(std::move(pairs));
        for (int side = 0; side < m_count; ++side) {
            float unlisted = 1 - std::exp(seams.frameFit(side));
            for (const Exit& exit : m_exits[side])
                unlisted -= std::exp(seams.fit(side, exit.partner));
            m_sides[side].frameOdds = oddsOf(seams.frameFit(side));
            m_sides[side].unlistedOdds = std::max(unlisted, loopTuning.leastUnlistedOdds);
        }
    }

    /// Runs one round of propagation. Returns the total change in the probabilities of the seams.
    float propagate(bool relinks, Stage stage)
    {
        const float change = balance();
        listSteps();
        constexpr int batch = 512;
        std::vector<Pairs> found((m_count + batch - 1) / batch);
        forEachInParallel(std::ssize(found), stage, [&](int index) {
            std::vector<float> returning(m_count);
            for (int side = index * batch; side < std::min(m_count, (index + 1) * batch); ++side) {
                closeLoops(side, returning);
                closeFrameLoops(side);
                if (relinks)
                    proposePartners(side, found[index]);
            }
        });
        if (relinks) {
            std::erase_if(m_links,
                          [](const Link& old) { return std::ranges::max(old.flows) < loopTuning.leastLinkChance; });
            Pairs pairs;
            for (const Pairs& some : found)
                pairs.insert(pairs.end(), some.begin(), some.end());
            link(std::move(pairs));
        }
        return change;
    }

    std::vector<Belief> beliefs()
    {
        balance();
        const auto oddsAt = [&](const Exit& exit) {
            return m_links[exit.link].flows[exit.way] * m_links[exit.link].supports[exit.way];
        };
        std::vector<float> totals(m_count);
        std::vector<Belief> beliefs(m_count);
        for (int index = 0; index < m_count; ++index) {
            const SideBelief& side = m_sides[index];
            const float frame = side.leavesFrame * side.frameSupportBefore;
            totals[index] = frame + side.unlistedOdds * side.leavingScale;
            for (const Exit& exit : m_exits[index])
                totals[index] += oddsAt(exit);
            beliefs[index].frame = frame / totals[index];
        }
        for (int side = 0; side < m_count; ++side) {
            for (const Exit& exit : m_exits[side]) {
                // The two sides give slightly different probabilities for their seam, so take the geometric mean.
                const float chance = std::sqrt(oddsAt(exit) / totals[side] *
                                               (oddsAt({side, exit.link, 1 - exit.way}) / totals[exit.partner]));
                if (chance > loopTuning.leastStep)
                    beliefs[side].partners.push_back({exit.partner, chance});
            }
        }
        return beliefs;
    }

private:
    /// A possible seam. Way 0 leads from its first side to its second.
    struct Link {
        std::array<int, 2> sides;
        float odds = 0;                      ///< the odds from the seam's own fit
        std::array<float, 2> supports{1, 1}; ///< how much likelier than by chance each way's loop closes
        std::array<float, 2> flows{1, 1};    ///< the chance of each way, from all evidence but its own loop
    };

    struct Exit {
        int partner = 0;
        int link = 0;
        int way = 0;
    };

    /// A step of a loop, from the side by which it leaves one tile to the side by which it leaves the next.
    struct Step {
        int side = 0;
        float chance = 0;
    };

    struct SideBelief {
        float frameOdds = 0;
        float unlistedOdds = 0;
        float frameSupportBefore = 1; ///< the support from the corner where the side begins, going clockwise
        float frameSupportAfter = 1;
        float leavingScale = 1; ///< Sinkhorn's scale, which has each side left once and entered once
        float enteringScale = 1;
        float leavesFrame = 0;
        float entersFrame = 0;
        float strays = 0;      ///< the chance of leaving by a step that is not listed
        float unexplained = 0; ///< the chance of arriving by a step that is not listed
    };

    static int after(int side) { return (side & ~3) | ((side + 1) & 3); }
    static int before(int side) { return (side & ~3) | ((side - 1) & 3); }
    static float oddsOf(float fit) { return std::exp(loopTuning.fitWeight * fit); }

    void link(Pairs pairs)
    {
        std::ranges::sort(pairs);
        pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
        for (const auto& [first, second] : pairs)
            m_links.push_back({{first, second}, oddsOf(m_seams.fit(first, second))});
        m_exits.fill(m_count, [&](const auto& add) {
            for (int index = 0; index < std::ssize(m_links); ++index)
                for (const int way : {0, 1})
                    add(m_links[index].sides[way], {m_links[index].sides[1 - way], index, way});
        });
    }

    /// Sinkhorn's scaling of one end of all steps: 0 for leaving, 1 for entering. Returns the expected number of frame
    /// sides.
    float scale(int end)
    {
        const std::array scales = {&SideBelief::leavingScale, &SideBelief::enteringScale};
        std::vector<float> totals(m_count);
        for (const Link& link : m_links)
            for (const int way : {0, 1})
                totals[link.sides[way ^ end]] +=
                    link.odds * link.supports[1 - way] * m_sides[link.sides[way ^ end ^ 1]].*scales[1 - end];
        float onFrame = 0;
        for (int index = 0; index < m_count; ++index) {
            SideBelief& side = m_sides[index];
            const float frame =
                m_frameScale * side.frameOdds * (end == 0 ? side.frameSupportAfter : side.frameSupportBefore);
            side.*scales[end] = 1 / (totals[index] + side.unlistedOdds + frame);
            onFrame += (end == 0 ? side.leavesFrame : side.entersFrame) = frame * side.*scales[end];
        }
        return onFrame;
    }

    /// A seam depends only on the product of a leaving and an entering scale, so this keeps the two from drifting
    /// apart.
    void evenOutScales()
    {
        double logLean = 0;
        for (const SideBelief& side : m_sides)
            logLean += std::log(side.leavingScale / side.enteringScale);
        const auto lean = static_cast<float>(std::exp(logLean / m_count / 2));
        for (SideBelief& side : m_sides)
            side.leavingScale /= lean;
    }

    float balance()
    {
        evenOutScales();
        for (int round = 0; round < loopTuning.balancingRounds; ++round) {
            const float entering = scale(1);
            const float onFrame = (entering + scale(0)) / 2;
            m_frameScale = std::min(m_frameScale * std::sqrt(m_frameSides / onFrame), loopTuning.mostFrameScale);
        }
        float change = 0;
        for (Link& link : m_links) {
            for (const int way : {0, 1}) {
                const float flow = link.odds * link.supports[1 - way] * m_sides[link.sides[way]].leavingScale *
                                   m_sides[link.sides[1 - way]].enteringScale;
                change += std::abs(flow - std::exchange(link.flows[way], flow));
            }
        }
        return change / 2;
    }

    void listSteps()
    {
        const auto forEachStep = [&](const auto& visit) {
            for (const Link& link : m_links)
                for (const int way : {0, 1})
                    if (link.flows[way] > loopTuning.leastStep)
                        visit(link.sides[way], after(link.sides[1 - way]), link.flows[way]);
        };
        m_onward.fill(m_count, [&](const auto& add) {
            forEachStep([&](int from, int to, float chance) { add(from, {to, chance}); });
        });
        m_backward.fill(m_count, [&](const auto& add) {
            forEachStep([&](int from, int to, float chance) { add(to, {from, chance}); });
        });
        const auto rest = [](float left, std::span<const Step> steps) {
            for (const Step& step : steps)
                left -= step.chance;
            return std::max(left, 0.F);
        };
        for (int side = 0; side < m_count; ++side) {
            m_sides[side].strays = rest(1 - m_sides[side].leavesFrame, m_onward[side]);
            m_sides[side].unexplained = rest(1 - m_sides[before(side)].entersFrame, m_backward[side]);
        }
    }

    /// `closing` counts the listed loops, and `doubt` is the chance that a step next to this one is not listed.
    static float supportOf(float closing, float doubt) { return closing + doubt + loopTuning.leastSupport; }

    /// `returning` is all zeros before and after.
    void closeLoops(int side, std::vector<float>& returning)
    {
        for (const auto [last, lastChance] : m_backward[side])
            for (const auto [third, chance] : m_backward[last])
                returning[third] += lastChance * chance;
        std::fill_n(&returning[side & ~3], 4, 0.F);
        for (const Exit& exit : m_exits[side]) {
            const int second = after(exit.partner);
            float closing = m_sides[second].leavesFrame * m_sides[before(side)].entersFrame / m_frameSides;
            for (const auto [third, chance] : m_onward[second])
                closing += chance * returning[third];
            m_links[exit.link].supports[exit.way] =
                supportOf(m_count * closing, m_sides[second].strays + m_sides[side].unexplained);
        }
        for (const Step& last : m_backward[side])
            for (const Step& third : m_backward[last.side])
                returning[third.side] = 0;
    }

    /// A side on the frame lies in line with two more, unless the picture's corner is there.
    void closeFrameLoops(int index)
    {
        SideBelief& side = m_sides[index];
        float earlier = m_sides[before(index)].entersFrame * 4 / m_frameSides;
        for (const auto [last, chance] : m_backward[index])
            earlier += chance * m_sides[before(last)].entersFrame;
        side.frameSupportBefore = supportOf(m_count * earlier / m_frameSides, side.unexplained);
        float later = m_sides[after(index)].leavesFrame * 4 / m_frameSides;
        for (const auto [next, chance] : m_onward[after(index)])
            later += chance * m_sides[next].leavesFrame;
        side.frameSupportAfter = supportOf(m_count * later / m_frameSides, m_sides[after(index)].strays);
    }

    /// Adds the unlisted seams that would close a loop with three likely ones.
    void proposePartners(int side, Pairs& pairs) const
    {
        const auto walkBack = [&](const auto& self, int from, float chance, int steps) -> void {
            if (steps == 0) {
                const int partner = before(from);
                if (partner / 4 != side / 4 && std::ranges::count(m_exits[side], partner, &Exit::partner) == 0)
                    pairs.emplace_back(std::minmax(side, partner));
                return;
            }
            for (const Step& step : m_backward[from])
                if (chance * step.chance > loopTuning.leastProposal)
                    self(self, step.side, chance * step.chance, steps - 1);
        };
        walkBack(walkBack, side, 1, 3);
    }

    const Seams& m_seams;
    int m_count; ///< the number of sides
    float m_frameSides;
    float m_frameScale = 1; ///< adjusted so that the expected number of frame sides is the true one
    std::vector<SideBelief> m_sides;
    std::vector<Link> m_links;
    SideLists<Exit> m_exits;
    SideLists<Step> m_onward;
    SideLists<Step> m_backward;
};

} // namespace

std::vector<Belief> weighLoops(const Seams& seams, Stage stage)
{
    LoopPropagation loops(seams);
    const int rounds = loopTuning.mostRounds;
    for (int round = 0; round < rounds; ++round) {
        const float change = loops.propagate(round % 2 == 1, stage.part(1.0 * round / rounds, (round + 1.0) / rounds));
        if (change < loopTuning.convergedChange * static_cast<float>(seams.grid().size()))
            break;
    }
    stage.report(1);
    return loops.beliefs();
}

} // namespace beetledeck::jigsaw
