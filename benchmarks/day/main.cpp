// Runs the console with its Overview open. "stalls" prints the GUI thread's longest stall in two minutes of practice.
// Otherwise it plays a contest day's turns at full speed, and prints its mean memory in each twentieth of them.
// A task's name, such as "heist", leaves out the other tasks' servers.

#include "app/arguments.h"
#include "app/console/main_window.h"
#include "app/product.h"
#include "platform/resources.h"

#include <QApplication>
#include <QElapsedTimer>

#include <malloc.h>
#include <unistd.h>

namespace beetledeck {
namespace {

constexpr int reportsInADay = 20;

double residentMegabytes()
{
    QFile figures("/proc/self/statm");
    if (!figures.open(QIODevice::ReadOnly))
        qFatal("Cannot read the memory in use");
    return figures.readAll().split(' ').value(1).toDouble() * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// Averages many readings, since a puzzle that is being solved adds tens of megabytes for a second.
class MemoryGauge {
public:
    void read()
    {
        const struct mallinfo2 heap = mallinfo2();
        m_resident += residentMegabytes();
        m_inUse += static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
        ++m_readings;
    }
    QString text() const
    {
        return QString("%1 MB resident, %2 MB of heap in use")
            .arg(qRound(m_resident / m_readings))
            .arg(qRound(m_inUse / m_readings));
    }

private:
    double m_resident = 0;
    double m_inUse = 0;
    int m_readings = 0;
};

/// Keeps the servers abreast, as in a contest: a quick one would otherwise be done before a slow one has begun.
/// Returns the share of the day that the slowest has played.
double paceServers(ClientManager& manager)
{
    constexpr double mostLead = 0.005;
    const auto shareOf = [](const ClientHandle* client) {
        return (client->frame().status.turn + 1.0) / turnsInADay(client->kind());
    };
    const double slowest = shareOf(std::ranges::min(manager.clients(), {}, shareOf));
    for (ClientHandle* client : manager.clients()) {
        const bool ahead = shareOf(client) > slowest + mostLead;
        if (ahead != client->frame().status.paused && shareOf(client) < 1) {
            manager.practice()->setServerPaused(client->name(), ahead);
            client->setPace(manager.practice()->turnLength(client->kind()), ahead);
        }
    }
    return slowest;
}

} // namespace
} // namespace beetledeck

int main(int argc, char** argv)
{
    using namespace beetledeck;
    const QApplication application(argc, argv);
    returnFreedMemory();
    const QString choice = QApplication::arguments().value(1);
    const bool wholeDay = choice != "stalls";
    const QTemporaryDir folder;
    ConsoleOptions options{Profile::standard(allTasks()), folder.filePath("profile.toml"), folder.path()};
    options.profile.practice = true;
    for (ServerProfile& server : options.profile.servers)
        server.enabled = choice.isEmpty() || !wholeDay || choice == server.kind.task->id;
    options.practice.dayAtFullSpeed = wholeDay;
    if (wholeDay)
        options.practice.turnLength.reset();
    MainWindow window(options, net::systemClock());
    window.resize(1600, 1000);
    window.consoleTabs().setCurrentIndex(0);
    window.show();

    qint64 longestStall = 0;
    QElapsedTimer sinceBeat;
    QTimer heart;
    heart.callOnTimeout([&] {
        longestStall = std::max(longestStall, sinceBeat.isValid() ? sinceBeat.elapsed() : 0);
        sinceBeat.start();
    });
    // Stalls are timed only from the moment that the window is up.
    QTimer::singleShot(0, &heart, [&] { heart.start(wholeDay ? 10 : 1); });

    QElapsedTimer sinceStart;
    sinceStart.start();
    int reports = 0;
    MemoryGauge memory;
    QTimer reader;
    reader.callOnTimeout([&] { memory.read(); });
    reader.start(1000);
    QTimer reporter;
    reporter.callOnTimeout([&] {
        if (wholeDay ? paceServers(window.manager()) * reportsInADay < reports + 1 : sinceStart.elapsed() < 120'000)
            return;
        printResult(QString("%1after %2 s: %3, longest stall %4 ms")
                        .arg(wholeDay ? QString("%1% of the day, ").arg(100 * ++reports / reportsInADay) : QString())
                        .arg(sinceStart.elapsed() / 1000)
                        .arg(std::exchange(memory, {}).text())
                        .arg(std::exchange(longestStall, 0)));
        if (!wholeDay || reports == reportsInADay)
            QApplication::exit();
    });
    reporter.start(100);
    return QApplication::exec();
}
