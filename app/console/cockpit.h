#pragma once

#include "engine/deck.h"
#include "widgets/drills/drills_tab.h"

#include <QTabWidget>

class QSettings;
class QToolButton;

namespace beetledeck {

class TaskTab;

/// The tabs of one deck, with the controls that belong to all of them.
class Cockpit : public QTabWidget {
    Q_OBJECT

public:
    /// What has nothing to do with the deck, and goes on in the next cockpit after a new world or language.
    struct OfflineWork {
        QStringList journals;
        drills::ui::DrillsTab::Work drills;
    };

    /// The deck and the layout must outlive it.
    Cockpit(Deck& deck, QSettings& layout, const OfflineWork& work);

    void showServer(const QString& name);
    /// In a tab of its own. A file that cannot be read raises an alert.
    void openJournal(const QString& path);
    void saveLayout() const;
    OfflineWork offlineWork() const;

signals:
    void newWorldWanted();

private:
    QWidget* makeCorner();
    void refreshAlerts();

    Deck& m_deck;
    QSettings& m_layout;
    QToolButton* m_alerts;
    drills::ui::DrillsTab* m_drills;
    std::vector<TaskTab*> m_taskTabs;
};

} // namespace beetledeck
