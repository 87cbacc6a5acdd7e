#pragma once

#include "widgets/heist/scene/city_scene.h"

#include <QFrame>

class QLabel;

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

/// The jobs that wait for recruits or for a team's slot.
class WaitingCard : public MapCard {
    Q_OBJECT

public:
    explicit WaitingCard(QAction* cancel);
    void present(const State& state);
};

} // namespace beetledeck::heist::ui
