#include "widgets/common/legend.h"

#include <span>

namespace beetledeck {

Legend::Legend(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::addMark(const QString& text, Glyph glyph)
{
    m_marks.emplace_back(text, std::move(glyph));
}

void Legend::setText(std::size_t mark, const QString& text)
{
    if (std::exchange(m_marks[mark].first, text) != text)
        update();
}

void Legend::showAll(bool all)
{
    m_showsAll = all;
    updateGeometry();
    update();
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Theme(palette()).ground);
    painter.setRenderHint(QPainter::Antialiasing);
    arrange(width(), &painter);
}

int Legend::arrange(int width, QPainter* painter) const
{
    const Theme theme(palette());
    const int side = fontMetrics().height() + gap::normal;
    QPoint next(gap::tight, 0);
    for (const auto& [text, glyph] : std::span(m_marks).first(m_showsAll ? m_marks.size() : m_mainMarks)) {
        QRect entry(next, QSize(side + fontMetrics().horizontalAdvance(text) + 3 * gap::normal, side));
        if (entry.right() > width && next.x() > gap::tight) {
            if (!m_showsAll)
                break;
            entry.moveTo(gap::tight, next.y() + side);
        }
        next = entry.topRight();
        if (!painter)
            continue;
        painter->setPen(theme.ink);
        painter->drawText(entry.adjusted(side + gap::tight, 0, 0, 0), Qt::AlignVCenter, text);
        painter->save();
        glyph(*painter, entry.topLeft() + QPointF(side, side) / 2, theme);
        painter->restore();
    }
    return m_marks.empty() ? 0 : next.y() + side;
}

} // namespace beetledeck
