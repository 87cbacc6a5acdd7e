#include "widgets/jigsaw/guess_queue.h"

#include "games/jigsaw/pictures/scramble.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/shortcut_override.h"
#include "widgets/common/widget_makers.h"
#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"

#include <QLabel>
#include <QListWidget>
#include <QStackedWidget>

namespace beetledeck::jigsaw::ui {
namespace {

// A moved group may queue thousands of tiles; only the next few minutes' worth can matter.
constexpr std::size_t mostQueueRows = 200;

} // namespace

GuessQueue::GuessQueue(BoardEditModel& editModel)
    : m_editModel(editModel), m_verdict(new ElidedLabel), m_notice(new QLabel), m_pages(new QStackedWidget),
      m_lastRound(plainLabel({})), m_list(new QListWidget)
{
    setWindowTitle(tr("Round"));
    m_verdict->setObjectName("verdict");
    m_notice->setObjectName("displaced");
    m_notice->setWordWrap(true);
    m_notice->setFrameShape(QFrame::StyledPanel);
    m_notice->setMargin(3);
    m_notice->hide();
    m_list->setObjectName("queue");
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setIconSize({28, 28});
    m_list->setUniformItemSizes(true);
    m_list->setToolTip(tr("The tiles that you place are guessed in this order, one a turn. Drag to reorder; Home puts "
                          "one first, and Delete removes it."));

    claimKey(m_list, Qt::Key_Home, [this] {
        if (const auto tile = currentTile())
            requeue(*tile, 0);
    });
    claimKey(m_list, Qt::Key_Delete, [this] {
        if (const auto tile = currentTile())
            m_editModel.editor().perform({tileCommand(verb::unpin, *tile, m_editModel.shown().grid())});
    });
    m_lastRound->setObjectName("roundSummary");
    m_lastRound->setAlignment(Qt::AlignTop);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(m_lastRound);
    m_pages->addWidget(m_list);
    makeColumn(this, {m_verdict, m_notice, {m_pages, 1}}, {.margins = QMargins(4, 4, 4, 2), .spacing = 3});

    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                const int to = before > from ? before - 1 : before;
                requeue(Tile(m_list->item(to)->data(Qt::UserRole).toInt()), to);
            });
    // The connection is queued, so that the list is not rebuilt while a dragged row is being moved.
    connect(&editModel, &BoardEditModel::shownChanged, this, &GuessQueue::refresh, Qt::QueuedConnection);
}

void GuessQueue::present(const State& state)
{
    showLastRound(state);
    QColor Theme::* colour = &Theme::faint;
    const bool isOfEarlierRound = state.summary().right + state.summary().wrong == 0 &&
                                  !state.recentVerdicts().empty() &&
                                  state.recentVerdicts().rbegin()->first < state.turn() - viewTuning.verdictTurns;
    if (state.recentVerdicts().empty() || isOfEarlierRound) {
        m_verdict->setLine(tr("No guess has been judged yet"));
    } else {
        const auto& [turn, verdict] = *state.recentVerdicts().rbegin();
        const OrderResult result = verdict.result();
        m_verdict->setLine(tr("Turn %1, cell %2: %3")
                               .arg(turn)
                               .arg(placeName(verdict.placement.cell.value, verdict.grid), result.text));
        colour = result.succeeded ? &Theme::good : &Theme::danger;
    }
    setTextColour(*m_verdict, colour);
}

void GuessQueue::showLastRound(const State& state)
{
    const bool isOpen = state.phase() == State::Phase::Open;
    const RoundSummary& summary = isOpen ? state.lastSummary() : state.summary();
    QStringList lines = {
        (isOpen ? tr("The last round, %1") : tr("Round %1 is over")).arg(QString::fromStdString(summary.name)),
        tr("Points: %1 of %L2").arg(formatNumber(summary.points, 2)).arg(summary.tiles),
        tr("Right: %L1, shared: %L2").arg(summary.right).arg(summary.shared), tr("Wrong: %L1").arg(summary.wrong)};
    if (summary.name.empty())
        lines = {tr("The tiles that you put on the board wait here, and are guessed one a turn.")};
    if (state.phase() == State::Phase::BetweenRounds)
        lines << tr("Next: %1, %2×%3 tiles")
                     .arg(QString::fromStdString(state.nextRoundName()), QString::number(state.nextGrid().columns),
                          QString::number(state.nextGrid().rows));
    m_lastRound->setText(lines.join('\n'));
}

void GuessQueue::requeue(Tile tile, int place)
{
    Command command = tileCommand(verb::requeue, tile, m_editModel.shown().grid());
    command.arguments.push_back(place + 1);
    m_editModel.editor().send({command});
}

void GuessQueue::refresh()
{
    const ShownBoard& board = m_editModel.shown();
    m_notice->setText(m_editModel.notice());
    m_notice->setVisible(!m_notice->text().isEmpty());
    std::vector<Placement> queued;
    if (board.puzzle())
        std::ranges::transform(board.board().pins(), std::back_inserter(queued), &Pin::placement);
    queued.resize(std::min(queued.size(), mostQueueRows));
    if (std::exchange(m_shown, queued) == queued)
        return;

    m_pages->setCurrentIndex(queued.empty() ? 0 : 1);
    const auto current = currentTile();
    m_list->clear();
    for (const Placement& placement : queued) {
        auto* item = new QListWidgetItem(
            QPixmap::fromImage(tileImage(board.puzzle()->image, board.grid(), placement.tile, placement.turns)),
            tr("%1.  Tile %2 to cell %3")
                .arg(m_list->count() + 1)
                .arg(placeName(placement.tile.value, board.grid()), placeName(placement.cell.value, board.grid())),
            m_list);
        item->setData(Qt::UserRole, placement.tile.value);
        if (placement.tile == current)
            m_list->setCurrentItem(item);
    }
}

std::optional<Tile> GuessQueue::currentTile() const
{
    const QListWidgetItem* item = m_list->currentItem();
    return item ? std::optional(Tile(item->data(Qt::UserRole).toInt())) : std::nullopt;
}

} // namespace beetledeck::jigsaw::ui
