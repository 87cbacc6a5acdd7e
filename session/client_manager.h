#pragma once

#include "client/alerts/alert_log.h"
#include "client/client_handle.h"
#include "platform/sleep_inhibitor.h"
#include "session/practice.h"

namespace beetledeck {

class Checkup;

/// Owns all the console's clients for one profile, and the embedded servers if that profile is for practice.
class ClientManager : public QObject {
    Q_OBJECT

public:
    /// Throws BadInput.
    ClientManager(Profile profile, const PracticeOptions& practice, const QString& stateDir, net::Clock& clock);
    /// Makes a manager without clients, for a window that only shows journals.
    ClientManager(Profile profile, QString stateDir, net::Clock& clock);

    /// Changes to another contest profile. A client whose server's settings are unchanged keeps running; the others are
    /// destroyed, so pointers to them become invalid. A client that cannot start raises an alert.
    void reconfigure(Profile profile);

    /// Tests a profile, which may be of a contest not yet joined, or an edited version of the current one.
    std::unique_ptr<Checkup> checkUp(const Profile& profile);

    /// It includes the parameters that the operator has changed since the start.
    const Profile& profile() const { return m_profile; }
    AlertLog& alerts() { return m_alerts; }
    /// Null in a contest.
    Practice* practice() const { return m_practice.get(); }
    std::vector<ClientHandle*> clients(const Task* onlyOf = nullptr) const;
    /// Null if there is none.
    ClientHandle* client(const QString& name) const;
    /// True in a contest, as long as some server may still give points.
    bool isInContest() const;
    QString journalFolder() const;
    /// Only in practice: deletes the oldest retired journals until all take at most `mostBytes`. A failure is an alert.
    void trimPracticeJournals(qint64 mostBytes);
    /// Puts the turn length that the client has measured into the profile.
    void adoptTurnLength(const QString& server);
    void setMode(Mode mode, const Task* onlyOf = nullptr);

signals:
    void profileChanged();
    /// Emitted once the contest is over on every server.
    void contestEnded();

private:
    std::unique_ptr<ClientHandle> makeClient(const ServerProfile& server);
    void checkContestEnd();
    void trimPracticeJournalsIfDue();

    Profile m_profile;
    QString m_stateDir;
    net::Clock& m_clock;
    bool m_isOver = false;
    std::optional<net::Time> m_nextTrim;
    std::optional<SleepInhibitor> m_sleepInhibitor;
    AlertLog m_alerts;
    std::unique_ptr<Practice> m_practice;
    std::vector<std::unique_ptr<ClientHandle>> m_clients;
};

} // namespace beetledeck
