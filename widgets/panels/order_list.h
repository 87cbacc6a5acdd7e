#pragma once

#include "client/model/status.h"
#include "games/common/task.h"

#include <QListWidget>

namespace beetledeck {

/// Lists the plans that run or have ended, and the orders that belong to no plan, the latest first. A click unfolds a
/// plan into its reasons and its commands.
class OrderList : public QListWidget {
    Q_OBJECT

public:
    /// A plan takes one line. The rows that it unfolds into are indented.
    enum class RowStyle { Plain, OneLine, Inner };

    explicit OrderList(const Task& task);
    /// The list is not updated while the user points at a row, unless the operator gives a new order.
    void present(const ClientStatus& status);

signals:
    void pointedAt(const std::optional<beetledeck::Command>& command);
    /// 0 if no plan is pointed at.
    void pointedAtPlan(int id);
    void ordered(const std::vector<beetledeck::Command>& commands);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    /// What a row is about.
    struct Subject {
        std::optional<Command> command;
        int plan = 0;
        bool stopsPlan = false;
        bool foldsEarlier = false;
    };

    /// From the bottom of the list to its top.
    enum class Section { Past, RunningPlans, OwnOrders };
    using Place = std::pair<Section, int>; ///< with the turn

    Place placeOf(const Ticket& ticket) const;
    static Place placeOf(const Plan& plan);
    /// The tickets of that plan, in the list's order. For 0, those that belong to no plan.
    std::vector<const Ticket*> ticketsOf(int plan) const;
    std::vector<const Plan*> listedPlans() const;
    void addRow(const Subject& subject, const QString& text, QStringList notes, const QColor& colour, RowStyle style);
    /// Adds a row for the first ticket and those like it, and returns the rest.
    std::span<const Ticket* const> addTickets(std::span<const Ticket* const> tickets, bool areInner);
    void addPlan(const Plan& plan);
    void activate(int row);
    void stop(int row);
    void refill();
    void pointAt(int row);

    const Task& m_task;
    ClientStatus m_status;
    std::vector<Subject> m_subjects;
    int m_unfolded = 0; ///< the id of the plan whose details are shown
    bool m_listsEarlier = false;
    int m_pointedRow = -1;
};

/// Returns a page that has the list, and a line above it that explains its figures.
QWidget* withHeading(OrderList* list);

} // namespace beetledeck
