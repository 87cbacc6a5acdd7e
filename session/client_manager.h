#pragma once

#include "client/client_handle.h"
#include "platform/sleep_inhibitor.h"
#include "session/practice.h"

namespace beetledeck {

class Checkup;

/// All the console's clients under one profile, with the embedded servers if that profile is for practice.
class ClientManager : public QObject {
    Q_OBJECT

public:
    /// Alerts of one kind from one server are counted, not repeated.
    struct AlertCount {
        QString server;
        Alert latest;
        int count = 0;
        QDateTime time;
        bool seen = false;
        bool ended = false; ///< its cause has gone, so it is only history
    };

    /// Throws BadInput.
    ClientManager(Profile profile, const PracticeOptions& practice, const QString& stateDir, net::Clock& clock);
    /// A deck that plays nowhere, for a window that only shows journals.
    ClientManager(Profile profile, QString stateDir, net::Clock& clock);
    ~ClientManager() override;

    /// Goes on under another contest's profile. A client whose server is described as before is left alone; pointers to
    /// the others are void. A client that cannot start raises an alert.
    void reconfigure(Profile profile);

    /// Of a contest that is not joined yet, or of changes to this one.
    std::unique_ptr<Checkup> checkUp(const Profile& profile);

    /// With the parameters that the operator has chosen since.
    const Profile& profile() const { return m_profile; }
    /// Null in a contest.
    Practice* practice() const { return m_practice.get(); }
    std::vector<ClientHandle*> clients(const Task* onlyOf = nullptr) const;
    /// Null if there is none.
    ClientHandle* client(const QString& name) const;
    /// Some server of a contest may still give points.
    bool isInContest() const;
    QString journalFolder() const;
    /// Only in practice: deletes the oldest retired journals until all take at most `mostBytes`. A failure is an alert.
    void trimPracticeJournals(qint64 mostBytes);
    /// Puts the turn length that the client has measured into the profile.
    void adoptTurnLength(const QString& server);
    void setMode(Mode mode, const Task* onlyOf = nullptr);

    /// The latest first.
    const std::vector<AlertCount>& alerts() const { return m_alerts; }
    void raise(const QString& server, const Alert& alert);
    void markAlertsSeen();
    void markAlertSeen(const QString& server, Alert::Kind kind);
    void clearAlerts();

signals:
    void profileChanged();
    /// Every server of a contest has become over.
    void contestEnded();
    void alertsChanged();
    void alertRaised(const beetledeck::ClientManager::AlertCount& alert);

private:
    std::unique_ptr<ClientHandle> makeClient(const ServerProfile& server);
    void watchForTheEnd();
    void trimPracticeJournalsIfDue();
    /// Ends the server's alerts that are not among those which stand there.
    void reviewAlerts(const QString& server, const std::vector<Alert>& standing);

    Profile m_profile;
    QString m_stateDir;
    net::Clock& m_clock;
    bool m_isOver = false;
    std::optional<net::Time> m_nextTrim;
    std::optional<SleepInhibitor> m_staysAwake;
    std::vector<AlertCount> m_alerts;
    std::unique_ptr<Practice> m_practice;
    std::vector<std::unique_ptr<ClientHandle>> m_clients;
};

} // namespace beetledeck
