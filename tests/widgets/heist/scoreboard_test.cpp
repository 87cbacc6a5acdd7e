#include "app/console/views.h"
#include "games/heist/model/truth.h"
#include "games/heist/task.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/heist/map/city_map.h"
#include "widgets/hosting/scoreboard.h"

namespace beetledeck::heist::ui {

class ScoreboardTest : public QObject {
    Q_OBJECT

    /// One server, on which two gangs have found banks.
    struct HeistBroadcaster : Broadcaster {
        std::shared_ptr<const beetledeck::Truth> busy;
        std::shared_ptr<const beetledeck::Truth> untouched;

        explicit HeistBroadcaster(bool isReplay)
        {
            const ServerKind kind{&task(), task().presets.front()};
            auto ground = std::make_shared<Snapshot>();
            ground->state.apply({.command = {&verb::describeCity}, .reply = cityReply({100, 100, {50, 50}})});
            Truth truth;
            truth.ground = ground;
            untouched = std::make_shared<Truth>(truth);
            truth.teams = {{{53, 54}}, {{44, 47}}};
            truth.banks = {{{53, 54}, 10, 80}, {{46, 52}, 20, 30}};
            truth.visited = ground->state.explored();
            for (int row = 50; row < 90; ++row)
                truth.visited.insert({row, 54});
            busy = std::make_shared<Truth>(truth);
            m_broadcast = {"Club", {"ants", "bees"}, {{kind, 1, {0, 0}, untouched}}};
            m_broadcast.isReplay = isReplay;
        }

        void send(Broadcast::Phase phase, std::shared_ptr<const beetledeck::Truth> truth)
        {
            m_broadcast.phase = phase;
            m_broadcast.servers[0].truth = std::move(truth);
            emit changed();
        }
    };

private slots:
    void theCityIsShownOnlyOnceTheContestHasEnded()
    {
        using enum Broadcast::Phase;
        for (const bool isReplay : {false, true}) {
            HeistBroadcaster source(isReplay);
            test::ManualClock clock;
            Scoreboard board(source, clock, makeView);
            board.resize(1200, 800);
            board.show();
            const auto picture = [&](Broadcast::Phase phase, const std::shared_ptr<const beetledeck::Truth>& truth) {
                source.send(phase, truth);
                auto* map = board.findChild<CityMap*>();
                return test::eventually([&] { return map->truthOverlay().truth == truth; }) ? map->grab().toImage()
                                                                                            : QImage();
            };
            const auto givesAway = [&](Broadcast::Phase phase) {
                const QImage busy = picture(phase, source.busy);
                const QImage untouched = picture(phase, source.untouched);
                QTest::qVerify(!busy.isNull() && !untouched.isNull(), "both are drawn", "", __FILE__, __LINE__);
                return busy != untouched;
            };
            QVERIFY(!givesAway(Running));
            QVERIFY(!givesAway(Paused));
            QVERIFY(givesAway(Over));
            // A replay is of a contest that has ended, so it may show earlier turns too.
            QVERIFY(!isReplay || givesAway(Running));
        }
    }
};

BEETLEDECK_SUITE(ScoreboardTest)

} // namespace beetledeck::heist::ui

#include "scoreboard_test.moc"
