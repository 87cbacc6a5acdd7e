#pragma once

#include "client/model/status.h"
#include "games/common/task.h"

#include <QListWidget>

namespace beetledeck {

/// Lists the pilot's proposals, then everyone's orders with their reasons and outcomes, the latest first.
class OrderList : public QListWidget {
    Q_OBJECT

public:
    enum class Filter { All, Mine, Pilot, Bot };

    explicit OrderList(const Task& task);
    /// The list is not updated while the user points at a row, unless the operator gives a new order.
    void present(const ClientStatus& status);
    void setFilter(Filter filter);

signals:
    void pointedAt(const std::optional<beetledeck::Command>& command);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    bool passes(Origin origin) const;
    std::vector<const Ticket*> listedTickets() const;
    void refill();
    void pointAt(int row);

    const Task& m_task;
    Filter m_filter = Filter::All;
    ClientStatus m_status;
    std::vector<Command> m_commands; ///< the command of each row
    int m_pointedRow = -1;
};

/// Returns a page that has the list, and a switch for its filter above it.
QWidget* withFilterSwitch(OrderList* list);

} // namespace beetledeck
