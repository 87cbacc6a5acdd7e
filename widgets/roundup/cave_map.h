#pragma once

#include "games/roundup/model/snapshot.h"
#include "widgets/common/canvas.h"
#include "widgets/roundup/tunnel_layer.h"

#include <QFutureWatcher>

namespace beetledeck::roundup::ui {

/// The caves, coloured by a heat layer, with what has been done and what is planned in them.
class CaveMap : public Canvas {
    Q_OBJECT

public:
    enum class Layer { Now, Expected, Average };

    CaveMap();

    void present(std::shared_ptr<const Snapshot> snapshot, Orders proposals);
    void setLayer(Layer layer);
    void setTool(Operation::Kind tool);
    void focusCave(Cave cave);
    /// As Enter would with the cursor there.
    void useToolOn(Cave cave);
    /// Aims the tunnel tools at the next tunnel of the cursor's cave.
    void nextTunnel();

    bool laidOut() const { return !m_places.empty(); }
    QPointF screenPlace(Cave cave) const { return toScreen(m_places[cave]); }
    /// What a click or Enter would order.
    std::optional<Operation> aim() const;
    const PerCave<double>& expected() const { return m_expected; }
    const PerCave<double>& heat() const { return m_heat; }
    double heatTop() const { return m_heatTop; }

    void saveDraggedCaves(QSettings& settings) const;
    void restoreDraggedCaves(const QSettings& settings);

signals:
    void aimChanged();
    void operationChosen(const beetledeck::roundup::Operation& operation);

protected:
    void paintWorld(QPainter& painter, const Theme& theme) override;
    QString tipAt(QPointF screen) const override;
    void clicked(const QMouseEvent& event) override;
    void hovered(std::optional<QPointF> screen) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;
    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;

private:
    const State& state() const { return m_snapshot->state; }
    double caveRadius() const;
    void startLayout();
    void adoptLayout();
    void updateHeat();
    std::optional<Cave> caveAt(QPointF screen, double slack) const;
    std::optional<Operation> aimAt(QPointF screen) const;
    void paintTunnels(QPainter& painter, const Theme& theme);
    void paintCaves(QPainter& painter, const Theme& theme) const;
    void paintOrders(QPainter& painter, const Theme& theme) const;

    std::shared_ptr<const Snapshot> m_snapshot;
    Orders m_proposals;
    std::shared_ptr<const CaveGraph> m_graph;
    QFutureWatcher<PerCave<QPointF>> m_layoutJob;
    PerCave<QPointF> m_places;
    TunnelLayer m_tunnelLayer;
    QString m_draggedWorld;
    QVariantMap m_draggedPlaces;
    Layer m_layer = Layer::Now;
    PerCave<double> m_expected;
    PerCave<double> m_heat;
    double m_heatTop = 1;
    Operation::Kind m_tool = Operation::Kind::Cage;
    std::optional<QPointF> m_pointer;
    std::optional<Cave> m_cursor;
    std::size_t m_cursorExit = 0;
    Cave m_dragged;
};

} // namespace beetledeck::roundup::ui
