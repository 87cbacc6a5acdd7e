#pragma once

#include "widgets/common/game_view.h"
#include "widgets/shell/help/lesson.h"

class QLabel;
class QPushButton;

namespace beetledeck {

/// A lesson in a window of its own, so that the console's games go on.
class LessonWindow : public QWidget {
    Q_OBJECT

public:
    /// Throws BadInput.
    LessonWindow(const Task& task, Guide guide, const ViewMaker& makeView, net::Clock& clock, QWidget* parent);
    ~LessonWindow() override;

    Lesson& lesson() { return *m_lesson; }

signals:
    void finished();
    void restartRequested();
    /// The learner wants to go on in the console's own game.
    void playRequested();

private:
    QWidget* makeCard();
    void showStep();

    std::unique_ptr<Lesson> m_lesson;
    QLabel* m_progress = nullptr;
    QLabel* m_text = nullptr;
    QStringList m_shownTexts; ///< kept for rereading, as some texts advance by themselves
    QPushButton* m_readAgain = nullptr;
    QPushButton* m_skip = nullptr;
    QPushButton* m_play = nullptr;
};

} // namespace beetledeck
