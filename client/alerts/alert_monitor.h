#pragma once

#include "client/model/config.h"
#include "client/model/status.h"

#include <QCoreApplication>

namespace beetledeck {

/// Watches a client and raises its alerts, once for each trouble. It also knows which troubles still last.
class AlertMonitor {
    Q_DECLARE_TR_FUNCTIONS(AlertMonitor)

public:
    /// The troubles whose end can be seen.
    enum class Cause {
        Link,
        Silence,
        SharedLogin,
        WrongTask,
        Player,
        Unpacker,
        Stall,
        Driver,
        BotStart,
        TurnLength,
        Journal
    };

    AlertMonitor(const ClientConfig& config, const net::Clock& clock, std::function<void(const Alert&)> raise);

    /// Alerts are held back until this is called, because nobody listens while the client is being built.
    void start();
    /// For a single event. The alert ends after some turns without a repeat. A journal alert ends only if it has
    /// `endsWithCause`, when Cause::Journal is cleared.
    void raise(Alert alert);
    /// For something that lasts until clear() is called.
    void raiseUntilCleared(Cause cause, Alert alert);
    void clear(Cause cause);
    /// Those whose cause lasts, the latest first.
    std::vector<Alert> standingAlerts() const;

    void linked();
    void linkLost(const QString& reason, const net::ReconnectingConnection& connection);
    void linkStateIs(net::LinkState state);
    void loginIsShared(bool isShared);
    void answered(const Exchange& exchange);
    /// `patience` is the number of turns without a point that raises an alert; 0 raises none.
    void turnEnded(double score, int patience);
    void drivenBy(Driver driver);
    void playerReports(const QString& problem);
    void turnLengthIs(net::Seconds measured);
    /// A server hangs up at the end of the last turn, which is no trouble.
    void setAtEnd(bool isAtEnd) { m_isAtEnd = isAtEnd; }

    /// Empty if the profile gives no end. It turns true a few seconds early, as the server's clock may be ahead.
    std::optional<bool> isPastTheEnd() const;
    /// Why the link was last lost, until it is back.
    const QString& linkError() const { return m_linkError; }
    const QString& problem() const { return m_problem; }

private:
    struct Standing {
        Alert alert;
        std::optional<Cause> cause;
        int turnsLeft = 0; ///< for one without a cause
    };

    void announce(const Standing& standing);
    QString address() const;

    const ClientConfig& m_config;
    const net::Clock& m_clock;
    std::function<void(const Alert&)> m_raise;
    std::optional<std::vector<Alert>> m_early{std::in_place};
    std::vector<Standing> m_standing;
    QString m_linkError;
    QString m_problem;
    double m_lastScore = 0;
    int m_turnsWithoutScore = 0;
    bool m_hasSeenScore = false; ///< the first may be from a journal
    bool m_isAtEnd = false;
    bool m_botDrove = false;
    bool m_toldOfRefusal = false;
    bool m_toldOfWrongTask = false;
    bool m_toldOfTurnLength = false;
};

} // namespace beetledeck
