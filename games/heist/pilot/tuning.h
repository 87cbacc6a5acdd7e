#pragma once

namespace beetledeck::heist {

/// The pilot's tuned numbers. Those that an operator may want to change are in Pilot::parameters().
struct Tuning {
    /// Steering the teams that are under way.
    struct Missions {
        /// A tour that is due sets out with this share of its room rather than lose its place in the plan.
        float leastManning = 0.4F;
        /// Below it, trying a bank in passing is not worth the call.
        float hopelessChance = 0.005F;
        /// Above it, an attempt teaches nothing and would fill room that the tour has booked.
        float sureChance = 0.9F;
        /// A scout with loot turns for home this much before it must.
        int scoutSpareTurns = 2;
    } missions;

    /// How a turn's calls limit the number of teams.
    struct Calls {
        /// A step every turn, and a robbery or a look in one turn of four.
        float perTeam = 1.25F;
        /// A scout, or a team on an errand, looks at nearly every step.
        int perExplorer = 2;
        /// The three routine looks, and a recruit or a new team now and then.
        float fixed = 4;
        /// Training a backlog of recruits is spread over about so many turns.
        int trainingTurns = 8;
    } calls;

    /// The prices of skill points and team slots, in coins a turn.
    struct Pricing {
        /// Prices move by shares, so one near zero would never recover.
        float cheapestPoint = 2e-4F;
        /// Beyond it, not even a bank two steps from the nest would pay.
        float dearestPoint = 0.25F;
        /// The most that is guessed before any income: it keeps the first tours short.
        float firstPoint = 0.02F;
        /// A first guess, over the width of the explored area: the farther the gang went, the cheaper.
        float pointAcrossExplored = 0.3F;
        /// In points: any lower, and the slot's price would take long to matter when the slots run out.
        float cheapestSlot = 2.5F;
        /// The share by which a price falls in a turn without pressure: slow beside the length of a tour.
        float drift = 0.007F;
        /// With fewer slots the pressure comes from a few tours, and says less.
        float slotsForFullDrift = 50;
        /// One plan that is far too large must not throw a price.
        float greatestPressure = 3;
        /// How much cheaper the skill in surplus is, so that it gets used.
        float imbalanceTilt = 5;
        /// The weight of one turn in an average, since tours and recruits come in lumps.
        float smoothing = 0.03F;
        /// At the right prices the gang costs about this share of what it earns.
        float costShare = 0.9F;
        /// In points: a slot's price is never spread over fewer, or a young gang would stay at home.
        float smallTeam = 100;
        /// The size of team at which a scarce slot costs as much as its thieves.
        int evenTeamPoints = 500;
        /// Slots are guessed to be scarce when fewer than one in so many is free.
        int scarceSlotRatio = 6;
    } prices;

    /// What a visit to a bank is worth.
    struct Banks {
        /// Beliefs age slowly, and there may be thousands of banks.
        int turnsBetweenReassessments = 16;
        /// How long rivals are taken to have known a bank that we never opened.
        float turnsKnownToRivals = 100;
        /// Of a team's safecrackers and slot; the other banks of its tour pay the rest.
        float ownShare = 0.5F;
        /// In steps, beyond the straight way there and back.
        float usualDetour = 4;
        /// In coins: a bank that promises less is not worth weighing.
        float leastHaul = 1;
        /// A lesson is worth nothing this much sooner than carrying a coin costs the coin: safecrackers cost too.
        float farness = 1.15F;
        /// Of a lesson, lost by waiting for the end of the window.
        float lessonDecay = 0.6F;
        /// For each raid of theirs in a refill: a bank cannot be kept from rivals.
        float rentLostToRivals = 0.75F;
        /// In coins, beside the nest: a first robbery shows whether to come again.
        float firstLesson = 22;
        /// In coins: the same for a bank that has been left alone for long enough to be upgraded.
        float upgradeLesson = 20;
        /// Of a full haul: knowing a bank's security saves safecrackers on every later visit.
        float doubtWorth = 2.2F;
        /// The doubt about security is measured from this chance of opening...
        float unlikely = 0.1F;
        /// ...to this one, which leaves out the long tails.
        float likely = 0.9F;
    } banks;

    /// What it costs to plan for nearly all of the gang, or more.
    struct Strain {
        /// The share of the points to leave unplanned, as tours come home early or late.
        float pointMargin = 0.012F;
        /// How fast a point gets dearer as the gang is overbooked, in what a point earns on average.
        float pointStiffness = 2.5F;
        /// The same for each slot too many. Any stiffer, and no tour could grow before another has shrunk.
        float slotStiffness = 0.1F;
        /// Of a price, for what would otherwise be idle.
        float rebate = 0.7F;
        /// How much stiffer the present turn is, which cannot be planned again...
        float urgency = 8;
        /// ...and the turns in which that halves.
        float urgentTurns = 4;
        /// Of the window. The rest has not yet been filled with tours, so it says nothing about prices.
        float settledShare = 0.6F;
    } strain;

    /// The annealing of the schedule.
    struct Search {
        /// A bank that is less likely to open is not worth weighing.
        float leastChance = 0.04F;
        /// In coins: a stop that brings nothing still takes a call.
        float stopCost = 0.1F;
        /// It bounds the time for one change.
        int mostStops = 60;
        /// In stops weighed in a turn, for each stop of the plan. A third of it earns about 1% less.
        int workPerStop = 110;
        /// An empty plan needs work too.
        int spareStops = 10;
        /// It bounds the time for a turn.
        int mostWork = 16'000;
        /// In usual hauls: the loss that a tour at the end of the window commonly accepts...
        float heat = 0.022F;
        /// ...and one that is under way, so that it can drift between equal plans.
        float leastHeat = 0.001F;
        /// In coins: the usual haul before any tour is planned.
        float firstHaul = 30;
        /// Most new tours are given up, so most of the work goes to the old ones.
        int changesPerFounding = 50;
        /// One bank seldom pays for a team, so a new tour may grow before it is judged.
        int changesOfNewTour = 10;
        /// Of new tours set out late in the window, where there is most room.
        double lateShare = 0.5;
        /// Of new tours are copies: what pays once tends to pay again.
        double copiedShare = 0.5;
        /// Of changes split a tour or merge two, which no small step can do.
        double pairShare = 0.08;
        /// Tours among which the partner for a merger is chosen.
        int mergersCompared = 8;
        /// Of changes keep a tour's end and not its start, which keeps the times of its later stops.
        double keptEndShare = 0.3;
        /// Of new stops come with a stay, since a bank with a low limit pays in no other way.
        double stayShare = 0.15;
        /// In turns, of one change to a stay or a departure.
        int longestShift = 10;
        /// Banks among which a new stop is chosen; it bounds the time in a large city.
        int mostCompared = 48;
        /// A stop gets the dexterity for a chance between this, to learn cheaply, and certainty.
        double boldestChance = 0.3;
    } search;

    /// How far and with how many teams to look for banks.
    struct Scouting {
        /// Unexplored cells that are weighed in a turn; it bounds the time.
        int mostListed = 3000;
        /// The turns by which scouting may run ahead of its share before no scout is sent...
        int launchCredit = 200;
        /// ...and before all are recalled; the gap keeps them from going to and fro.
        int recallCredit = 400;
        /// A bank that is found must pay for the search within so many turns.
        int paybackTurns = 400;
        /// In coins a turn, which a bank at the edge adds. Most are never used.
        float findIncome = 0.1F;
        /// In turns: how far ahead the gang's growth is scouted for.
        int foresight = 900;
        /// In points a slot: where the slots begin to be too dear to scout with.
        float crowdedSlot = 250;
        /// As if one bank had been seen in so many cells, before any is.
        float priorCellsPerBank = 100;
        /// A find pays only with time for the way out, and for a team to go there and back.
        int tripsToProfit = 3;
        /// A scout should look at a few cells for each step of its way out.
        int looksPerStepOut = 3;
        /// Even the smallest gang spares so many, as it has no banks yet.
        int firstScouts = 5;
        /// A larger gang needs more banks, and spares one more for so many thieves.
        int thievesPerScout = 15;
        /// An idle thief is spared so much more readily.
        int idleWeight = 10;
        /// Of the most scouts allowed: the margin keeps a new one from being recalled at once.
        int launchPercent = 75;
        /// For each step from the nest: hugging the known edge leaves no holes to come back for.
        float nestPull = 0.4F;
        /// Scouts whose goals are nearer than this get in each other's way...
        int spacing = 3;
        /// ...at this cost, in steps, for each step too near.
        int crowdingCost = 2;
    } scouting;
};

inline constexpr Tuning tuning;

} // namespace beetledeck::heist
