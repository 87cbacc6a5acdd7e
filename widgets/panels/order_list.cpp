#include "widgets/panels/order_list.h"

#include "widgets/common/marks.h"
#include "widgets/common/shortcut_override.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/placeholder_text.h"
#include "widgets/panels/plan_reasons.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <ranges>

namespace beetledeck {
namespace {

constexpr std::size_t mostOrderRows = 120;
constexpr std::size_t mostRowsOfPlan = 20;
constexpr int styleRole = Qt::UserRole;
/// For this many turns the operator's order stays at the top. Otherwise the pilot's orders would push it out of sight
/// within a turn.
constexpr int turnsOnTop = 10;
const QString orderDash = QStringLiteral(" — ");

/// Paints an order in its colour, and below it the rest of its text, faint and wrapped.
class OrderDelegate : public QStyledItemDelegate {
public:
    explicit OrderDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.palette);
        if (option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus))
            painter->fillRect(option.rect, translucent(theme.ours, 0.18));
        const auto [order, notes] = partsOf(index);
        const QRect room = option.rect.marginsRemoved(margins).adjusted(indentOf(index), 0, 0, 0);
        QRect used;
        painter->setPen(index.data(Qt::ForegroundRole).value<QBrush>().color());
        if (styleOf(index) == OrderList::RowStyle::OneLine) {
            painter->drawText(room, Qt::AlignRight, notes, &used);
            painter->drawText(
                room, 0,
                option.fontMetrics.elidedText(order, Qt::ElideRight, room.width() - used.width() - gap::tight));
            return;
        }
        painter->drawText(room, Qt::TextWordWrap, order, &used);
        painter->setPen(theme.faint);
        painter->drawText(room.adjusted(indent, used.height(), 0, 0), Qt::TextWordWrap, notes);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list.viewport()->width() - margins.left() - margins.right() - indentOf(index);
        if (styleOf(index) == OrderList::RowStyle::OneLine)
            return QSize(width, option.fontMetrics.height() + 2).grownBy(margins);
        const auto heightOf = [&](const QString& text, int room) {
            // Measuring a line is far cheaper than laying it out.
            if (option.fontMetrics.horizontalAdvance(text) < room)
                return text.isEmpty() ? 0 : option.fontMetrics.height();
            return option.fontMetrics.boundingRect(0, 0, room, 0, Qt::TextWordWrap, text).height();
        };
        const auto [order, notes] = partsOf(index);
        return QSize(width, heightOf(order, width) + heightOf(notes, width - indent)).grownBy(margins);
    }

private:
    static constexpr QMargins margins{4, 2, 4, 2};
    static constexpr int indent = 15;

    static int indentOf(const QModelIndex& index) { return styleOf(index) == OrderList::RowStyle::Inner ? indent : 0; }
    static OrderList::RowStyle styleOf(const QModelIndex& index)
    {
        return static_cast<OrderList::RowStyle>(index.data(styleRole).toInt());
    }

    static std::pair<QString, QString> partsOf(const QModelIndex& index)
    {
        const QString text = index.data().toString();
        return {text.section(orderDash, 0, 0), text.section(orderDash, 1)};
    }

    QListWidget& m_list;
};

struct OrderRow {
    QString sign;
    QString outcome;
    QColor colour;
};

OrderRow outcomeOf(const Ticket& ticket, bool isRepeated, int turnNow, const Theme& theme)
{
    const bool own = ticket.origin == Origin::Operator;
    switch (ticket.status) {
    case Ticket::Status::Pending:
        return {"…", ticket.note.isEmpty() ? OrderList::tr("pending") : ticket.note, theme.warning};
    case Ticket::Status::Refused: return {"✕", OrderList::tr("refused: %1").arg(ticket.note), theme.danger};
    case Ticket::Status::Fruitless:
        return {"⚠", OrderList::tr("failed in turn %1").arg(ticket.turn) + ": " + ticket.note, theme.warning};
    case Ticket::Status::Accepted: break;
    }
    if (ticket.result && !ticket.result->succeeded)
        return {"⚠", OrderList::tr("failed in turn %1").arg(ticket.turn) + ": " + ticket.result->text, theme.warning};
    const QString answer = ticket.result ? ticket.result->text : isRepeated ? QString() : ticket.note;
    const QString when = (own ? OrderList::tr("accepted in turn %1") : OrderList::tr("turn %1")).arg(ticket.turn);
    return {"✓", answer.isEmpty() ? when : when + ": " + answer,
            own && ticket.turn + 1 >= turnNow ? theme.good : theme.ink};
}

QString originName(Origin origin)
{
    switch (origin) {
    case Origin::Pilot: return OrderList::tr("pilot");
    case Origin::Bot: return OrderList::tr("bot");
    case Origin::Standing: return OrderList::tr("for you");
    default: return {};
    }
}

QString figuresOf(const Plan& plan)
{
    return plan.expected == 0 && plan.earned == 0
               ? QString()
               : formatNumber(plan.earned, 0) + " / " + formatNumber(plan.expected, 0);
}

QString signOf(const Plan& plan)
{
    return plan.stage == Plan::Stage::Running    ? QStringLiteral("▶")
           : plan.stage == Plan::Stage::Finished ? QStringLiteral("✓")
                                                 : QStringLiteral("■");
}

QString turnsOf(const Plan& plan)
{
    if (plan.started < 0)
        return OrderList::tr("It lapsed in turn %1, before it could start").arg(plan.since);
    const QString turns = plan.stage == Plan::Stage::Running
                              ? OrderList::tr("Since turn %1").arg(plan.since)
                              : OrderList::tr("Turns %1 to %2").arg(plan.started).arg(plan.since);
    return turns + " · " + originName(plan.byOperator ? Origin::Standing : Origin::Pilot);
}

} // namespace

OrderList::OrderList(const Task& task) : m_task(task)
{
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setItemDelegate(new OrderDelegate(*this));
    connect(this, &QListWidget::clicked, this, [this](const QModelIndex& index) { activate(index.row()); });
    claimKey(this, Qt::Key_Return, [this] { activate(currentRow()); });
    claimKey(this, Qt::Key_Delete, [this] { stop(currentRow()); });
}

void OrderList::present(const ClientStatus& status)
{
    const bool hasNewOrder =
        !status.tickets.empty() && (m_status.tickets.empty() || m_status.tickets.back().id != status.tickets.back().id);
    m_status = status;
    if (hasNewOrder)
        pointAt(-1);
    if (m_pointedRow < 0)
        refill();
}

void OrderList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintPlaceholder(
            *viewport(),
            tr("Plans and orders appear here, with what came of them. Point at one to see it on the map."));
}

bool OrderList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        pointAt(indexAt(static_cast<QMouseEvent*>(event)->position().toPoint()).row());
    } else if (event->type() == QEvent::Leave) {
        pointAt(-1);
        refill();
    }
    return QListWidget::viewportEvent(event);
}

void OrderList::focusInEvent(QFocusEvent* event)
{
    QListWidget::focusInEvent(event);
    pointAt(currentRow());
}

void OrderList::focusOutEvent(QFocusEvent* event)
{
    QListWidget::focusOutEvent(event);
    pointAt(-1);
    refill();
}

void OrderList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListWidget::currentChanged(current, previous);
    if (hasFocus())
        pointAt(current.row());
}

std::vector<const Ticket*> OrderList::ticketsOf(int plan) const
{
    std::vector<const Ticket*> listed;
    for (const std::deque<Ticket>* tickets : {&m_status.tickets, &m_status.otherTickets}) {
        for (const Ticket& ticket : std::views::reverse(*tickets)) {
            // A decision shows in its plan's row, unless it was refused.
            const bool isDecision = isAboutPlans(ticket.command) && ticket.status != Ticket::Status::Refused;
            if (ticket.plan == plan && (plan != 0 || !isDecision))
                listed.push_back(&ticket);
        }
    }
    std::ranges::stable_sort(listed, std::greater(), [&](const Ticket* ticket) { return placeOf(*ticket); });
    return listed;
}

std::vector<const Plan*> OrderList::listedPlans() const
{
    std::vector<const Plan*> listed;
    for (const Plan& plan : m_status.plans->all()) {
        const bool hasRun = plan.started >= 0 && plan.stage != Plan::Stage::Accepted;
        if (hasRun || plan.isOver())
            listed.push_back(&plan);
    }
    std::ranges::sort(listed, std::greater(), [&](const Plan* plan) { return std::pair(placeOf(*plan), plan->id); });
    return listed;
}

OrderList::Place OrderList::placeOf(const Ticket& ticket) const
{
    const bool onTop = ticket.origin == Origin::Operator &&
                       (ticket.status == Ticket::Status::Pending || ticket.turn + turnsOnTop >= m_status.turn);
    return {onTop ? Section::OwnOrders : Section::Past, ticket.turn};
}

OrderList::Place OrderList::placeOf(const Plan& plan)
{
    return {plan.stage == Plan::Stage::Running ? Section::RunningPlans : Section::Past, plan.since};
}

void OrderList::addRow(const Subject& subject, const QString& text, QStringList notes, const QColor& colour,
                       RowStyle style)
{
    if (std::ssize(m_subjects) == count())
        addItem(QString());
    QListWidgetItem* line = item(static_cast<int>(m_subjects.size()));
    notes.removeAll(QString());
    line->setText(notes.isEmpty() ? text : text + orderDash + notes.join(" · "));
    line->setForeground(colour);
    line->setData(styleRole, static_cast<int>(style));
    m_subjects.push_back(subject);
}

std::span<const Ticket* const> OrderList::addTickets(std::span<const Ticket* const> tickets, bool areInner)
{
    const Ticket& ticket = *tickets.front();
    // Identical orders share one line, as when one click trains ten recruits.
    const auto next = std::ranges::find_if(tickets, [&](const Ticket* other) {
        return other->command != ticket.command || other->status != ticket.status || other->turn != ticket.turn ||
               other->origin != ticket.origin;
    });
    const auto repeats = next - tickets.begin();
    const OrderRow row = outcomeOf(ticket, repeats > 1, m_status.turn, Theme(palette()));
    const bool isDecision = isAboutPlans(ticket.command);
    addRow({isDecision ? std::nullopt : std::optional(ticket.command)},
           row.sign + ' ' + (isDecision ? tr("Your decision on a plan") : m_task.texts->describe(ticket.command)) +
               (repeats > 1 ? QString(" ×%1").arg(repeats) : QString()),
           {areInner ? QString() : originName(ticket.origin), ticket.reason, row.outcome}, row.colour,
           areInner ? RowStyle::Inner : RowStyle::Plain);
    return tickets.subspan(repeats);
}

void OrderList::addPlan(const Plan& plan)
{
    const Theme theme(palette());
    const bool runs = plan.stage == Plan::Stage::Running;
    const bool isUnfolded = plan.id == m_unfolded;
    const Subject subject{.plan = plan.id};
    addRow(subject, signOf(plan) + ' ' + m_task.planTexts->title(plan), {figuresOf(plan)},
           runs ? theme.ink : theme.faint, RowStyle::OneLine);
    if (!isUnfolded)
        return;
    if (runs)
        addRow({.plan = plan.id, .stopsPlan = true}, "✕ " + tr("Stop this plan (Delete)"), {}, theme.danger,
               RowStyle::Inner);
    addRow(subject, tr("Why?"),
           {(QStringList{turnsOf(plan), m_task.planTexts->summary(plan)} + reasonsFor(plan, *m_task.planTexts))
                .join('\n')},
           theme.ink, RowStyle::Inner);
    const std::vector<const Ticket*> tickets = ticketsOf(plan.id);
    const std::size_t lastRow = m_subjects.size() + mostRowsOfPlan;
    for (std::span rest(tickets); !rest.empty() && m_subjects.size() < lastRow;)
        rest = addTickets(rest, true);
}

void OrderList::refill()
{
    m_subjects.clear();
    const std::vector<const Ticket*> tickets = ticketsOf(0);
    std::vector<const Plan*> plans = listedPlans();
    // Only the last few of the plans that have ended are listed, until the operator asks for the rest.
    constexpr std::ptrdiff_t mostEnded = 3;
    const std::ptrdiff_t ended =
        std::ranges::count_if(plans, [](const Plan* plan) { return plan->stage != Plan::Stage::Running; });
    const std::ptrdiff_t folded = m_listsEarlier ? 0 : std::max<std::ptrdiff_t>(ended - mostEnded, 0);
    plans.resize(plans.size() - folded);
    auto plan = plans.begin();
    for (std::span rest(tickets); m_subjects.size() < mostOrderRows && (!rest.empty() || plan != plans.end());) {
        if (plan == plans.end() || (!rest.empty() && placeOf(*rest.front()) > placeOf(**plan)))
            rest = addTickets(rest, false);
        else
            addPlan(**plan++);
    }
    if (ended > mostEnded)
        addRow({.foldsEarlier = true}, m_listsEarlier ? "▴ " + tr("Fewer") : "▾ " + tr("Earlier plans"), {},
               Theme(palette()).faint, RowStyle::OneLine);
    while (count() > std::ssize(m_subjects))
        delete takeItem(count() - 1);
}

void OrderList::activate(int row)
{
    if (row < 0)
        return;
    if (m_subjects[row].stopsPlan) {
        stop(row);
        return;
    }
    if (m_subjects[row].foldsEarlier)
        m_listsEarlier = !m_listsEarlier;
    else if (m_subjects[row].plan != 0)
        m_unfolded = m_subjects[row].plan == m_unfolded ? 0 : m_subjects[row].plan;
    refill();
}

void OrderList::stop(int row)
{
    const Plan* plan = row < 0 ? nullptr : m_status.plans->find(m_subjects[row].plan);
    // A directive that repeats is a new plan in each round, and the rows may still show the one before.
    if (plan && plan->source == Plan::Source::Directive)
        plan = m_status.plans->find(plan->kind, plan->subject);
    if (plan && plan->stage == Plan::Stage::Running)
        emit ordered({{&rejectPlanVerb, {plan->id}}});
}

void OrderList::pointAt(int row)
{
    if (row >= std::ssize(m_subjects))
        row = -1;
    if (std::exchange(m_pointedRow, row) == row)
        return;
    const Subject subject = row < 0 ? Subject() : m_subjects[row];
    emit pointedAt(subject.command);
    emit pointedAtPlan(subject.plan);
}

QWidget* withHeading(OrderList* list)
{
    QLabel* figures = faintLabel(OrderList::tr("earned / expected"));
    figures->setAlignment(Qt::AlignRight);
    figures->setIndent(2 * gap::normal - 2);
    list->setToolTip(OrderList::tr("▶ running, ✓ done, ■ stopped. A click unfolds a plan"));
    auto* page = new QWidget;
    makeColumn(page, {figures, list}, {.margins = QMargins(gap::tight, 0, gap::tight, 2), .spacing = gap::tight});
    return page;
}

} // namespace beetledeck
