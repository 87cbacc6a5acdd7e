#pragma once

#include "session/practice.h"

#include <QWidget>

namespace beetledeck {

/// The controls for practice: Pause, Step, the speed, Reveal and New world.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    explicit PracticeBar(Practice& practice);

signals:
    void newWorldRequested();
};

} // namespace beetledeck
