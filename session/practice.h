#pragma once

#include "base/thread_bound.h"
#include "client/model/config.h"
#include "client/model/history.h"
#include "host/server/game_server.h"
#include "storage/profile/profile.h"

#include <QTemporaryDir>

namespace beetledeck {

struct PracticeOptions {
    std::uint64_t seed = 1;
    int rivals = 3;
    QString pictures;
    /// For every server; empty for the contest's own lengths.
    std::optional<net::Seconds> turnLength = net::Seconds(0.5);
    /// By server; the others start on autopilot.
    std::map<QString, Mode> modes;
    /// By server: changes to practiceWorldOf().
    std::map<QString, Overrides> worlds;
    /// For measuring: a contest day's turns, each ended as soon as the client waits.
    bool dayAtFullSpeed = false;
    /// What the practice journals may take together. Beyond it, the oldest are deleted.
    qint64 mostJournalBytes = 2'000'000'000;
    /// See Practice::setRevealing.
    bool revealing = false;
    /// By server: the Bot panel's switches that the profile does not hold.
    std::map<QString, BotChoices> bots;
};

inline constexpr int mostRivals = 100;

Settings practiceWorldOf(const ServerKind& kind);
/// Throws BadInput if that server could not start with these options.
void checkPracticeWorld(const ServerKind& kind, const PracticeOptions& options);
/// The turns in 24 hours.
int turnsInADay(const ServerKind& kind);

/// The servers that are embedded in the console, each on a thread and a free loopback port.
class Practice : public QObject {
    Q_OBJECT

public:
    /// Starts a server for each enabled one of the profile. Throws BadInput.
    Practice(const Profile& profile, PracticeOptions options, net::Clock& clock);
    ~Practice() override;

    /// Points a client at its embedded server.
    void redirect(ClientConfig& client) const;

    const QString& login() const { return m_account.login; }
    const PracticeOptions& options() const { return m_options; }
    net::Seconds turnLength(const ServerKind& kind) const;
    bool paused() const { return m_paused; }
    void setTurnLength(std::optional<net::Seconds> length);
    void setPaused(bool paused);
    /// Pauses one server alone, of which its client is not told.
    void holdBack(const QString& server, bool held);
    /// See GameServer::setPatient.
    void awaitTeam(const QString& server, bool awaits);
    /// Pauses, and ends one turn on every server.
    void step();

    /// As of the last turn, with our team first.
    const std::vector<Standing>& standings(const QString& server) const { return m_hosted.at(server).standings; }
    /// Each rival's scores.
    const std::vector<History>& rivals(const QString& server) const { return m_hosted.at(server).rivals; }
    /// While on, each server's truth is fetched after every turn. No client or pilot gets it.
    void setRevealing(bool revealing);
    bool revealing() const { return m_revealing; }
    /// Null unless revealing.
    std::shared_ptr<const Truth> truth(const QString& server) const { return m_hosted.at(server).truth; }
    /// See Referee. The answer is pictureTaken() or pictureRefused().
    void setNextPicture(const QString& server, const QString& path);
    void cutRoundShort(const QString& server);
    /// Runs `look` on the server's thread, and waits for it.
    void inspect(const QString& server, const std::function<void(const Match&)>& look);

signals:
    void paceChanged();
    void truthChanged(const QString& server);
    void pictureTaken(const QString& server, const QString& path);
    void pictureRefused(const QString& reason);

private:
    struct Hosted {
        ServerKind kind;
        quint16 port = 0;
        std::vector<Standing> standings;
        std::vector<History> rivals;
        std::shared_ptr<const Truth> truth;
        std::unique_ptr<ThreadBound<GameServer>> server;
    };

    void applyPace();
    /// On the server's thread.
    void sendTruth(const QString& name, const GameServer& server);

    PracticeOptions m_options;
    Account m_account;
    QTemporaryDir m_archives;
    bool m_paused = false;
    std::atomic<bool> m_revealing = false;
    std::map<QString, Hosted> m_hosted;
};

} // namespace beetledeck
