#include "widgets/jigsaw/jigsaw_view.h"

#include "client/model/frame.h"
#include "games/jigsaw/model/plans.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/widget_makers.h"
#include "widgets/jigsaw/board_canvas.h"
#include "widgets/jigsaw/doubt_panel.h"
#include "widgets/jigsaw/drawing/explanations.h"
#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/edits.h"
#include "widgets/jigsaw/editing/tuning.h"
#include "widgets/jigsaw/guess_queue.h"
#include "widgets/jigsaw/layers/layers.h"
#include "widgets/jigsaw/magnifier.h"
#include "widgets/jigsaw/tools/tools.h"
#include "widgets/jigsaw/tray.h"

#include <QSettings>
#include <QSplitter>
#include <QToolBar>

namespace beetledeck::jigsaw::ui {

View::View()
    : GameView("jigsaw"), m_board(new BoardCanvas(m_editModel)), m_tray(new Tray(m_editModel)),
      m_queue(new GuessQueue(m_editModel)), m_doubts(new DoubtPanel(m_editModel)), m_splitter(new QSplitter)
{
    m_queue->setParent(this);
    m_splitter->addWidget(makeTrayColumn());
    m_splitter->addWidget(new QWidget);
    makeColumn(m_splitter->widget(1), {{m_board, 1}, m_doubts}, {.margins = QMargins(), .spacing = 0});
    m_splitter->widget(0)->hide();
    m_splitter->setCollapsible(1, false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({210, 720});
    addTools();
    addLayers();
    addKeys();
    setCentre(m_splitter, m_board);
    fillLegend(*legend());

    connect(&m_editModel.editor(), &Editor::ordered, this, &GameView::ordered);
    for (const auto signal : {&BoardEditModel::selectionChanged, &BoardEditModel::heldChanged})
        connect(&m_editModel, signal, this, &View::refreshHint);
    connect(&m_editModel, &BoardEditModel::shownChanged, this,
            [this] { m_turnPicture->setEnabled(canTurnPicture(m_editModel.shown())); });
    connect(m_tray, &Tray::dragged, m_board, &BoardCanvas::dragFromOutside);
    connect(m_doubts, &DoubtPanel::changed, this, &View::followDoubt);
    m_progressTicker.setSingleShot(true);
    m_progressTicker.callOnTimeout(this, &View::refreshMessage);
}

View::~View()
{
    // These widgets refer to m_editModel, which is destroyed before QWidget deletes its children.
    delete m_splitter;
}

void View::present(const Frame& frame)
{
    m_snapshot = std::static_pointer_cast<const Snapshot>(frame.snapshot);
    m_problem = frame.status.problem;
    m_operatorDrives = driverOf(frame.status.mode, false) == Driver::Operator;
    // Without the solver's proposals the board is empty, and the tiles are only in the tray.
    if (!frame.status.hasPilot && std::exchange(m_hasPilot, false) && toolBar()->isVisibleTo(this))
        m_byHand->setChecked(true);
    m_board->shownPlan().present(frame.status.plans);
    m_editModel.editor().present(m_snapshot, replaying());
    // Set the switch only when the state changes. Otherwise a frame sent before the click would flip it back.
    if (const bool queueIsHeld = m_snapshot->state.queueIsHeld();
        std::exchange(m_queueIsHeld, queueIsHeld) != queueIsHeld)
        m_hold->setChecked(queueIsHeld);
    m_hold->setEnabled(!replaying());
    for (QAction* action : m_needSolver)
        action->setEnabled(m_snapshot->hints != nullptr);
    m_board->orders().present(m_snapshot, frame.status.replayedOrders);
    m_queue->present(m_snapshot->state);
    countTiles(*legend(), m_snapshot->state);
    refreshHint();
    refreshMessage();
}

QWidget* View::panel() const
{
    return m_queue;
}

void View::pointOut(const std::optional<Command>& command)
{
    m_board->orders().pointOut(command);
}

void View::showPlan(const Plan* plan)
{
    m_board->shownPlan().show(plan);
}

void View::choosePlan(const Plan* plan)
{
    m_board->draftTool().choose(plan);
    if (const int id = plan ? plan->id : 0; std::exchange(m_chosenPlan, id) == id)
        return;
    if (plan) {
        m_proposals->setChecked(true);
        m_editModel.cancelHold();
        m_editModel.select({}, std::nullopt);
        const std::vector<Cell> cells = cellsOf(*plan, m_editModel.shown().grid());
        const auto isInSight = [this](Cell cell) { return m_board->isInSight(m_board->screenRect(cell)); };
        if (plan->source != Plan::Source::Draft && !std::ranges::all_of(cells, isInSight))
            m_board->fit();
    }
    refreshHint();
}

std::optional<QRectF> View::screenArea(const Place& place) const
{
    const ShownBoard& shown = m_editModel.shown();
    const std::optional<Cell> cell =
        shown.puzzle() ? shown.grid().cellAt({place.first - 1, place.second - 1}) : std::nullopt;
    if (!cell || place.kind == Place::Kind::Number)
        return std::nullopt;
    if (place.kind == Place::Kind::Pair)
        return m_board->screenRect(*cell);
    const std::optional<LaidTile> laid = shown.find(Tile(cell->value));
    return laid ? std::optional(m_board->screenRect(laid->spot)) : std::nullopt;
}

void View::saveView(QSettings& settings) const
{
    GameView::saveView(settings);
    settings.setValue("tray", m_splitter->saveState());
    settings.setValue("byHand", m_byHand->isChecked());
    settings.setValue("trayColumns", m_tray->columns());
}

void View::restoreView(const QSettings& settings)
{
    GameView::restoreView(settings);
    m_splitter->restoreState(settings.value("tray").toByteArray());
    m_byHand->setChecked(settings.value("byHand").toBool());
    m_tray->setColumns(settings.value("trayColumns", m_tray->columns()).toInt());
}

QWidget* View::makeTrayColumn()
{
    auto* page = new QWidget;
    auto* magnifier = new Magnifier(m_editModel);
    auto* title = new ElidedLabel;
    title->setForegroundRole(QPalette::PlaceholderText);
    makeColumn(page, {magnifier, title, {m_tray, 1}}, {.margins = QMargins(), .spacing = 3});
    connect(m_board, &BoardCanvas::inspectedSpotChanged, magnifier,
            [this, magnifier] { magnifier->showSpot(m_board->inspectedSpot()); });
    connect(m_tray, &Tray::refilled, title, [this, title] {
        const Grid grid = m_editModel.shown().grid();
        if (!m_tray->isRanked() || !m_editModel.cursor())
            title->setLine(tr("Loose tiles"));
        else if (const auto cell = grid.cellAt(*m_editModel.cursor()))
            title->setLine(tr("Best fits for cell %1").arg(placeName(cell->value, grid)));
        else
            title->setLine(tr("Best fits for this spot"));
    });
    return page;
}

void View::addTools()
{
    m_needSolver.push_back(addTool("nextDoubt", tr("Next doubt"), Qt::Key_D,
                                   tr("Go to the cell where your answer would settle the most tiles"), [this] {
                                       m_proposals->setChecked(true);
                                       m_doubts->ask();
                                   }));
    m_byHand =
        addTool("byHand", tr("Tray and table"), Qt::Key_Z, tr("Show the loose tiles, and room to join them by hand"));
    m_byHand->setCheckable(true);
    connect(m_byHand, &QAction::toggled, m_splitter->widget(0), &QWidget::setVisible);
    connect(m_byHand, &QAction::toggled, m_board, &BoardCanvas::showEmptyTable);
    const qsizetype firstHandTool = toolBar()->actions().size();
    toolBar()->addSeparator();
    addTool("pin", tr("Pin"), Qt::Key_K, tr("Keep the selected proposals, and queue them as guesses"), [this] {
        m_editModel.editor().perform(pinProposalsDirectives(m_editModel.shown(), m_editModel.selection()));
    });
    addTool("reject", tr("Reject"), Qt::Key_Delete,
            tr("Rule out the selected proposals, lift the selected pins, or take tiles off the table"), [this] {
                if (m_doubts->doubt() &&
                    m_editModel.selection() == std::set{m_editModel.shown().grid().spot(m_doubts->doubt()->cell)})
                    m_doubts->rejectAll();
                else
                    m_editModel.editor().perform(clearDirectives(m_editModel.shown(), m_editModel.selection()));
            });
    addTool("rotate", tr("Rotate"), Qt::Key_R, tr("Turn the held or selected tiles clockwise"),
            [this] { m_editModel.turnHeld(1); });
    m_hold =
        addTool("hold", tr("Hold"), Qt::Key_P, tr("Keep the queue from being guessed while you are still arranging"),
                [this] { emit ordered({{m_hold->isChecked() ? &verb::hold : &verb::resume}}); });
    m_hold->setCheckable(true);
    QAction* undo = addTool("undo", tr("Undo"), QKeySequence::Undo,
                            tr("Take back your last change; Ctrl+Shift+Z makes it again"), [this] {
                                m_editModel.cancelHold();
                                m_editModel.editor().undo();
                            });
    undo->setEnabled(false);
    connect(&m_editModel.editor().undoStack(), &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);

    m_needSolver.push_back(addTool("best", tr("Best fit"), Qt::Key_A,
                                   tr("Try the next best tile in the selected cell; Enter places it"), [this] {
                                       m_editModel.seekOpenSpot();
                                       m_tray->takeNextFit(1);
                                       m_board->revealCursor();
                                   }));
    m_needSolver.push_back(addTool("spread", tr("Spread"), Qt::Key_S,
                                   tr("Spread the solver's firm fragments on the table"), [this] { spread(); }));
    m_needSolver.push_back(addTool("toBoard", tr("To board"), Qt::Key_B,
                                   tr("Hold the selected fragment over its likeliest place; Enter drops it"), [this] {
                                       m_editModel.holdOverLikeliestPlace();
                                       m_board->revealCursor();
                                   }));
    // These tools have buttons only beside the tray. Their keys always work.
    const QList<QAction*> handTools = toolBar()->actions().mid(firstHandTool);
    const auto offerHandTools = [this, handTools](bool on) {
        for (QAction* tool : handTools)
            on ? toolBar()->addAction(tool) : toolBar()->removeAction(tool);
    };
    connect(m_byHand, &QAction::toggled, this, offerHandTools);
    offerHandTools(false);
}

void View::addLayers()
{
    m_proposals =
        addSwitch("proposals", tr("Proposals"), Qt::Key_O, tr("Show where the solver would put the loose tiles"), true);
    connect(m_proposals, &QAction::toggled, &m_editModel, &BoardEditModel::showProposals);
    const auto switches = [this](bool Overlays::* overlay, const char* name, const QString& text,
                                 const QKeySequence& key, const QString& help) {
        const QAction* action = addSwitch(name, text, key, help, m_board->overlays().*overlay);
        connect(action, &QAction::toggled, this, [this, overlay](bool on) {
            m_board->setOverlay(overlay, on);
            // Only proposals can be in doubt.
            if (on && overlay == &Overlays::doubt)
                m_proposals->setChecked(true);
        });
    };
    switches(&Overlays::seams, "seams", tr("Seams"), {}, tr("Tint the seams by how well they match"));
    switches(&Overlays::doubt, "doubt", tr("Doubt"), Qt::SHIFT | Qt::Key_D,
             tr("Mark the proposals that the solver is unsure of"));
    switches(&Overlays::progress, "progress", tr("Progress"), Qt::SHIFT | Qt::Key_O,
             tr("Grey out the open cells, and mark who placed each tile. Without it you see the bare picture"));
}

void View::addKeys()
{
    m_turnPicture = addNamedKey("turnPicture", tr("Turn picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                                tr("Turn the whole picture, until a placed tile shows which way is up"),
                                [this] { m_editModel.editor().perform(turnPictureDirectives(m_editModel.shown())); });
    addNamedKey("toTable", tr("To table"), Qt::SHIFT | Qt::Key_B,
                tr("Lay the held or selected tiles on a free part of the table"), [this] {
                    m_editModel.moveToTable();
                    m_board->revealCursor();
                });
    addNamedKey("handBack", tr("Let the pilot guess the tiles on the table"), Qt::Key_H, {},
                [this] { emit ordered({{&handOverVerb}}); });
    addNamedKey("clearQueue", tr("Clear the queue"), Qt::Key_X, {},
                [this] { m_editModel.editor().perform(clearQueueDirectives(m_editModel.shown())); });
    addNamedKey("previousFit", tr("Previous fit"), Qt::SHIFT | Qt::Key_A, {}, [this] { m_tray->takeNextFit(-1); });
    addNamedKey("rotateBack", tr("Rotate anticlockwise"), Qt::SHIFT | Qt::Key_R, {},
                [this] { m_editModel.turnHeld(-1); });
    addNamedKey("move", tr("Move the selected tiles"), Qt::SHIFT | Qt::Key_K, {},
                [this] { m_editModel.liftSelection(); });
    addNamedKey("redo", tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, {}, [this] {
        m_editModel.cancelHold();
        m_editModel.editor().redo();
    });
    addNamedKey("selectAll", tr("Select all proposals and pins"), QKeySequence::SelectAll, {},
                [this] { m_editModel.selectBoard(); });
    addNamedKey("selectGroup", tr("Select the group at the cursor"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, {}, [this] {
        if (m_editModel.cursor())
            m_editModel.select(m_editModel.shown().groupAround(*m_editModel.cursor()), m_editModel.cursor());
    });
    addNamedKey("nextFragment", tr("Select the next fragment on the table"), Qt::SHIFT | Qt::Key_Z, {}, [this] {
        m_editModel.selectNextFragment();
        m_board->revealCursor();
    });
    addNamedKey("clearTable", tr("Clear the table"), Qt::SHIFT | Qt::Key_S, {}, [this] {
        m_editModel.cancelHold();
        m_editModel.editor().perform(clearTableDirectives(m_editModel.shown()));
    });
    addNamedKey("deselect", tr("Put back, or select nothing"), Qt::Key_Escape, {}, [this] { escape(); });
    for (int index = 0; index < candidatesInDoubt; ++index)
        addNamedKey(qPrintable(QString("pick%1").arg(index + 1)), tr("Pick candidate %1").arg(index + 1),
                    Qt::Key_1 + index, {}, [this, index] { m_doubts->pick(index); });
    addNamedKey("pickNone", tr("Reject all the candidates"), Qt::Key_0, {}, [this] { m_doubts->rejectAll(); });
}

void View::spread()
{
    m_editModel.cancelHold();
    m_editModel.select({}, std::nullopt);
    m_editModel.editor().perform(spreadDirectives(m_editModel.shown()));
    m_board->fit();
}

void View::escape()
{
    if (!m_editModel.held().empty()) {
        m_editModel.cancelHold();
        return;
    }
    if (m_doubts->isOpen())
        m_doubts->finish();
    m_editModel.select({}, std::nullopt);
}

void View::followDoubt()
{
    if (const auto& doubt = m_doubts->doubt()) {
        const Spot spot = m_editModel.shown().grid().spot(doubt->cell);
        m_editModel.selectAt(spot);
        // The doubt panel may have just appeared, so resize the canvas before zooming.
        m_board->parentWidget()->layout()->activate();
        m_board->frame(QRectF(spot.x, spot.y, 1, 1) + (QMarginsF() + viewTuning.doubtReach));
        m_board->revealCursor();
    } else if (!m_doubts->isSolving()) {
        m_board->fit();
    }
    refreshHint();
}

void View::refreshHint()
{
    setHint(hintFor(m_editModel, m_doubts->doubt().has_value(), m_chosenPlan != 0, m_operatorDrives, m_snapshot.get()));
}

void View::refreshMessage()
{
    const State& state = m_snapshot->state;
    QString message = m_problem;
    if (state.phase() == State::Phase::Unknown) {
        message = tr("Waiting for the server…");
    } else if (state.phase() != State::Phase::Open && m_snapshot->puzzle) {
        // The finished picture stays uncovered; the panel tells the rest.
        message.clear();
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
