#pragma once

#include "widgets/heist/scene/city_scene.h"

#include <QFrame>

class QLabel;
class QSpinBox;

namespace beetledeck::heist::ui {

/// A small panel that lies over a corner of the map.
class MapCard : public QFrame {
    Q_OBJECT

public:
    explicit MapCard(const char* name);

protected:
    void setTexts(const QString& title, const QStringList& lines);
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_text;
};

/// What the selected teams are, and where they go next.
class TeamCard : public MapCard {
    Q_OBJECT

public:
    TeamCard() : MapCard("teamCard") {}
    void present(const CityScene& scene);
};

/// The team that is proposed for the selected banks. The operator may change its skills before sending it.
class JobCard : public MapCard {
    Q_OBJECT

public:
    explicit JobCard(const CityScene& scene);

    void present();
    /// The selected banks, in the order of their tour.
    const std::vector<Cell>& loop() const { return m_loop; }
    Skills skills() const;

signals:
    void confirmed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void forecast();

    const CityScene& m_scene;
    QSpinBox* m_dexterity;
    QSpinBox* m_capacity;
    std::set<QSpinBox*> m_edited; ///< the boxes that the operator changed; they keep their values when the banks change
    std::set<Cell> m_banks;
    std::vector<Cell> m_loop;
    std::shared_ptr<const Snapshot> m_shownSnapshot;
};

/// The jobs that wait for recruits or for a team's slot.
class WaitingCard : public MapCard {
    Q_OBJECT

public:
    explicit WaitingCard(QAction* cancel);
    void present(const State& state);
};

} // namespace beetledeck::heist::ui
