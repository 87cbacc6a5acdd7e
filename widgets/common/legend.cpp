#include "widgets/common/legend.h"

#include "widgets/common/marks.h"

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

void Legend::setScale(const QString& title, double top)
{
    if (title == m_scaleTitle && top == m_scaleTop)
        return;
    if (std::exchange(m_scaleTitle, title) != title)
        updateGeometry();
    m_scaleTop = top;
    update();
}

int Legend::heightForWidth(int width) const
{
    return arrange(width, nullptr);
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    arrange(width(), &painter);
}

int Legend::arrange(int width, QPainter* painter) const
{
    constexpr int margin = 8;
    constexpr int gap = 14;
    constexpr int barWidth = 90;
    const Theme theme(palette());
    const int rowHeight = fontMetrics().height() + 6;
    QPoint next(margin, 2);
    const auto write = [&](const QString& text, int room) {
        if (painter) {
            painter->setPen(theme.faint);
            painter->drawText(QRect(next, QSize(room, rowHeight)), Qt::AlignVCenter, text);
        }
        next.rx() += room;
    };

    if (!m_scaleTitle.isEmpty()) {
        const QString lead = m_scaleTitle + "  0 ";
        write(lead, fontMetrics().horizontalAdvance(lead));
        for (int x = 0; painter && x < barWidth; ++x)
            painter->fillRect(next.x() + x, next.y() + rowHeight / 2 - 5, 1, 10, theme.heat(x / (barWidth - 1.0)));
        next.rx() += barWidth + 4;
        write(formatNumber(m_scaleTop) + '+', fontMetrics().horizontalAdvance("0000+") + gap / 2);
    }
    for (const auto& [text, glyph] : m_marks) {
        const int textWidth = fontMetrics().horizontalAdvance(text);
        if (next.x() > margin && next.x() + rowHeight + textWidth > width - margin)
            next = {margin, next.y() + rowHeight};
        if (painter) {
            painter->save();
            glyph(*painter, next + QPointF(8, rowHeight / 2.0), theme);
            painter->restore();
        }
        next.rx() += rowHeight;
        write(text, textWidth + gap);
    }
    return next.y() + rowHeight + 2;
}

} // namespace beetledeck
