#include "widgets/jigsaw/guess_queue.h"

#include "games/jigsaw/pictures/scramble.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/shortcut_override.h"
#include "widgets/common/widget_makers.h"
#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"
#include "widgets/jigsaw/round_card.h"

#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace beetledeck::jigsaw::ui {
namespace {

// A moved group may queue thousands of tiles; only the next few minutes' worth can matter.
constexpr std::size_t mostQueueRows = 200;

} // namespace

GuessQueue::GuessQueue(BoardEditModel& editModel)
    : m_editModel(editModel), m_heading(new ElidedLabel), m_progress(new QProgressBar), m_verdict(new ElidedLabel),
      m_notice(new QLabel), m_pages(new QStackedWidget), m_lastRound(new RoundCard), m_list(new QListWidget)
{
    m_heading->setObjectName("standing");
    m_verdict->setObjectName("verdict");
    m_notice->setObjectName("displaced");
    m_notice->setWordWrap(true);
    m_notice->setFrameShape(QFrame::StyledPanel);
    m_notice->setMargin(3);
    m_notice->hide();
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    m_list->setObjectName("queue");
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setIconSize({28, 28});
    m_list->setUniformItemSizes(true);
    m_list->setToolTip(tr("The tiles that you place are guessed in this order, one a turn. Drag to reorder."));

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, const std::function<void(Tile)>& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
        buttons->addWidget(button);
        m_buttons.push_back(button);
        connect(button, &QPushButton::clicked, this, [this, act] {
            if (const auto tile = currentTile())
                act(*tile);
        });
    };
    addButton("first", tr("First"), [this](Tile tile) { requeue(tile, 0); });
    addButton("sooner", tr("Sooner"), [this](Tile tile) { requeue(tile, m_list->currentRow() - 1); });
    addButton("later", tr("Later"), [this](Tile tile) { requeue(tile, m_list->currentRow() + 1); });
    addButton("remove", tr("Remove"), [this](Tile tile) {
        m_editModel.editor().perform({tileCommand(verb::unpin, tile, m_editModel.shown().grid())});
    });

    claimKey(m_list, Qt::Key_Delete, [remove = m_buttons.back()] { remove->click(); });

    auto* queuePage = new QWidget;
    makeColumn(queuePage, {m_list, buttons}, {.margins = QMargins(), .spacing = 3});
    m_pages->addWidget(queuePage);
    m_pages->addWidget(m_lastRound);
    QLabel* vacant = faintLabel(tr("The tiles that you put on the board wait here, and are guessed one a turn."));
    vacant->setAlignment(Qt::AlignCenter);
    vacant->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->addWidget(vacant);

    makeColumn(this, {m_heading, m_progress, m_verdict, m_notice, {m_pages, 1}},
               {.margins = QMargins(0, 4, 0, 2), .spacing = 3});

    const auto enableButtons = [this] {
        for (QWidget* button : m_buttons)
            button->setEnabled(currentTile().has_value());
    };
    enableButtons();
    connect(m_list, &QListWidget::currentRowChanged, this, enableButtons);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                const int to = before > from ? before - 1 : before;
                requeue(Tile(m_list->item(to)->data(Qt::UserRole).toInt()), to);
            });
    // The connection is queued, so that the list is not rebuilt while a dragged row is being moved.
    connect(&editModel, &BoardEditModel::shownChanged, this, &GuessQueue::refresh, Qt::QueuedConnection);
}

void GuessQueue::present(const std::shared_ptr<const Snapshot>& snapshot)
{
    const State& state = snapshot->state;
    const int tiles = state.round().grid.size();
    m_heading->setLine(
        (state.queueIsHeld() ? tr("Tiles left %L1 of %L2 · on hold %L3") : tr("Tiles left %L1 of %L2 · queued %L3"))
            .arg(state.tilesLeft())
            .arg(tiles)
            .arg(state.board().pins().size()));
    m_progress->setRange(0, std::max(tiles, 1));
    m_progress->setValue(tiles - state.tilesLeft());
    showVerdict(state);
    m_lastRound->present(snapshot);
    choosePage();
}

void GuessQueue::showVerdict(const State& state)
{
    const Theme theme(palette());
    QColor colour = theme.faint;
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
        colour = result.succeeded ? theme.good : theme.danger;
    }
    QPalette colours;
    colours.setColor(QPalette::WindowText, colour);
    m_verdict->setPalette(colours);
}

void GuessQueue::choosePage()
{
    enum Page { Queue, LastRound, Vacant };
    m_pages->setCurrentIndex(!m_shown.empty() ? Queue : m_lastRound->isBlank() ? Vacant : LastRound);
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

    choosePage();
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
