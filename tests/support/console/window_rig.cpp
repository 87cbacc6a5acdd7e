#include "tests/support/console/window_rig.h"

#include "widgets/common/segmented_buttons.h"
#include "widgets/panels/order_list.h"
#include "widgets/shell/panel_docks.h"
#include "widgets/shell/server_pane.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <QToolTip>
#include <QWindow>

namespace beetledeck::test {

bool WindowRig::settle()
{
    return eventually([&] {
        return std::ranges::all_of(manager().clients(), [](ClientHandle* client) {
            client->refreshNow();
            return client->frame().status.idle;
        });
    });
}

bool WindowRig::playTurns(int turns)
{
    for (; turns > 0; --turns) {
        if (!settle())
            return false;
        const int turn = status().turn;
        m_clock.advance(status().turnLength.count() + 1e-6);
        const auto hasMovedOn = [&](ClientHandle* client) {
            client->refreshNow();
            return client->frame().status.turn > turn;
        };
        if (!eventually([&] { return std::ranges::all_of(manager().clients(), hasMovedOn); }))
            return false;
    }
    return settle();
}

void WindowRig::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window().windowHandle(), key, modifiers);
}

void WindowRig::clickTool(const QString& name)
{
    for (QToolButton* button : window().findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() && button->defaultAction()->objectName() == name) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    for (const QMenu* menu : find<GameView>().findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->objectName() == name) {
                action->trigger();
                return;
            }
        }
    }
    qFatal("There is no visible tool called '%s'", qPrintable(name));
}

void WindowRig::clickSegment(const QString& name, int index)
{
    QTest::mouseClick(find<SegmentedButtons>(name).button(index), Qt::LeftButton);
}

void WindowRig::chooseMode(Mode mode)
{
    find<QPushButton>("mode-" + client().name()).menu()->actions()[static_cast<int>(mode)]->trigger();
}

void WindowRig::showPanel(const QString& name)
{
    PanelDocks::reveal(find<ServerPane>().findChild<QDockWidget*>(name)->widget());
    // The first pass lays the docks out, and the second fills the panel.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

QString WindowRig::orders()
{
    const OrderList& list = find<OrderList>();
    QStringList rows;
    for (int row = 0; row < list.count(); ++row)
        rows << list.item(row)->text();
    return rows.join('\n');
}

QString WindowRig::tip(QWidget& widget, QPointF point)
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

void dropFile(QWidget& widget, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint point = widget.mapTo(widget.window(), widget.rect().center());
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget.window()->windowHandle(), &enter);
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget.window()->windowHandle(), &drop);
}

void wheel(QWidget& widget, QPointF point, int notches)
{
    QWheelEvent event(point, widget.mapToGlobal(point), {}, {0, 120 * notches}, Qt::NoButton, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &event);
}

} // namespace beetledeck::test
