#pragma once

#include <QWidget>

namespace beetledeck::drills::ui {

/// The two offline drills, with a switch between them.
class DrillsTab : public QWidget {
    Q_OBJECT

public:
    DrillsTab();

private:
    static QWidget* makeCheckers();
};

} // namespace beetledeck::drills::ui
