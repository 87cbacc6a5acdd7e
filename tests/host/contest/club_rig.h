#pragma once

#include "app/product.h"
#include "host/contest/live/contest_host.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/sockets.h"

#include <QTemporaryDir>

namespace beetledeck::test {

/// A contest file in a folder of its own, and its host. Every turn lasts a second.
struct ClubRig {
    static constexpr char roundup[] = "[servers.A1]\nport = 0\nworld = {caves = 6, coors = 300}\n";
    static constexpr char jigsaw[] =
        "[servers.B1]\nport = 0\nworld = {columns = 3, rows = 2, tile = 16, rounds = 2, round_turns = 0}\n";
    static constexpr char heist[] =
        "[servers.C1]\nport = 0\nturn_seconds = 1\nworld = {rows = 9, columns = 9, bank_density = 0.9}\n";

    explicit ClubRig(const QByteArray& top, const QByteArray& servers = roundup)
    {
        save("seed = 'owls' # keep it secret\n" + top +
             "\n[teams.ants]\nname = 'Null Pointers'\npassword = 'sesame'\n[teams.bees]\npassword = 'hush'\n" +
             servers);
    }

    QString path(const QString& name = "club.toml") const { return folder.filePath(name); }
    QByteArray read(const QString& name = "club.toml") const { return readFile(path(name)); }
    void save(const QByteArray& text) const { writeFile(path(), text); }
    Contest load() const { return loadContest(path(), allTasks(), clock); }

    void serve()
    {
        host.reset();
        host.emplace(load(), allTasks(), clock, ContestHost::Frontend::Terminal);
        QObject::connect(&*host, &ContestHost::troubled, [this](const QString& line) { troubles << line; });
        QObject::connect(&*host, &ContestHost::logged, [this](const QString& line) { log << line; });
    }

    /// Replaces a part of the file through the host, and returns its complaint.
    QString change(const QByteArray& from, const QByteArray& to)
    {
        return complaintOf(
            [&] { host->editFile([&](const Contest& now) { return QByteArray(now.text).replace(from, to); }); });
    }

    LineSocket connect(const QByteArray& login, const QByteArray& password, int server = 0) const
    {
        LineSocket socket(host->report(server).port);
        socket.logIn(login, password);
        return socket;
    }

    static QString query(LineSocket& socket, const QByteArray& command)
    {
        const QString status = socket.ask(command);
        return status == "OK" ? socket.line() : status;
    }

    void playTurns(int turns)
    {
        for (; turns > 0; --turns) {
            clock.advance(1);
            // This waits for every server's thread, on which the turn's alarm has rung by then.
            host->results();
            QCoreApplication::processEvents();
        }
    }

    QTemporaryDir folder;
    ManualClock clock;
    QStringList troubles;
    QStringList log;
    std::optional<ContestHost> host;
};

} // namespace beetledeck::test
