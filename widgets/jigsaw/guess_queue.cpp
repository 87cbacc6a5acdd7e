#include "widgets/jigsaw/guess_queue.h"

#include "games/jigsaw/pictures/scramble.h"
#include "widgets/common/key_claim.h"
#include "widgets/common/text_line.h"
#include "widgets/jigsaw/tile_marks.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace beetledeck::jigsaw::ui {
namespace {

// A moved group may queue thousands of tiles; only the next few minutes' worth can matter.
constexpr std::size_t mostQueueRows = 200;

} // namespace

GuessQueue::GuessQueue(Bench& bench) : m_bench(bench), m_heading(new TextLine), m_list(new QListWidget)
{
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
    addButton("first", tr("First"), [this](Tile tile) { m_bench.requeue(tile, 0); });
    addButton("sooner", tr("Sooner"), [this](Tile tile) { m_bench.requeue(tile, m_list->currentRow() - 1); });
    addButton("later", tr("Later"), [this](Tile tile) { m_bench.requeue(tile, m_list->currentRow() + 1); });
    addButton("remove", tr("Remove"), [this](Tile tile) { m_bench.unpin({tile}); });

    claimKey(m_list, Qt::Key_Delete, [remove = m_buttons.back()] { remove->click(); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 2);
    column->setSpacing(3);
    column->addWidget(m_heading);
    column->addWidget(m_list);
    column->addLayout(buttons);

    const auto enableButtons = [this] {
        for (QWidget* button : m_buttons)
            button->setEnabled(currentTile().has_value());
    };
    enableButtons();
    connect(m_list, &QListWidget::currentRowChanged, this, enableButtons);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
                const int to = before > from ? before - 1 : before;
                m_bench.requeue(Tile(m_list->item(to)->data(Qt::UserRole).toInt()), to);
            });
    connect(&bench, &Bench::layoutChanged, this, &GuessQueue::refresh);
}

void GuessQueue::setHeading(const QString& heading)
{
    m_heading->setLine(heading);
}

void GuessQueue::refresh()
{
    const Layout& board = m_bench.layout();
    std::vector<Placement> queued;
    if (board.puzzle())
        std::ranges::transform(board.board().pins(), std::back_inserter(queued), &Pin::placement);
    queued.resize(std::min(queued.size(), mostQueueRows));
    if (std::exchange(m_shown, queued) == queued)
        return;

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
