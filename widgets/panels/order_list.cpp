#include "widgets/panels/order_list.h"

#include "widgets/common/segmented_buttons.h"
#include "widgets/common/theme.h"
#include "widgets/common/widget_makers.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <ranges>

namespace beetledeck {
namespace {

constexpr int mostOrderRows = 120;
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
        const QRect room = option.rect.marginsRemoved(margins);
        QRect used;
        painter->setPen(index.data(Qt::ForegroundRole).value<QBrush>().color());
        painter->drawText(room, Qt::TextWordWrap, order, &used);
        painter->setPen(theme.faint);
        painter->drawText(room.adjusted(indent, used.height(), 0, 0), Qt::TextWordWrap, notes);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_list.viewport()->width() - margins.left() - margins.right();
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

void OrderList::setFilter(Filter filter)
{
    m_filter = filter;
    refill();
}

void OrderList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme(palette()).faint);
    painter.drawText(
        viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
        tr("Orders appear here, with their reasons and what came of them. Point at one to see it on the map."));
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

bool OrderList::passes(Origin origin) const
{
    switch (m_filter) {
    case Filter::Mine: return origin == Origin::Operator || origin == Origin::Standing;
    case Filter::Pilot: return origin == Origin::Pilot;
    case Filter::Bot: return origin == Origin::Bot;
    default: return true;
    }
}

std::vector<const Ticket*> OrderList::listedTickets() const
{
    std::vector<const Ticket*> listed;
    for (const std::deque<Ticket>* tickets : {&m_status.tickets, &m_status.otherTickets}) {
        for (const Ticket& ticket : std::views::reverse(*tickets)) {
            if (passes(ticket.origin))
                listed.push_back(&ticket);
        }
    }
    std::ranges::stable_sort(listed, std::greater(), [&](const Ticket* ticket) {
        const bool onTop = ticket->origin == Origin::Operator &&
                           (m_filter == Filter::Mine || ticket->status == Ticket::Status::Pending ||
                            ticket->turn + turnsOnTop >= m_status.turn);
        return std::pair(onTop, ticket->turn);
    });
    return listed;
}

void OrderList::refill()
{
    const Theme theme(palette());
    m_commands.clear();
    const auto put = [&](const Command& command, const QString& text, QStringList notes, const QColor& colour) {
        if (std::ssize(m_commands) == count())
            addItem(QString());
        QListWidgetItem* line = item(static_cast<int>(m_commands.size()));
        notes.removeAll(QString());
        line->setText(notes.isEmpty() ? text : text + orderDash + notes.join(" · "));
        line->setForeground(colour);
        m_commands.push_back(command);
    };
    for (const Order& proposal : passes(Origin::Pilot) ? m_status.proposals : Orders())
        put(proposal.command, "◇ " + m_task.texts->describe(proposal.command), {proposal.reason}, theme.ghost);

    const std::vector<const Ticket*> tickets = listedTickets();
    for (auto first = tickets.begin();
         first != tickets.end() && m_commands.size() < mostOrderRows + m_status.proposals.size();) {
        const Ticket& ticket = **first;
        // Identical orders share one line, as when one click trains ten recruits.
        const auto next = std::find_if(first, tickets.end(), [&](const Ticket* other) {
            return other->command != ticket.command || other->status != ticket.status || other->turn != ticket.turn ||
                   other->origin != ticket.origin;
        });
        const auto repeats = next - first;
        const OrderRow row = outcomeOf(ticket, repeats > 1, m_status.turn, theme);
        put(ticket.command,
            row.sign + ' ' + m_task.texts->describe(ticket.command) +
                (repeats > 1 ? QString(" ×%1").arg(repeats) : QString()),
            {originName(ticket.origin), ticket.reason, row.outcome}, row.colour);
        first = next;
    }
    while (count() > std::ssize(m_commands))
        delete takeItem(count() - 1);
}

void OrderList::pointAt(int row)
{
    if (row >= std::ssize(m_commands))
        row = -1;
    if (std::exchange(m_pointedRow, row) != row)
        emit pointedAt(row < 0 ? std::nullopt : std::optional(m_commands[row]));
}

QWidget* withFilterSwitch(OrderList* list)
{
    auto* filter = new SegmentedButtons(
        {OrderList::tr("All"), OrderList::tr("Mine"), OrderList::tr("Pilot's"), OrderList::tr("Bot's")});
    filter->setObjectName("orderFilter");
    QObject::connect(filter, &SegmentedButtons::chosen, list,
                     [list](int index) { list->setFilter(static_cast<OrderList::Filter>(index)); });
    auto* page = new QWidget;
    makeColumn(page, {filter, list}, {.margins = QMargins(2, 2, 2, 2), .spacing = 2});
    return page;
}

} // namespace beetledeck
