#pragma once

#include "widgets/heist/layers/layers.h"

namespace beetledeck::heist::ui {

/// The map of the city, at any zoom. It holds the selection and the camera, and its layers draw it. The view adds the
/// mouse tools.
class CityMap : public Canvas {
    Q_OBJECT

public:
    CityMap();
    using Canvas::addTool;

    void present(std::shared_ptr<const Snapshot> snapshot, Orders replayedOrders, bool isPast, bool needsConsent);
    const CityScene& scene() const { return m_scene; }

    const std::set<TeamId>& selection() const { return m_scene.teams; }
    void select(std::set<TeamId> teams);
    /// Asks for a tour of these banks, by banksChosen(). Of too many for a tour, it takes those nearest to the nest.
    void selectBanks(std::set<Cell> banks);
    void toggleBank(Cell bank);
    void showPlan(const Plan* plan);
    /// Makes the banks of a tour those that a click changes, and brings a new plan into sight.
    void choosePlan(const Plan* plan);
    const std::optional<Plan>& chosenPlan() const { return m_chosen; }
    void pointAt(std::optional<Cell> cell);
    void placeCursor(std::optional<Cell> cell);
    /// Puts the cursor there, and brings it into view.
    void focusCell(Cell cell);
    void pointOut(std::optional<Command> command);

    void showWholeCity();
    void showLayers(bool security, bool routes);
    /// Keeps the first selected team in the middle, until the operator pans.
    void follow(bool follows);
    bool follows() const { return m_follows; }
    /// The next drag, or two presses of Enter, mark an area to explore.
    void setPickingArea(bool picking);
    bool picksArea() const { return m_picksArea; }
    /// While an area is being picked: marks its first corner, or its second, which emits areaChosen().
    void markCorner(Cell corner);
    /// The first corner of the rectangle that is being marked or dragged.
    const std::optional<Cell>& firstCorner() const { return m_firstCorner; }
    void setFirstCorner(std::optional<Cell> corner) { m_firstCorner = corner; }

    const std::optional<Cell>& cursorCell() const { return m_scene.cursor; }
    QPointF screenPlace(Cell cell) const { return m_scene.place(cell); }
    QRectF minimapRect() const { return m_scene.minimapRect(); }

signals:
    /// The selection or the active cell has changed, or following a team or picking an area has begun or ended.
    void changed();
    void cellChosen(beetledeck::heist::Cell cell, bool queued);
    void banksChosen();
    void areaChosen(beetledeck::heist::Area area);

protected:
    // These overrides keep the layers and the tools from running before the city is known.
    void paintWorld(QPainter& painter, const Theme& theme) override;
    void clicked(const QMouseEvent& event) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;

    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;

private:
    QRectF areaToFit() const;
    void nameTeams();
    void keepFollowing();
    void notify();

    CityScene m_scene{*this};
    std::optional<Plan> m_chosen;
    Terrain m_terrain;
    LabelRequests m_labels;
    std::optional<Cell> m_firstCorner;
    bool m_picksArea = false;
    bool m_follows = false;
    QRectF m_followedView;
};

} // namespace beetledeck::heist::ui
