#include "widgets/jigsaw/layers/picture_layer.h"

#include "games/jigsaw/advice/tuning.h"
#include "widgets/jigsaw/tile_marks.h"
#include "widgets/jigsaw/tuning.h"

namespace beetledeck::jigsaw::ui {

namespace {

constexpr int pixelsInSlice = 800'000; ///< a puzzle of the usual size is drawn at once
constexpr int doubtSteps = 10;

} // namespace

PictureLayer::PictureLayer(BoardCanvas& canvas) : m_canvas(canvas)
{
    QObject::connect(&canvas.editModel(), &BoardEditModel::layoutChanged, &canvas, [this] { m_isCurrent = false; });
}

void PictureLayer::paint(QPainter& painter, const Theme& theme)
{
    if (!m_isCurrent || m_overlays != m_canvas.overlays() || m_ground != theme.ground)
        m_isCurrent = redrawChanges(theme);
    if (!m_isCurrent)
        QMetaObject::invokeMethod(&m_canvas, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    const Grid grid = m_canvas.shown().grid();
    m_canvas.drawPicture(painter, {{}, {grid.columns - 1, grid.rows - 1}}, m_image);
}

QString PictureLayer::tipAt(QPointF screen) const
{
    const Layout& layout = m_canvas.shown();
    const auto spot = m_canvas.spotAt(screen);
    const auto cell = spot ? layout.grid().cellAt(*spot) : std::nullopt;
    if (!cell)
        return {};
    const Slot& slot = layout.at(*cell);
    QStringList lines = {QObject::tr("Cell %1").arg(placeName(cell->value, layout.grid()))};
    if (slot.filled())
        lines << tileText(slot.placement.tile, slot.placement.turns, layout.grid());
    if (slot.kind == Slot::Kind::Proposed)
        lines << QObject::tr("Proposed, %1% sure").arg(qRound(100 * slot.confidence));
    if (slot.kind == Slot::Kind::Pinned)
        lines << QObject::tr("Pinned, number %1 in the queue").arg(slot.queuePlace);
    if (const Confirmation* confirmed = layout.board().confirmation(*cell))
        lines << (confirmed->ours ? QObject::tr("Placed by us in turn %1")
                                  : QObject::tr("Placed by a rival in turn %1"))
                     .arg(confirmed->turn);
    if (slot.refutations > 0)
        lines << QObject::tr("Ruled out here: %1").arg(slot.refutations);
    return lines.join('\n');
}

bool PictureLayer::redrawChanges(const Theme& theme)
{
    const Puzzle& puzzle = *m_canvas.shown().puzzle();
    const Grid grid = puzzle.grid;
    const int side = puzzle.image.width() / grid.columns;
    m_overlays = m_canvas.overlays();
    if (m_source != puzzle.image.cacheKey() || m_ground != theme.ground) {
        m_source = puzzle.image.cacheKey();
        m_ground = theme.ground;
        m_image = QImage(grid.columns * side, grid.rows * side, QImage::Format_RGB32);
        m_image.fill(theme.ground);
        m_looks.assign(grid.size(), std::nullopt);
    }

    QPainter painter(&m_image);
    int budget = pixelsInSlice;
    for (int index = 0; index < grid.size(); ++index) {
        const Look look = lookOf(Cell(index));
        if (m_looks[index] == look)
            continue;
        if (std::exchange(budget, budget - side * side) <= 0)
            return false;
        m_looks[index] = look;
        drawCell(painter, {grid.column(index) * side, grid.row(index) * side, side, side}, Cell(index), look, theme);
    }
    return true;
}

PictureLayer::Look PictureLayer::lookOf(Cell cell) const
{
    const Layout& layout = m_canvas.shown();
    const Slot& slot = layout.at(cell);
    Look look{slot.kind, slot.placement.tile, slot.placement.turns};
    look.shaded = m_overlays.placed && slot.kind == Slot::Kind::Confirmed;
    if (m_overlays.doubt && slot.kind == Slot::Kind::Proposed && slot.trust < adviceTuning.sureTrust)
        look.doubt = qRound((1 - slot.trust) * doubtSteps);
    if (!m_overlays.seams || (slot.kind != Slot::Kind::Pinned && look.doubt == 0))
        return look;
    for (const Direction direction : allDirections) {
        if (const auto next = layout.shownAt(layout.grid().spot(cell).step(direction)))
            look.neighbours[static_cast<int>(direction)] = 1 + 4 * next->tile.value + next->turns;
    }
    return look;
}

void PictureLayer::drawCell(QPainter& painter, const QRect& area, Cell cell, const Look& look, const Theme& theme) const
{
    const Layout& layout = m_canvas.shown();
    const LaidTile laid{look.tile, layout.grid().spot(cell), look.turns};
    if (look.kind == Slot::Kind::Empty) {
        painter.fillRect(area, mixed(theme.ground, theme.ink, (laid.spot.x + laid.spot.y) % 2 == 0 ? 0.06 : 0.1));
        return;
    }
    drawTile(painter, area, *layout.puzzle(), laid.tile, laid.turns);
    if (look.shaded)
        drawPlacedShade(painter, area);
    if (look.doubt > 0)
        drawDoubt(painter, area, 1 - static_cast<float>(look.doubt) / doubtSteps);
    if (look.kind == Slot::Kind::Pinned)
        drawPinCorner(painter, area, theme);
    for (const Direction direction : allDirections) {
        if (look.neighbours[static_cast<int>(direction)] == 0)
            continue;
        if (const auto quality = layout.seam(laid, direction); quality && *quality < viewTuning.badSeam)
            drawSeam(painter, area, direction, *quality);
    }
}

} // namespace beetledeck::jigsaw::ui
