#pragma once

#include "engine/deck.h"

#include <QTabWidget>

class QSettings;
class QToolButton;

namespace beetledeck {

class TaskTab;

/// The tabs of one deck, with the controls that belong to all of them.
class Cockpit : public QTabWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    Cockpit(Deck& deck, QSettings& layout);

    void showServer(const QString& name);
    /// In a tab of its own. A file that cannot be read raises an alert.
    void openJournal(const QString& path);
    void saveLayout() const;

signals:
    void newWorldWanted();

private:
    QWidget* makeCorner();
    void refreshAlerts();

    Deck& m_deck;
    QSettings& m_layout;
    QToolButton* m_alerts;
    std::vector<TaskTab*> m_taskTabs;
};

} // namespace beetledeck
