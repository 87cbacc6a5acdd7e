#pragma once

#include <array>

namespace beetledeck::roundup {

/// The numbers that were found by trial in the arena. A "richness" is the inflow of the best few caves, in coors.
struct Tuning {
    /// When to move the cage; herder.cpp.
    struct Moves {
        /// A move that is only about as good as staying still takes its coors from rivals. In richnesses.
        float eagerness = 0.1F;
        /// After a refusal only the next few sites can win, so only they are planned again.
        int sitesReplanned = 3;
        /// Rivals count in full until the square of their number passes this, as the number is a guess.
        float loneRivalCount = 1.4F;
        /// Plans for later turns seldom come true, so the map does not show them.
        int turnsShown = 3;
    } moves;

    /// The fight for hubs; hubs.cpp. A cave's basin is the caves whose new coors are in it after one move.
    struct Hubs {
        /// In a small world every junction has a large share, but herding brings more.
        float leastBasin = 8;
        /// With less, there are hubs enough for every team, or raids bring more.
        float leastShare = 0.06F;
        /// A hub that brings more than the next two places in the ranking together.
        float dominantShare = 0.4F;
        /// The turns for which a difference between two hubs counts.
        float tenure = 5;
        /// The turns of a hub's first siege. Each that fails makes its next longer.
        int patience = 20;
        /// Beside the cage's price, a siege keeps enough for so many turns of the least income.
        int leanTurns = 5;
        /// The turns that a siege must be able to last, where the income does not pay for it.
        float shortestSiege = 10;
        /// The turns for which we save up for one, at most.
        float longestSaving = 40;
        /// The turns of ordinary play after the energy has run out. Each failure adds as many.
        int rest = 30;
        /// Tries at hubs leave the other calls of a turn to the rest of the plan.
        int callsForTry = 4;
    } hubs;

    /// What energy, calls and turns are worth; economy.cpp. A raid is a move of the cage and a few closures.
    struct Economy {
        /// Enough turns to even out the income, and few enough to notice that it has changed.
        int turnsInIncome = 50;
        /// A raid holds a heap with grain, or with this many blocks if they are cheaper.
        int closuresToHold = 4;
        /// And it closes about this many side exits.
        int closuresToSteer = 2;
        /// With no income at all, prices are set as if a raid took this long to earn.
        float mostTurnsForRaid = 200;
        /// Kept beside the `reserve` parameter, so that a good chance can always be taken.
        float raidsInReserve = 1.5F;
        /// Half the stock makes energy 2 to this power times dearer.
        float elasticity = 0.2F;
        /// How fast a lasting surplus or shortage moves the price; faster would swing.
        float driftPace = 0.04F;
        /// The first guess may be far off, so the drift begins faster by this many turns over those played.
        float earlyDrift = 100.0F;
        /// Added to the turns played, so that the very first do not throw the price.
        int earlyDriftDelay = 20;
        /// A huge stock counts for no more than this, or the price would collapse. A logarithm.
        float largestSurplus = 1.5F;
        /// The price stays within reach of its first guess, so that it can come back.
        float lowestLogValue = -5.0F;
        /// The same, upward.
        float highestLogValue = 3.0F;
        /// A unit of energy is first priced at this many richnesses over the root of raid times income.
        float firstGuess = 1.05F;
        /// A call is never quite free, so that nothing is bought for a rounding error. In richnesses.
        float leastCallValue = 0.002F;
        /// One crowded turn says little of what calls are worth.
        float callValuePace = 0.05F;
        /// What a turn nets before anything is learned. In richnesses.
        float firstTurnValue = 0.5F;
        /// The least pace at which that is learned, so that it follows a changing game.
        float turnValuePace = 0.01F;
        /// The first value weighs as much as this many turns.
        int turnsBehindFirstValue = 10;
        /// By how much the best move on paper beats the one that we get. In richnesses.
        float optimism = 0.2F;
        /// One hoard must not set the value of all turns. In richnesses.
        float largestSurprise = 1.5F;
    } economy;

    /// The plan of one stay; outlook.cpp and visit.cpp.
    struct Visit {
        /// At a glance, later turns count for less: the cage may have left.
        std::array<float, 3> shortlistWeights = {1.0F, 0.7F, 0.2F};
        /// Pairs of a backward and a forward pass; each costs as much time as the first.
        int rounds = 3;
        /// The first guess is a long stay, or herding and staying would each wait for the other to pay.
        float hopedStaying = 0.9F;
        /// How far the best move's value strays from its mean. In richnesses.
        float spreadOfMoves = 1;
        /// How far a heap of n coors strays from its mean, in roots of n.
        float scatterOfHeaps = 1.3F;
        /// Plans change, so a coor herded for the next turn counts for less than one caught now.
        float trustInNextTurn = 0.8F;
        /// The best of many plans is the one whose later turns were overrated most.
        float trustInLaterProfit = 0.85F;
        /// Put on each call of a plan that is over the budget. In richnesses.
        float firstSurcharge = 0.04F;
        /// Coarse, as this runs for every candidate.
        float surchargeGrowth = 1.6F;
        /// Bounds the time of a plan where caves have hundreds of tunnels: no cave joins a region beyond so many ways.
        int mostWaysInRegion = 20'000;
        /// A cave with more exits takes long to steer, and is left alone after the deadline.
        int mostExitsAfterDeadline = 32;
    } visit;

    /// This turn's closures; closer.cpp.
    struct Closing {
        /// A cave is passed over unless this many like it could pay for one closure together.
        int cavesSharingClosure = 3;
        /// The caves tried for each call that is left: most turn out not to pay.
        int cavesForCall = 4;
        /// Tried besides, so that the last call still has a choice.
        int spareCaves = 8;
        /// The second lets each cave answer its neighbours' choices.
        int sweeps = 2;
        /// Finer than a visit's, as these are really bought. In richnesses.
        float firstSurcharge = 0.02F;
        /// Reaches any price within a few tries.
        float surchargeGrowth = 1.7F;
        /// The ways that may be closed on trial in spite of the deadline: about a millisecond of work.
        int trialsAfterDeadline = 100'000;
    } closing;

    /// A funnel's sweeps; sweeper.cpp.
    struct Sweeps {
        /// From about this many steps away, most coors would reach the cage by themselves before a sweep comes.
        float drainedSteps = 8;
        /// A sweep under way counts for more, or it would be dropped whenever energy gets a little dearer.
        float persistence = 1.5F;
        /// Slower than a sweep, so that the price of closures does not follow the heaps.
        float richnessPace = 0.01F;
        /// So much risk is learned even with no rival at all, and would add up over a long way.
        float riskFromNoise = 0.02F;
        /// A visit counts a coor that it does not catch as lost, but a funnel gets many of them later.
        float trustInVisit = 0.6F;
        /// Bounds the time that planning takes, as each start is followed all the way.
        int mostSteps = 100;
        /// The same.
        int mostStarts = 1500;
    } sweeps;

    /// Where the rivals' cages are; rivals.cpp. Caves are graded by their inflow and by their heap.
    struct Rivals {
        /// The richness is the inflow of about as many caves as the teams compete for.
        int cavesInRichness = 10;
        /// The best one in so many of them is left out, so that one hoard does not shift the scale.
        int hoardShare = 4;
        /// Keeps the scale finite in empty caves.
        float leastRichness = 0.5F;
        /// Evens out the scatter of single turns.
        float richnessPace = 0.2F;
        /// The grade of an inflow as large as the richness, with room above it.
        float richInflowGrade = 10;
        /// The same for a heap, which can be far larger.
        float richHeapGrade = 4;
        /// A cage that has just come will stay for this move.
        float riskOfNewCage = 0.95F;
        /// One from the last move may yet leave.
        float riskOfOldCage = 0.8F;
        /// Fewer coors are too often replaced by chance to show a trap.
        int leastTrappedHeap = 3;
        /// Some coors come where none are due.
        float strayInflow = 0.1F;
        /// Any heap may be trapped.
        float leastTrapChance = 0.002F;
        /// The part of what rivals withhold that is a whole trap.
        float trapsInLoss = 0.3F;
        /// The cases that a rate remembers, so that it follows rivals who change their ways.
        float memory = 600;
        /// A first guess gives way after about this many cases.
        float weightOfGuess = 3;
        /// Until shown otherwise, rivals hardly ever cage a poor cave.
        float firstRiskOfPoorCave = 0.005F;
        /// And they mostly cage a rich one.
        float firstRiskOfRichCave = 0.7F;
        /// Moving costs energy, so a cage may well stay even in a poor cave.
        float firstChanceOfStaying = 0.4F;
        /// The rivals assumed before any is seen.
        float firstCount = 5;
        /// The cases that one turn's count of cages is worth.
        float casesInCount = 10;
        /// The same for one turn's arrivals, which are seen better.
        float casesInArrivals = 20;
        /// Any way may be blocked, so an empty cave never proves a cage.
        float leastLoss = 0.005F;
        /// No belief is so firm that a move cannot overturn it.
        float leastRisk = 0.002F;
        /// The same, upward.
        float mostRisk = 0.99F;
        /// Added to a cave's variance, so that near-empty caves do not rule the fit. In richnesses.
        float shortfallNoise = 0.2F;
        /// One grenade stops any number of coors, so a cave's shortfall is never as many cases as it has coors.
        float mostCasesInShortfall = 100;
        /// An inflow is made of shares of heaps, so it has this many times less variance than a Poisson count.
        float steadinessOfInflow = 3;
        /// A heap scatters somewhat less than a Poisson count.
        float varianceOfHeaps = 0.7F;
        /// Rounding to a grade scatters even an exact count.
        float varianceOfGrading = 0.1F;
        /// Grades whose weight is below e to minus this are left out.
        float farthestBlur = 5;
    } rivals;

    /// The correction of the risks by rank; cage_odds.cpp.
    struct Odds {
        /// Caves further down all share this rank: no rival gets that far.
        int lastRank = 40;
        /// Below this rank, a cave is left as it was judged unless it had a cage.
        float contestedRanks = 25;
        /// From this chance on, it counts as having had one.
        double leastCageChance = 0.2;
        /// Of each weight: large enough to learn within tens of turns.
        double firstVariance = 0.3;
        /// Added in every turn, so that the weights can follow rivals who change their ways.
        double driftVariance = 1e-5;
        /// Any heap of this many richnesses is surely held with grain.
        float largestHeap = 4.0F;
        /// Grain either pays or does not, so the chance that it is used rises steeply.
        float holdingSteepness = 8.0F;
        /// Puts the even chance just below one richness.
        float holdingThreshold = 0.8F;
        /// A cage in one of the best few caves says nothing of its owner.
        float wantedRanks = 4;
        /// One that many ranks lower shows an owner who does not chase.
        float ranksToSettle = 6;
        /// Such an owner is remembered while the cave is briefly good again.
        float settledMemory = 0.95F;
        /// Keeps the log-odds finite.
        float leastRisk = 0.003F;
        /// The same, upward.
        float mostRisk = 0.99F;
        /// Centres the logarithm of a rank, so that its weight does not disturb the others.
        double middleLogRank = 2;
        /// Being among the best fades over a few ranks, since ranks are noisy.
        int rankSteepness = 4;
        /// The ranks that a few rivals and that a crowd would take, by inflow.
        std::array<double, 2> inflowLeagues = {3.5, 7};
        /// The same by haul, which fewer rivals go by.
        std::array<double, 2> haulLeagues = {2.5, 6};
        /// The ranks in which a cage has no reason to leave.
        double stayingLeague = 5;
        /// More than this many richnesses keeps a cage no longer.
        float largestInflow = 3.0F;
    } odds;

    /// What the rivals' closures withhold; meddling.cpp.
    struct RivalBlockModel {
        /// Until shown otherwise, rivals funnel now and then, hold a large heap once they have caged it, and keep up a
        /// trap.
        std::array<float, 8> firstGuess = {0, 0, 0.05F, 0.1F, 0, 0.1F, 0.5F, 0.5F};
        /// A heap tempts from about one and a half richnesses, the cube root of this.
        float temptingCube = 3;
        /// More cages next door divert no more.
        float mostCagesAround = 1.5F;
        /// No heap is written off altogether.
        float mostLoss = 0.95F;
        /// Holds the weights that the game has said little about.
        float weightOfGuess = 5;
        /// Of the evidence, each turn: it remembers about 200 turns.
        float kept = 0.995F;
        /// Enough, since last turn's answer is nearly this turn's.
        int sweeps = 5;
    } rivalBlocks;
};

inline constexpr Tuning tuning;

} // namespace beetledeck::roundup
