#include "games/heist/model/state.h"
#include "games/heist/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

namespace beetledeck::heist {
namespace {

/// An operator's state in a city with a bank on every cell but the nest.
struct AssignmentRig {
    static constexpr Cell nest{5, 5};

    explicit AssignmentRig(const Overrides& changes = {}) : match(kind, world(changes)) { desk.settle(); }

    WorldSetup world(const Overrides& changes) const
    {
        WorldSetup setup = test::worldOf(kind, {{"rows", 20},
                                                {"columns", 30},
                                                {"nest_row", nest.row},
                                                {"nest_column", nest.column},
                                                {"bank_density", 1},
                                                {"first_recruits", 100},
                                                {"recruit_chance", 0},
                                                {"upgrade_chance", 0}});
        setup.settings.apply(changes);
        return setup;
    }

    TeamId enlist(Skills skills)
    {
        std::vector<ThiefId> members;
        for (const int dexterity : ThiefPool({}, 0).lineUp(skills).training)
            members.emplace_back(net::readCount(desk.send(trainRecruit(dexterity))));
        return TeamId(net::readCount(desk.send(makeTeam(members))));
    }

    /// Finds the banks of these cells without trying them, and leaves one free carrier.
    void survey(Area area)
    {
        order(scoutsCommand(1, area, false));
        while (!state.teams().empty())
            desk.nextTurn();
    }

    /// Returns a function that tells what the order has come to.
    std::function<QString()> order(const Command& command)
    {
        desk.send(command);
        desk.settle();
        return
            [this, command, turn = state.turn()] { return state.resultOf(command, turn).value_or(OrderResult()).text; };
    }

    void play(int turns)
    {
        for (; turns > 0; --turns)
            desk.nextTurn();
    }

    QString complaintAbout(std::string_view line)
    {
        const Command command = net::parseCommand(line, vocabulary(), net::Directives::Allowed);
        try {
            desk.send(command);
        } catch (const net::Refusal& refused) {
            return task().texts->explain(command, refused.reply);
        }
        return {};
    }

    ServerKind kind = test::kindOf(task());
    Match match;
    test::Desk<State> desk{match};
    State& state = desk.state;
};

} // namespace

class HeistAssignmentsTest : public QObject {
    Q_OBJECT

private slots:
    void aRaidEndsWithTheLootAtHome()
    {
        AssignmentRig rig;
        const TeamId id = rig.enlist({100, 100});
        const auto result = rig.order(teamCommand(verb::raid, id, {6, 7}));
        rig.play(5);
        const int loot = rig.state.teams().at(id).loot;
        QVERIFY(loot > 0);
        QCOMPARE(result(), "");
        const Command lastStep = teamCommand(verb::moveTeam, id, AssignmentRig::nest);
        rig.play(1);
        QCOMPARE(rig.state.score(), loot);
        QCOMPARE(result(), QString("brought %1 home").arg(loot));
        QCOMPARE(rig.state.resultOf(lastStep, 5).value().text, result());
        QVERIFY(!rig.state.teams().at(id).assignment);
    }

    void aRaidSaysWhyItCameToNothing()
    {
        AssignmentRig rig;
        const TeamId id = rig.enlist({0, 5});
        const auto replaced = rig.order(teamCommand(verb::raid, id, {9, 9}));
        const auto tooSecure = rig.order(teamCommand(verb::raid, id, {5, 7}));
        rig.play(2);
        QCOMPARE(replaced(), "called off");
        QCOMPARE(tooSecure(), "the team has too little dexterity");
        QCOMPARE(rig.state.resultOf(teamCommand(verb::moveTeam, id, {5, 7}), 1).value().text, "found a bank");
    }

    void queuedStopsAreVisitedInOrder()
    {
        AssignmentRig rig;
        rig.survey({{5, 7}, {7, 7}});
        const TeamId id = rig.enlist({100, 300});
        const int start = rig.state.turn();
        rig.order(teamCommand(verb::queue, id, {7, 7}));
        rig.order(teamCommand(verb::queue, id, {9, 7}));
        const auto result = rig.order(teamCommand(verb::queue, id, {5, 7}));
        QVERIFY(stopsAhead(rig.state.teams().at(id), rig.state.knownCity()) ==
                std::vector<Cell>({{7, 7}, {9, 7}, {5, 7}, AssignmentRig::nest}));
        rig.play(12);
        QCOMPARE(rig.state.bankAt({7, 7})->lastRobbed.value(), start + 4);
        QCOMPARE(rig.state.bankAt({9, 7})->attempts, 0);
        QCOMPARE(rig.state.bankAt({5, 7})->lastRobbed.value(), start + 10);
        QCOMPARE(result(), QString("brought %1 home").arg(rig.state.score()));
    }

    void aTourUnloadsWhenFullAndRepeats()
    {
        AssignmentRig rig;
        rig.survey({{7, 5}, {7, 8}});
        const TeamId id = rig.enlist({100, 20});
        const std::vector<Cell> banks{{7, 5}, {7, 6}, {7, 8}};
        const auto result = rig.order(tourBanks(id, banks));
        for (int turn = 0; turn < 100; ++turn) {
            rig.play(1);
            const Team& team = rig.state.teams().at(id);
            QVERIFY(team.room() > 0 ||
                    distance(team.step.value(), AssignmentRig::nest) < distance(team.cell, AssignmentRig::nest));
        }
        for (const Cell cell : banks)
            QVERIFY(rig.state.bankAt(cell)->attempts >= 3);
        QCOMPARE(rig.state.bankAt({7, 7})->attempts, 0);
        QVERIFY(rig.state.score() > 100);
        VERIFY_CONTAINS(result(), "home so far");
    }

    void explorersTryBanksUnlessToldNotTo()
    {
        for (const bool tries : {true, false}) {
            AssignmentRig rig;
            const auto result = rig.order(exploreArea(rig.enlist({100, 400}), {{5, 6}, {6, 7}}, tries));
            rig.play(12);
            for (const Cell cell : {Cell{5, 6}, Cell{5, 7}, Cell{6, 6}, Cell{6, 7}})
                QCOMPARE(rig.state.bankAt(cell)->attempts, tries ? 1 : 0);
            QCOMPARE(rig.state.score() > 0, tries);
            QCOMPARE(result(),
                     QString("found %1 bank(s), took %2").arg(rig.state.banks().size()).arg(rig.state.score()));
        }
    }

    void aJobWaitsForRecruitsAndThePilotSavesUp()
    {
        AssignmentRig rig({{"first_recruits", 1}, {"recruit_chance", 1}});
        rig.survey({{5, 6}, {5, 6}});
        const auto result = rig.order(jobCommand({100, 20}, {{5, 6}}));
        QVERIFY(rig.state.teams().empty());
        QVERIFY(rig.state.overrules(trainRecruit(0)));
        rig.play(40);
        const Team& team = rig.state.teams().begin()->second;
        QCOMPARE(result(), QString("team %1 has set out").arg(team.id.value));
        QVERIFY(Skills(team.dexterity, team.capacity) == Skills(100, 20));
        QCOMPARE(rig.state.thieves().size(), 24);
        QVERIFY(rig.state.bankAt({5, 6})->lastRobbed.has_value());
        QVERIFY(!rig.state.overrules(trainRecruit(0)));

        const auto tooLarge = rig.order(jobCommand({100, 2000}, {{5, 6}}));
        rig.order({&verb::cancelJobs});
        QCOMPARE(tooLarge(), "called off");
        QVERIFY(rig.state.jobs().empty());
    }

    void aJobWaitsForASlot()
    {
        AssignmentRig rig({{"max_teams", 1}});
        rig.survey({{5, 6}, {5, 6}});
        const TeamId first = rig.enlist({0, 5});
        rig.order(jobCommand({100, 20}, {{5, 6}}));
        rig.play(2);
        QCOMPARE(rig.state.jobs().size(), 1);
        rig.order(teamCommand(verb::dismantleTeam, first));
        QCOMPARE(rig.state.teams().begin()->second.dexterity, 100);
    }

    void aTeamThatOpensNothingFreesItsThieves()
    {
        AssignmentRig rig;
        rig.survey({{5, 7}, {5, 7}});
        rig.order(jobCommand({5, 5}, {{5, 7}}));
        rig.play(4);
        QVERIFY(rig.state.teams().empty());
        QCOMPARE(ThiefPool(rig.state.thieves(), rig.state.recruits()).size(), 100);
    }

    void aJobWhoseReplyWasLostMakesOneTeam()
    {
        AssignmentRig rig;
        rig.survey({{5, 7}, {5, 7}});
        rig.desk.send(jobCommand({100, 20}, {{5, 7}}));
        for (const Order& order : rig.state.standingOrders())
            rig.desk.send(order.command, Origin::Standing);
        QVERIFY(rig.match.call(0, rig.state.standingOrders().at(0).command).ok());
        rig.state.invalidate();
        rig.desk.settle();
        QCOMPARE(rig.state.teams().size(), 1);
        QVERIFY(rig.state.jobs().empty() && rig.state.teams().begin()->second.assignment);
    }

    void aSnapshotKeepsToursAndJobs()
    {
        std::vector<QByteArray> endings;
        for (const bool restarts : {false, true}) {
            AssignmentRig rig({{"first_recruits", 30}, {"recruit_chance", 1}});
            rig.survey({{7, 5}, {7, 8}});
            rig.order(jobCommand({100, 20}, {{7, 5}, {7, 8}}));
            rig.order(jobCommand({100, 50}, {{7, 6}, {7, 7}}));
            rig.play(5);
            QCOMPARE(rig.state.jobs().size(), 1);
            if (restarts) {
                const QByteArray saved = saveState(rig.state);
                rig.state = State();
                loadState(rig.state, saved);
            }
            rig.play(50);
            QCOMPARE(rig.state.teams().size(), 2);
            endings.push_back(saveState(rig.state));
        }
        QVERIFY(endings[0] == endings[1]);
    }

    void anUnfitDirectiveNamesItsFault()
    {
        AssignmentRig rig;
        rig.survey({{5, 6}, {5, 6}});
        const std::string team = std::to_string(rig.enlist({0, 5}).value);
        VERIFY_CONTAINS(rig.complaintAbout("TOUR " + team + " 9 9"), "only banks that have been found");
        VERIFY_CONTAINS(rig.complaintAbout("TOUR " + team + " 5 6 5"), "a row and a column");
        VERIFY_CONTAINS(rig.complaintAbout("TOUR 999 5 6"), "no such team");
        VERIFY_CONTAINS(rig.complaintAbout("JOB 101 5 5 6"), "dexterity from 0 to 100");
        VERIFY_CONTAINS(rig.complaintAbout("JOB 5 5 0 6"), "only banks that have been found");
        VERIFY_CONTAINS(rig.complaintAbout("SCOUTS 0 1 1 2 2"), "from 1 to 50 scouts");
        VERIFY_CONTAINS(rig.complaintAbout("SCOUTS 1 1 1 99 2"), "outside the city");
        VERIFY_CONTAINS(rig.complaintAbout("QUEUE " + team + " 99 1"), "must lie in the city");
        QCOMPARE(rig.complaintAbout("SCOUTS 50 1 1 2 2"), "");
        VERIFY_CONTAINS(rig.complaintAbout("JOB 5 5 5 6"), "At most 50 jobs");
        for (int stop = 0; stop <= mostAssignedStops; ++stop)
            QCOMPARE(rig.complaintAbout("QUEUE " + team + " 9 9"), "");
        VERIFY_CONTAINS(rig.complaintAbout("QUEUE " + team + " 9 9"), "at most 60 stops");
    }
};
BEETLEDECK_SUITE(HeistAssignmentsTest)

} // namespace beetledeck::heist

#include "assignments_test.moc"
