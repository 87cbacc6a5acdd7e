// Plays a match through the console's window, as an operator who follows the pilot's offers without a thought. It takes
// the command line of `beetledeck-cli play`, so that a referee can start it in the pilot's place:
//
//     OPERATOR=manual benchmarks/referee/match.py A1 --rivals 3 --cli build/release/bin/benchmark_operator
//
// The manual operator presses N and Enter in every turn. With OPERATOR=assist, Space is pressed in one turn of four.

#include "app/console/main_window.h"
#include "app/product.h"
#include "benchmarks/operator/wait_holder.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTest>

#include <set>

using namespace beetledeck;

namespace {

/// Returns once the client has nothing more to send, and the window shows it.
void settle(ClientHandle& client, const WaitHolder& holder)
{
    constexpr int longestPause = 30;
    for (int milliseconds = 1; holder.isOpen(); milliseconds = std::min(2 * milliseconds, longestPause)) {
        QEventLoop pause;
        QTimer::singleShot(milliseconds, Qt::PreciseTimer, &pause, &QEventLoop::quit);
        pause.exec();
        if (!holder.holdsWait())
            continue;
        client.refreshNow();
        if (client.frame().status.idle)
            return;
    }
}

/// Adds up the plans that have ended, to see whether their expected gains were honest.
struct PlanTally {
    std::set<int> counted;
    double expected = 0;
    double earned = 0;

    void add(const PlanBook& book)
    {
        for (const Plan& plan : book.all()) {
            if (plan.isOver() && plan.started >= 0 && counted.insert(plan.id).second) {
                expected += plan.expected;
                earned += plan.earned;
            }
        }
    }
};

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    for (const QString& name : QStringList{"host", "port", "login", "archives", "state-dir"})
        parser.addOption({name, QString(), name});
    parser.process(application);
    const QString style = qEnvironmentVariable("OPERATOR");
    if (parser.positionalArguments().size() != 2 || (style != "manual" && style != "assist")) {
        qWarning("Usage: OPERATOR=manual|assist benchmark_operator play SERVER --host HOST --port PORT --login TEAM");
        return 2;
    }

    ConsoleOptions options{Profile::standard(allTasks()), parser.value("state-dir") + "/profile.toml",
                           parser.value("state-dir")};
    for (ServerProfile& each : options.profile.servers)
        each.enabled = false;
    ServerProfile& server = options.profile.server(parser.positionalArguments().at(1));
    WaitHolder holder(parser.value("host"), parser.value("port").toUShort(), server.kind.preset.turnSeconds);
    options.profile.host = "127.0.0.1";
    options.profile.login = parser.value("login");
    options.profile.archives = parser.value("archives");
    server.enabled = true;
    server.port = holder.port();
    server.relayPort = 0;
    server.mode = style == "manual" ? Mode::Manual : Mode::Assist;

    MainWindow window(options, net::systemClock());
    window.show();
    window.activateWindow();
    // Painting changes no score, and would take most of the time.
    window.setUpdatesEnabled(false);
    ClientHandle& client = *window.manager().clients().front();
    window.consoleTabs().showServer(client.name());
    PlanTally tally;
    for (int turn = 0; settle(client, holder), holder.isOpen(); ++turn) {
        if (style == "manual") {
            QTest::keyClick(window.windowHandle(), Qt::Key_N);
            QTest::keyClick(window.windowHandle(), Qt::Key_Return);
        } else if (turn % 4 == 0) {
            QTest::keyClick(window.windowHandle(), Qt::Key_Space);
        }
        settle(client, holder);
        tally.add(*client.frame().status.plans);
        holder.endTurn();
        // The referee kills this program as the match ends, so the tally is printed as it grows.
        if (turn % 100 == 99)
            qInfo("%zu plans ended: earned %.1f, expected %.1f", tally.counted.size(), tally.earned, tally.expected);
    }
    return 0;
}
