#pragma once

#include "engine/hosting/practice.h"

#include <QWidget>

namespace beetledeck {

/// Pause, step, speed and a new world.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    explicit PracticeBar(Practice& practice);

signals:
    void newWorldWanted();
};

} // namespace beetledeck
