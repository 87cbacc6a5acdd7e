#pragma once

#include "session/practice.h"

#include <QWidget>

class QComboBox;

namespace beetledeck {

/// Pause, step, speed, Reveal and a new world.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    explicit PracticeBar(Practice& practice);

signals:
    void newWorldWanted();
};

/// A choice of turn lengths; empty is the contest's own.
QComboBox* makePaceBox(std::optional<net::Seconds> current);
std::optional<net::Seconds> paceIn(const QComboBox& box);

} // namespace beetledeck
