// Prints how long seeks take in the journals that are named. If none is, prints the delay that the relay adds.

#include "app/arguments.h"
#include "app/product.h"
#include "benchmarks/percentile.h"
#include "client/client_handle.h"
#include "client/replay/replay.h"
#include "host/server/game_server.h"

#include <QCoreApplication>
#include <QTcpSocket>
#include <QTemporaryDir>

namespace beetledeck {
namespace {

void measureSeeks(const QString& journal)
{
    ReplayCursor cursor(journal, *kindOfJournal(journal, allTasks()).task);
    ReplayCursor::Outline outline;
    const double opening = millisecondsOf([&] { outline = cursor.outline(); });
    Random random(1);
    std::vector<double> seeks(100);
    for (double& seek : seeks)
        seek = millisecondsOf([&] { cursor.seek(random.between(outline.firstTurn, outline.lastTurn)); });
    printResult(QFileInfo(journal).fileName() + QString(": %1 turns, opened in %2 ms, longest of 100 seeks %3 ms")
                                                    .arg(outline.lastTurn)
                                                    .arg(qRound(opening))
                                                    .arg(qRound(percentile(seeks, 100))));
}

void ask(QTcpSocket& socket, const QByteArray& text, int lines)
{
    socket.write(text);
    for (; lines > 0; --lines) {
        while (!socket.canReadLine()) {
            if (!socket.waitForReadyRead())
                qFatal("No answer");
        }
        socket.readLine();
    }
}

void measureRelay()
{
    constexpr int commands = 2000;
    const QTemporaryDir folder;
    ServerKind kind = Profile::standard(allTasks()).server("A1").kind;
    kind.preset.calls = 10 * commands;
    kind.preset.turnSeconds = 600;
    ClientConfig config{kind, {"127.0.0.1", 0, "us", "x"}, kind.pilotSettings(), {}, Mode::External};
    config.journal = journalPath(folder.path(), "A1");
    ThreadBound<GameServer> server("server", [&] {
        return std::make_unique<GameServer>(ServerConfig{kind, {"A1", kind.worldSettings()}, {{"us", "x"}}},
                                            net::systemClock());
    });
    server.call([&](const GameServer& own) { config.endpoint.port = own.port(); });
    ClientHandle client(config, net::systemClock());
    client.refreshNow();

    std::array<QTcpSocket, 2> sockets;
    sockets[0].connectToHost(QHostAddress::LocalHost, config.endpoint.port);
    sockets[1].connectToHost(QHostAddress::LocalHost, client.frame().status.relayPort);
    for (QTcpSocket& socket : sockets) {
        socket.waitForConnected();
        socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        ask(socket, "us\nx\n", 3);
    }
    for (const auto& [command, lines] : {std::pair(QByteArray("ENERGY"), 2), std::pair(QByteArray("COORS"), 3)}) {
        std::array<std::vector<double>, 2> times;
        for (int index = 0; index < 2 * commands; ++index)
            times[index % 2].push_back(millisecondsOf([&] { ask(sockets[index % 2], command + '\n', lines); }));
        printResult(QString("%1: median %2 ms direct, %3 ms relayed")
                        .arg(QString::fromUtf8(command))
                        .arg(percentile(times[0], 50), 0, 'f', 3)
                        .arg(percentile(times[1], 50), 0, 'f', 3));
    }
}

} // namespace
} // namespace beetledeck

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList journals = QCoreApplication::arguments().mid(1);
    std::ranges::for_each(journals, beetledeck::measureSeeks);
    if (journals.isEmpty())
        beetledeck::measureRelay();
}
