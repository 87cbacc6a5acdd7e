#include "games/roundup/model/plans.h"
#include "games/roundup/model/snapshot.h"
#include "games/roundup/task.h"
#include "tests/support/checks.h"
#include "tests/support/operated_team.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

namespace beetledeck::roundup {
namespace {

/// Our team in a match, with a record of the operations that it bought and of the plans that have ended.
class PlanRig {
public:
    using Stage = Plan::Stage;

    explicit PlanRig(Mode mode, const QStringList& rivals = {},
                     const Overrides& world = {{"caves", 120}, {"coors", 600}}, int preset = 0, std::uint64_t seed = 1)
        : kind(test::kindOf(task(), preset)),
          match(kind, test::worldOf(kind, world, 2 + static_cast<int>(rivals.size()), seed)),
          team(match, kind, mode, {.settings = kind.pilotSettings()})
    {
        for (int rival = 0; rival < rivals.size(); ++rival)
            match.addRival(2 + rival, rivals[rival]);
        team.observer = [this](const Exchange& exchange) {
            if (toOperation(exchange.command) && exchange.reply.ok())
                bought.push_back(exchange);
        };
    }

    const State& state() const { return static_cast<const State&>(team.state()); }
    std::vector<Plan> offers() const { return team.plans().in(Stage::Offered); }
    /// A plan with the id 0 if there is none.
    Plan find(Stage stage, PlanKind wanted) const
    {
        const std::vector<Plan> plans = team.plans().in(stage);
        const auto found = std::ranges::find(plans, static_cast<int>(wanted), &Plan::kind);
        return found == plans.end() ? Plan() : *found;
    }
    Plan plan(int id) const { return team.plans().find(id) ? *team.plans().find(id) : Plan(); }
    void accept(int id) { team.order({&acceptPlanVerb, {id}}); }
    void reject(int id) { team.order({&rejectPlanVerb, {id}}); }
    std::ptrdiff_t moves() const
    {
        return std::ranges::count_if(bought, [](const Exchange& each) { return each.command.is(verb::cage); });
    }

    /// Plays, and then lets the pilot see the coming turn.
    void play(int turns)
    {
        for (; turns > 0; --turns) {
            team.playTurns();
            for (const Plan& each : team.plans().all()) {
                if (each.isOver() && each.started >= 0 && kindOf(each) != PlanKind::ExtraTurn)
                    ended[each.id] = each;
            }
            lost += team.plans().loss() ? team.plans().loss()->pointsPerTurn : 0;
        }
        team.dispatch();
    }

    double earnedOverExpected() const
    {
        double earned = 0;
        double expected = 0;
        for (const auto& [id, each] : ended) {
            earned += each.earned;
            expected += each.expected;
        }
        return earned / expected;
    }

    const ServerKind kind;
    Match match; ///< the test itself plays team 1
    test::OperatedTeam team;
    std::vector<Exchange> bought;
    std::map<int, Plan> ended;
    double lost = 0;
};

} // namespace

class PlansTest : public QObject {
    Q_OBJECT

    using Stage = Plan::Stage;

    static QStringList field() { return {"funneller", "chaser", "funneller"}; }
    static Overrides hubWorld() { return {{"shape", 3}, {"caves", 60}, {"coors", 300}, {"return_chance", 0.2}}; }

private slots:
    void followingTheOffersEarnsNearlyWhatThePilotDoesAndWhatWasPromised()
    {
        PlanRig pilot(Mode::Autopilot, field(), {}, 2);
        PlanRig manual(Mode::Manual, field(), {}, 2);
        PlanRig assist(Mode::Assist, field(), {}, 2);
        manual.team.person = test::OperatedTeam::acceptBest;
        assist.team.person = test::OperatedTeam::acceptAllNowAndThen;
        for (PlanRig* rig : {&pilot, &manual, &assist}) {
            rig->play(450);
            const double ratio = rig->earnedOverExpected();
            QVERIFY2(ratio > 0.8 && ratio < 1.25, qPrintable(QString::number(ratio)));
            QVERIFY(rig->lost < 0.02 * pilot.state().score());
        }
        QVERIFY(pilot.ended.size() >= 200 && manual.ended.size() >= 200 && assist.ended.size() >= 40);
        QVERIFY(manual.state().score() > 0.9 * pilot.state().score());
        QVERIFY(assist.state().score() > 0.85 * pilot.state().score());
    }

    void inManualAnAcceptedStayRunsToItsEndAndNothingElseStarts()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        QVERIFY(rig.bought.empty() && rig.offers().size() <= 6);
        const Plan offer = rig.offers().back();
        QVERIFY(isStay(offer) && !offer.recommended && rig.offers().front().recommended);
        rig.accept(offer.id);
        QCOMPARE(rig.state().cage(), caveOf(offer));
        const int turns = rig.plan(offer.id).turns;
        rig.play(turns);
        QCOMPARE(rig.plan(offer.id).stage, Stage::Finished);
        QCOMPARE(rig.plan(offer.id).earned, rig.state().score());
        rig.play(10);
        QVERIFY(rig.bought.size() > 1 && rig.moves() == 1);
        for (const Exchange& exchange : rig.bought)
            QVERIFY(exchange.plan == offer.id && exchange.turn < 10 + turns);
    }

    void aSecondBlindAcceptanceOnlyProlongsTheStay()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        const int stay = rig.offers().front().id;
        rig.accept(stay);
        const int turns = rig.plan(stay).turns;
        QCOMPARE(kindOf(rig.offers().front()), PlanKind::ExtraTurn);
        rig.accept(rig.offers().front().id);
        QCOMPARE(rig.moves(), 1);
        QCOMPARE(rig.plan(stay).turns, turns + 1);
    }

    void anExtraTurnThatIsAcceptedLateBecomesANewStay()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        const int stay = rig.offers().front().id;
        rig.accept(stay);
        const Plan extra = rig.offers().front();
        rig.play(rig.plan(stay).turns);
        rig.accept(extra.id);
        QCOMPARE(rig.plan(extra.id).stage, Stage::Running);
        QVERIFY(rig.moves() == 1 && isStay(rig.plan(extra.id)));
    }

    void aStayWhoseCaveIsOccupiedGoesOnWithTheNextBest()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        const Plan offer = rig.offers().front();
        QVERIFY(!offer.runnersUp.empty());
        QVERIFY(rig.match.call(1, {&verb::cage, {caveOf(offer).value}}).ok());
        rig.accept(offer.id);
        QVERIFY(rig.state().cage() && rig.state().cage() != caveOf(offer));
        QCOMPARE(rig.plan(offer.id).stage, Stage::Running);
        QCOMPARE(caveOf(rig.plan(offer.id)), rig.state().cage());
    }

    void aStayThatCannotBeAffordedWaitsForItsEnergy()
    {
        PlanRig rig(Mode::Assist, {}, {{"caves", 60}, {"coors", 600}, {"cage_price", 50}});
        rig.play(0);
        rig.team.order({&verb::cage, {1}});
        const Plan offer = rig.offers().back();
        rig.accept(offer.id);
        QCOMPARE(rig.plan(offer.id).stage, Stage::Accepted);
        rig.play(10);
        QCOMPARE(rig.state().cage(), caveOf(offer));
        QVERIFY(rig.bought[1].command.is(verb::cage));
    }

    void aHuntMovesTheCageForItsTurnsAndNoLonger()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        const Plan hunt = rig.find(Stage::Offered, PlanKind::Hunt);
        rig.accept(hunt.id);
        QVERIFY(rig.state().cage());
        rig.play(hunt.turns + 10);
        QVERIFY(rig.moves() > 1 && rig.plan(hunt.id).stage == Stage::Finished);
        for (const Exchange& exchange : rig.bought)
            QVERIFY(exchange.plan == hunt.id && exchange.turn < 10 + hunt.turns);
    }

    void aCagePlacedByHandEndsTheHuntsAndGetsClosuresInAssist()
    {
        PlanRig rig(Mode::Assist);
        rig.play(30);
        for (int hunts = 0; hunts < 2; ++hunts)
            rig.accept(rig.find(Stage::Offered, PlanKind::Hunt).id);
        const Cave cave = caveOf(rig.offers().back());
        rig.team.order({&verb::cage, {cave.value}});
        rig.bought.clear();
        rig.team.person = test::OperatedTeam::acceptAllNowAndThen;
        rig.play(operatorHoldTurns - 2);
        QCOMPARE(rig.state().cage(), cave);
        QVERIFY(!rig.bought.empty() && rig.moves() == 0);
    }

    void aRejectedCaveStaysAwayForAWhile()
    {
        PlanRig rig(Mode::Autopilot, {}, hubWorld());
        rig.play(5);
        const Plan hub = rig.find(Stage::Running, PlanKind::Hub);
        QCOMPARE(caveOf(hub), rig.state().graph()->hub());
        rig.reject(hub.id);
        rig.play(3);
        for (int turn = 0; turn < 15; ++turn) {
            QVERIFY(rig.state().cage() != caveOf(hub));
            for (const Plan& offer : rig.offers())
                QVERIFY(!isStay(offer) || caveOf(offer) != caveOf(hub));
            rig.play(1);
        }
        rig.play(10);
        QVERIFY(rig.team.plans().in(Stage::Rejected).empty());
        QCOMPARE(rig.state().cage(), caveOf(hub));
    }

    void aSiegeWaitsForConsent()
    {
        PlanRig rig(Mode::Assist, {}, hubWorld());
        rig.play(0);
        const Cave hub = rig.state().graph()->hub();
        QVERIFY(rig.match.call(1, {&verb::cage, {hub.value}}).ok());
        rig.play(8);
        const Plan siege = rig.find(Stage::Offered, PlanKind::Siege);
        QVERIFY(rig.bought.empty() && caveOf(siege) == hub);
        rig.accept(siege.id);
        rig.play(3);
        QCOMPARE(std::ranges::count(rig.bought, Command{&verb::grenade, {hub.value}}, &Exchange::command), 4);
        QVERIFY(rig.match.call(1, {&verb::cage, {hub.value % 60 + 1}}).ok());
        rig.play(2);
        QCOMPARE(rig.state().cage(), hub);
        QCOMPARE(rig.plan(siege.id).stage, Stage::Finished);
    }

    void aDraftIsValuedAndCarriedOutOrDroppedIfItMakesNoSense()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        for (const Command& nonsense : {draftCommand(0, {121}), draftCommand(0, {-1}), draftCommand(99, {7})}) {
            rig.team.order(nonsense);
            QVERIFY(!rig.team.plans().draft());
        }
        rig.team.order(draftCommand(static_cast<int>(PlanKind::Stay), {7}));
        const Plan draft = *rig.team.plans().draft();
        QVERIFY(draft.gain > 0 && draft.cost >= 10);
        VERIFY_CONTAINS(task().planTexts->title(draft), "Move to cave 7");
        QVERIFY(task().planTexts->summary(draft).startsWith(QString("%1 energy").arg(draft.cost)));
        rig.accept(draft.id);
        QCOMPARE(rig.state().cage(), Cave(7));
    }

    void aFunnelIsAPlanThatAnAcceptedStayEnds()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        rig.team.order({&verb::funnel, {7}});
        rig.play(5);
        const Plan funnel = rig.find(Stage::Running, PlanKind::Funnel);
        QVERIFY(funnel.expected > 0 && funnel.earned == rig.state().score());
        QVERIFY(rig.state().withdrawalOf(funnel) == std::vector<Command>{{&verb::lift}});
        const Plan stay = rig.find(Stage::Offered, PlanKind::Stay);
        rig.accept(stay.id);
        rig.play(3);
        QVERIFY(!rig.state().funnel() && rig.state().cage() == caveOf(stay));
        QCOMPARE(rig.plan(funnel.id).stage, Stage::Finished);
    }

    void aNewPilotGoesOnFromTheBook()
    {
        PlanRig rig(Mode::Manual);
        rig.play(10);
        const Plan hunt = rig.find(Stage::Offered, PlanKind::Hunt);
        rig.accept(hunt.id);
        rig.play(2);
        auto player = task().clientSide->makePlayer({});
        loadState(player->state(), saveState(rig.team.state()));
        rig.team.dispatcher.replacePlayer(std::move(player));
        rig.bought.clear();
        rig.play(hunt.turns - 2);
        QVERIFY(rig.moves() > 0 && rig.plan(hunt.id).stage == Stage::Finished);
        QCOMPARE(rig.plan(hunt.id).earned, rig.state().score());
    }

    void aHuntIsRecommendedOnlyInAssistWhereItFollowsTheStay()
    {
        PlanRig manual(Mode::Manual);
        PlanRig assist(Mode::Assist);
        manual.play(3);
        assist.play(3);
        QCOMPARE(std::ranges::count(manual.offers(), true, &Plan::recommended), 1);
        const Plan hunt = assist.find(Stage::Offered, PlanKind::Hunt);
        QVERIFY(hunt.recommended && assist.offers().front().recommended);
        VERIFY_CONTAINS(task().planTexts->title(hunt), "Then hunt");
    }

    void aReplayShowsTheRivalsAndTheSitesOfThatTurn()
    {
        PlanRig rig(Mode::Autopilot, field());
        std::size_t rivalsSeen = 0;
        for (int turn = 0; turn < 30; ++turn) {
            rig.play(1);
            const auto spectator = task().clientSide->makeSpectator({});
            loadState(spectator->state(), saveState(rig.team.state()));
            spectator->attend();
            const auto past = std::static_pointer_cast<const Snapshot>(spectator->snapshot());
            const auto live = std::static_pointer_cast<const Snapshot>(rig.team.dispatcher.player().snapshot());
            QVERIFY(past->rivalCaves() == live->rivalCaves());
            for (std::size_t rank = 0; rank < Intent::sitesShown; ++rank)
                QCOMPARE(past->sites().at(rank).cave, live->sites().at(rank).cave);
            rivalsSeen += live->rivalCaves().size();
        }
        QVERIFY(rivalsSeen > 20);
    }

    void doingNothingIsALossThatItsRemedyEnds()
    {
        PlanRig pilot(Mode::Autopilot, field(), {}, 1);
        PlanRig rig(Mode::Manual, field(), {}, 1);
        pilot.play(200);
        rig.play(200);
        QCOMPARE(pilot.lost, 0);
        const double ratio = rig.lost / pilot.state().score();
        QVERIFY2(ratio > 0.7 && ratio < 1.4, qPrintable(QString::number(ratio)));
        const Loss loss = rig.team.plans().loss().value();
        VERIFY_CONTAINS(task().planTexts->describe(loss), "energy is unused");
        rig.team.order({&acceptPlanVerb, loss.remedy});
        QVERIFY(rig.state().cage() && !rig.team.plans().loss());
    }
};

BEETLEDECK_SUITE(PlansTest)

} // namespace beetledeck::roundup

#include "plans_test.moc"
