#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

#include <functional>

namespace beetledeck {

/// A map's legend: a heat scale and the map's marks, wrapped into as many rows as the width needs.
class Legend : public QWidget {
    Q_OBJECT

public:
    /// Draws a mark of about 14 pixels around a point.
    using Glyph = std::function<void(QPainter&, QPointF, const Theme&)>;

    explicit Legend(QWidget* parent = nullptr);

    void addMark(const QString& text, Glyph glyph);
    /// The scale runs from 0 to `top`.
    void setScale(const QString& title, double top);

    const std::vector<std::pair<QString, Glyph>>& marks() const { return m_marks; }
    /// Empty if there is no scale.
    const QString& scaleTitle() const { return m_scaleTitle; }

    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height used. Without a painter it only measures.
    int arrange(int width, QPainter* painter) const;

    std::vector<std::pair<QString, Glyph>> m_marks;
    QString m_scaleTitle;
    double m_scaleTop = 0;
};

} // namespace beetledeck
