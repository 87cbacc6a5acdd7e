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
#include <QScrollArea>

namespace beetledeck {

PlanList::PlanList(const Task& task, GameView& view)
    : m_task(task), m_view(view), m_rows(new PlanRows(task)), m_loss(plainLabel({})), m_reasons(plainLabel({})),
      m_accept(namedButton("accept", {})), m_reject(namedButton("rejectPlan", tr("Reject"))),
      m_why(namedButton("why", tr("Why?")))
{
    setMinimumWidth(20 * fontMetrics().height());
    m_loss->setObjectName("loss");
    // Its height is fixed, so that the rows below stay where they are when a loss comes or goes.
    m_loss->setFixedHeight(2 * fontMetrics().height() + gap::normal);
    m_loss->setIndent(gap::normal);
    m_reasons->setObjectName("reasons");
    m_reasons->setTextFormat(Qt::RichText);
    m_reasons->setAlignment(Qt::AlignTop);
    auto* reasons = new QScrollArea;
    reasons->setWidget(m_reasons);
    reasons->setWidgetResizable(true);
    reasons->setFrameShape(QFrame::NoFrame);
    reasons->hide();
    m_why->setCheckable(true);
    m_reject->setToolTip(withKey(tr("Reject the chosen plan, so that it stays away"), Qt::Key_Delete));
    m_why->setToolTip(withKey(tr("Show the numbers behind the plan, and what came second"), Qt::Key_Question));
    m_accept->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QPushButton* button : {m_reject, m_why})
        button->setFixedWidth(fontMetrics().horizontalAdvance(button->text()) + 2 * gap::normal);
    QBoxLayout* buttons = makeRow(nullptr, {{m_accept, 1}, m_reject, m_why});
    buttons->setAlignment(m_why, Qt::AlignRight);
    makeColumn(this, {m_loss, {m_rows, 1}, {reasons, 1}, buttons},
               {.margins = QMargins(gap::tight, 0, gap::tight, gap::normal), .spacing = gap::tight});

    const qsizetype keysOfView = view.actions().size();
    QAction* nextKey = view.addAction(tr("Next plan"), Qt::Key_N, this, [this] { step(1); });
    nextKey->setToolTip(tr("Choose the next plan. Enter then accepts it, and Delete rejects it"));
    view.addAction(tr("Previous plan"), Qt::SHIFT | Qt::Key_N, this, [this] { step(-1); });
    view.addAction(tr("Why this plan?"), Qt::Key_Question, m_why, &QPushButton::toggle);
    m_acceptAll = view.addAction(tr("Accept the recommended plans"), Qt::Key_Space, this,
                                 [this] { emit ordered({{&acceptPlanVerb}}); });
    m_keys = view.actions().mid(keysOfView);
    // It acts when it is pressed, because the turn may be over by the time it is released.
    connect(m_accept, &QPushButton::pressed, this, [this] {
        if (m_acceptAll->isEnabled() && !chosen())
            m_acceptAll->trigger();
        else
            decide(acceptPlanVerb);
    });
    connect(m_reject, &QPushButton::clicked, this, [this] { decide(rejectPlanVerb); });
    connect(m_why, &QPushButton::toggled, reasons, &QWidget::setVisible);
    connect(m_why, &QPushButton::toggled, this, &PlanList::refresh);
    connect(m_rows, &PlanRows::pointerMoved, this, &PlanList::refresh);
    connect(m_rows, &PlanRows::pressed, this, [this](const QModelIndex& index) {
        choose(m_rows->rows()[index.row()].plan.id);
        m_view.setFocus();
    });
    connect(m_rows, &PlanRows::doubleClicked, this, [this] { decide(acceptPlanVerb); });
}

void PlanList::showThatThereIsNoPilot()
{
    m_hasPilot = false;
    for (QAction* key : m_keys)
        key->setVisible(false);
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->setVisible(part == m_loss);
    m_loss->setText(tr("No plans: this contest is played without pilots."));
    setFixedHeight(m_loss->height() + gap::normal);
}

void PlanList::present(const ClientStatus& status, bool isPast)
{
    if (!m_hasPilot)
        return;
    isPast |= isContestOver(status);
    // In another world, or another time, the same id names another plan.
    const bool hasJumped = std::exchange(m_isPast, isPast) != isPast || (!isPast && status.turn < m_turn);
    if (std::exchange(m_turn, status.turn) != status.turn)
        m_decided.clear();
    m_book = status.plans;
    m_isConnected = status.link == net::LinkState::Ready;
    m_driver = status.driver;
    m_acceptAll->setEnabled(status.mode == Mode::Assist && !isPast);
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

std::set<int> PlanList::plansToAccept() const
{
    if (m_chosen != 0)
        return {m_chosen};
    std::set<int> ids;
    for (const Plan& offer : m_book->in(Plan::Stage::Offered)) {
        if (m_acceptAll->isEnabled() ? offer.recommended : bestOffer() && offer.id == bestOffer()->id)
            ids.insert(offer.id);
    }
    return m_driver == Driver::Operator && !m_isPast ? ids : std::set<int>();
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
        return tr("The pilot is playing. These are its next plans.");
    if (!bestOffer())
        return tr("There is nothing to decide now.");
    const auto isStarred = [](const Plan& plan) { return plan.stage == Plan::Stage::Offered && plan.recommended; };
    return std::ranges::any_of(m_book->all(), isStarred)
               ? tr("N chooses a plan, and Enter accepts it. A star marks the pilot's choice.")
               : tr("No new plan is needed yet. N chooses one, and Enter accepts it.");
}

void PlanList::refresh()
{
    if (!m_task.hasRules() || !m_hasPilot)
        return;
    m_rows->present(*m_book, m_chosen, plansToAccept(), m_driver != Driver::Operator);
    const PlanRows::Row* pointedRow = m_rows->rowOf(m_rows->pointedPlan());
    const Plan* pointed = pointedRow ? &pointedRow->plan : m_book->find(m_pointedElsewhere);
    m_view.choosePlan(chosen());
    m_view.showPlan(pointed ? pointed : chosen());

    const std::optional<Loss> loss = m_isConnected || m_isPast ? m_book->loss() : std::nullopt;
    const ServerHealth health = loss ? healthOf(*loss, m_task) : ServerHealth();
    const Theme theme(palette());
    QPalette colours;
    colours.setColor(QPalette::WindowText, loss ? theme.ink : theme.faint);
    colours.setColor(QPalette::Window, theme.warningGround);
    m_loss->setPalette(colours);
    m_loss->setAutoFillBackground(loss.has_value());
    m_loss->setText(loss ? "⚠ " + health.cause + ":\n" + health.detail : guidance());
    m_loss->setToolTip(plainTip(health.text()));
    refreshButtons();
    if (const Plan* plan = subject(); m_why->isChecked()) {
        QString text = plan ? "<b>" + m_task.planTexts->title(*plan).toHtmlEscaped() + "</b>" : QString();
        for (const QString& line : plan ? reasonsFor(*plan, *m_task.planTexts) : QStringList())
            text += "<p style='margin: 4px 0 0 0'>" + line.toHtmlEscaped() + "</p>";
        m_reasons->setText(text);
    }
}

void PlanList::refreshButtons()
{
    const Plan* plan = subject();
    const bool acceptsAll = m_acceptAll->isEnabled() && !chosen();
    const int count = static_cast<int>(plansToAccept().size());
    m_accept->setText(acceptsAll ? tr("Accept %n plan(s)", nullptr, count) : tr("Accept"));
    m_accept->setToolTip(acceptsAll ? withKey(m_acceptAll->text(), Qt::Key_Space)
                                    : tr("N chooses a plan, and Enter accepts it"));
    m_accept->setEnabled(acceptsAll ? count > 0 : plan && plan->stage != Plan::Stage::Running);
    m_accept->setDefault(chosen() || m_driver == Driver::Operator);
    m_reject->setEnabled(plan != nullptr);
    // While the pilot or a bot plays, there is nothing to decide until the operator chooses a plan.
    for (QPushButton* button : {m_accept, m_reject})
        button->setVisible(!m_isPast && (chosen() || m_driver == Driver::Operator));
}

} // namespace beetledeck
