#include "widgets/panels/order_list.h"

#include "widgets/common/marks.h"

namespace beetledeck {

OrderList::OrderList(const Task& task) : m_task(task)
{
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void OrderList::present(const SeatStatus& status)
{
    const Theme theme(palette());
    int rows = 0;
    const auto put = [&](const QString& text, const QString& note, const QColor& colour) {
        if (rows == count())
            addItem(QString());
        QListWidgetItem* line = item(rows++);
        line->setText(note.isEmpty() ? text : text + " — " + note);
        line->setForeground(colour);
    };
    for (const Order& proposal : status.proposals)
        put("◇ " + m_task.describe(proposal.command), proposal.reason, theme.ghost);
    for (auto ticket = status.tickets.rbegin(); ticket != status.tickets.rend();) {
        // Ten recruits trained by one click are one line.
        const auto next = std::find_if(ticket, status.tickets.rend(), [&](const Ticket& other) {
            return other.command != ticket->command || other.status != ticket->status || other.turn != ticket->turn;
        });
        const auto repeats = next - ticket;
        const QString what =
            m_task.describe(ticket->command) + (repeats > 1 ? QString(" ×%1").arg(repeats) : QString());
        const QString answer = repeats == 1 && !ticket->note.isEmpty() ? ": " + ticket->note : QString();
        const QColor settled = ticket->turn + 1 >= status.turn ? theme.good : theme.faint;
        switch (ticket->status) {
        case Ticket::Status::Pending:
            put("… " + what, ticket->note.isEmpty() ? tr("pending") : ticket->note, theme.warning);
            break;
        case Ticket::Status::Accepted:
            put("✓ " + what, tr("accepted in turn %1").arg(ticket->turn) + answer, settled);
            break;
        case Ticket::Status::Fruitless:
            put("⚠ " + what, tr("failed in turn %1").arg(ticket->turn) + ": " + ticket->note, theme.warning);
            break;
        case Ticket::Status::Refused: put("✕ " + what, tr("refused: %1").arg(ticket->note), theme.danger); break;
        }
        ticket = next;
    }
    while (count() > rows)
        delete takeItem(rows);
}

void OrderList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme(palette()).faint);
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Your orders appear here, with the server's answers."));
}

} // namespace beetledeck
