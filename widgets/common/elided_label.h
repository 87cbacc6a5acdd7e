#pragma once

#include <QLabel>

namespace beetledeck {

/// One line of plain text that is elided when it does not fit, so that its length never changes the layout.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(QWidget* parent = nullptr);
    void setLine(const QString& line);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace beetledeck
