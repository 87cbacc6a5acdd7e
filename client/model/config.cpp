#include "client/model/config.h"

#include <QRandomGenerator>

namespace beetledeck {

ClientConfig clientConfigOf(const Profile& profile, const ServerProfile& server, const net::Clock& clock,
                            const QString& stateDir)
{
    const auto ownOr = [](const QString& own, const QString& shared) { return own.isEmpty() ? shared : own; };
    ClientConfig config{server.kind,
                        {ownOr(server.host, profile.host), static_cast<quint16>(server.port),
                         ownOr(server.login, profile.login),
                         ownOr(profile.passwordOverride, ownOr(server.password, profile.password))},
                        server.pilotSettings(),
                        ownOr(profile.archives, "."),
                        server.mode};
    config.relay = {.port = static_cast<quint16>(server.relayPort), .takeoverTurns = profile.takeoverTurns};
    config.bot = {server.bot, server.watchesBot, server.standIn.value_or(!profile.practice || profile.setsTakeover)};
    if (const QDateTime end = server.endTime.isValid() ? server.endTime : profile.endTime; end.isValid())
        config.contestEnd = clock.now() + std::chrono::milliseconds(QDateTime::currentDateTime().msecsTo(end));
    config.hasPilot = profile.pilots || profile.practice;
    config.contestTurns = server.turns;
    config.journal = journalPath(stateDir, server.name());
    config.seed = QRandomGenerator::global()->generate64();
    return config;
}

} // namespace beetledeck
