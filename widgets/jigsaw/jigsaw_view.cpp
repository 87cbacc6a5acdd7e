#include "widgets/jigsaw/jigsaw_view.h"

#include "widgets/common/legend.h"
#include "widgets/common/text_line.h"
#include "widgets/jigsaw/board_canvas.h"
#include "widgets/jigsaw/guess_queue.h"
#include "widgets/jigsaw/magnifier.h"
#include "widgets/jigsaw/tile_marks.h"
#include "widgets/jigsaw/tray.h"

#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
#include <QToolBar>

namespace beetledeck::jigsaw::ui {

View::View()
    : m_board(new BoardCanvas(m_bench)), m_tray(new Tray(m_bench)), m_queue(new GuessQueue(m_bench)),
      m_splitter(new QSplitter)
{
    m_queue->setParent(this);
    m_splitter->addWidget(makeTrayColumn());
    m_splitter->addWidget(m_board);
    m_splitter->setCollapsible(1, false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({230, 700});
    addTools();
    setCentre(m_splitter, m_board);
    addLegend();

    connect(&m_bench, &Bench::ordered, this, &GameView::ordered);
    for (const auto signal : {&Bench::layoutChanged, &Bench::selectionChanged, &Bench::handChanged})
        connect(&m_bench, signal, this, &View::refreshHint);
    connect(m_tray, &Tray::dragged, m_board, &BoardCanvas::dragFromOutside);
    m_progressTicker.setSingleShot(true);
    m_progressTicker.callOnTimeout(this, &View::refreshMessage);
}

View::~View()
{
    // They refer to the bench, which goes before QWidget deletes the children.
    delete m_splitter;
}

void View::present(const Frame& frame)
{
    m_snapshot = std::static_pointer_cast<const Snapshot>(frame.snapshot);
    m_problem = frame.status.problem;
    const State& state = m_snapshot->state;
    m_bench.present(m_snapshot, replaying());
    if (std::exchange(m_mode, frame.status.mode) != frame.status.mode)
        m_proposals->setChecked(m_mode != Mode::Manual);

    const Orders& proposals = frame.status.proposals;
    const bool proposes = m_snapshot->puzzle && !proposals.empty() && state.phase() == State::Phase::Open;
    m_board->setGuesses(state.guess(),
                        proposes ? std::optional(placementOf(proposals[0].command, state.round().grid)) : std::nullopt,
                        proposes ? proposals[0].reason : QString());
    m_queue->setHeading(tr("Tiles left %L1 of %L2 · queued %L3")
                            .arg(state.tilesLeft())
                            .arg(state.round().grid.size())
                            .arg(state.board().pins().size()));
    refreshMessage();
}

QWidget* View::panel() const
{
    return m_queue;
}

void View::saveView(QSettings& settings) const
{
    GameView::saveView(settings);
    settings.setValue("tray", m_splitter->saveState());
}

void View::restoreView(const QSettings& settings)
{
    GameView::restoreView(settings);
    m_splitter->restoreState(settings.value("tray").toByteArray());
}

QWidget* View::makeTrayColumn()
{
    auto* page = new QWidget;
    auto* magnifier = new Magnifier(m_bench);
    auto* title = new TextLine;
    title->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(magnifier);
    column->addWidget(title);
    column->addWidget(m_tray, 1);
    connect(m_board, &BoardCanvas::attentionChanged, magnifier,
            [this, magnifier] { magnifier->showCell(m_board->attention()); });
    connect(m_tray, &Tray::refilled, title, [this, title] {
        title->setLine(
            m_tray->isRanked()
                ? tr("Best fits for cell %1").arg(placeName(m_bench.cursor()->value, m_bench.layout().grid()))
                : tr("Loose tiles"));
    });
    return page;
}

void View::addTools()
{
    const auto onTrigger = [this](QAction* action, const std::function<void()>& act) {
        connect(action, &QAction::triggered, this, act);
    };
    onTrigger(
        addTool("best", tr("Best fit"), Qt::Key_N, tr("Try the next best tile in the selected cell; Enter places it")),
        [this] { m_tray->takeNext(1); });
    onTrigger(addKey(Qt::SHIFT | Qt::Key_N), [this] { m_tray->takeNext(-1); });
    onTrigger(addTool("rotate", tr("Rotate"), Qt::Key_R, tr("Turn the held or selected tiles clockwise")),
              [this] { m_bench.turnHand(1); });
    onTrigger(addKey(Qt::SHIFT | Qt::Key_R), [this] { m_bench.turnHand(-1); });
    onTrigger(addKey(Qt::Key_M), [this] { m_bench.liftSelection(); });
    onTrigger(addTool("pin", tr("Pin"), Qt::Key_P, tr("Keep the selected proposals, and queue them as guesses")),
              [this] { m_bench.pinSelection(); });
    onTrigger(addTool("reject", tr("Reject"), Qt::Key_Delete,
                      tr("Rule out the selected proposals, or lift the selected pins")),
              [this] { m_bench.clearSelection(); });
    m_turnPicture = addTool("turnPicture", tr("Turn picture"), Qt::Key_T,
                            tr("Turn the whole picture, until a placed tile shows which way is up"));
    onTrigger(m_turnPicture, [this] { m_bench.turnPicture(); });
    QAction* undo =
        addTool("undo", tr("Undo"), QKeySequence::Undo, tr("Take back your last change; Ctrl+Shift+Z makes it again"));
    undo->setEnabled(false);
    connect(&m_bench.undoStack(), &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    onTrigger(undo, [this] { m_bench.undo(); });
    onTrigger(addKey(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), [this] { m_bench.redo(); });
    onTrigger(addKey(QKeySequence::SelectAll), [this] { m_bench.selectAll(); });
    onTrigger(addKey(Qt::Key_G), [this] {
        if (m_bench.cursor())
            m_bench.select(m_bench.layout().groupAround(*m_bench.cursor()), m_bench.cursor());
    });
    onTrigger(addKey(Qt::Key_Escape),
              [this] { m_bench.hand().empty() ? m_bench.select({}, std::nullopt) : m_bench.emptyHand(); });

    toolBar()->addSeparator();
    m_proposals =
        addTool("proposals", tr("Proposals"), Qt::Key_O, tr("Show where the solver would put the loose tiles"));
    m_proposals->setCheckable(true);
    connect(m_proposals, &QAction::toggled, &m_bench, &Bench::showProposals);
    QAction* seams = addTool("seams", tr("Seams"), Qt::Key_S, tr("Tint the seams by how well they match"));
    seams->setCheckable(true);
    seams->setChecked(true);
    connect(seams, &QAction::toggled, m_board, &BoardCanvas::showSeams);
}

void View::addLegend()
{
    const auto addTileMark = [this](const QString& text,
                                    const std::function<void(QPainter&, const QRectF&, const Theme&)>& mark) {
        legend()->addMark(text, [mark](QPainter& painter, QPointF centre, const Theme& theme) {
            const QRectF area(centre - QPointF(8, 8), QSizeF(16, 16));
            painter.fillRect(area, QColor(0x8fa3b8));
            mark(painter, area, theme);
        });
    };
    addTileMark(tr("Confirmed"), [](QPainter&, const QRectF&, const Theme&) {});
    addTileMark(tr("Proposed (bar: how sure)"), [](QPainter& painter, const QRectF& area, const Theme& theme) {
        drawConfidence(painter, area, 0.7F, theme);
    });
    addTileMark(tr("Pinned"),
                [](QPainter& painter, const QRectF& area, const Theme& theme) { drawPin(painter, area, 1, theme); });
    legend()->addMark(tr("Guessed now"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRing(painter, centre, 6, QPen(theme.warning, 2));
    });
    legend()->addMark(tr("Refuted"), [](QPainter& painter, QPointF centre, const Theme& theme) {
        drawRefuted(painter, centre, 4, theme);
    });
    for (const bool good : {true, false}) {
        legend()->addMark(
            good ? tr("Good seam") : tr("Bad seam"), [good](QPainter& painter, QPointF centre, const Theme&) {
                painter.setClipRect(QRectF(centre - QPointF(8, 8), QSizeF(16, 16)));
                drawSeam(painter, QRectF(centre - QPointF(0, 30), QSizeF(60, 60)), Direction::Left, good ? 1 : 0);
            });
    }
}

void View::refreshHint()
{
    m_turnPicture->setEnabled(m_bench.canTurnPicture());
    if (!m_bench.hand().empty())
        setHint(tr("Click a cell or press Enter to place. R, the wheel or a right click turns; Esc puts back."));
    else if (m_bench.selection().size() > 1)
        setHint(
            tr("Selected: %1. Drag or press M to move them, R to turn them, P to pin them, Delete to rule them out.")
                .arg(m_bench.selection().size()));
    else
        setHint(tr("Drag a tile to the board, or click a cell beside a tile to rank the tray. Shift+drag or a double "
                   "click selects a group."));
}

void View::refreshMessage()
{
    const State& state = m_snapshot->state;
    QString message = m_problem;
    if (state.phase() == State::Phase::Unknown) {
        message = tr("Waiting for the server…");
    } else if (state.phase() == State::Phase::GameOver) {
        message = tr("Game over: there are no more puzzles");
    } else if (state.phase() == State::Phase::BetweenRounds) {
        message = tr("Waiting for round %1").arg(QString::fromStdString(state.nextRoundName()));
    } else if (message.isEmpty() && m_snapshot->progress && !m_snapshot->puzzle) {
        message = tr("Opening the puzzle… %1%").arg(qRound(100 * m_snapshot->progress->share()));
        m_progressTicker.start(100);
    }
    m_board->setMessage(message);
}

} // namespace beetledeck::jigsaw::ui
