#pragma once

#include "client/model/status.h"

#include <QDateTime>
#include <QObject>

#include <map>

namespace beetledeck {

/// The alerts of all servers. A repeated alert is counted in its earlier entry instead of being listed again.
class AlertLog : public QObject {
    Q_OBJECT

public:
    /// What two alerts from one server must share for the later one to count as a repeat.
    enum class GroupBy { Kind, Text };

    struct Entry {
        QString server; ///< empty if the alert concerns no single server
        Alert latest;
        int count = 0;
        QDateTime time;
        bool seen = false;
        bool ended = false; ///< its cause has gone
    };

    explicit AlertLog(GroupBy grouping = GroupBy::Kind) : m_grouping(grouping) {}

    /// The latest entry comes first.
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Returns how often the alert has been raised, this time included.
    int raise(const QString& server, const Alert& alert);
    /// `active` are the server's alerts whose cause still lasts. Their entries are updated, and the server's other
    /// entries are ended, if they are of the sort that ends with its cause.
    void updateActive(const QString& server, const std::vector<Alert>& active);
    void markSeen(const QString& server, Alert::Kind kind);
    void markAllSeen();
    void remove(Alert::Kind kind);
    void clear();

    /// Limits desktop notifications: returns true at most once a minute for each server and kind of alert.
    bool allowNotification(const Entry& entry);
    void resetNotificationLimit() { m_lastNotified.clear(); }

signals:
    void raised(const beetledeck::AlertLog::Entry& entry);
    void changed();

private:
    GroupBy m_grouping;
    std::vector<Entry> m_entries;
    std::map<std::pair<QString, Alert::Kind>, QDateTime> m_lastNotified;
};

} // namespace beetledeck
