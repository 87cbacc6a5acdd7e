#include "widgets/jigsaw/magnifier.h"

#include "widgets/jigsaw/drawing/tile_marks.h"

namespace beetledeck::jigsaw::ui {

Magnifier::Magnifier(const BoardEditModel& editModel) : m_editModel(editModel)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Magnifier::showSpot(std::optional<Spot> spot)
{
    m_spot = spot;
    update();
}

void Magnifier::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setPen(theme.faint);
    const int side = std::min(width(), height()) / 2;
    const QRect middle((width() - side) / 2, (height() - side) / 2, side, side);
    const TableFragment& held = m_editModel.held().tiles();
    if (m_spot && m_editModel.shown().puzzle())
        drawSurroundings(painter, middle, m_editModel.shown(), *m_spot, m_editModel.hovering(), theme);
    else if (held.size() == 1)
        drawTile(painter, middle, *m_editModel.shown().puzzle(), held.front().tile, held.front().turns);
    else
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Point at a cell to magnify it"));
}

} // namespace beetledeck::jigsaw::ui
