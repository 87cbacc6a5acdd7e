#include "games/jigsaw/model/plans.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/pilot/guess_options.h"
#include "games/jigsaw/pilot/solution_notes.h"
#include "games/jigsaw/pilot/tuning.h"
#include "games/jigsaw/server/referee.h"
#include "games/jigsaw/task.h"
#include "tests/support/operated_team.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;
using namespace beetledeck::jigsaw;

namespace {

/// An operated team on small puzzles, against some sparring rivals.
struct PlannerRig {
    static constexpr Grid grid{12, 8};

    explicit PlannerRig(Mode mode, int rivals = 0, int rounds = 1, const Overrides& changes = {})
        : match(kind, {"B1", worldSettings(rounds, changes), 7, rivals + 1, {}, folder.path()}),
          team(match, kind, mode, {1, kind.pilotSettings(), folder.path()})
    {
        for (int rival = 1; rival <= rivals; ++rival)
            match.addRival(rival, task().rivalNames().at(rival % 3));
        team.dispatch();
    }

    Settings worldSettings(int rounds, const Overrides& changes) const
    {
        Settings settings = kind.worldSettings();
        settings.apply({{"columns", grid.columns}, {"rows", grid.rows}, {"tile", 32}, {"rounds", rounds}});
        settings.apply({{"first_round_turn", 0}, {"round_turns", 0}, {"pause", 2}});
        settings.apply(changes);
        return settings;
    }

    void play(int turns)
    {
        team.playTurns(turns);
        team.dispatch();
    }
    /// Returns the plans that ran, by id.
    std::map<int, Plan> playToTheEnd()
    {
        std::map<int, Plan> ended;
        while (!referee().over()) {
            play(1);
            for (const Plan& plan : team.plans().all()) {
                if (plan.isOver() && plan.started >= 0)
                    ended[plan.id] = plan;
            }
        }
        return ended;
    }
    /// Has one tile placed, so that the solver knows which way is up.
    void orient()
    {
        team.order(placementCommand(verb::guess, referee().unplaced().front(), grid));
        play(1);
    }

    const jigsaw::Referee& referee() const { return dynamic_cast<const jigsaw::Referee&>(match.referee()); }
    const State& state() const { return dynamic_cast<const State&>(team.state()); }
    Solution solution() const
    {
        return *dynamic_cast<const jigsaw::Snapshot&>(*team.dispatcher.player().snapshot()).solution;
    }
    Plan firstOffer() const { return team.plans().in(Plan::Stage::Offered).at(0); }
    int placedAmong(const Plan& plan) const
    {
        return static_cast<int>(std::ranges::count_if(
            cellsOf(plan, grid), [&](Cell cell) { return state().board().confirmation(cell) != nullptr; }));
    }
    double score() const { return match.scores()[0]; }

    QTemporaryDir folder;
    ServerKind kind{&task(), task().presets.front()};
    Match match;
    test::OperatedTeam team;
};

/// The points earned, and those expected.
std::pair<double, double> totalsOf(const std::map<int, Plan>& plans)
{
    std::pair<double, double> totals;
    for (const auto& [id, plan] : plans) {
        totals.first += plan.earned;
        totals.second += plan.expected;
    }
    return totals;
}

} // namespace

class JigsawPlannerTest : public QObject {
    Q_OBJECT

private slots:
    void anAcceptedPlanRunsToItsEndAndNothingElseStarts()
    {
        PlannerRig rig(Mode::Manual);
        rig.orient();
        const Plan offer = rig.firstOffer();
        rig.play(3);
        QCOMPARE(rig.firstOffer().id, offer.id);
        QVERIFY(rig.team.plans().in(Plan::Stage::Offered).size() <= 7 && rig.score() == 1);
        QVERIFY(rig.team.plans().loss().value().remedy == std::vector{offer.id});

        rig.team.order({&acceptPlanVerb, {offer.id}});
        QVERIFY(rig.state().guess() && !rig.team.plans().loss());
        rig.play(30);
        const Plan done = *rig.team.plans().find(offer.id);
        QCOMPARE(done.stage, Plan::Stage::Finished);
        QCOMPARE(rig.placedAmong(offer), std::ssize(offer.target));
        QCOMPARE(rig.score(), 1 + done.earned);
    }

    void aVetoKeepsAutopilotOffItsCellsForAWhile()
    {
        PlannerRig rig(Mode::Autopilot);
        rig.orient();
        const Plan vetoed = rig.firstOffer();
        rig.team.order({&rejectPlanVerb, {vetoed.id}});
        rig.play(planTuning.rejectionTurns - 1);
        QCOMPARE(rig.placedAmong(vetoed), 0);
        QVERIFY(!rig.team.plans().loss());
        rig.play(PlannerRig::grid.size());
        QCOMPARE(rig.score(), PlannerRig::grid.size());
    }

    void autopilotsPlansFollowTheSolver()
    {
        PlannerRig rig(Mode::Autopilot, 3);
        rig.play(2);
        const std::vector<Plan> coming = rig.team.plans().in(Plan::Stage::Offered);
        QVERIFY(coming.size() > 1 &&
                std::ranges::is_sorted(coming, {}, [](const Plan& offer) { return offer.figure(figure::wait); }));
        rig.play(18);
        const Solution solution = rig.solution();
        std::set<int> inFragments;
        for (const Plan& plan : rig.team.plans().all()) {
            if (plan.kind == static_cast<int>(PlanKind::Fragment) && !plan.isOver())
                inFragments.insert(plan.target.begin(), plan.target.end());
        }
        QCOMPARE_GE(std::ssize(inFragments), PlannerRig::grid.size() / 2);
        for (const auto& [placement, confidence] : solution) {
            if (confidence >= sureTrust && rig.state().board().isFree(placement))
                QVERIFY(inFragments.contains(placement.cell.value));
        }
    }

    void aSolutionOlderThanTheFirstPlacedTileIsStillTrusted()
    {
        PlannerRig rig(Mode::Manual);
        const Solution first = rig.solution();
        const auto sureTiles = [&] {
            RivalModel rivals;
            rivals.observe(rig.state().board(), PlannerRig::grid, rig.state().turn());
            return std::ranges::count_if(guessOptions(rig.state(), &first, rivals, rig.kind.pilotSettings(), Random(1)),
                                         &GuessOption::isSure);
        };
        const auto before = sureTiles();
        rig.orient();
        QCOMPARE_GE(before, PlannerRig::grid.size() / 2);
        QCOMPARE_GE(sureTiles(), before - 2);
    }

    void offersAreRankedByThePointsThatTheyShow()
    {
        PlannerRig rig(Mode::Manual, 3);
        for (int turn = 0; turn < 30; ++turn) {
            rig.play(1);
            std::vector<Plan> offers = rig.team.plans().in(Plan::Stage::Offered);
            QVERIFY(offers.at(0).recommended);
            std::erase_if(offers, [](const Plan& offer) {
                return offer.kind != static_cast<int>(PlanKind::Fragment) ||
                       offer.figure(figure::wait) > planTuning.turnsAhead;
            });
            QVERIFY(std::ranges::is_sorted(offers, std::greater(), &Plan::gain));
        }
    }

    void manualStopsWhatAutopilotBegan()
    {
        PlannerRig rig(Mode::Autopilot);
        rig.play(5);
        rig.team.dispatcher.setMode(Mode::Manual);
        rig.play(1);
        QVERIFY(!rig.state().guess() && rig.team.plans().in(Plan::Stage::Running).empty());
    }

    void pinsAreAPlanThatCanBeWithdrawn()
    {
        PlannerRig rig(Mode::Manual);
        rig.orient();
        const std::vector<Placement> truth = rig.referee().unplaced();
        rig.team.order(dropCommand({truth.begin(), truth.begin() + 3}, PlannerRig::grid));
        rig.play(1);
        const Plan pins = rig.team.plans().in(Plan::Stage::Running).at(0);
        QVERIFY(pins.source == Plan::Source::Directive && pins.expected > 2 && pins.earned == 1);
        for (const Command& withdrawal : rig.state().withdrawalOf(pins))
            rig.team.order(withdrawal);
        QVERIFY(rig.state().board().pins().empty() && rig.team.plans().find(pins.id)->isOver());
    }

    void aDraftIsValuedAndGoesFirst()
    {
        PlannerRig rig(Mode::Autopilot);
        rig.orient();
        rig.team.order(draftCommand(0, {-5, 1000}));
        QVERIFY(!rig.team.plans().draft());
        std::vector<int> cells = rig.firstOffer().target;
        cells.resize(3);
        rig.team.order(draftCommand(0, cells));
        const Plan draft = *rig.team.plans().draft();
        QCOMPARE_GE(draft.gain, 2.5);
        rig.team.order({&acceptPlanVerb, {draft.id}});
        rig.play(3);
        QCOMPARE(rig.team.plans().find(draft.id)->earned, 3.0);
    }

    void anAnswerBindsTheSolverButTakesNoGuess()
    {
        PlannerRig rig(Mode::Autopilot);
        rig.play(5);
        Placement answer = rig.referee().unplaced().back();
        answer.turns = (answer.turns + 1) % 4;
        rig.team.order(placementCommand(verb::answer, answer, PlannerRig::grid));
        QVERIFY(rig.solution()[answer.tile.value].placement == answer);
        const double before = rig.score();
        rig.play(10);
        QCOMPARE(rig.score(), before + 10);
    }

    void theNotesHoldTheSolutionAndSeldomChange()
    {
        PlannerRig rig(Mode::Autopilot);
        rig.play(5);
        int rewrites = 0;
        for (int turn = 0; turn < 40; ++turn) {
            const QByteArray before = rig.team.plans().notes();
            rig.play(1);
            rewrites += rig.team.plans().notes() != before ? 1 : 0;
        }
        QCOMPARE_LE(rewrites, 4);
        const QByteArray notes = rig.team.plans().notes();
        QCOMPARE_LE(notes.size(), 3 * PlannerRig::grid.size() + 2);
        const Solution noted = readSolution(notes, rig.state().round());
        QCOMPARE(std::ssize(noted), PlannerRig::grid.size());
        QCOMPARE_LE(countVisibleChanges(noted, rig.solution(), rig.state().board()), notesTuning.fewTiles);
        QVERIFY(readSolution(notes.chopped(1), rig.state().round()).empty());
        QVERIFY(readSolution(notes, {"another", "", PlannerRig::grid}).empty());
    }

    void autopilotTriesUnsureTilesOnlyAFewTurnsAtATime()
    {
        PlannerRig rig(Mode::Autopilot, 3, 4, {{"tile", 16}, {"quality", 12}});
        const std::map<int, Plan> ended = rig.playToTheEnd();
        int trials = 0;
        for (const auto& [id, plan] : ended) {
            if (plan.kind != static_cast<int>(PlanKind::Unsure))
                continue;
            ++trials;
            QCOMPARE_LE(plan.since - plan.started, planTuning.trialTurns);
            QCOMPARE_LE(plan.expected, planTuning.trialTurns);
        }
        const auto [earned, expected] = totalsOf(ended);
        QCOMPARE_GE(trials, 1);
        QCOMPARE(earned, rig.score());
        QCOMPARE_GE(earned / expected, 0.8);
        QCOMPARE_LE(earned / expected, 1.25);
    }

    void operatorsKeepUpAndGainsAreHonest()
    {
        const std::pair<Mode, test::OperatedTeam::Operator> operators[] = {
            {Mode::Autopilot, {}},
            {Mode::Manual, test::OperatedTeam::acceptBest},
            {Mode::Assist, test::OperatedTeam::acceptAllNowAndThen}};
        double pilotsScore = 0;
        for (const auto& [mode, person] : operators) {
            PlannerRig rig(mode, 3, 4);
            rig.team.person = person;
            const auto [earned, expected] = totalsOf(rig.playToTheEnd());
            pilotsScore = mode == Mode::Autopilot ? rig.score() : pilotsScore;
            QCOMPARE(earned, rig.score());
            QCOMPARE_GE(earned / expected, 0.8);
            QCOMPARE_LE(earned / expected, 1.25);
            QCOMPARE_GE(rig.score(), 0.9 * pilotsScore);
        }
    }
};

BEETLEDECK_SUITE(JigsawPlannerTest)
#include "planner_test.moc"
