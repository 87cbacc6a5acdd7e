#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"
#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

TableLayer::TableLayer(BoardViewport& canvas) : m_canvas(canvas)
{
    QObject::connect(&canvas.editModel(), &BoardEditModel::shownChanged, &canvas, [this] { m_isCurrent = false; });
}

void TableLayer::paint(QPainter& painter, const Theme& theme)
{
    if (!std::exchange(m_isCurrent, true))
        refresh();
    for (const auto& [fragment, drawing] : m_drawings) {
        if (!m_canvas.screenRect(drawing.extent).intersects(m_canvas.rect()))
            continue;
        m_canvas.drawPicture(painter, drawing.extent, drawing.image);
        m_canvas.drawRim(painter, drawing.rim, drawing.anchored ? theme.good : theme.line, drawing.anchored ? 2 : 1);
        if (!m_canvas.overlays().seams)
            continue;
        for (const auto& [edge, quality] : drawing.badSeams)
            drawSeam(painter, m_canvas.screenRect(edge.laid.spot), edge.direction, quality);
    }
}

QString TableLayer::tipAt(QPointF screen) const
{
    const ShownBoard& shown = m_canvas.shown();
    const auto spot = m_canvas.spotAt(screen);
    const LaidTile* laid = spot ? shown.table().at(*spot) : nullptr;
    if (!laid)
        return {};
    const TableFragment fragment = shown.table().fragmentOf(laid->tile);
    QStringList lines = {tileText(laid->tile, laid->turns, shown.grid())};
    if (fragment.size() > 1)
        lines << QObject::tr("In a fragment of %n tile(s)", nullptr, static_cast<int>(fragment.size()));
    if (shown.isAnchored(fragment))
        lines << QObject::tr("A tile of it is placed already, so it knows its place on the board");
    lines << (shown.board().tableIsHandedOver() ? QObject::tr("Handed over: the pilot may guess it")
                                                : QObject::tr("Not guessed while it is on the table"));
    return lines.join('\n');
}

void TableLayer::refresh()
{
    const ShownBoard& shown = m_canvas.shown();
    auto earlier = std::exchange(m_drawings, {});
    if (const qint64 source = shown.puzzle()->image.cacheKey(); std::exchange(m_source, source) != source)
        earlier.clear();
    for (const TableFragment& fragment : shown.table().fragments()) {
        const auto kept = earlier.find(fragment);
        Drawing& drawing = m_drawings[fragment] = kept == earlier.end() ? draw(fragment) : std::move(kept->second);
        drawing.anchored = shown.isAnchored(fragment);
    }
}

TableLayer::Drawing TableLayer::draw(const TableFragment& fragment) const
{
    const ShownBoard& shown = m_canvas.shown();
    Drawing drawing{fragmentPicture(*shown.puzzle(), fragment), Extent::of(fragment), rimOf(fragment)};
    for (const LaidTile& laid : fragment) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            if (const auto quality = shown.seam(laid, direction); quality && *quality < viewTuning.badSeam)
                drawing.badSeams.emplace_back(Edge{laid, direction}, *quality);
        }
    }
    return drawing;
}

} // namespace beetledeck::jigsaw::ui
