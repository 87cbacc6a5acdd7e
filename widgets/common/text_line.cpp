#include "widgets/common/text_line.h"

#include "widgets/common/marks.h"

namespace beetledeck {

TextLine::TextLine(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TextLine::setLine(const QString& line)
{
    setText(line);
    setToolTip(plainTip(line));
}

void TextLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace beetledeck
