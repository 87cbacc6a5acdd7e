#pragma once

#include "games/heist/model/snapshot.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace beetledeck {
class DataTable;
} // namespace beetledeck

namespace beetledeck::heist::ui {

/// Trains recruits and makes teams of the free thieves.
class RecruitPanel : public QWidget {
    Q_OBJECT

public:
    RecruitPanel();
    void present(std::shared_ptr<const Snapshot> snapshot);

signals:
    void ordered(const std::vector<beetledeck::Command>& commands);

private:
    /// The selected free thieves, or else all of them.
    std::vector<ThiefId> chosenThieves() const;
    void refreshButtons();

    std::shared_ptr<const Snapshot> m_snapshot;
    QSpinBox* m_count;
    QComboBox* m_skills;
    QPushButton* m_train;
    DataTable* m_thieves;
    QPushButton* m_makeTeam;
};

} // namespace beetledeck::heist::ui
