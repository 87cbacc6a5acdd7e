#pragma once

#include "net/clock.h"
#include "storage/profile/profile.h"

#include <QMenu>

namespace beetledeck {

/// The Help menu. The windows that it opens are children of `console`.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(QWidget& console, net::Clock& clock, QWidget* menuBar);

    /// The tasks that have a lesson.
    static Tasks taught();
    void startLesson(const Task& task);
    void showManual(const QString& page);

signals:
    void welcomeRequested();
    void lessonFinished(const beetledeck::Task& task);
    /// The user has finished a lesson and asked to play that game in the console.
    void playRequested(const beetledeck::Task& task);
    void failed(const QString& reason);

private:
    QWidget& windowInUse() const;
    void showQuickHelp();
    void showPalette();
    void showAbout();

    QWidget& m_console;
    net::Clock& m_clock;
};

} // namespace beetledeck
