#pragma once

#include "widgets/common/canvas_parts.h"
#include "widgets/common/truth_overlay.h"

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QSettings;

namespace beetledeck {

/// A map that pans, zooms to the pointer and fits, by mouse or keys. A subclass adds its layers and mouse tools.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(double largestScale, QWidget* parent = nullptr);

    QPointF toScreen(QPointF world) const { return (world - m_centre) * m_scale + QRectF(rect()).center(); }
    QRectF toScreen(const QRectF& world) const { return {toScreen(world.topLeft()), world.size() * m_scale}; }
    QPointF toWorld(QPointF screen) const { return (screen - QRectF(rect()).center()) / m_scale + m_centre; }
    QRectF visibleWorld() const { return {toWorld({}), QSizeF(size()) / m_scale}; }
    /// Pixels for one unit of the world.
    double scale() const { return m_scale; }

    /// Zooms to the focus given to setWorld(), and keeps it in view until the user pans or zooms.
    void fit();
    /// Pans and zooms so that the rectangle fills the canvas.
    void frame(const QRectF& world);
    void centreOn(QPointF world);
    /// Centres on the point, unless it is already well inside the view.
    void reveal(QPointF world);
    void panBy(QPointF pixels);
    void zoomAt(QPointF screen, double factor);

    /// A miniature takes no input, and its layers leave out labels, cursors and animation.
    void setMiniature();
    bool isMiniature() const { return m_miniature; }

    /// The referee's true state, for the layers that draw it.
    const TruthOverlay& truthOverlay() const { return m_truthOverlay; }
    void setTruthOverlay(const TruthOverlay& truthOverlay);

    /// `paint` is called after the layers and the tools have been painted.
    void setOverlayPainter(std::function<void(QPainter&, const Theme&)> paint);

    /// Brings a tooltip that is showing up to date.
    void refreshTip();

    void saveView(QSettings& settings) const;
    /// The saved view is used once a world with the same key is shown.
    void restoreView(const QSettings& settings);

protected:
    /// `bounds` limits panning, and `focus` is what fit() shows. A new `key` means another world.
    void setWorld(const QString& key, const QRectF& bounds, const QRectF& focus);
    /// Shown in the middle of the canvas, if not empty.
    void setMessage(const QString& message);

    /// The new layer is painted over those added before.
    template <std::derived_from<MapLayer> Layer, class... Arguments>
    Layer& addLayer(Arguments&&... arguments)
    {
        return static_cast<Layer&>(
            *m_layers.emplace_back(std::make_unique<Layer>(std::forward<Arguments>(arguments)...)));
    }
    /// The new tool gets the gestures that the tools added before do not take.
    template <std::derived_from<MouseTool> Tool, class... Arguments>
    Tool& addTool(Arguments&&... arguments)
    {
        return static_cast<Tool&>(*m_tools.emplace_back(std::make_unique<Tool>(std::forward<Arguments>(arguments)...)));
    }

    // The virtual handlers forward to the layers and the tools. A simple canvas may override them instead.
    virtual void paintWorld(QPainter& painter, const Theme& theme);
    virtual QString tipAt(QPointF screen) const;
    /// Called after a press and a release with no drag between them.
    virtual void clicked(const QMouseEvent& event);
    virtual void hovered(std::optional<QPointF> screen);
    /// Returns true to handle a left drag that began at `start`. Otherwise the drag pans the map.
    virtual bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers);
    virtual void dragTo(QPointF screen, bool released);

    /// Called when an arrow key is pressed.
    virtual void moveCursor(QPoint direction, bool shifted) = 0;
    /// Called when Enter is pressed.
    virtual void activateCursor() = 0;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Gesture { None, Pressed, Panning, Dragging };
    struct SavedView {
        QString key;
        QPointF centre;
        double scale = 1;
    };

    double scaleToShow(const QRectF& world) const;
    void showTip(QPoint screen);
    void setView(QPointF centre, double scale, bool fitted);

    std::vector<std::unique_ptr<MapLayer>> m_layers;
    std::vector<std::unique_ptr<MouseTool>> m_tools;
    std::function<void(QPainter&, const Theme&)> m_overlayPainter;
    TruthOverlay m_truthOverlay;
    MouseTool* m_dragging = nullptr;
    std::optional<QPoint> m_tipPoint;
    double m_largestScale;
    QString m_key;
    QRectF m_bounds{0, 0, 1, 1};
    QRectF m_focus{0, 0, 1, 1};
    QPointF m_centre;
    double m_scale = 1;
    bool m_fitted = true;
    bool m_miniature = false;
    std::optional<SavedView> m_saved;
    QString m_message;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_lastPoint;
};

} // namespace beetledeck
