#include "games/roundup/model/snapshot.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QProcess>

using namespace beetledeck;

class ExampleBotTest : public QObject {
    Q_OBJECT

private slots:
    void playsThroughTheRelayAndThePilotCoversItsRestart()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}, {"coors", 300}});
        rig.client().setBotChoices({.pilotStandsIn = true});
        rig.chooseMode(Mode::External);
        QVERIFY(rig.playTurns());
        const auto sentBy = [&](Origin origin, int sinceTurn) {
            rig.client().refreshNow();
            return std::ranges::any_of(rig.client().wire(), [&](const WireEntry& entry) {
                return entry.origin == origin && entry.turn >= sinceTurn;
            });
        };

        QProcess bot;
        bot.setEnvironment(QProcess::systemEnvironment() << "BEETLEDECK_PASSWORD=guest");
        for (int life = 0; life < 2; ++life) {
            VERIFY_CONTAINS(rig.find<QLabel>("bot").text(), "no bot, the pilot plays");
            const int started = rig.status().turn;
            bot.start(test::python(), {BEETLEDECK_SOURCES "/examples/roundup_bot.py", "127.0.0.1",
                                       QString::number(rig.status().relayPort), "guest"});
            AWAIT(rig.status().driver == Driver::Bot && sentBy(Origin::Bot, started));
            const double before = rig.status().score;
            QVERIFY(rig.playTurns(6));
            VERIFY_CONTAINS(rig.find<QLabel>("bot").text(), "the bot drives");
            QVERIFY(rig.status().score > before && sentBy(Origin::Bot, started + 6) &&
                    !sentBy(Origin::Pilot, started + 1));
            QVERIFY(rig.snapshot<roundup::Snapshot>().state.cage().has_value());

            bot.kill();
            bot.waitForFinished();
            const int killed = rig.status().turn;
            QVERIFY(rig.playTurns(RelayConfig().takeoverTurns + 1));
            QVERIFY(rig.status().driver == Driver::StandIn && sentBy(Origin::Pilot, killed));
        }
    }
};

BEETLEDECK_SUITE(ExampleBotTest)
#include "example_bot_test.moc"
