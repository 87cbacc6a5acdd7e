#include "app/product.h"
#include "client/replay/replay.h"
#include "session/client_manager.h"
#include "storage/journal/journal_files.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

using namespace beetledeck;

/// The console's threads without its widgets: this is what ThreadSanitizer watches.
class ClientManagerTest : public QObject {
    Q_OBJECT

private slots:
    void clientsServersAndAReplayRunSideBySide()
    {
        const QTemporaryDir folder;
        test::ManualClock clock;
        Profile profile = Profile::standard(allTasks());
        profile.practice = true;
        for (ServerProfile& server : profile.servers) {
            server.enabled = server.name().endsWith('1');
            for (const auto& [name, value] :
                 Overrides{{"caves", 30}, {"coors", 200}, {"columns", 6}, {"rows", 5}, {"bank_density", 0.3}}) {
                if (server.kind.worldSettings().has(name))
                    server.kind.preset.world[name] = value;
            }
        }
        ClientManager manager(profile, {.rivals = 1}, folder.path(), clock);
        QCOMPARE(manager.clients().size(), 3);
        const auto allAre = [&](const std::function<bool(const ClientStatus&)>& holds) {
            return std::ranges::all_of(manager.clients(),
                                       [&](const ClientHandle* client) { return holds(client->frame().status); });
        };
        for (int turn = 0; turn < 30; ++turn) {
            AWAIT(allAre([&](const ClientStatus& status) { return status.turn == turn && status.idle; }));
            manager.setMode(turn % 5 == 4 ? Mode::Assist : Mode::Autopilot);
            clock.advance(0.501);
        }
        QVERIFY(allAre([](const ClientStatus& status) { return status.score > 0; }));
        QVERIFY(manager.practice()->standings("A1").front().score > 0);

        for (const ClientHandle* client : manager.clients()) {
            Replay replay(client->journal(), *client->kind().task);
            for (const int turn : {3, 25, 12})
                replay.seek(turn);
            AWAIT(replay.moment().frame.status.turn == 12);
        }
    }

    void aPracticeWorldThatGoesOnStaysWithinTheLimit()
    {
        const QTemporaryDir folder;
        test::ManualClock clock;
        Profile profile = Profile::standard({allTasks().front()});
        profile.practice = true;
        profile.servers = {profile.server("A1")};
        constexpr qint64 limit = 150'000;
        ClientManager manager(profile, {.rivals = 0, .worlds = {{"A1", {{"caves", 30}}}}, .mostJournalBytes = limit},
                              folder.path(), clock);
        const ClientHandle& client = *manager.clients().front();
        constexpr int lastTurn = 100;
        for (int turn = 0; turn <= lastTurn; ++turn) {
            AWAIT(client.frame().status.turn == turn && client.frame().status.idle);
            clock.advance(turn < lastTurn ? 0.5 + 1e-6 : 0);
        }
        QVERIFY(!JournalFolderUsage(manager.journalFolder()).retiredFiles.isEmpty());
        QVERIFY(JournalFolderUsage(manager.journalFolder()).bytes > limit);
        manager.trimPracticeJournals(limit);
        QVERIFY(JournalFolderUsage(manager.journalFolder()).bytes <= limit);
        QVERIFY(manager.alerts().entries().empty());
        Replay replay(client.journal(), *client.kind().task);
        replay.seek(lastTurn - 1);
        AWAIT(replay.moment().frame.status.turn >= lastTurn - 1 && replay.moment().frame.status.score > 0);
    }
};

BEETLEDECK_SUITE(ClientManagerTest)
#include "client_manager_test.moc"
