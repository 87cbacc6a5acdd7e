#pragma once

#include "session/practice.h"

#include <QWidget>

namespace beetledeck {

/// The controls for practice: the pace or End turn, the turns left, and a menu for the rest.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    explicit PracticeBar(Practice& practice);

signals:
    void debriefRequested();
    void newWorldRequested();
};

} // namespace beetledeck
