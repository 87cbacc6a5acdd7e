#include "tests/support/console/console_rig.h"

#include "app/console/cockpit.h"
#include "app/product.h"
#include "engine/config/profile_file.h"
#include "widgets/common/segmented.h"
#include "widgets/panels/order_list.h"

#include <QApplication>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QToolTip>

namespace beetledeck::test {

ConsoleRig::ConsoleRig(const QStringList& servers, const Overrides& world, Mode mode, int rivals)
    : m_options{Profile::standard(allTasks()), profilePath(), m_folder.path(), {.seed = 1, .rivals = rivals}}
{
    m_options.profile.practice = true;
    for (ServerProfile& server : m_options.profile.servers) {
        server.enabled = servers.contains(server.name());
        m_options.practice.modes[server.name()] = mode;
        for (const auto& [name, value] : world) {
            if (server.kind.worldSettings().has(name))
                server.kind.preset.world[name] = value;
        }
    }
    restart();
}

bool ConsoleRig::settle()
{
    return eventually([&] {
        return std::ranges::all_of(m_window->deck().seats(), [](SeatHandle* seat) {
            seat->refreshNow();
            return seat->frame().status.idle;
        });
    });
}

bool ConsoleRig::playTurns(int turns)
{
    for (; turns > 0; --turns) {
        if (!settle())
            return false;
        const int turn = status().turn;
        m_clock.advance(status().turnLength.count() + 1e-6);
        const auto hasMovedOn = [&](SeatHandle* seat) {
            seat->refreshNow();
            return seat->frame().status.turn > turn;
        };
        if (!eventually([&] { return std::ranges::all_of(m_window->deck().seats(), hasMovedOn); }))
            return false;
    }
    return settle();
}

void ConsoleRig::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>(m_options, m_clock);
    m_window->resize(1366, 768);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()) || !settle())
        qFatal("The console did not start");
}

void ConsoleRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
}

void ConsoleRig::clickTool(const QString& name)
{
    for (QToolButton* button : m_window->findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() && button->defaultAction()->objectName() == name) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("There is no visible tool called '%s'", qPrintable(name));
}

void ConsoleRig::clickSegment(const QString& name, int index)
{
    QTest::mouseClick(find<Segmented>(name).button(index), Qt::LeftButton);
}

void ConsoleRig::showPanel(int index)
{
    QTabBar& bar = *find<QTabWidget>("panels").tabBar();
    click(bar, bar.tabRect(index).center());
}

QString ConsoleRig::orders()
{
    const OrderList& list = find<OrderList>();
    QStringList rows;
    for (int row = 0; row < list.count(); ++row)
        rows << list.item(row)->text();
    return rows.join('\n');
}

QString ConsoleRig::tip(QWidget& widget, QPointF point)
{
    QHelpEvent event(QEvent::ToolTip, point.toPoint(), widget.mapToGlobal(point.toPoint()));
    QApplication::sendEvent(&widget, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().simplified();
}

void click(QWidget& widget, QPointF point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&widget, button, modifiers, point.toPoint());
}

void hover(QWidget& widget, QPointF point, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, held, modifiers);
    QApplication::sendEvent(&widget, &event);
}

void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers,
          const std::function<void()>& meanwhile)
{
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from.toPoint());
    hover(widget, (from + to) / 2, Qt::LeftButton, modifiers);
    hover(widget, to, Qt::LeftButton, modifiers);
    if (meanwhile)
        meanwhile();
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to.toPoint());
}

void wheel(QWidget& widget, QPointF point, int notches)
{
    QWheelEvent event(point, widget.mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &event);
}

} // namespace beetledeck::test
