#pragma once

#include <array>
#include <cstddef>

namespace beetledeck::roundup {

/// The numbers that were found by trial in the arena. A value marked "relative" is a multiple of
/// RivalModel::topInflow(), the inflow of the best few caves. A "pace" is the weight of each new value in a moving
/// average.
struct Tuning {
    /// When to move the cage; see turn_planner.cpp.
    struct Moves {
        /// The cage moves even if that is this much worse than staying, since it takes coors from rivals. Relative.
        float eagerness = 0.1F;
        /// Only this many sites are planned again after a refusal, as the others are too far behind to win.
        int sitesReplanned = 3;
        /// `rivalry` applies in full until the estimated number of rivals, squared, exceeds this.
        float loneRivalCount = 1.4F;
    } moves;

    /// The plans that a person sees; see plan_runner.cpp, plan_offers.cpp and plan_valuer.cpp.
    struct Plans {
        /// The other caves on offer beside the best plan. With more, the list could not be read within a turn.
        int alternatives = 3;
        /// A cave that was on offer keeps its place in the list while it ranks this well, so that the list is steadier.
        int ranksKept = 6;
        int runnersUp = 2;
        /// Only this many closures are stored with a plan, to keep the journal small.
        std::size_t closuresShown = 6;
        /// Long enough to look at another server, and short enough that the person still decides often.
        int huntTurns = 10;
        /// The share of the energy beyond the reserve that a hunt spends.
        double savingsSpentInHunt = 0.3;
        /// A hub or a funnel has no end of its own, so it is valued and accounted for in stretches of this length.
        int stretchTurns = 20;
        /// By then a heap has long dispersed, so the reason for a rejection has passed.
        int rejectedTurns = 20;
        /// An accepted stay lapses if its cage cannot be placed within this many turns.
        int longestWait = 20;
        /// The forecasts count as right until about this many coors have shown otherwise.
        double weightOfForecast = 100;
        /// The share of the evidence that is kept at each further stay, and at each further hunt.
        double keptOfStays = 0.98;
        double keptOfHunts = 0.9;
        /// The best site's catch varies much from turn to turn, so it is smoothed over about a hunt.
        double ratePace = 0.1;
    } plans;

    /// What the operator loses by not following the pilot; see loss_meter.cpp.
    struct Losses {
        /// The pilot's catch in a turn, until it has been seen. This is typical of the three presets. Relative.
        double firstCatchPerInflow = 1.7;
        /// One turn's catch varies much, so that multiple is learned over about a hundred turns.
        double learningPace = 0.01;
        /// It is learned only while the savings beyond the reserve are less than this many turns of income.
        float turnsOfIncomeIgnored = 5;
        /// A loss builds up over a few turns, so that one missed offer or one poor catch does not raise it.
        double pace = 0.1;
        /// A loss is shown once the advice has been passed over in this share of the turns...
        double leastShareOffCourse = 0.2;
        /// ...and our catch is short by this share of the pilot's.
        double leastShortfall = 0.15;
        /// Those two limits are multiplied by this while a loss is shown, so that it does not flicker.
        double hysteresis = 0.4;
        /// Energy counts as idle once the savings beyond the reserve are this many turns of income.
        float idleTurnsOfIncome = 10;
    } losses;

    /// Competing for hubs; see hub_strategy.cpp. A cave's basin is the number of caves whose new coors it gets.
    struct Hubs {
        /// The smallest basin of a hub. In a small world every junction has a large share, but herding earns more.
        float leastBasin = 8;
        /// A hub's least share of the new coors. Below it, every team can have such a cave, or moving about earns more.
        float leastShare = 0.06F;
        /// With this share, a hub earns more than the next two places in the ranking together.
        float dominantShare = 0.4F;
        /// Two hubs are compared by what they would bring in this many turns.
        float turnsCompared = 5;
        /// The length of a hub's first siege. Each failure makes the next siege longer by as much.
        int firstSiegeTurns = 20;
        /// Beside the cage's price, a siege keeps enough for so many turns of the least income.
        int leanTurns = 5;
        /// If the income does not pay for the grenades, a siege starts only with savings for this many turns.
        float shortestSiege = 10;
        /// A siege is given up if saving for it would take more turns than this.
        float longestSaving = 40;
        /// The turns without a siege after one has run out of energy. Each failure adds as many again.
        int rest = 30;
        /// One attempt at a hub is allowed for every so many calls, which leaves calls for the rest of the plan.
        int callsForTry = 4;
    } hubs;

    /// What energy, calls and turns are worth; see cost_model.cpp. A raid is a move of the cage and a few closures.
    struct Costs {
        /// The income is averaged over this many turns: enough to smooth it, and few enough to notice a change.
        int turnsInIncome = 50;
        /// A raid holds a heap with grain, or with this many blocks if they are cheaper.
        int closuresToHold = 4;
        /// A raid also closes about this many side exits.
        int closuresToSteer = 2;
        /// With no income at all, prices are set as if a raid took this long to earn.
        float mostTurnsForRaid = 200;
        /// Energy for this many raids is kept on top of the `reserve` parameter, so that no good chance is missed.
        float raidsInReserve = 1.5F;
        /// Halving the stock multiplies the price of energy by 2 to this power.
        float elasticity = 0.2F;
        /// How fast a lasting surplus or shortage moves the price. A higher value makes the price oscillate.
        float driftPace = 0.04F;
        /// The first price may be far off, so the drift is multiplied by 1 + this / (turns played + earlyDriftDelay).
        float earlyDrift = 100.0F;
        /// Keeps the very first turns from moving the price too far.
        int earlyDriftDelay = 20;
        /// Caps the logarithm of the surplus, so that a huge stock does not make the price collapse.
        float largestSurplus = 1.5F;
        /// The logarithm of the price over its first guess is kept in a range, so that the price can always recover.
        float lowestLogValue = -5.0F;
        float highestLogValue = 3.0F;
        /// A unit of energy is first priced at this / sqrt(raid * income). Relative.
        float firstGuess = 1.05F;
        /// The least price of a call, so that nothing is bought for a rounding error. Relative.
        float leastCallValue = 0.002F;
        /// The value of a call is learned slowly, because one turn that is short of calls says little about it.
        float callValuePace = 0.05F;
        /// The net value of a turn before anything is learned. Relative.
        float firstTurnValue = 0.5F;
        /// The value of a turn is never learned more slowly than this, so that it follows a changing game.
        float turnValuePace = 0.01F;
        /// The first value weighs as much as this many turns.
        int turnsBehindFirstValue = 10;
        /// By how much the best planned move exceeds the move that we really get. Relative.
        float optimism = 0.2F;
        /// Caps one turn's effect on the value of a turn, so that a single large heap does not set it. Relative.
        float largestSurprise = 1.5F;
    } costs;

    /// The plan of one stay; see flow_forecast.cpp and stay_planner.cpp.
    struct Stay {
        /// The weight of each turn in the shortlist. Later turns count less, since the cage may have left.
        std::array<float, 3> shortlistWeights = {1.0F, 0.7F, 0.2F};
        /// Pairs of a backward and a forward pass; each costs as much time as the first.
        int rounds = 3;
        /// The first round assumes a long stay. Otherwise neither herding nor staying would pay without the other.
        float hopedStaying = 0.9F;
        /// How far the best move's value strays from its mean. Relative.
        float spreadOfMoves = 1;
        /// How far a heap of n coors strays from its mean, in multiples of sqrt(n).
        float scatterOfHeaps = 1.3F;
        /// Plans change, so a coor herded for the next turn counts for less than one caught now.
        float trustInNextTurn = 0.8F;
        /// Discounts the profit of later turns, since the best of many plans tends to be the most overrated one.
        float trustInLaterProfit = 0.85F;
        /// The first surcharge on each call of a plan that exceeds the budget. Relative.
        float firstSurcharge = 0.04F;
        /// The surcharge grows in large steps, because this search runs for every candidate cave.
        float surchargeGrowth = 1.6F;
        /// A region stops growing at this many edges, which bounds the time where caves have hundreds of tunnels.
        int mostEdgesInRegion = 20'000;
        /// A cave with more exits takes long to steer, and is left alone after the deadline.
        int mostExitsAfterDeadline = 32;
    } stay;

    /// This turn's closures; see closure_search.cpp.
    struct Closures {
        /// A cave is passed over unless this many like it could pay for one closure together.
        int cavesSharingClosure = 3;
        /// The caves tried for each call that is left: most turn out not to pay.
        int cavesForCall = 4;
        /// This many more caves are tried, so that the last call still has a choice.
        int spareCaves = 8;
        /// The second pass lets each cave react to what its neighbours chose.
        int passes = 2;
        /// The first surcharge on a call. It is lower than a stay's, as these closures are really bought. Relative.
        float firstSurcharge = 0.02F;
        /// At this rate the surcharge reaches any price within a few tries.
        float surchargeGrowth = 1.7F;
        /// This many edges may be tried even after the deadline, which is about a millisecond of work.
        int trialsAfterDeadline = 100'000;
        /// At most this many closures are valued for the line under the map, which bounds the time on dense maps.
        int mostValued = 3000;
    } closures;

    /// Herding distant heaps into a funnel; see funnel_planner.cpp.
    struct Funnel {
        /// Within about this many steps, most coors would reach the cage by themselves before a herded heap passes.
        float drainedSteps = 8;
        /// Multiplies the gain of a route in progress, which would otherwise be dropped whenever energy gets dearer.
        float persistence = 1.5F;
        /// The top inflow's average changes little during a route, so the price of closures does not follow our heaps.
        float topInflowPace = 0.01F;
        /// Subtracted from each step's risk. This much is learned even without rivals, and would add up on a long
        /// route.
        float riskFromNoise = 0.02F;
        /// Scales StayPlanner's values. It counts an uncaught coor as lost, but a funnel catches many of those later.
        float trustInStayPlan = 0.6F;
        /// mostSteps and mostStarts bound the planning time, since the route from each start is followed to its end.
        int mostSteps = 100;
        int mostStarts = 1500;
    } funnel;

    /// Where the rivals' cages are; see rival_model.cpp. Caves are put into bins by their inflow and by their heap.
    struct Rivals {
        /// The top inflow is the mean over about as many caves as the teams compete for.
        int cavesInTopInflow = 10;
        /// The best 1 / this of those caves are left out, so that one large heap does not shift the scale.
        int outlierDivisor = 4;
        /// Keeps the scale finite when the caves are empty.
        float leastTopInflow = 0.5F;
        /// Smooths the top inflow over a few turns.
        float topInflowPace = 0.2F;
        /// The bin of an inflow that equals the top inflow. There are more bins above it.
        float topInflowBin = 10;
        /// The bin of a heap that equals the top inflow. It is lower, since heaps can be far larger.
        float topHeapBin = 4;
        /// The risk in a cave that refused our cage, if the rival's cage is new there and so will stay for this move.
        float riskOfNewCage = 0.95F;
        /// The risk in a cave that refused our cage, if the rival's was there in the last move, and so may leave.
        float riskOfOldCage = 0.8F;
        /// A smaller heap is no evidence of a trap, since as many other coors often arrive by chance.
        int leastTrappedHeap = 3;
        /// Added to the expected inflow, since some coors arrive where none are expected.
        float strayInflow = 0.1F;
        /// The least prior chance that a heap is trapped.
        float leastTrapChance = 0.002F;
        /// The share of the expected loss to rivals' closures that comes from heaps that are trapped whole.
        float trapsInLoss = 0.3F;
        /// The cases that a rate remembers, so that it follows rivals who change their ways.
        float memory = 600;
        /// A first guess gives way after about this many cases.
        float weightOfGuess = 3;
        /// The first guess of the risk of a rival's cage in a cave with a low inflow.
        float firstRiskOfPoorCave = 0.005F;
        /// The first guess of the risk of a rival's cage in a cave with a high inflow.
        float firstRiskOfRichCave = 0.7F;
        /// The first guess of the chance that a cage stays. Moving costs energy, so it may stay even in a poor cave.
        float firstChanceOfStaying = 0.4F;
        /// The rivals assumed before any is seen.
        float firstCount = 5;
        /// One turn's count of cages weighs as much as this many cases.
        float casesInCount = 10;
        /// The weight of one turn's arrivals, which are measured more exactly.
        float casesInArrivals = 20;
        /// The least chance that an edge is blocked, so that an empty cave never proves a cage.
        float leastLoss = 0.005F;
        /// leastRisk and mostRisk bound the risk of a cage, so that one move's evidence can always overturn it.
        float leastRisk = 0.002F;
        float mostRisk = 0.99F;
        /// Added to a cave's variance, so that nearly empty caves do not dominate the fit. Relative.
        float shortfallNoise = 0.2F;
        /// One cave's shortfall counts as this many cases at most, since one grenade stops any number of coors.
        float mostCasesInShortfall = 100;
        /// An inflow is made of shares of heaps, so it has this many times less variance than a Poisson count.
        float steadinessOfInflow = 3;
        /// A heap scatters somewhat less than a Poisson count.
        float varianceOfHeaps = 0.7F;
        /// The variance that rounding to a bin adds, even to an exact count.
        float varianceOfBinning = 0.1F;
        /// Smoothing leaves out the bins whose weight is below exp(-this).
        float smoothingCutoff = 5;
    } rivals;

    /// The correction of the risks by rank; see cage_rank_model.cpp.
    struct Ranks {
        /// All worse caves share this rank, since no rival goes that far down the list.
        int lastRank = 40;
        /// The risk of a cave of this rank or worse is corrected only if the cave had a cage.
        float contestedRanks = 25;
        /// A cave counts as having had a cage if the chance of that is at least this.
        double leastCageChance = 0.2;
        /// The first variance of each weight. It is large enough to learn within tens of turns.
        double firstVariance = 0.3;
        /// Added in every turn, so that the weights can follow rivals who change their ways.
        double driftVariance = 1e-5;
        /// A rival is taken to hold any heap of this size with grain. Relative.
        float largestHeap = 4.0F;
        /// Grain either pays or does not, so the chance that it is used rises steeply.
        float holdingSteepness = 8.0F;
        /// Makes the chance of grain one half for a heap just below the top inflow.
        float holdingThreshold = 0.8F;
        /// A cage in a cave of this rank or better does not show whether its owner chases the best caves.
        float wantedRanks = 4;
        /// A cage this many ranks further down shows that its owner does not chase them.
        float ranksToSettle = 6;
        /// The share of that evidence that is kept in each turn while the cave ranks well again.
        float settledMemory = 0.95F;
        /// leastRisk and mostRisk keep the log-odds finite.
        float leastRisk = 0.003F;
        float mostRisk = 0.99F;
        /// Centres the logarithm of a rank, so that its weight does not disturb the others.
        double middleLogRank = 2;
        /// Being among the best fades over a few ranks, since ranks are noisy.
        int rankSteepness = 4;
        /// The ranks that a few rivals and that a crowd would take, by inflow.
        std::array<double, 2> inflowRankCutoffs = {3.5, 7};
        /// The ranks that a few rivals and that a crowd would take by the catch with grain, which fewer rivals go by.
        std::array<double, 2> catchRankCutoffs = {2.5, 6};
        /// The ranks in which a cage has no reason to leave.
        double stayingRankCutoff = 5;
        /// An inflow above this does not make a cage any more likely to stay. Relative.
        float largestInflow = 3.0F;
    } ranks;

    /// The coors that the rivals' closures keep from us; see rival_block_model.cpp.
    struct RivalBlocks {
        /// Until shown otherwise, rivals funnel now and then, hold a large heap once they have caged it, and keep up a
        /// trap.
        std::array<float, 8> firstGuess = {0, 0, 0.05F, 0.1F, 0, 0.1F, 0.5F, 0.5F};
        /// Rivals are tempted by a heap from about the cube root of this, which is 1.44. Relative.
        float temptingCube = 3;
        /// Neighbouring cages beyond this number divert no more coors.
        float mostCagesAround = 1.5F;
        /// Caps the loss, so that no heap counts as wholly lost.
        float mostLoss = 0.95F;
        /// Keeps a weight near its first guess while there is little evidence about it.
        float weightOfGuess = 5;
        /// The share of the evidence that is kept in each turn, so the model remembers about 200 turns.
        float kept = 0.995F;
        /// A few passes of coordinate descent are enough, since it starts from the last turn's weights.
        int passes = 5;
    } rivalBlocks;
};

inline constexpr Tuning tuning;

} // namespace beetledeck::roundup
