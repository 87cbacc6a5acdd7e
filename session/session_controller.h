#pragma once

#include "session/client_manager.h"

namespace beetledeck {

/// Switches the console between practice worlds and contests, by replacing or reconfiguring its ClientManager.
class SessionController : public QObject {
    Q_OBJECT

public:
    /// It starts with a manager that plays on no server.
    SessionController(Profile profile, PracticeOptions practice, QString stateDir, net::Clock& clock);

    ClientManager& manager() const { return *m_manager; }
    /// The options of the practice under way, with the modes as they are now.
    PracticeOptions currentPractice() const;
    /// Starts to play as the profile says. Throws BadInput, after which there is no manager.
    void play(const Profile& profile);

    // These three do not throw: a failure raises an alert. If a new manager cannot start, the old profile is played
    // again.
    void joinContest(const Profile& profile);
    /// A server for which the options give no mode keeps its own.
    void startPractice(PracticeOptions options);
    /// Uses the options of the last practice, with a random seed.
    void startRandomPractice();

    /// Raises an alert, unless `problem` is empty.
    void reportProblem(const QString& problem);
    /// Raises an alert of that kind, or with no problem removes the one that an earlier failure raised.
    void reportSave(Alert::Kind kind, const QString& problem);

signals:
    /// The manager and its clients may be about to be destroyed, so whatever points at them must go.
    void aboutToSwitch();
    void switched();

private:
    void switchTo(const Profile& profile, const PracticeOptions& practice);
    /// Adds the modes and the switches that the operator has chosen in the current practice, if there is one.
    /// A mode that the options give is kept.
    PracticeOptions withCurrentChoices(PracticeOptions options) const;

    PracticeOptions m_practice;
    QString m_stateDir;
    net::Clock& m_clock;
    std::unique_ptr<ClientManager> m_manager;
};

} // namespace beetledeck
