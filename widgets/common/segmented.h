#pragma once

#include "games/common/dispatcher.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace beetledeck {

/// A row of joined buttons, of which one is on.
class Segmented : public QWidget {
    Q_OBJECT

public:
    explicit Segmented(const QStringList& labels, QWidget* parent = nullptr);

    QAbstractButton* button(int index) const;
    int current() const;
    /// Emits nothing.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* m_group;
};

/// Its buttons are in the order of Mode.
Segmented* makeModeSwitch();
QString modeName(Mode mode);

} // namespace beetledeck
