#pragma once

#include "engine/seat/status.h"
#include "games/common/task.h"

#include <QListWidget>

namespace beetledeck {

/// The pilot's proposals, then the operator's orders with their fates, the latest first.
class OrderList : public QListWidget {
    Q_OBJECT

public:
    explicit OrderList(const Task& task);
    void present(const SeatStatus& status);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Task& m_task;
};

} // namespace beetledeck
