#pragma once

#include "games/common/task.h"

#include <QListWidget>

#include <set>

namespace beetledeck {

/// The rows of the list of plans. They are all of one height, and keep their order while the pointer is over them.
class PlanRows : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        Plan plan;
        int rank = 0;           ///< among the pilot's offers, from 1; the map marks their targets with it
        bool hasLapsed = false; ///< it is no longer offered, and is kept only so that the list stands still
    };

    explicit PlanRows(const Task& task);

    /// The chosen plan keeps its row too, and while there is one, the others keep their order. The running
    /// plans are listed for a veto, which only the plans that the operator did not accept need. `subjects` are the
    /// plans that the Accept button takes.
    void present(const PlanBook& book, int chosen, std::set<int> subjects, bool listsRunning);
    const std::vector<Row>& rows() const { return m_rows; }
    const Row* rowOf(int id) const;
    /// 0 if the pointer is on no row.
    int pointedPlan() const;

signals:
    void pointerMoved();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Delegate;

    const Task& m_task;
    std::vector<Row> m_rows;
    int m_chosen = 0;
    std::set<int> m_subjects;
    std::optional<QPoint> m_pointer;
};

} // namespace beetledeck
