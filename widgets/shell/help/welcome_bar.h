#pragma once

#include "storage/profile/profile.h"

#include <QWidget>

class QBoxLayout;

namespace beetledeck {

/// A strip above the running games that offers a newcomer four ways to begin.
class WelcomeBar : public QWidget {
    Q_OBJECT

public:
    /// `taught` are the tasks that have a lesson.
    explicit WelcomeBar(const Tasks& taught);

    void markLearned(const Task& learned);

signals:
    void overviewRequested();
    void lessonRequested(const beetledeck::Task& task);
    void contestRequested();
    void botHelpRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Adds a column with a title and a text, and returns the row for its buttons.
    QBoxLayout* addSection(const QString& title, const QString& text);
};

} // namespace beetledeck
