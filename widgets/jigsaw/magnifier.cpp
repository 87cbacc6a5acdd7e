#include "widgets/jigsaw/magnifier.h"

#include "widgets/jigsaw/tile_marks.h"

namespace beetledeck::jigsaw::ui {

Magnifier::Magnifier(const Bench& bench) : m_bench(bench)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Magnifier::showCell(std::optional<Cell> cell)
{
    m_cell = cell;
    update();
}

void Magnifier::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const Layout& board = m_bench.layout();
    QPainter painter(this);
    painter.fillRect(rect(), theme.ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int side = std::min(width(), height()) / 2;
    const QRect middle((width() - side) / 2, (height() - side) / 2, side, side);
    if (!m_cell) {
        painter.setPen(theme.faint);
        if (m_bench.hand().size() == 1)
            drawTile(painter, middle, *board.puzzle(), m_bench.hand().front().tile, m_bench.hand().front().turns);
        else
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Point at a cell to magnify it"));
        return;
    }

    const std::vector<Placement> landing = m_bench.landing();
    for (int around = 0; around < 9; ++around) {
        const QPoint offset(around % 3 - 1, around / 3 - 1);
        const auto cell = board.cellAt(board.pointOf(*m_cell) + offset);
        if (!cell)
            continue;
        const QRect area = middle.translated(offset * side);
        const auto held = std::ranges::find(landing, *cell, &Placement::cell);
        const Placement& shown = held != landing.end() ? *held : board.at(*cell).placement;
        if (held != landing.end() || board.at(*cell).filled())
            drawTile(painter, area, *board.puzzle(), shown.tile, shown.turns);
        else
            painter.fillRect(area.adjusted(1, 1, -1, -1), mixed(theme.ground, theme.ink, 0.08));
    }
}

} // namespace beetledeck::jigsaw::ui
