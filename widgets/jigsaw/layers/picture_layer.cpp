#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"
#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

namespace {

constexpr int pixelsInSlice = 800'000; ///< a puzzle of the usual size is drawn at once
constexpr int doubtSteps = 10;

} // namespace

PictureLayer::PictureLayer(BoardViewport& canvas) : m_canvas(canvas)
{
    for (const auto signal : {&BoardEditModel::shownChanged, &BoardEditModel::selectionChanged})
        QObject::connect(&canvas.editModel(), signal, &canvas, [this] { m_isCurrent = false; });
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
    const ShownBoard& shown = m_canvas.shown();
    const auto spot = m_canvas.spotAt(screen);
    const auto cell = spot ? shown.grid().cellAt(*spot) : std::nullopt;
    if (!cell)
        return {};
    const ShownCell& content = shown.at(*cell);
    QStringList lines = {QObject::tr("Cell %1").arg(placeName(cell->value, shown.grid()))};
    if (content.filled())
        lines << tileText(content.placement.tile, content.placement.turns, shown.grid());
    if (content.kind == ShownCell::Kind::Proposed)
        lines << QObject::tr("Proposed, %1% sure").arg(qRound(100 * content.confidence));
    if (content.kind == ShownCell::Kind::Pinned)
        lines << QObject::tr("Pinned, number %1 in the queue").arg(content.queuePlace);
    if (const Confirmation* confirmed = shown.board().confirmation(*cell))
        lines << (confirmed->ours ? QObject::tr("Placed by us in turn %1")
                                  : QObject::tr("Placed by a rival in turn %1"))
                     .arg(confirmed->turn);
    if (content.refutations > 0)
        lines << QObject::tr("Ruled out here: %1").arg(content.refutations);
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
        m_styles.assign(grid.size(), std::nullopt);
    }

    QPainter painter(&m_image);
    int budget = pixelsInSlice;
    for (int index = 0; index < grid.size(); ++index) {
        const CellStyle style = styleOf(Cell(index));
        if (m_styles[index] == style)
            continue;
        if (std::exchange(budget, budget - side * side) <= 0)
            return false;
        m_styles[index] = style;
        drawCell(painter, {grid.column(index) * side, grid.row(index) * side, side, side}, Cell(index), style, theme);
    }
    return true;
}

PictureLayer::CellStyle PictureLayer::styleOf(Cell cell) const
{
    const ShownBoard& shown = m_canvas.shown();
    const ShownCell& content = shown.at(cell);
    CellStyle style{content.kind, content.placement.tile, content.placement.turns};
    style.showsProgress = m_overlays.progress;
    style.isOurs = content.kind == ShownCell::Kind::Confirmed && shown.board().confirmation(cell)->ours;
    // An audience has no team of its own. An operator who is arranging tiles needs their neighbours' colours.
    const bool isArranged = m_overlays.doubt || m_overlays.table || m_canvas.editModel().cursor();
    const bool hasAudience = m_canvas.truthOverlay().truth && !m_canvas.truthOverlay().ownTeam;
    style.isRivals = content.kind == ShownCell::Kind::Confirmed && !style.isOurs && !isArranged && !hasAudience;
    if (m_overlays.doubt && content.kind == ShownCell::Kind::Proposed && content.trust < sureTrust)
        style.doubt = qRound((1 - content.trust) * doubtSteps);
    if (!m_overlays.seams || (content.kind != ShownCell::Kind::Pinned && style.doubt == 0))
        return style;
    for (const Direction direction : allDirections) {
        if (const auto next = shown.shownAt(shown.grid().spot(cell).step(direction)))
            style.neighbours[static_cast<int>(direction)] = 1 + 4 * next->tile.value + next->turns;
    }
    return style;
}

void PictureLayer::drawCell(QPainter& painter, const QRect& area, Cell cell, const CellStyle& style, const Theme& theme)
{
    const ShownBoard& shown = m_canvas.shown();
    const LaidTile laid{style.tile, shown.grid().spot(cell), style.turns};
    const bool isPlaced = style.kind == ShownCell::Kind::Confirmed;
    if (style.kind == ShownCell::Kind::Empty)
        painter.fillRect(area, openColour(theme));
    else
        drawTile(painter, area, *shown.puzzle(), laid.tile, laid.turns);
    // A tile in doubt keeps its colours, as the operator is to judge it.
    if (style.showsProgress && style.kind == ShownCell::Kind::Proposed && style.doubt == 0)
        fadeTo(m_image, area, openColour(theme), 0.16);
    if (style.showsProgress && style.isRivals)
        fadeTo(m_image, area, rivalsColour(theme), m_canvas.isMiniature() ? 0 : 0.18);
    if (m_canvas.isMiniature()) {
        // A dot would be too small to see.
        if (style.isOurs)
            fadeTo(m_image, area, mixed(theme.ours, theme.ground, 0.4), 0);
        return;
    }
    if (style.kind == ShownCell::Kind::Empty || (style.showsProgress && !isPlaced)) {
        for (const QRect& edge : QRegion(area) - area.marginsRemoved(QMargins() + std::max(area.width() / 48, 1)))
            painter.fillRect(edge, theme.ground);
    }
    if (style.showsProgress && isPlaced && style.isOurs)
        drawOwnerDot(painter, area.topLeft() + QPointF(0.14, 0.14) * area.width(), 0.08 * area.width(), theme.ours);
    if (style.doubt > 0)
        drawDoubt(painter, area, 1 - static_cast<float>(style.doubt) / doubtSteps);
    for (const Direction direction : allDirections) {
        if (style.neighbours[static_cast<int>(direction)] == 0)
            continue;
        if (const auto quality = shown.seam(laid, direction); quality && *quality < viewTuning.badSeam)
            drawSeam(painter, area, direction, *quality);
    }
}

} // namespace beetledeck::jigsaw::ui
