#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"
#include "widgets/jigsaw/layers/layers.h"

namespace beetledeck::jigsaw::ui {

void OrderLayer::present(std::shared_ptr<const Snapshot> snapshot, Orders replayed)
{
    m_snapshot = std::move(snapshot);
    m_replayed = std::move(replayed);
    m_canvas.update();
}

void OrderLayer::pointOut(std::optional<Command> command)
{
    m_pointedOut = std::move(command);
    m_canvas.update();
}

void OrderLayer::paint(QPainter& painter, const Theme& theme)
{
    if (!m_snapshot || m_canvas.isMiniature())
        return;
    const State& state = m_snapshot->state;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Callouts callouts(painter, theme);
    if (const auto guess = state.guess(); guess && state.board().isFree(*guess)) {
        paintOrder(painter, {state.round().grid.laid(*guess)}, QPen(theme.ours, 3));
        callouts.avoid(m_canvas.screenRect(guess->cell).center(), m_canvas.scale() * 0.55);
    }
    for (const auto& [command, reason, plan] : m_replayed) {
        if (const TableFragment tiles = tilesNamedBy(command); !tiles.empty()) {
            paintOrder(painter, tiles, ghostPen(theme));
            callouts.draw(m_canvas.screenRect(tiles.front().spot).center(), m_canvas.scale() * 0.6, reason,
                          theme.ghost);
        }
    }
    if (state.phase() == State::Phase::Open)
        paintVerdicts(painter, callouts, theme);
    if (const TableFragment tiles = m_pointedOut ? tilesNamedBy(*m_pointedOut) : TableFragment(); !tiles.empty()) {
        paintOrder(painter, tiles, QPen(theme.ground, 7));
        paintOrder(painter, tiles, QPen(theme.ink, 3));
    }
}

TableFragment OrderLayer::tilesNamedBy(const Command& command) const
{
    const ShownBoard& shown = m_canvas.shown();
    const Grid grid = shown.grid();
    TableFragment tiles;
    try {
        if (command.is(verb::lay) || command.is(verb::drop)) {
            tiles = laidTilesOf(command, grid);
        } else if (command.is(verb::guess) || command.is(verb::pin) || command.is(verb::reject) ||
                   command.is(verb::allow)) {
            tiles = {grid.laid(placementOf(command, grid))};
        } else if (command.is(verb::unpin) || command.is(verb::requeue) || command.is(verb::take)) {
            if (const auto laid = shown.find(tileOf(command, grid)))
                tiles = {*laid};
        }
    } catch (const net::Refusal&) {
        return {};
    }
    std::erase_if(tiles, [&](const LaidTile& laid) { return !shown.contains(laid.spot); });
    return tiles;
}

void OrderLayer::paintVerdicts(QPainter& painter, Callouts& callouts, const Theme& theme) const
{
    const State& state = m_snapshot->state;
    const auto& verdicts = state.recentVerdicts();
    for (auto next = verdicts.lower_bound(state.turn() - viewTuning.verdictTurns); next != verdicts.end(); ++next) {
        const auto& [turn, verdict] = *next;
        const bool wrong = verdict.kind == Verdict::Kind::Wrong;
        // Skip verdicts from the previous round, which match nothing on this board.
        if (verdict.grid != state.round().grid ||
            (wrong ? std::ranges::count(state.board().refuted(), verdict.placement) == 0
                   : state.board().isFree(verdict.placement)))
            continue;
        const QPointF centre = m_canvas.screenRect(verdict.placement.cell).center();
        const bool scored = verdict.kind == Verdict::Kind::Right;
        if (!scored)
            drawRefuted(painter, centre, std::clamp(m_canvas.scale() / 5, 4.0, 12.0), theme);
        if (turn == state.turn() - 1)
            callouts.draw(centre, m_canvas.scale() * 0.4, verdict.result().text, scored ? theme.good : theme.danger);
    }
}

void OrderLayer::paintOrder(QPainter& painter, const TableFragment& tiles, const QPen& pen) const
{
    if (tiles.size() > 1) {
        m_canvas.drawRim(painter, rimOf(tiles), pen.color(), pen.width());
        return;
    }
    const auto& [tile, spot, turns] = tiles.front();
    const QRectF area = m_canvas.screenRect(spot);
    drawTile(painter, area, *m_canvas.shown().puzzle(), tile, turns);
    drawRing(painter, area.center(), std::max(m_canvas.scale() * 0.74, 10.0), pen);
}

} // namespace beetledeck::jigsaw::ui
