#pragma once

#include "games/heist/model/snapshot.h"
#include "widgets/heist/terrain.h"

#include <set>

namespace beetledeck::heist::ui {

/// The city from the whole down to single cells, with a minimap, and the teams that are selected in it.
class CityMap : public Canvas {
    Q_OBJECT

public:
    CityMap();

    /// The pilot's routes are drawn only if it may fly them.
    void present(std::shared_ptr<const Snapshot> snapshot, Orders proposals, bool showsRoutes);
    const std::set<TeamId>& selection() const { return m_selection; }
    void select(std::set<TeamId> teams);
    void focusCell(Cell cell);
    void showWholeCity();
    /// The next drag, or two presses of Enter, mark an area to explore.
    void setPickingArea(bool picking);

    bool picksArea() const { return m_picksArea; }
    const std::optional<Cell>& cursorCell() const { return m_cursor; }
    /// Under the pointer, or else the keyboard's cursor.
    std::optional<Cell> aim() const { return m_pointed ? m_pointed : m_cursor; }
    QPointF screenPlace(Cell cell) const { return toScreen(QPointF(cell.column - 0.5, cell.row - 0.5)); }
    QRectF minimapRect() const;

signals:
    /// The selection, the aim or the picking of an area.
    void changed();
    void cellChosen(beetledeck::heist::Cell cell);
    void areaChosen(beetledeck::heist::Area area);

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
    bool hasCity() const { return m_snapshot && state().city(); }
    double teamRadius() const;
    QRectF screenRect(Area area) const;
    Cell nearestCell(QPointF screen) const;
    std::optional<Cell> cellAt(QPointF screen) const;
    std::vector<TeamId> teamsAt(QPointF screen) const;
    void jumpByMinimap(QPointF screen);
    void finishBand(Cell end);
    void notify();

    void paintGrid(QPainter& painter, const Theme& theme) const;
    void paintBanks(QPainter& painter, const Theme& theme) const;
    void paintWays(QPainter& painter, const Theme& theme) const;
    void paintTeams(QPainter& painter, const Theme& theme) const;
    void paintMinimap(QPainter& painter, const Theme& theme) const;

    std::shared_ptr<const Snapshot> m_snapshot;
    Orders m_proposals;
    bool m_showsRoutes = false;
    Terrain m_terrain;
    /// By bank, worked out when first drawn: an estimate costs far more than its square.
    mutable std::vector<std::optional<double>> m_bankMoney;
    std::set<TeamId> m_selection;
    std::optional<Cell> m_pointed;
    std::optional<Cell> m_cursor;
    std::optional<Cell> m_bandStart;
    bool m_picksArea = false;
    bool m_dragsMinimap = false;
};

Area areaBetween(Cell corner, Cell opposite);

} // namespace beetledeck::heist::ui
