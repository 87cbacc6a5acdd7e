#include "widgets/common/canvas.h"

#include "widgets/common/marks.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSettings>
#include <QToolTip>

#include <cmath>

namespace beetledeck {
namespace {

constexpr double zoomStep = 1.25;
constexpr int fitMargin = 14;
constexpr int keyPanPixels = 80;

} // namespace

Canvas::Canvas(double largestScale, QWidget* parent) : QWidget(parent), m_largestScale(largestScale)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(200, 150);
}

void Canvas::fit()
{
    setView(m_focus.center(), scaleToShow(m_focus), true);
}

void Canvas::frame(const QRectF& world)
{
    setView(world.center(), scaleToShow(world), false);
}

void Canvas::centreOn(QPointF world)
{
    setView(world, m_scale, false);
}

void Canvas::reveal(QPointF world)
{
    if (!QRectF(rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin).contains(toScreen(world)))
        centreOn(world);
}

void Canvas::panBy(QPointF pixels)
{
    centreOn(m_centre - pixels / m_scale);
}

void Canvas::zoomAt(QPointF screen, double factor)
{
    const double scale = std::min(std::max(m_scale * factor, scaleToShow(m_bounds) / 2), m_largestScale);
    setView(toWorld(screen) - (screen - QRectF(rect()).center()) / scale, scale, false);
}

void Canvas::setMiniature()
{
    m_miniature = true;
    setMinimumSize(40, 30);
}

void Canvas::refreshTip()
{
    if (m_tipPoint && QToolTip::isVisible())
        showTip(*m_tipPoint);
}

void Canvas::saveView(QSettings& settings) const
{
    if (m_key.isEmpty())
        return;
    settings.setValue("world", m_fitted ? QString() : m_key);
    settings.setValue("centre", m_centre);
    settings.setValue("scale", m_scale);
}

void Canvas::restoreView(const QSettings& settings)
{
    const SavedView saved{settings.value("world").toString(), settings.value("centre").toPointF(),
                          settings.value("scale").toDouble()};
    if (saved.scale > 0)
        m_saved = saved;
}

void Canvas::setWorld(const QString& key, const QRectF& bounds, const QRectF& focus)
{
    m_bounds = bounds;
    m_focus = focus;
    const bool isNew = std::exchange(m_key, key) != key;
    if (const auto saved = isNew ? std::exchange(m_saved, std::nullopt) : std::nullopt; saved && saved->key == key)
        setView(saved->centre, std::min(saved->scale, m_largestScale), false);
    else if (isNew || (m_fitted && m_gesture == Gesture::None))
        fit();
}

void Canvas::setMessage(const QString& message)
{
    m_message = message;
    update();
}

void Canvas::setTruthOverlay(const TruthOverlay& truthOverlay)
{
    if (std::exchange(m_truthOverlay, truthOverlay).truth != truthOverlay.truth)
        update();
}

void Canvas::setOverlayPainter(std::function<void(QPainter&, const Theme&)> paint)
{
    m_overlayPainter = std::move(paint);
    update();
}

void Canvas::paintWorld(QPainter& painter, const Theme& theme)
{
    const auto paintEach = [&](const auto& parts) {
        for (const auto& part : parts) {
            painter.save();
            part->paint(painter, theme);
            painter.restore();
        }
    };
    paintEach(m_layers);
    paintEach(m_tools);
}

QString Canvas::tipAt(QPointF screen) const
{
    QString tip;
    for (auto layer = m_layers.rbegin(); layer != m_layers.rend() && tip.isEmpty(); ++layer)
        tip = (*layer)->tipAt(screen);
    return tip;
}

void Canvas::clicked(const QMouseEvent& event)
{
    for (const auto& tool : m_tools) {
        if (tool->click(event))
            return;
    }
}

void Canvas::hovered(std::optional<QPointF> screen)
{
    for (const auto& tool : m_tools)
        tool->hover(screen);
}

bool Canvas::beginDrag(QPointF start, Qt::KeyboardModifiers modifiers)
{
    const auto taker =
        std::ranges::find_if(m_tools, [&](const auto& tool) { return tool->beginDrag(start, modifiers); });
    m_dragging = taker == m_tools.end() ? nullptr : taker->get();
    return m_dragging != nullptr;
}

void Canvas::dragTo(QPointF screen, bool released)
{
    if (m_dragging)
        m_dragging->dragTo(screen, released);
}

bool Canvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    showTip(static_cast<QHelpEvent*>(event)->pos());
    return true;
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.ground);
    painter.save();
    paintWorld(painter, theme);
    painter.restore();
    if (m_overlayPainter) {
        painter.save();
        m_overlayPainter(painter, theme);
        painter.restore();
    }
    if (m_message.isEmpty())
        return;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRect text = painter.boundingRect(rect().adjusted(40, 0, -40, 0), flags, m_message);
    painter.fillRect(text.adjusted(-16, -10, 16, 10), translucent(theme.ground, 0.9));
    painter.setPen(theme.ink);
    painter.drawText(text, flags, m_message);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fitted)
        fit();
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    zoomAt(event->position(), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint direction((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ControlModifier))
        panBy(-direction * keyPanPixels);
    else if (!direction.isNull())
        moveCursor(direction, event->modifiers().testFlag(Qt::ShiftModifier));
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
        activateCursor();
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoomAt(QRectF(rect()).center(), key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    else
        QWidget::keyPressEvent(event);
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    // A second button during a drag, as when a dragged tile is turned, counts as a click of its own.
    if (m_gesture != Gesture::None && event->buttons().testFlag(m_button) && event->button() != m_button) {
        if (m_gesture == Gesture::Dragging)
            clicked(*event);
        return;
    }
    m_gesture = Gesture::Pressed;
    m_button = event->button();
    m_lastPoint = event->position();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (std::ranges::none_of(m_tools, [&](const auto& tool) { return tool->doubleClick(*event); }))
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (m_gesture == Gesture::Pressed && (point - m_lastPoint).manhattanLength() >= QApplication::startDragDistance())
        m_gesture = m_button == Qt::LeftButton && beginDrag(m_lastPoint, event->modifiers()) ? Gesture::Dragging
                                                                                             : Gesture::Panning;
    if (m_gesture == Gesture::Panning)
        panBy(point - std::exchange(m_lastPoint, point));
    else if (m_gesture == Gesture::Dragging)
        dragTo(point, false);
    else if (m_gesture == Gesture::None)
        hovered(point);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Pressed)
        clicked(*event);
    else if (gesture == Gesture::Dragging)
        dragTo(event->position(), true);
}

void Canvas::leaveEvent(QEvent* /*event*/)
{
    m_tipPoint.reset();
    hovered(std::nullopt);
}

double Canvas::scaleToShow(const QRectF& world) const
{
    return std::clamp(std::min((width() - 2 * fitMargin) / world.width(), (height() - 2 * fitMargin) / world.height()),
                      1e-4, m_largestScale);
}

void Canvas::showTip(QPoint screen)
{
    m_tipPoint = screen;
    QToolTip::showText(mapToGlobal(screen), plainTip(tipAt(screen)), this, QRect(screen - QPoint(4, 4), QSize(9, 9)));
}

void Canvas::setView(QPointF centre, double scale, bool fitted)
{
    m_centre = {std::clamp(centre.x(), m_bounds.left(), m_bounds.right()),
                std::clamp(centre.y(), m_bounds.top(), m_bounds.bottom())};
    m_scale = scale;
    m_fitted = fitted;
    update();
}

} // namespace beetledeck
