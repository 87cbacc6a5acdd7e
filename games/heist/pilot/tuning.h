#pragma once

namespace beetledeck::heist {

/// The pilot's tuned numbers. Those that an operator may want to change are in Pilot::parameters().
struct Tuning {
    /// Steering the teams that are under way.
    struct Missions {
        /// A tour that is due departs with as little as this share of its capacity, rather than waiting for thieves.
        float leastCapacityShare = 0.4F;
        /// A team does not try a bank in passing if its chance of opening it is below this.
        float hopelessChance = 0.005F;
        /// Above this chance, trying a bank in passing reveals nothing and uses capacity that the tour needs.
        float sureChance = 0.9F;
        /// A scout with loot turns for home this many turns earlier than the end of the game requires.
        int scoutSpareTurns = 2;
    } missions;

    /// What is offered to the operator, and what an answer binds the pilot to.
    struct Plans {
        /// A tour is offered this many turns before it departs. Later tours change too much to be worth reading.
        int offerTurns = 10;
        /// It is recommended this many turns before, so that pressing Space every few turns keeps no team waiting.
        int recommendTurns = 6;
        /// The most tours on offer. In Autopilot there are half as many, since they are only there to be vetoed.
        int mostOffers = 8;
        /// An accepted tour may be put off by this many turns, because the thieves that it needs may come home late.
        int slackTurns = 6;
        /// It is dropped once it has waited this many turns more for thieves.
        int patienceTurns = 100;
        /// A rejection lasts about as long as a tour.
        int rejectionTurns = 40;
        /// The length of a scouting plan. One consent covers all the scouts that set out in that time.
        int scoutingTurns = 60;
        /// A draft gets the dexterity for at least this chance at each of its banks, since the operator wants them all.
        float leastDraftChance = 0.5F;
        /// Idle thieves count as a loss after this many turns. Nobody can be expected to answer sooner.
        int graceTurns = 3;
        /// The weight of one turn in the loss that is shown, which would otherwise jump with every offer.
        double lossSmoothing = 0.2;
        /// A team of the operator's is offered the way home this many turns before its loot would be late.
        int warningTurns = 15;
    } plans;

    /// How a turn's calls limit the number of teams.
    struct Calls {
        /// The calls a turn for one team: a step in every turn, and a robbery or a query in one turn of four.
        float perTeam = 1.25F;
        /// The calls a turn for a scout or a team with an assignment, which queries nearly every cell it enters.
        int perExplorer = 2;
        /// The calls a turn for the three routine queries, and for an occasional recruit or new team.
        float fixed = 4;
        /// Training a backlog of recruits is spread over about so many turns.
        int trainingTurns = 8;
    } calls;

    /// Trying more teams than `max_teams`.
    struct TeamLimit {
        /// The guess is at least this many times the most teams so far. A refused team costs only a call.
        double headroom = 1.5;
        /// The guess rises at these intervals, so that the schedule has time to fill the new slots.
        int turnsBetweenRises = 8;
    } teamLimit;

    /// The prices of skill points and team slots, in coins a turn.
    struct Pricing {
        /// The lowest price of a point. Prices change by a factor, so a price near zero would never recover.
        float cheapestPoint = 2e-4F;
        /// The highest price of a point. Above it, not even a bank two steps from the nest would pay.
        float costliestPoint = 0.25F;
        /// The highest first guess at a point's price while there is no income. It keeps the first tours short.
        float firstPoint = 0.02F;
        /// The first guess at a point's price is at least this, divided by the width of the explored area.
        float pointAcrossExplored = 0.3F;
        /// The lowest price of a slot, in points. From a lower one it would rise too slowly once slots run out.
        float cheapestSlot = 2.5F;
        /// The share by which a price falls in a turn without demand. It is slow compared with a tour's length.
        float drift = 0.007F;
        /// With fewer slots than this, prices change more slowly, because the demand of a few tours is noisy.
        float slotsForFullDrift = 50;
        /// The demand is capped at this, so that one heavily overbooked plan cannot make a price jump.
        float greatestDemand = 3;
        /// How strongly a surplus of one skill lowers that skill's price, so that the surplus gets used.
        float imbalanceTilt = 5;
        /// The weight of one turn in the moving averages. It is small, because tours and recruits come in bursts.
        float smoothing = 0.03F;
        /// At the right prices the gang costs about this share of what it earns.
        float costShare = 0.9F;
        /// A slot's price is divided among at least this many points. Otherwise a small gang would stay at home.
        float smallTeam = 100;
        /// The size of team, in points, at which a scarce slot is guessed to cost as much as the team's thieves.
        int evenTeamPoints = 500;
        /// Slots are guessed to be scarce when fewer than one in so many is free.
        int scarceSlotRatio = 6;
    } prices;

    /// What a visit to a bank is worth.
    struct Banks {
        /// Forecasts are renewed only this often, because beliefs change slowly and banks may number thousands.
        int turnsBetweenReassessments = 16;
        /// How long rivals are taken to have known a bank that we never opened.
        float turnsKnownToRivals = 100;
        /// The share of a team's safecrackers and slot that one bank pays for. The tour's other banks pay the rest.
        float ownShare = 0.5F;
        /// The steps that a tour usually adds to the shortest way to a bank and back.
        float usualDetour = 4;
        /// A bank whose visit is worth fewer coins than this is not considered.
        float leastHaul = 1;
        /// Information on a bank is worthless once this factor times the cost of carrying a coin home reaches 1. The
        /// factor is above 1 because safecrackers cost something too.
        float infoFalloff = 1.15F;
        /// The share of its value that information loses if the tour departs at the end of the planning window.
        float infoDecay = 0.6F;
        /// The value of money left in a bank is divided by 1 + this times the rivals' robberies during one refill.
        float rivalDiscount = 0.75F;
        /// The value in coins of first robbing a bank next to the nest, which shows whether to come again.
        float firstRobberyInfo = 22;
        /// The value in coins of revisiting a bank that has probably been upgraded since we last robbed it.
        float upgradeInfo = 20;
        /// The value of knowing a bank's security, in full hauls. It saves safecrackers on every later visit.
        float securityInfo = 2.2F;
        /// The uncertainty of security is the safecrackers needed for a `likely` opening, less an `unlikely` one.
        float unlikely = 0.1F;
        float likely = 0.9F;
    } banks;

    /// The penalty for planning to use nearly all of the gang, or more than all of it.
    struct Overbooking {
        /// The share of the points that is left unplanned, because tours come home early or late.
        float pointMargin = 0.012F;
        /// How fast the penalty for a point rises with overbooking, in units of a point's mean earnings.
        float pointStiffness = 2.5F;
        /// How fast the penalty rises with each slot too many. If higher, no tour could grow until another shrank.
        float slotStiffness = 0.1F;
        /// The share of each price that the penalty replaces within the window. It makes idle resources cheap.
        float rebate = 0.7F;
        /// The extra weight of the penalty in the present turn, which cannot be planned again.
        float urgency = 8;
        /// The extra weight, `urgency`, falls to half after this many turns.
        float urgentTurns = 4;
        /// Demand is measured over only this first share of the schedule's turns. Later turns are not yet full.
        float settledShare = 0.6F;
    } penalty;

    /// The annealing of the schedule.
    struct Search {
        /// A stop is dropped if the team's chance of opening the bank is below this.
        float leastChance = 0.04F;
        /// The cost of a stop in coins. Even a stop that brings nothing takes a call.
        float stopCost = 0.1F;
        /// The most stops in a tour. This bounds the time to evaluate one change.
        int mostStops = 60;
        /// The stops evaluated in a turn, for each stop in the plan. A third of this work earns about 1% less.
        int workPerStop = 110;
        /// The plan counts as having this many more stops, so that an empty plan is searched too.
        int spareStops = 10;
        /// The most stops evaluated in a turn. This bounds the time for a turn.
        int mostWork = 16'000;
        /// The temperature of a tour that departs at the end of the window, as a share of the usual haul.
        float temperature = 0.022F;
        /// The temperature of a tour that is under way. It lets the tour move between equally good plans.
        float leastTemperature = 0.001F;
        /// The usual haul, in coins, that is assumed before any tour is planned.
        float firstHaul = 30;
        /// The changes to existing tours for each new tour that is tried. Most new tours are discarded.
        int changesBetweenNewTours = 50;
        /// The changes that a new tour gets before it is judged, because one bank seldom pays for a team.
        int changesOfNewTour = 10;
        /// The share of new tours that depart late in the window, where most thieves are still free.
        double lateShare = 0.5;
        /// The share of new tours that are copies of others, because a tour that pays once tends to pay again.
        double copiedShare = 0.5;
        /// The share of changes that split a tour or merge two, which no series of small changes achieves.
        double pairShare = 0.08;
        /// The number of tours among which the partner for a merger is chosen.
        int mergersCompared = 8;
        /// The share of changes that keep a tour's return time, and so its later stops' times, and move its start.
        double keptEndShare = 0.3;
        /// The share of new stops that get a stay. A bank with a low limit pays in no other way.
        double stayShare = 0.15;
        /// The most turns by which one change alters a stay or a departure.
        int longestShift = 10;
        /// The most banks among which a new stop is chosen. This bounds the time in a large city.
        int mostCompared = 48;
        /// The dexterity for a stop aims at a random chance between this and 1. Low chances test a bank cheaply.
        double boldestChance = 0.3;
    } search;

    /// How far and with how many teams to look for banks.
    struct Scouting {
        /// The most unexplored cells that are considered in a turn. This bounds the time.
        int mostListed = 3000;
        /// No new scout is sent once scouting has used this many turns more than its share of the slots' time.
        int launchCredit = 200;
        /// All scouts are recalled at this many turns. The gap to launchCredit keeps them from going to and fro.
        int recallCredit = 400;
        /// A bank that is found must pay for the search within so many turns.
        int paybackTurns = 400;
        /// The coins a turn that a new bank at the edge adds on average. Most such banks are never robbed.
        float findIncome = 0.1F;
        /// The pilot scouts for the size that the gang will have in this many turns.
        int foresight = 900;
        /// At this many points for each slot, slots begin to be too valuable to use for scouts.
        float crowdedSlot = 250;
        /// The estimate of the density of banks starts as if one bank had been found in this many cells.
        float priorCellsPerBank = 100;
        /// A new bank pays only if there is time for three trips: the scout's way out, and a team's out and back.
        int tripsToProfit = 3;
        /// A scout should have this many cells to explore for each step of its way out.
        int looksPerStepOut = 3;
        /// Even the smallest gang may have this many scouts, because it knows no banks yet.
        int firstScouts = 5;
        /// A larger gang needs more banks, so it may have one more scout for every so many thieves.
        int thievesPerScout = 15;
        /// For thievesPerScout, an idle thief counts as this many more thieves.
        int idleWeight = 10;
        /// New scouts are sent up to this percentage of the most allowed, so that they are not recalled at once.
        int launchPercent = 75;
        /// A cell's cost for each step from the nest. Exploring near cells first leaves no holes to come back for.
        float nestPull = 0.4F;
        /// Scouts whose goals are fewer steps apart than this get in each other's way.
        int spacing = 3;
        /// The cost, in steps, for each step by which two scouts' goals are too close.
        int crowdingCost = 2;
    } scouting;
};

inline constexpr Tuning tuning;

} // namespace beetledeck::heist
