#include "widgets/panels/plan_list.h"

#include "client/model/server_health.h"
#include "widgets/common/game_view.h"
#include "widgets/common/marks.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/plan_reasons.h"
#include "widgets/panels/plan_rows.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace beetledeck {

PlanList::PlanList(const Task& task, GameView& view)
    : m_task(task), m_view(view), m_rows(new PlanRows(task)), m_loss(plainLabel({})),
      m_remedy(namedButton("remedy", tr("Run plan"))), m_reasons(plainLabel({})),
      m_accept(namedButton("acceptPlan", tr("Accept ⏎"))), m_reject(namedButton("rejectPlan", tr("Reject"))),
      m_why(namedButton("why", tr("Why?"))), m_acceptAll(namedButton("accept", tr("Accept all ★ plans (Space)")))
{
    setMinimumWidth(20 * fontMetrics().height());
    m_loss->setObjectName("loss");
    m_remedy->setFixedWidth(fontMetrics().horizontalAdvance(m_remedy->text()) + 2 * gap::normal);
    // Its height is fixed, so that the rows below stay where they are when a loss comes or goes.
    m_loss->setFixedHeight(2 * fontMetrics().height() + 2);
    m_reasons->setObjectName("reasons");
    // The reasons lie over the map's corner, because the list has no room for them.
    m_reasons->setParent(&view);
    m_reasons->setTextFormat(Qt::RichText);
    m_reasons->setFrameShape(QFrame::StyledPanel);
    m_reasons->setMargin(gap::normal);
    m_reasons->setAutoFillBackground(true);
    m_reasons->hide();
    m_why->setCheckable(true);
    m_remedy->setToolTip(tr("Accept the plans that end this loss"));
    m_accept->setToolTip(withKey(tr("Accept the chosen plan"), Qt::Key_Return));
    m_reject->setToolTip(withKey(tr("Reject the chosen plan, so that it stays away"), Qt::Key_Delete));
    m_why->setToolTip(withKey(tr("Show the numbers behind the plan, and what came second"), Qt::Key_Question));
    QPushButton* next = namedButton("nextPlan", tr("Next (N)"));
    next->setToolTip(withKey(tr("Choose the next plan"), Qt::Key_N));
    for (QPushButton* button : {next, m_accept, m_reject, m_why})
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) + gap::normal);
    makeColumn(this,
               {makeRow(nullptr, {{m_loss, 1}, m_remedy}),
                {m_rows, 1},
                makeRow(nullptr, {next, m_accept, m_reject, m_why}),
                m_acceptAll},
               {.margins = QMargins(4, 2, 4, 2), .spacing = 2});

    QAction* nextKey = view.addAction(tr("Next plan"), Qt::Key_N, this, [this] { step(1); });
    nextKey->setToolTip(tr("Choose the next plan. Enter then accepts it, and Delete rejects it"));
    view.addAction(tr("Previous plan"), Qt::SHIFT | Qt::Key_N, this, [this] { step(-1); });
    view.addAction(tr("Why this plan?"), Qt::Key_Question, m_why, &QPushButton::toggle);
    m_acceptAllKey = view.addAction(tr("Accept the recommended plans"), Qt::Key_Space, this,
                                    [this] { emit ordered({{&acceptPlanVerb}}); });
    m_acceptAll->hide();
    // It acts when it is pressed, because the turn may be over by the time it is released.
    connect(m_acceptAll, &QPushButton::pressed, m_acceptAllKey, &QAction::trigger);
    connect(next, &QPushButton::clicked, nextKey, &QAction::trigger);
    connect(m_accept, &QPushButton::clicked, this, [this] { decide(acceptPlanVerb); });
    connect(m_reject, &QPushButton::clicked, this, [this] { decide(rejectPlanVerb); });
    connect(m_why, &QPushButton::toggled, this, &PlanList::refresh);
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        if (const auto& loss = m_book->loss())
            emit ordered({{&acceptPlanVerb, loss->remedy}});
    });
    connect(m_rows, &PlanRows::pointerMoved, this, &PlanList::refresh);
    connect(m_rows, &PlanRows::pressed, this, [this](const QModelIndex& index) {
        choose(m_rows->rows()[index.row()].plan.id);
        m_view.setFocus();
    });
    connect(m_rows, &PlanRows::doubleClicked, this, [this] { decide(acceptPlanVerb); });
}

void PlanList::present(const ClientStatus& status, bool isPast)
{
    isPast |= isContestOver(status);
    // In another world, or another time, the same id names another plan.
    const bool hasJumped = std::exchange(m_isPast, isPast) != isPast || (!isPast && status.turn < m_turn);
    if (std::exchange(m_turn, status.turn) != status.turn)
        m_decided.clear();
    m_book = status.plans;
    m_isConnected = status.link == net::LinkState::Ready;
    m_driver = status.driver;
    const bool assists = status.mode == Mode::Assist && !isPast;
    m_acceptAll->setVisible(assists);
    m_acceptAllKey->setEnabled(assists);
    const Plan* draft = m_book->draft();
    if (draft && std::exchange(m_lastDraft, draft->id) != draft->id && !isPast)
        choose(draft->id);
    else if (hasJumped)
        choose(0);
    else
        refresh();
}

void PlanList::pointAt(int id)
{
    m_pointedElsewhere = id;
    refresh();
}

const Plan* PlanList::chosen() const
{
    const PlanRows::Row* row = m_rows->rowOf(m_chosen);
    return row ? &row->plan : nullptr;
}

bool PlanList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent*>(event)->isAutoRepeat() &&
        std::exchange(m_isKeyHeld, false))
        choose(m_chosen);
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool isOurs = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Delete || key == Qt::Key_Escape;
    // Ctrl+Enter ends a practice turn.
    const bool hasCtrl = static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier);
    if (!isOurs || hasCtrl || !widget || !m_view.isVisible() || widget->testAttribute(Qt::WA_InputMethodEnabled) ||
        !(m_view.isAncestorOf(widget) || m_view.panel()->isAncestorOf(widget)))
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride || std::exchange(m_isKeyHeld, true))
        return true;
    if (key != Qt::Key_Escape)
        decide(key == Qt::Key_Delete ? rejectPlanVerb : acceptPlanVerb);
    else if (const Plan* draft = m_book->draft(); draft && draft->id == m_chosen)
        decide(rejectPlanVerb);
    choose(0);
    return true;
}

void PlanList::choose(int id)
{
    m_chosen = id;
    if (id != 0 || m_isKeyHeld)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    refresh();
}

void PlanList::step(int direction)
{
    std::vector<int> ids;
    for (const PlanRows::Row& row : m_rows->rows()) {
        const bool isOffered = row.plan.stage == Plan::Stage::Offered && !row.hasLapsed;
        if (row.plan.id == m_chosen || (isOffered && !m_decided.contains(row.plan.id)))
            ids.push_back(row.plan.id);
    }
    if (const auto at = std::ranges::find(ids, m_chosen); at != ids.end())
        choose(ids[(at - ids.begin() + direction + std::ssize(ids)) % std::ssize(ids)]);
    else if (const Plan* best = bestOffer())
        choose(best->id);
    m_view.setFocus();
}

const Plan* PlanList::subject() const
{
    return chosen() ? chosen() : bestOffer();
}

const Plan* PlanList::bestOffer() const
{
    // The rows may stand still in an older order, so the book is asked.
    const auto best = std::ranges::find_if(m_book->all(), [this](const Plan& plan) {
        return plan.stage == Plan::Stage::Offered && plan.source != Plan::Source::Draft && !m_decided.contains(plan.id);
    });
    return best == m_book->all().end() ? nullptr : &*best;
}

void PlanList::decide(const Verb& verb)
{
    const Plan* plan = subject();
    if (!plan || m_isPast)
        return;
    m_decided.insert(plan->id);
    emit ordered({{&verb, {plan->id}}});
    choose(0);
}

QString PlanList::guidance() const
{
    if (m_isPast)
        return tr("The plans as they were in this turn.");
    if (m_driver == Driver::Bot)
        return tr("Your bot plays. This is what the pilot would do.");
    if (m_driver != Driver::Operator)
        return tr("The pilot plays, and needs nothing from you. N and Delete veto a plan.");
    if (!bestOffer())
        return tr("There is nothing to decide now.");
    const auto isStarred = [](const Plan& plan) { return plan.stage == Plan::Stage::Offered && plan.recommended; };
    return std::ranges::any_of(m_book->all(), isStarred)
               ? tr("N chooses a plan, and Enter accepts it. A star marks the pilot's choice.")
               : tr("No new plan is needed yet. N chooses one, and Enter accepts it.");
}

void PlanList::refresh()
{
    if (!m_task.hasRules())
        return;
    m_rows->present(*m_book, m_chosen, m_driver != Driver::Operator);
    const PlanRows::Row* pointedRow = m_rows->rowOf(m_rows->pointedPlan());
    const Plan* pointed = pointedRow ? &pointedRow->plan : m_book->find(m_pointedElsewhere);
    m_view.choosePlan(chosen());
    m_view.showPlan(pointed ? pointed : chosen());

    const std::optional<Loss> loss = m_isConnected || m_isPast ? m_book->loss() : std::nullopt;
    QPalette colours;
    colours.setColor(QPalette::WindowText, loss ? Theme(palette()).warning : Theme(palette()).faint);
    m_loss->setPalette(colours);
    m_loss->setText(loss ? "⚠ " + healthOf(*loss, m_task).text() : guidance());
    m_loss->setToolTip(loss ? plainTip(m_loss->text()) : QString());
    m_remedy->setVisible(loss && !loss->remedy.empty() && !m_isPast);
    const Plan* plan = subject();
    m_accept->setEnabled(plan && plan->stage != Plan::Stage::Running && !m_isPast);
    m_accept->setDefault(chosen() != nullptr);
    m_reject->setEnabled(plan && !m_isPast);
    m_reasons->setVisible(m_why->isChecked() && plan);
    if (m_why->isChecked() && plan)
        showReasons(*plan);
}

void PlanList::showReasons(const Plan& plan)
{
    QString text = "<b>" + m_task.planTexts->title(plan).toHtmlEscaped() + "</b>";
    for (const QString& line : reasonsFor(plan, *m_task.planTexts))
        text += "<p style='margin: 6px 0 0 0'>" + line.toHtmlEscaped() + "</p>";
    m_reasons->setText(text);
    const int width = 22 * fontMetrics().height();
    m_reasons->setGeometry(m_view.width() - width - gap::normal, gap::normal, width, m_reasons->heightForWidth(width));
    m_reasons->raise();
}

} // namespace beetledeck
