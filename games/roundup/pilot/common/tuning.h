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
        float eagerness = 0.2F;
        /// `rivalry` applies in full until the estimated number of rivals, squared, exceeds this.
        float loneRivalCount = 1.6F;
    } moves;

    /// The plans that a person sees; see the folder plans.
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
        float weightOfForecast = 100;
        /// The latest stays and hunts by which the forecasts are corrected.
        int staysRemembered = 50;
        int huntsRemembered = 10;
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
        /// Two hubs are compared by what they would bring in this many turns.
        float turnsCompared = 5;
        /// The length of a hub's first siege. Each failure makes the next siege longer by as much.
        int firstSiegeTurns = 20;
        /// Beside the cage's price, a siege keeps enough for so many grenades, since the income varies.
        int spareGrenades = 4;
        /// If the income does not pay for the grenades, a siege starts only with savings for this many turns.
        float shortestSiege = 10;
        /// No siege is planned if saving for it would take more turns than this.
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
        /// A raid holds a heap and closes a few side exits.
        int closuresInRaid = 5;
        /// With no income at all, prices are set as if a raid took this long to earn.
        float mostTurnsForRaid = 200;
        /// Energy for this many raids is kept on top of the `reserve` parameter, so that no good chance is missed.
        float raidsInReserve = 1.5F;
        /// Halving the stock multiplies the price of energy by 2 to this power.
        float elasticity = 0.2F;
        /// How fast a lasting surplus or shortage moves the price. A higher value makes the price oscillate.
        float driftPace = 0.04F;
        /// The paces are multiplied by 1 + earlyHaste / (turns played + hasteDelay).
        float earlyHaste = 100;
        int hasteDelay = 20;
        /// Caps the logarithm of the surplus, so that a huge stock does not make the price collapse.
        float largestSurplus = 1.5F;
        /// The logarithm of the price over its first guess is kept in a range, so that the price can always recover.
        float lowestLogValue = -5.0F;
        float highestLogValue = 3.0F;
        /// The price of a call, so that nothing is bought for a rounding error. Relative.
        float callValue = 0.002F;
        /// The net value of a turn before anything is learned. Relative.
        float firstTurnValue = 0.5F;
        /// The value of a turn is never learned more slowly than this, so that it follows a changing game.
        float turnValuePace = 0.01F;
        /// By how much the best planned move exceeds the move that we really get. Relative.
        float optimism = 0.3F;
    } costs;

    /// The plan of one stay; see flow_forecast.cpp and stay_planner.cpp.
    struct Stay {
        /// The next turn's coors count less in the shortlist, since the cage may have left by then.
        float nextTurnInShortlist = 0.7F;
        /// Pairs of a backward and a forward pass; each costs as much time as the first.
        int rounds = 3;
        /// The first round assumes a long stay. Otherwise neither herding nor staying would pay without the other.
        float hopedStaying = 0.9F;
        /// Plans change, so a coor herded for the next turn counts for less than one caught now.
        float trustInNextTurn = 0.8F;
        /// A region stops growing at this many edges, which bounds the time where caves have hundreds of tunnels.
        int mostEdgesInRegion = 20'000;
    } stay;

    /// This turn's closures; see closure_search.cpp.
    struct Closures {
        /// The caves tried for each call that is left: most turn out not to pay.
        int cavesForCall = 8;
        /// This many edges may be tried even after the deadline, which is about a millisecond of work.
        int trialsAfterDeadline = 100'000;
    } closures;

    /// Herding distant heaps into a funnel; see funnel_planner.cpp.
    struct Funnel {
        /// Within about this many steps, most coors would reach the cage by themselves before a herded heap passes.
        float drainedSteps = 8;
        /// Multiplies the gain of a route in progress, which would otherwise be dropped whenever energy gets dearer.
        float persistence = 1.5F;
        /// The top inflow is averaged over this many turns, so that the price of closures does not follow our heaps.
        int turnsInTopInflow = 100;
        /// mostSteps and mostStarts bound the planning time, since the route from each start is followed to its end.
        int mostSteps = 100;
        int mostStarts = 1500;
    } funnel;

    /// What a move shows of the rivals; see rival_model.cpp.
    struct Rivals {
        /// The top inflow is that of the cave with this rank, so that a few large heaps do not shift the scale.
        int rankOfTopInflow = 6;
        /// Keeps the scale finite when the caves are empty.
        float leastTopInflow = 0.5F;
        /// Smooths the top inflow over a few turns.
        float topInflowPace = 0.2F;
        /// The bin of a heap that equals the top inflow. There are many more above it, since heaps can be far larger.
        float topHeapBin = 4;
        /// Inflows vary less than heaps, so their bins are this many times narrower.
        float inflowOverHeap = 2.5F;
        /// Most coors are where more came than the mean, so a later risk is that of an inflow this many times larger.
        float excess = 1.2F;
        /// The cases that a rate remembers, so that it follows rivals who change their ways.
        int memory = 600;
        /// The turns over which the rivals and the new coors are counted.
        int turnsInCounts = 40;
        /// The rivals assumed before any is seen.
        float firstCount = 5;
        /// These bound the prior chance of a cage, a block or a trap, so that one move's evidence can overturn it.
        float leastChance = 0.002F;
        float mostRisk = 0.99F;
        /// A smaller heap is no evidence of a trap, since as many other coors often arrive by chance.
        int leastTrappedHeap = 3;
        /// Added to the expected inflow, since some coors arrive where none are expected.
        float strayInflow = 0.1F;
        /// The share of the expected loss to rivals' closures that comes from heaps that are trapped whole.
        float trapsInLoss = 0.3F;
        /// Until shown otherwise, rivals funnel now and then, hold a large heap once they have caged it, and keep up a
        /// trap.
        std::array<double, 8> firstLossWeights = {0, 0, 0.05, 0.1, 0, 0.1, 0.5, 0.5};
        double firstLossVariance = 0.1;
        /// Added in every turn, so that the weights remember about 200 turns.
        double lossDriftVariance = 5e-6;
        /// Rivals are tempted by a heap from about this size. Relative.
        float temptingHeap = 1.44F;
        /// Caps the loss, so that no heap counts as wholly lost.
        float mostLoss = 0.95F;
        /// Added to a cave's variance, so that nearly empty caves do not dominate the fit. Relative.
        float shortfallNoise = 0.2F;
        /// One cave's shortfall counts as this many cases at most, since one grenade stops any number of coors.
        float mostCasesInShortfall = 100;
    } rivals;

    /// Where the rivals' cages will be; see cage_model.cpp.
    struct Cages {
        /// Until shown otherwise, about five rivals take the caves with the best inflow, and tend to stay.
        std::array<double, 9> firstWeights = {-1.2, 1, -0.7, -0.3, 2};
        /// It is large enough to learn within tens of turns.
        double firstVariance = 0.5;
        /// Added in every turn, so that the weights can follow rivals who change their ways.
        double driftVariance = 1e-5;
        /// No rival goes this far down the list, so the regression leaves out such caves, unless they had a cage with
        /// at least `leastCageChance`.
        int lastRank = 30;
        double leastCageChance = 0.2;
        /// The chance that a cage stays in a cave that the regression leaves out.
        float stayingUnseen = 0.5F;
    } cages;
};

inline constexpr Tuning tuning;

} // namespace beetledeck::roundup
