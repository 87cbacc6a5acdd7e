#pragma once

#include "client/model/status.h"
#include "games/common/task.h"

#include <QListWidget>

namespace beetledeck {

/// The pilot's proposals, then everyone's orders with their reasons and fates, the latest first.
class OrderList : public QListWidget {
    Q_OBJECT

public:
    enum class Filter { All, Mine, Pilot, Bot };

    explicit OrderList(const Task& task);
    /// While a row is pointed at, the list keeps still.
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
    std::vector<Command> m_commands; ///< by row
    int m_pointedRow = -1;
};

/// The list under a switch for its filter.
QWidget* withFilterSwitch(OrderList* list);

} // namespace beetledeck
