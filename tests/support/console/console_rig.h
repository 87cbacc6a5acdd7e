#pragma once

#include "app/console/main_window.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace beetledeck::test {

/// The real window in practice, with real sockets to its servers, on a clock that only the test moves.
class ConsoleRig {
public:
    /// Only the named servers are enabled. The first is shown, in `mode`, before its first turn has ended.
    ConsoleRig(const QStringList& servers, const Overrides& world, Mode mode = Mode::Manual, int rivals = 0);

    MainWindow& window() { return *m_window; }
    SeatHandle& seat(int index = 0) { return *m_window->deck().seats()[index]; }
    const SeatStatus& status() { return seat().frame().status; }
    template <class Picture>
    const Picture& snapshot()
    {
        return static_cast<const Picture&>(*seat().frame().snapshot);
    }
    QString profilePath() const { return m_folder.filePath("profile.toml"); }
    ManualClock& clock() { return m_clock; }

    /// The visible widget of this type and object name.
    template <class Widget>
    Widget& find(const QString& name = {})
    {
        for (Widget* widget : m_window->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        qFatal("There is no visible widget called '%s'", qPrintable(name));
    }

    /// Asks the first server's true world.
    template <class World, class Question>
    auto ask(Question question)
    {
        std::invoke_result_t<Question, const World&> answer{};
        m_window->deck().practice()->inspect(
            seat().name(), [&](const Match& match) { answer = question(dynamic_cast<const World&>(match.referee())); });
        return answer;
    }

    /// Waits until every seat has sent all it has to send.
    bool settle();
    bool playTurns(int turns = 1);
    /// Closes the window and opens another on the same files.
    void restart();

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void clickTool(const QString& name);
    void clickSegment(const QString& name, int index);
    void showPanel(int index);
    /// The rows of the Orders panel.
    QString orders();
    /// What the tooltip at a point of the widget says.
    static QString tip(QWidget& widget, QPointF point);

private:
    QTemporaryDir m_folder;
    ManualClock m_clock;
    ConsoleOptions m_options;
    std::unique_ptr<MainWindow> m_window;
};

void click(QWidget& widget, QPointF point, Qt::MouseButton button = Qt::LeftButton,
           Qt::KeyboardModifiers modifiers = {});
void hover(QWidget& widget, QPointF point, Qt::MouseButtons held = {}, Qt::KeyboardModifiers modifiers = {});
/// `meanwhile` runs before the button is released.
void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
          const std::function<void()>& meanwhile = {});
/// Positive notches roll away from the user.
void wheel(QWidget& widget, QPointF point, int notches);

} // namespace beetledeck::test
