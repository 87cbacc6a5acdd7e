#include "games/common/match.h"
#include "games/common/state_archive.h"
#include "games/heist/pilot/pilot.h"
#include "games/heist/task.h"
#include "tests/support/suite.h"

#include <ranges>
#include <set>

namespace beetledeck::heist {
namespace {

/// A pilot at a referee, with every step of a turn open to the test.
class PilotRig {
public:
    explicit PilotRig(const Overrides& world = {}, std::uint64_t seed = 1, int rivals = 0)
        : m_kind{&task(), task().presets.front()}, m_match(m_kind, setup(world, seed, rivals))
    {
        for (int rival = 1; rival <= rivals; ++rival)
            m_match.addRival(rival, task().rivalNames()[rival % task().rivalNames().size()]);
    }

    Reply send(const Command& command, Origin origin)
    {
        const Reply reply = command.isDirective() ? Reply() : m_match.call(0, command);
        state.apply({state.turn(), origin, command, reply});
        m_used += !command.isDirective();
        return reply;
    }

    void sendQueries()
    {
        for (Orders queries = state.pendingQueries(calls); !queries.empty(); queries = state.pendingQueries(calls)) {
            for (const Order& order : queries)
                send(order.command, Origin::Routine);
        }
    }

    Orders ask()
    {
        const auto left = length ? std::optional(*length - state.turn()) : std::nullopt;
        PlanBook plans = state.plans();
        plans.setConditions(state.turn(), Consent::Everything);
        Orders orders = pilot.plan(state, {settings, plans, calls - m_used, calls, left, [] { return false; }});
        state.setPlans(std::move(plans));
        return orders;
    }

    bool carryOut(const Orders& orders)
    {
        for (const auto& [command, reason, served] :
             std::span(orders).first(std::min<int>(orders.size(), calls - m_used))) {
            const bool looksAgain = command.is(verb::describeLocation) &&
                                    state.explored().contains(state.teams().at(*teamOf(command)).cell);
            if (looksAgain || state.overrules(command) || reason.isEmpty())
                faults << QString::fromStdString(command.text());
            if (const Reply reply = send(command, Origin::Pilot); !reply.ok())
                refusals.push_back(reply.code);
        }
        return !orders.empty();
    }

    void endTurn()
    {
        m_match.endTurn();
        m_match.beginTurn();
        state.beginTurn(1);
        m_used = 0;
    }

    void play(int turns)
    {
        for (; turns > 0; --turns) {
            while (sendQueries(), m_used < calls && carryOut(ask())) {
            }
            endTurn();
        }
        sendQueries();
    }

    double score(int team = 0) const { return m_match.scores()[team]; }

    State state;
    Pilot pilot{1};
    Settings settings{Pilot::parameters()};
    int calls = 198;
    std::optional<int> length;
    std::vector<int> refusals;
    QStringList faults; ///< orders that the pilot must never give

private:
    WorldSetup setup(const Overrides& world, std::uint64_t seed, int rivals) const
    {
        Settings chosen = m_kind.worldSettings();
        chosen.apply({{"bank_density", 0.05}, {"first_recruits", 150}});
        chosen.apply(world);
        return {.settings = chosen, .seed = seed, .teams = rivals + 1};
    }

    ServerKind m_kind;
    Match m_match;
    int m_used = 0;
};

int lootUnderWay(const State& state)
{
    int loot = 0;
    for (const auto& [id, team] : state.teams())
        loot += team.loot;
    return loot;
}

} // namespace

class PilotTest : public QObject {
    Q_OBJECT

private slots:
    void givesOnlyValidOrdersInAnyCity()
    {
        Random random(1);
        for (int seed = 1; seed <= 16; ++seed) {
            PilotRig rig({{"rows", random.pick(std::vector{1, 2, 9, 300})},
                          {"columns", random.pick(std::vector{1, 5, 300})},
                          {"bank_density", random.pick(std::vector{0.0, 0.03, 0.2, 1.0})},
                          {"first_recruits", random.pick(std::vector{0, 1, 60})},
                          {"upgrade_chance", random.pick(std::vector{0.0, 0.05})}},
                         seed);
            rig.calls = random.pick(std::vector{6, 20, 198});
            rig.length = 60;
            rig.play(60);
            QCOMPARE(rig.faults, QStringList());
            QCOMPARE(rig.refusals, std::vector<int>());
            QCOMPARE(lootUnderWay(rig.state), 0);
        }
    }

    void outEarnsTheForagers()
    {
        PilotRig rig({}, 2, 3);
        rig.play(300);
        QVERIFY(rig.score() > 1.3 * std::max({rig.score(1), rig.score(2), rig.score(3)}));
    }

    void bringsAllLootHomeByTheEnd()
    {
        for (int seed = 1; seed <= 3; ++seed) {
            PilotRig rig({}, seed);
            rig.length = 120;
            rig.play(100);
            QVERIFY(lootUnderWay(rig.state) > 0);
            // Turns that pass without orders make every tour late.
            rig.endTurn();
            rig.endTurn();
            rig.play(18);
            QCOMPARE(lootUnderWay(rig.state), 0);
        }
    }

    void leavesTheOperatorsTeamsAndThievesAlone()
    {
        PilotRig rig;
        rig.sendQueries();
        const ThiefId kept(net::readCount(rig.send(trainRecruit(3), Origin::Operator)));
        rig.play(60);
        const Team taken = std::ranges::max(rig.state.teams() | std::views::values, {}, &Team::members);
        rig.send(teamCommand(verb::send, taken.id, taken.cell), Origin::Operator);
        rig.play(40);
        QCOMPARE(rig.faults, QStringList());
        QVERIFY(rig.state.teams().at(taken.id).cell == taken.cell);
        QVERIFY(!rig.state.thieves().at(kept).team);
        QVERIFY(!rig.pilot.intent().contains(taken.id));

        rig.send({&handOverVerb}, Origin::Operator);
        rig.play(100);
        QVERIFY(!rig.state.teams().contains(taken.id));
        QCOMPARE(rig.refusals, std::vector<int>());
    }

    void learnsALowerTeamLimit()
    {
        PilotRig rig({{"max_teams", 6}});
        rig.play(250);
        QCOMPARE(rig.refusals, std::vector{static_cast<int>(Error::TooManyTeams)});
        PilotRig told({{"max_teams", 6}});
        told.settings.set("max_teams", 6);
        told.play(250);
        QCOMPARE(told.refusals, rig.refusals);
        QVERIFY(told.score() > 0 && rig.score() > 0.7 * told.score());
    }

    void usesAHigherTeamLimit()
    {
        for (const auto& [guess, limit] : {std::pair(1, 20), {50, 70}}) {
            PilotRig rig({{"max_teams", limit}, {"first_recruits", 40 * limit}});
            rig.settings.set("max_teams", guess);
            rig.play(150);
            QCOMPARE(rig.state.teamLimit(), std::optional(limit));
            QCOMPARE(rig.refusals, std::vector{static_cast<int>(Error::TooManyTeams)});
            QVERIFY(std::ssize(rig.state.teams()) > 0.8 * limit);
        }
    }

    void aNewPilotCarriesOn()
    {
        PilotRig steady;
        PilotRig restarted;
        steady.play(300);
        restarted.play(200);
        QVERIFY(lootUnderWay(restarted.state) > 0);
        restarted.pilot = Pilot(2);
        restarted.play(100);
        QVERIFY(restarted.score() > 0.95 * steady.score());
    }

    void keepsWhatItLearnedOverARestart()
    {
        PilotRig rig({{"least_security", 70}, {"max_teams", 8}});
        rig.play(250);
        const QByteArray known = saveState(rig.state);
        const Prior learned = rig.state.banks().back().prior;
        StateArchive prices;
        rig.pilot.archive(prices);

        rig.state = {};
        loadState(rig.state, known);
        const Prior& kept = rig.state.banks().back().prior;
        QVERIFY(kept.security == learned.security && kept.limit == learned.limit);
        QVERIFY(kept.security[18] > 3 * kept.security[4]);
        QCOMPARE(saveState(rig.state), known);

        rig.pilot = Pilot(2);
        StateArchive blank;
        rig.pilot.archive(blank);
        QVERIFY(blank.bytes() != prices.bytes());
        StateArchive reader(prices.bytes());
        rig.pilot.archive(reader);
        StateArchive restored;
        rig.pilot.archive(restored);
        QCOMPARE(restored.bytes(), prices.bytes());

        const double before = rig.score();
        rig.play(100);
        QCOMPARE(rig.faults, QStringList());
        QVERIFY(rig.score() - before > before * 100 / 250);
    }

    void staysAtBanksThatHoldLittle()
    {
        PilotRig rig({{"least_limit", 5}, {"most_limit", 5}, {"least_gain", 5}});
        rig.play(150);
        int staying = 0;
        for (int turn = 0; turn < 20; ++turn) {
            const std::map<TeamId, Team> before = rig.state.teams();
            rig.play(1);
            for (const auto& [id, team] : rig.state.teams())
                staying += before.contains(id) && before.at(id).cell == team.cell && team.loot > before.at(id).loot;
        }
        QVERIFY2(staying >= 20, qPrintable(QString::number(staying)));
    }

    void outlivesOrdersThatAreNeverSent()
    {
        PilotRig steady;
        steady.play(200);
        PilotRig ignored;
        for (int round = 0; round < 40; ++round) {
            ignored.sendQueries();
            QVERIFY(!ignored.ask().empty());
            ignored.endTurn();
            ignored.endTurn();
            ignored.play(5);
        }
        QCOMPARE(ignored.refusals, std::vector<int>());
        QVERIFY(ignored.score() > 0.85 * steady.score());
    }

    void aLatePilotKeepsANewTour()
    {
        PilotRig rig({{"first_recruits", 400}});
        std::set<TeamId> seen;
        int tours = 0;
        const auto isNew = [&](const auto& entry) { return entry.second.members > 1 && !seen.contains(entry.first); };
        for (int turn = 0; turn < 100; ++turn, rig.endTurn()) {
            while (rig.sendQueries(), rig.carryOut(rig.ask())) {
                const auto made = std::ranges::find_if(rig.state.teams(), isNew);
                if (made == rig.state.teams().end())
                    continue;
                seen.insert(made->first);
                // The pilot starts the new team's plan, but too late, so the book stays as it was.
                const PlanBook before = rig.state.plans();
                rig.ask();
                rig.state.setPlans(before);
                rig.ask();
                QVERIFY(std::ranges::any_of(rig.state.plans().in(Plan::Stage::Running), [&](const Plan& each) {
                    return each.kind == plan::tour && teamOf(each) == made->first;
                }));
                ++tours;
            }
        }
        QVERIFY(tours >= 30);
    }

    void needsFewCalls()
    {
        PilotRig rich({{"first_recruits", 500}});
        PilotRig poor({{"first_recruits", 500}});
        poor.calls = 64;
        rich.play(200);
        poor.play(200);
        QVERIFY(poor.score() > 0.9 * rich.score());
    }

    void putsThousandsOfThievesToWork()
    {
        PilotRig rig({{"first_recruits", 2000}});
        rig.play(200);
        const auto working =
            std::ranges::count_if(rig.state.thieves(), [](const auto& entry) { return entry.second.team.has_value(); });
        QVERIFY2(working > 0.9 * (rig.state.thieves().size() + rig.state.recruits()),
                 qPrintable(QString::number(working)));
    }

    void sendsLightTeamsAndShowsTheirRoutes()
    {
        PilotRig rig;
        rig.play(200);
        rig.ask();
        const Intent intent = rig.pilot.intent();
        std::set<int> dexterities;
        std::size_t longest = 0;
        for (const auto& [id, team] : rig.state.teams()) {
            const Route& route = intent.at(id);
            QVERIFY(!route.reason.isEmpty());
            for (const Cell stop : std::span(route.stops).first(route.stops.size() - 1))
                QVERIFY(rig.state.bankAt(stop));
            longest = std::max(longest, route.stops.size());
            if (team.members > 1)
                dexterities.insert(team.dexterity);
        }
        QVERIFY(longest >= 3);
        QVERIFY(*dexterities.begin() + 20 <= *dexterities.rbegin());
    }
};
BEETLEDECK_SUITE(PilotTest)

} // namespace beetledeck::heist

#include "pilot_test.moc"
