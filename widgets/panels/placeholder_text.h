#pragma once

#include "widgets/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace beetledeck {

/// Writes faint text in the middle of a list that has no rows. Call it from the list's paintEvent().
inline void paintPlaceholder(QWidget& viewport, const QString& text)
{
    QPainter painter(&viewport);
    painter.setPen(Theme(viewport.palette()).faint);
    painter.drawText(viewport.rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace beetledeck
