#pragma once

#include "engine/hosting/practice.h"
#include "engine/seat/handle.h"

namespace beetledeck {

/// All the console's seats under one profile, with the embedded servers if that profile is for practice.
class Deck : public QObject {
    Q_OBJECT

public:
    /// Alerts of one kind from one server are counted, not repeated.
    struct AlertCount {
        QString server;
        Alert latest;
        int count = 0;
        QDateTime time;
        bool seen = false;
    };

    /// Throws BadInput.
    Deck(Profile profile, const PracticeOptions& practice, const QString& stateDir, net::Clock& clock);
    ~Deck() override;

    /// With the parameters that the operator has chosen since.
    const Profile& profile() const { return m_profile; }
    /// Null in a contest.
    Practice* practice() const { return m_practice.get(); }
    std::vector<SeatHandle*> seats(const Task* onlyOf = nullptr) const;
    void setMode(Mode mode, const Task* onlyOf = nullptr);

    /// The latest first.
    const std::vector<AlertCount>& alerts() const { return m_alerts; }
    void raise(const QString& server, const Alert& alert);
    void markAlertsSeen();
    void clearAlerts();

signals:
    void profileChanged();
    void alertsChanged();

private:
    void addSeat(ServerProfile& server, const QString& stateDir, net::Clock& clock);

    Profile m_profile;
    std::vector<AlertCount> m_alerts;
    std::unique_ptr<Practice> m_practice;
    std::vector<std::unique_ptr<SeatHandle>> m_seats;
};

} // namespace beetledeck
