#pragma once

#include "session/client_manager.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"

#include <QAbstractButton>

namespace beetledeck::test {

/// Drives a real window that shows a ClientManager, with real sockets to its servers, on a clock that only the test
/// moves.
class WindowRig {
public:
    virtual ~WindowRig() = default;

    virtual QWidget& window() = 0;
    virtual ClientManager& manager() = 0;
    ClientHandle& client(int index = 0) { return *manager().clients()[index]; }
    const ClientStatus& status() { return client().frame().status; }
    template <class Picture>
    const Picture& snapshot()
    {
        return static_cast<const Picture&>(*client().frame().snapshot);
    }
    ManualClock& clock() { return m_clock; }

    /// The visible widget of this type and object name.
    template <class Widget>
    Widget& find(const QString& name = {})
    {
        for (Widget* widget : window().findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        qFatal("There is no visible widget called '%s'", qPrintable(name));
    }

    template <class Widget>
    bool shows(const QString& name = {})
    {
        return std::ranges::any_of(window().findChildren<Widget*>(name), &QWidget::isVisible);
    }

    /// Asks the first server's true world.
    template <class World, class Question>
    auto ask(Question question)
    {
        std::invoke_result_t<Question, const World&> answer{};
        manager().practice()->inspect(client().name(), [&](const Match& match) {
            answer = question(dynamic_cast<const World&>(match.referee()));
        });
        return answer;
    }

    /// Waits until every client has sent all it has to send.
    bool settle();
    bool playTurns(int turns = 1);

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks a tool's button, or picks its entry in the Layers menu.
    void clickTool(const QString& name);
    void clickSegment(const QString& name, int index);
    /// Picks the first server's mode from the menu that is in sight.
    void chooseMode(Mode mode);
    /// Opens the dock of that name, and brings it to the front.
    void showPanel(const QString& name);
    /// The rows of the Orders panel.
    QString orders();
    /// What the tooltip at a point of the widget says.
    static QString tip(QWidget& widget, QPointF point);

private:
    ManualClock m_clock;
};

void click(QWidget& widget, QPointF point, Qt::MouseButton button = Qt::LeftButton,
           Qt::KeyboardModifiers modifiers = {});
void hover(QWidget& widget, QPointF point, Qt::MouseButtons held = {}, Qt::KeyboardModifiers modifiers = {});
/// `meanwhile` runs before the button is released.
void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {},
          const std::function<void()>& meanwhile = {});
/// As a file manager would.
void dropFile(QWidget& widget, const QString& path);
/// Positive notches roll away from the user.
void wheel(QWidget& widget, QPointF point, int notches);

} // namespace beetledeck::test
