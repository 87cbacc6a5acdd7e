#pragma once

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace beetledeck {

/// A row of joined buttons, of which one is on.
class SegmentedButtons : public QWidget {
    Q_OBJECT

public:
    explicit SegmentedButtons(const QStringList& labels, QWidget* parent = nullptr);

    QAbstractButton* button(int index) const;
    int current() const;
    /// Does not emit chosen().
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup* m_group;
};

} // namespace beetledeck
