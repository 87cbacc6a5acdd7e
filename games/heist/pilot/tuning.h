#pragma once

namespace beetledeck::heist {

/// The pilot's tuned numbers. Those that an operator may want to change are in Pilot::parameters().
struct Tuning {
    /// Steering the teams that are under way.
    struct Missions {
        /// Bookings and prices drift, so even an uneventful tour is planned anew.
        int turnsBetweenPlans = 12;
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
        /// The share by which the steady price moves in a turn: slow beside the length of a tour.
        float pointDrift = 0.0045F;
        /// The same for a slot, which must answer sooner when the slots run out.
        float slotDrift = 0.01F;
        /// At the right prices the gang costs about this share of what it earns.
        float costShare = 0.9F;
        /// A turn: the best income is forgotten only over many tours.
        float bestIncomeMemory = 0.999F;
        /// The pool to keep, in roots of the gang's points, as returns come at random.
        float poolByGang = 1.1F;
        /// The pool to keep, in average teams, or no large team could be made.
        float poolByTeam = 0.7F;
        /// In wanted pools: so much more of one skill is chance, not a surplus.
        float usualImbalance = 0.6F;
        /// A flood of recruits must not crash the price.
        float greatestGlut = 2.0F;
        /// Kept free, so that a good tour need not wait for a slot.
        float freeSlotShare = 0.07F;
        /// With very few slots, one is free for this share of the time.
        float leastFreeSlots = 0.15F;
        /// In points: a slot's price is never spread over fewer, or a young gang would stay at home.
        float smallTeam = 100;
        /// Spare dexterity lets a team make up for a bank that it finds empty.
        float dexterityRebate = 0.9F;
        /// How far the spot price follows the pool: enough to tip a doubtful tour.
        float glutSwing = 0.02F;
        /// How much cheaper the skill in surplus is, so that it gets used.
        float imbalanceTilt = 0.1F;
        /// With few slots, the one that has just come free says little.
        float swingPerSlot = 0.01F;
        /// More slots than these say no more.
        int slotsForFullSwing = 50;
        /// The size of team at which a scarce slot costs as much as its thieves.
        int evenTeamPoints = 500;
        /// Slots are guessed to be scarce when fewer than one in so many is free.
        int scarceSlotRatio = 6;
    } prices;

    /// What a visit to a bank is worth.
    struct Banks {
        /// Banks within so many steps of one distance from the nest pool their rivals' rate.
        int bandWidth = 8;
        /// Beliefs age slowly, and there may be thousands of banks.
        int turnsBetweenReassessments = 16;
        /// In attempts: what the band's rate of rivals counts for beside a bank's own.
        float neighboursWeight = 3.0F;
        /// How long rivals are taken to have known a bank that we never opened.
        float turnsKnownToRivals = 100;
        /// Of the coins taken from under a booked team, which makes up for the rest elsewhere.
        float lostShare = 0.65F;
        /// A tour is this much longer than the straight way there and back.
        float detourFactor = 1.25F;
        /// The thieves over whom a team's safecrackers are spread as a cost.
        float typicalCarriers = 20;
        /// For each raid of theirs in a refill: a bank cannot be kept from rivals.
        float rentLostToRivals = 0.75F;
        /// In coins, beside the nest: a first robbery shows whether to come again.
        float firstLesson = 30;
        /// In coins: a bank that is left alone may have been upgraded.
        float lessonPerTurn = 0.012F;
        /// Turns after which the last robbery says little more than none.
        int staleAfter = 1500;
        /// Of a full haul: knowing a bank's security saves safecrackers on every later visit.
        float doubtWorth = 0.8F;
        /// The doubt about security is measured from this chance of opening...
        float unlikely = 0.1F;
        /// ...to this one, which leaves out the long tails.
        float likely = 0.9F;
    } banks;

    /// The local search for tours.
    struct Search {
        /// A bank that is less likely to open is not worth weighing.
        float leastChance = 0.04F;
        /// In coins: rounding must not keep the search going.
        float leastImprovement = 0.01F;
        /// In coins: a team under way does not change its tour for less.
        float switchingCost = 1;
        /// The banks weighed for one tour; it bounds the time in a large city.
        int shortlistLength = 32;
        /// Later stops may share a bank's detour, so the shortlist charges only a part.
        float detourSharers = 2;
        /// Promises ignore that later stops are delayed, so the best few are tried in full.
        int fullTrials = 3;
        /// Of adding, dropping and reordering; it bounds the time for one tour.
        int mostRounds = 4;
        /// Grown for each new team, since one seed ends in a local best.
        int toursPerDraft = 14;
        /// With few banks, more seeds would only repeat.
        int seedsPerBank = 2;
        /// Tried beside the present tour of a team, which may be a local best.
        int freshStarts = 2;
        /// A seed gets the dexterity for a chance between this, to learn cheaply...
        double boldestChance = 0.2;
        /// ...and this, to be nearly sure.
        double safestChance = 0.9;
        /// Of the seeds get more dexterity still, to open their harder neighbours.
        double strongerShare = 0.6;
        /// The power of the cost in a merit: what a small team leaves in the pool can go out too.
        float smallTeamBias = 1.2F;
        /// A team that hurries home may only wait there.
        float underWayRebate = 0.75F;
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
        /// As if one bank had been seen in so many cells, before any is.
        float priorCellsPerBank = 50.0F;
        /// A find pays only with time for the way out, and for a team to go there and back.
        int tripsToProfit = 3;
        /// A scout should look at a few cells for each step of its way out.
        int looksPerStepOut = 3;
        /// Even the smallest gang spares so many, as it has no banks yet.
        int firstScouts = 5;
        /// A larger gang needs more banks, and spares one more for so many thieves.
        int thievesPerScout = 15;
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
