#include "games/heist/model/snapshot.h"
#include "games/heist/pilot/tour_terms.h"
#include "games/heist/pilot/tuning.h"
#include "games/heist/task.h"
#include "tests/support/checks.h"
#include "tests/support/operated_team.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace beetledeck::heist {
namespace {

using Stage = Plan::Stage;
using test::OperatedTeam;

/// A team on C1 against three rivals, which adds up the plans that have run.
struct PlanRig {
    explicit PlanRig(Mode mode, std::uint64_t seed = 1,
                     const Overrides& world = {{"bank_density", 0.05}, {"first_recruits", 80}})
        : match(kind, test::worldOf(kind, world, 4, seed)), team(match, kind, mode, setup)
    {
        for (int rival = 1; rival <= 3; ++rival)
            match.addRival(rival, task().rivalNames()[rival - 1]);
    }

    const State& state() const { return dynamic_cast<const State&>(team.state()); }
    const PlanBook& book() const { return team.plans(); }

    void play(int turns)
    {
        for (; turns > 0; --turns) {
            team.playTurns();
            if (team.turnsLeft)
                --*team.turnsLeft;
            for (const Plan& each : book().all()) {
                if (each.isOver() && each.started >= 0 && counted.insert(each.id).second) {
                    expected += each.expected;
                    earned += each.earned;
                }
            }
        }
    }

    /// Lets the pilot find banks, and then waits in Manual until all its teams are home.
    void scoutAndRest()
    {
        team.dispatcher.setMode(Mode::Autopilot);
        play(60);
        team.dispatcher.setMode(Mode::Manual);
        for (int turn = 0; turn < 200 && (!state().teams().empty() || !book().in(Stage::Running).empty()); ++turn)
            play(1);
        play(5);
        team.dispatch();
    }

    Plan safeTour() const
    {
        for (const Plan& offer : book().in(Stage::Offered)) {
            if (offer.kind == plan::tour && !offer.figures.contains(figure::departs) && offer.risk == 0)
                return offer;
        }
        qFatal("No safe tour is due");
    }

    int lootOut() const
    {
        int loot = 0;
        for (const auto& [id, each] : state().teams())
            loot += each.loot;
        return loot;
    }

    const Team& richestTeam() const
    {
        return std::ranges::max_element(state().teams(), {}, [](const auto& entry) { return entry.second.loot; })
            ->second;
    }

    ServerKind kind = test::kindOf(task());
    PlayerSetup setup{.settings = kind.pilotSettings()};
    Match match;
    OperatedTeam team;
    std::set<int> counted;
    double expected = 0;
    double earned = 0;
};

bool sharesABank(const PlanTerms& one, const PlanTerms& other)
{
    const std::vector<Cell> banks = cellsOf(other);
    return std::ranges::any_of(cellsOf(one), [&](Cell cell) { return std::ranges::count(banks, cell) > 0; });
}

} // namespace

class HeistPlansTest : public QObject {
    Q_OBJECT

private slots:
    void leavingAutopilotMakesNoMoreTeams()
    {
        PlanRig rig(Mode::Autopilot, 1, {{"bank_density", 0.05}, {"first_recruits", 2}, {"recruit_chance", 1}});
        rig.play(3);
        QVERIFY(findPlan(rig.book(), plan::scouting, Stage::Running));
        rig.team.dispatcher.setMode(Mode::Manual);
        int made = 0;
        rig.team.observer = [&](const Exchange& exchange) { made += exchange.command.is(verb::makeTeam) ? 1 : 0; };
        rig.play(30);
        QCOMPARE(made, 0);
    }

    void stoppingOneWaitingJobKeepsTheOthers()
    {
        PlanRig rig(Mode::Manual);
        rig.scoutAndRest();
        const std::vector<int> bank = rig.safeTour().target;
        for (const int capacity : {1500, 1600})
            rig.team.order({&verb::job, {0, capacity, bank[0], bank[1]}});
        QCOMPARE(rig.state().jobs().size(), 2);
        Plan first;
        first.subject = subjectOf(rig.state().jobs().front().assignment);
        for (const Command& withdrawal : rig.state().withdrawalOf(first))
            rig.team.order(withdrawal);
        QCOMPARE(rig.state().jobs().size(), 1);
        QCOMPARE(rig.state().jobs().front().skills.capacity, 1600);
    }

    void anOperatorWhoFollowsTheOffersEarnsWhatTheyPromise()
    {
        double pilotScore = 0;
        for (const Mode mode : {Mode::Autopilot, Mode::Manual, Mode::Assist}) {
            PlanRig rig(mode);
            if (mode != Mode::Autopilot)
                rig.team.person = mode == Mode::Manual ? OperatedTeam::acceptBest : OperatedTeam::acceptAllNowAndThen;
            rig.play(500);
            pilotScore = mode == Mode::Autopilot ? rig.state().score() : pilotScore;
            QVERIFY(pilotScore > 0 && rig.state().score() >= (mode == Mode::Manual ? 0.85 : 0.9) * pilotScore);
            QVERIFY(rig.counted.size() >= 200);
            QVERIFY(rig.earned >= 0.8 * rig.expected && rig.earned <= 1.25 * rig.expected);
        }
    }

    void theRowsOfToursExplainTheirOrder()
    {
        PlanRig rig(Mode::Autopilot);
        int pairs = 0;
        for (int turn = 0; turn < 150; ++turn) {
            rig.play(1);
            std::vector<Plan> tours = rig.book().in(Plan::Stage::Offered);
            std::erase_if(tours, [](const Plan& offer) { return offer.kind != plan::tour; });
            pairs += tours.size() > 1;
            QVERIFY(std::ranges::is_sorted(tours, {}, [](const Plan& offer) {
                return std::pair(offer.figure(figure::departs), -offer.gain / offer.turns);
            }));
        }
        QVERIFY(pairs > 0);

        PlanTerms tour{.kind = plan::tour,
                       .target = targetOf({{5, 5}}),
                       .gain = 30,
                       .cost = 7,
                       .turns = 12,
                       .figures = {{figure::radius, 6}, {figure::heading, 2}}};
        const PlanTexts& texts = *task().planTexts;
        QVERIFY(texts.title(tour).contains(QRegularExpression("^Rob 30 coin.*, 6 step.* E$")));
        QCOMPARE(texts.summary(tour), "Team of 7 · 12 turn(s)");
        QCOMPARE(texts.gain(tour), "+2.5/turn");
        tour.gain = 0;
        tour.figures[figure::departs] = 150;
        VERIFY_CONTAINS(texts.title(tour), "Test 1 bank");
        QCOMPARE(texts.gain(tour), "turn 150");
    }

    void nothingStartsWithoutConsentAndTheLossSaysSo()
    {
        for (const Mode mode : {Mode::Manual, Mode::Assist}) {
            PlanRig rig(mode);
            rig.play(10);
            QVERIFY(rig.state().thieves().empty());
            const Loss lost = rig.book().loss().value();
            QCOMPARE(task().planTexts->describe(lost), "No plan is running");
            rig.team.order({&acceptPlanVerb, lost.remedy});
            QVERIFY(rig.state().teams().size() > 1);
            QVERIFY(!rig.book().loss());
        }
    }

    void theLossAddsUpToAboutWhatThePilotWouldHaveEarned()
    {
        PlanRig flown(Mode::Autopilot);
        flown.play(300);
        PlanRig neglected(Mode::Autopilot);
        neglected.play(150);
        neglected.team.dispatcher.setMode(Mode::Manual);
        double lost = 0;
        for (int turn = 0; turn < 150; ++turn) {
            neglected.play(1);
            lost += neglected.book().loss().value_or(Loss()).pointsPerTurn;
        }
        const double share = lost / (flown.state().score() + flown.lootOut() - neglected.state().score());
        qInfo("The losses add up to %.2f of the difference in score", share);
        QVERIFY(share > 0.5 && share < 2);
    }

    void anAcceptedTourSetsOutAtOnceAndRunsToItsEndAlone()
    {
        PlanRig rig(Mode::Manual);
        rig.scoutAndRest();
        const Plan offer = rig.safeTour();
        const double before = rig.state().score();
        std::set<int> served;
        rig.team.observer = [&](const Exchange& exchange) {
            if (exchange.origin == Origin::Pilot)
                served.insert(exchange.plan);
        };
        rig.team.order({&acceptPlanVerb, {offer.id}});
        QCOMPARE(rig.state().teams().size(), 1);
        QVERIFY(rig.book().find(offer.id)->target == offer.target);
        rig.play(120);
        QVERIFY(served == std::set{offer.id} && rig.state().teams().empty());
        QVERIFY(rig.book().find(offer.id)->stage == Stage::Finished);
        QVERIFY(rig.state().score() > before);
        QCOMPARE(rig.book().find(offer.id)->earned, rig.state().score() - before);
    }

    void aRejectionCanBeTakenBack()
    {
        PlanRig rig(Mode::Manual);
        rig.scoutAndRest();
        const Plan offer = rig.safeTour();
        rig.team.order({&acceptPlanVerb, {offer.id}});
        rig.team.order({&rejectPlanVerb, {offer.id}});
        rig.play(5);
        rig.team.order({&acceptPlanVerb, {offer.id}});
        rig.play(tuning.plans.slackTurns + 1);
        QVERIFY(rig.book().find(offer.id)->started > offer.since + 4);
        QVERIFY(sharesABank(*rig.book().find(offer.id), offer));
    }

    void aRejectedTourKeepsItsBanksOutOfTheOffersForATime()
    {
        PlanRig rig(Mode::Manual);
        rig.scoutAndRest();
        const Plan rejected = rig.safeTour();
        rig.team.order({&rejectPlanVerb, {rejected.id}});
        const auto isBack = [&] {
            return std::ranges::any_of(rig.book().in(Stage::Offered),
                                       [&](const Plan& offer) { return sharesABank(offer, rejected); });
        };
        for (int turn = 0; turn < tuning.plans.rejectionTurns; ++turn, rig.play(1))
            QVERIFY(!isBack());
        rig.play(10);
        QVERIFY(isBack() && rig.book().in(Stage::Rejected).empty());
    }

    void noLootIsStrandedByARejectionAHandBackOrAChangeOfMode()
    {
        PlanRig rig(Mode::Autopilot);
        rig.play(100);
        rig.team.dispatch();
        const Team richest = rig.richestTeam();
        QVERIFY(richest.loot > 0);
        rig.team.dispatcher.setMode(Mode::Manual);
        for (const Plan& running : rig.book().in(Stage::Running)) {
            if (teamOf(running) == richest.id)
                rig.team.order({&rejectPlanVerb, {running.id}});
        }
        QCOMPARE(rig.book().find(plan::homecoming, richest.id.value)->gain, richest.loot);
        const Team other = rig.state().teams().rbegin()->second;
        rig.team.order(teamCommand(verb::send, other.id, other.cell));
        rig.team.order(teamCommand(verb::release, other.id));
        rig.play(200);
        QVERIFY(rig.state().teams().empty() && rig.book().in(Stage::Running).empty());
    }

    void aBotsTeamsAreLeftAloneUntilTheyStandStill()
    {
        PlanRig rig(Mode::Autopilot);
        rig.play(100);
        Dispatcher& dispatcher = rig.team.dispatcher;
        const auto send = [&](const Command& command, Origin origin) {
            dispatcher.record({rig.state().turn(), origin, command, rig.match.call(0, command)});
        };
        const Dispatcher::Allowance underABot{.pilotCalls = 100, .callsPerTurn = 198, .botDrives = true};
        for (int turn = 0; turn < 6; ++turn) {
            for (auto batch = dispatcher.next(underABot); !batch.orders.empty(); batch = dispatcher.next(underABot)) {
                QVERIFY(batch.origin == Origin::Routine);
                for (const Order& order : batch.orders)
                    send(order.command, batch.origin);
            }
            for (const auto& [id, each] : std::map(rig.state().teams()))
                send(teamCommand(verb::moveTeam, id, {each.cell.row, each.cell.column + 1}), Origin::Bot);
            rig.match.endTurn();
            dispatcher.beginTurn(1);
        }
        QVERIFY(rig.lootOut() > 0 && !rig.book().in(Stage::Offered).empty());
        for (const Plan& running : rig.book().in(Stage::Running))
            QVERIFY(running.kind == plan::homecoming && rig.state().teams().at(*teamOf(running)).members == 1);
        dispatcher.setMode(Mode::Manual);
        rig.play(100);
        QVERIFY(rig.state().teams().empty());
    }

    void aDraftIsValuedAndVisitsJustItsBanks()
    {
        PlanRig rig(Mode::Manual);
        rig.scoutAndRest();
        std::vector<Bank> banks = rig.state().banks();
        std::ranges::stable_sort(banks, std::greater(), &Bank::takings);
        rig.team.order(draftCommand(plan::tour, targetOf({banks[0].cell})));
        const double one = rig.book().draft()->gain;
        rig.team.order(draftCommand(plan::tour, targetOf({banks[0].cell, banks[1].cell})));
        const Plan draft = *rig.book().draft();
        QVERIFY(one > 0 && draft.gain > one);
        VERIFY_CONTAINS(task().planTexts->title(draft), QString("Rob %1 coin").arg(qRound(draft.gain)));
        const int turn = rig.state().turn();
        rig.team.order({&acceptPlanVerb, {draft.id}});
        QCOMPARE(rig.state().teams().size(), 1);
        rig.play(120);
        QVERIFY(rig.book().find(draft.id)->stage == Stage::Finished);
        for (const Cell cell : cellsOf(draft))
            QVERIFY(rig.state().bankAt(cell)->lastVisit > turn);

        for (const Command& senseless : {draftCommand(plan::tour, {-5, 7, 9}), draftCommand(plan::scouting, {1, 1}),
                                         draftCommand(99, draft.target)}) {
            rig.team.order(senseless);
            QVERIFY(!rig.book().draft());
        }
    }

    void aNewPilotGoesOnFromTheBook()
    {
        PlanRig rig(Mode::Manual);
        rig.team.person = OperatedTeam::acceptBest;
        rig.play(100);
        rig.team.person = {};
        const std::vector<Plan> running = rig.book().in(Stage::Running);
        QVERIFY(running.size() > 3);
        auto player = task().clientSide->makePlayer(rig.setup);
        loadState(player->state(), saveState(rig.team.state()));
        rig.team.dispatcher.replacePlayer(std::move(player));
        rig.play(200);
        for (const Plan& each : running)
            QVERIFY(rig.book().find(each.id)->stage == Stage::Finished);
        QVERIFY(rig.state().teams().empty() && rig.book().in(Stage::Accepted).empty());
    }

    void aDirectiveIsAPlanThatOwnsItsOrders()
    {
        PlanRig rig(Mode::Manual);
        rig.scoutAndRest();
        const Cell bank = std::ranges::max(rig.state().banks(), {}, &Bank::takings).cell;
        rig.team.order(jobCommand({100, 10}, {bank}));
        const Plan first = *findPlan(rig.book(), plan::assignment, Stage::Running);
        QVERIFY(first.source == Plan::Source::Directive && first.expected > 0);
        std::set<int> served;
        rig.team.observer = [&](const Exchange& exchange) {
            if (exchange.origin == Origin::Standing)
                served.insert(exchange.plan);
        };
        rig.play(80);
        QVERIFY(served.contains(first.id) && !served.contains(0));
        QVERIFY(rig.book().find(first.id)->stage == Stage::Finished && rig.book().find(first.id)->earned > 0);

        for (const Command& command : rig.state().withdrawalOf(*findPlan(rig.book(), plan::assignment, Stage::Running)))
            rig.team.order(command);
        rig.play(60);
        QVERIFY(rig.state().teams().empty() && rig.book().in(Stage::Running).empty());
    }

    void theOperatorsLootIsOfferedTheWayHomeNearTheEnd()
    {
        PlanRig rig(Mode::Autopilot);
        rig.team.turnsLeft = 160;
        rig.play(100);
        rig.team.dispatch();
        QVERIFY(!rig.book().loss());
        const Team held = rig.richestTeam();
        rig.team.order(teamCommand(verb::send, held.id, held.cell));
        while (!rig.book().loss() && *rig.team.turnsLeft > 0)
            rig.play(1);
        const Loss lost = rig.book().loss().value();
        QVERIFY(lost.cause == loss::lateLoot && lost.amount == held.loot);
        rig.team.order({&acceptPlanVerb, lost.remedy});
        rig.play(*rig.team.turnsLeft);
        QCOMPARE(rig.lootOut(), 0);
    }

    void aLoopIsShortWhateverTheOrderGiven()
    {
        const std::vector<Cell> loop = shortLoop({1, 1}, {{9, 9}, {1, 5}, {9, 1}, {1, 9}, {5, 1}});
        QVERIFY(loop == std::vector<Cell>({{1, 5}, {1, 9}, {9, 9}, {9, 1}, {5, 1}}));
    }
};
BEETLEDECK_SUITE(HeistPlansTest)

} // namespace beetledeck::heist

#include "plans_test.moc"
