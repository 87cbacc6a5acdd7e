#pragma once

#include "widgets/common/theme.h"

#include <QWidget>

#include <functional>

namespace beetledeck {

/// Explains a map's marks. It shows the main ones in one row, or on request all of them in as many rows as they need.
class Legend : public QWidget {
    Q_OBJECT

public:
    /// Draws a mark of about 14 pixels around a point.
    using Glyph = std::function<void(QPainter&, QPointF, const Theme&)>;

    explicit Legend(QWidget* parent = nullptr);

    void addMark(const QString& text, Glyph glyph);
    /// The marks that were added so far are the main ones.
    void endMainMarks() { m_mainMarks = m_marks.size(); }
    void setText(std::size_t mark, const QString& text);
    void showAll(bool all);
    const std::vector<std::pair<QString, Glyph>>& marks() const { return m_marks; }

    int heightForWidth(int width) const override { return arrange(width, nullptr); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height used. Without a painter it only measures.
    int arrange(int width, QPainter* painter) const;

    std::vector<std::pair<QString, Glyph>> m_marks;
    std::size_t m_mainMarks = 0;
    bool m_showsAll = false;
};

} // namespace beetledeck
