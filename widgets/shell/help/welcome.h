#pragma once

#include "storage/profile/profile.h"

#include <QWidget>

class QBoxLayout;

namespace beetledeck {

/// The four ways to begin, in a strip over the running games.
class Welcome : public QWidget {
    Q_OBJECT

public:
    /// `taught` are the tasks that have a lesson.
    explicit Welcome(const Tasks& taught);

    void tick(const Task& learned);

signals:
    void wallWanted();
    void lessonWanted(const beetledeck::Task& task);
    void contestWanted();
    void botWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the row for its buttons.
    QBoxLayout* addWay(const QString& title, const QString& text);
};

} // namespace beetledeck
