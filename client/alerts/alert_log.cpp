#include "client/alerts/alert_log.h"

#include <algorithm>

namespace beetledeck {

int AlertLog::raise(const QString& server, const Alert& alert)
{
    const auto earlier = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return entry.server == server &&
               (m_grouping == GroupBy::Kind ? entry.latest.kind == alert.kind : entry.latest.text == alert.text);
    });
    const int count = earlier == m_entries.end() ? 1 : earlier->count + 1;
    if (earlier != m_entries.end())
        m_entries.erase(earlier);
    m_entries.insert(m_entries.begin(), {server, alert, count, QDateTime::currentDateTime()});
    emit raised(m_entries.front());
    emit changed();
    return count;
}

void AlertLog::markAllSeen()
{
    for (Entry& entry : m_entries)
        entry.seen = true;
    emit changed();
}

void AlertLog::markSeen(const QString& server, Alert::Kind kind)
{
    for (Entry& entry : m_entries)
        entry.seen |= entry.server == server && entry.latest.kind == kind;
    emit changed();
}

void AlertLog::remove(Alert::Kind kind)
{
    std::erase_if(m_entries, [kind](const Entry& entry) { return entry.latest.kind == kind; });
    emit changed();
}

void AlertLog::clear()
{
    m_entries.clear();
    emit changed();
}

void AlertLog::updateActive(const QString& server, const std::vector<Alert>& active)
{
    bool anyChanged = false;
    for (Entry& entry : m_entries) {
        if (entry.server != server || entry.ended || !entry.latest.endsWithCause)
            continue;
        const auto current = std::ranges::find(active, entry.latest.kind, &Alert::kind);
        if (current == active.end())
            anyChanged = entry.ended = entry.seen = true;
        else
            anyChanged |= std::exchange(entry.latest, *current).text != current->text;
    }
    if (anyChanged)
        emit changed();
}

bool AlertLog::allowNotification(const Entry& entry)
{
    constexpr int secondsBetweenNotifications = 60;
    QDateTime& last = m_lastNotified[{entry.server, entry.latest.kind}];
    if (last.isValid() && last.secsTo(entry.time) < secondsBetweenNotifications)
        return false;
    last = entry.time;
    return true;
}

} // namespace beetledeck
